"""A proof as terminal text, with a board at every step."""

import textwrap
from collections.abc import Iterator

from rich.text import Text

from tutor.backends.panels import shape_lines, side_by_side, way_lines
from tutor.backends.terminal import board_lines
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides

WIDTH = 100
LEGEND = (
    "Lines are walls. Cells with one number lie in one {piece}; {labels}. "
    "A step's new walls are heavy, and its new joins have a +."
)
NARROWEST_TEXT = 36
DEEPEST_INDENT = 4


def transcript(story: Story, width: int = WIDTH) -> Iterator[Text]:
    """One block of lines for each frame."""
    opening = [Text(story.title, "bold underline")]
    opening += [
        Text(line, "dim")
        for text in (story.proof.puzzle.source, story.legend(LEGEND))
        for line in textwrap.wrap(text, width)
    ]
    yield Text("\n").join([*opening, Text()])
    for frame in story.frames():
        bars = Text("│ " * min(len(frame.supposing), DEEPEST_INDENT), "dim")
        lines = [Text.assemble(bars, line) for line in [*_frame_lines(frame, width - len(bars)), Text()]]
        if frame.chapter:
            lines[:0] = [Text(frame.chapter, "bold"), Text("─" * len(frame.chapter)), Text()]
        for line in lines:
            line.rstrip()
        yield Text("\n").join(lines)


def plain_text(stories: list[Story]) -> bytes:
    return "".join(f"{block.plain}\n" for story in stories for block in transcript(story)).encode()


def _frame_lines(frame: Frame, width: int) -> list[Text]:
    board = board_lines(frame.scene, width)
    beside = width - max(line.cell_len for line in board) - 3
    room = beside if beside >= NARROWEST_TEXT else width
    words = [Text(frame.heading, "bold"), *map(Text, textwrap.wrap(frame.text, room)), *way_lines(frame.ways, room)]
    if frame.free_pieces and frame.kind == "start":
        words += [Text(), *shape_lines(frame.after.index.pool, frame.tray, room)]
    elif frame.free_pieces:
        words += [Text(), *(Text(line, "dim") for line in textwrap.wrap(f"Free: {' '.join(frame.free_pieces)}", room))]
    remarks = [Text(line, "dim") for aside in asides(frame) for line in textwrap.wrap(aside, room)]
    words += [Text()] * bool(remarks) + remarks
    return side_by_side([board, words], 3) if beside >= NARROWEST_TEXT else [*words, *board]
