"""A proof as terminal text, with a board at every step."""

import textwrap
from collections.abc import Iterator

from rich.text import Text

from tutor.render.frames import Frame
from tutor.render.panels import side_by_side, way_lines
from tutor.render.story import Story, asides
from tutor.render.terminal import board_lines

WIDTH = 100
LEGEND = "Lines are walls. Cells with one label form a string; {labels}. [ ] marks where to look."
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
        if frame.kind == "start" and (ideas := story.ideas):
            wrapped = (textwrap.wrap(f"Step {step}: {idea}", width, subsequent_indent="  ") for step, idea in ideas)
            lines += [Text("Key ideas", "bold"), *(Text(line) for idea in wrapped for line in idea), Text()]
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
    remarks = [Text(line, "dim") for aside in asides(frame) for line in textwrap.wrap(aside, room)]
    words += [Text()] * bool(remarks) + remarks
    return side_by_side([board, words], 3) if beside >= NARROWEST_TEXT else [*words, *board]
