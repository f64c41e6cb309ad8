"""A proof as terminal text, with a board at every step."""

import textwrap
from collections.abc import Iterator

from rich.text import Text

from tutor.drawing.backends.panels import shape_lines, side_by_side, way_lines
from tutor.drawing.backends.terminal import board_lines
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.genres import genre_named
from tutor.puzzle.pattern import Pattern
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides
from tutor.story.panels import Panel, proof_panels

WIDTH = 100
LEGEND = (
    "Lines are walls, and strings too large to share a {piece} have one at once. Cells with one number lie in one "
    "{piece}; {labels}. A step concludes + for a join and ┃ for a wall. It supposes ? or ┊, which forces ~ or ║. "
    "[A] is what a caption points to, ░ is shaded, =4 counts such cells, ( ) is a pattern, and × is cut off or out."
)
NARROWEST_TEXT = 36
DEEPEST_INDENT = 4


def transcript(story: Story, width: int = WIDTH) -> Iterator[Text]:
    """One block of lines for each frame."""
    opening = [Text(story.title, "bold underline")]
    clue = max(story.proof.puzzle.game.clue_at.values(), default="")
    legend = story.legend(LEGEND.replace("one number", "one Greek letter") if clue.isdigit() else LEGEND)
    legend += f" In A[{clue}, a ringed clue is in A." if clue else ""
    opening += [
        Text(line, "dim") for text in (story.proof.puzzle.source, legend) for line in textwrap.wrap(text, width)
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


def beside_lines(frame: Frame, width: int) -> list[Text]:
    """Its small pictures: its ways, its panels, and the proofs of the patterns that it introduces."""
    lines = [*way_lines(frame.ways, width), *panel_lines(frame.panels, width)]
    for heading, panels in frame.lemmas:
        lines += [Text(), Text(f"{heading}:", "bold"), *panel_lines(panels, width)]
    return lines


def panel_lines(panels: list[Panel], width: int) -> list[Text]:
    lines = []
    for text, scene, ways, free in panels:
        board = board_lines(scene, width)
        beside = width - max(line.cell_len for line in board) - 2
        room = beside if beside >= NARROWEST_TEXT - 12 else width
        words = [*map(Text, textwrap.wrap(text, room)), *way_lines(ways, room)]
        words += [Text(f"Free: {' '.join(free)}", "dim")] if free else []
        lines += [Text(), *(side_by_side([board, words]) if room == beside else [*words, *board])]
    return lines


def pattern_lines(pattern: Pattern, note: str, with_proof: bool) -> list[Text]:
    board = board_lines(pattern_scene(pattern))
    only = f"For {genre_named(pattern.genre).spoken} only." if pattern.genre else ""
    said = [Text(line) for text in (pattern.says, only, note) for line in textwrap.wrap(text, 60)]
    lines = side_by_side([[Text(" " * 21), *board], [Text(), Text(pattern.name, "bold"), *said]])
    return lines + panel_lines(proof_panels(pattern), WIDTH) * with_proof


def plain_text(stories: list[Story]) -> bytes:
    return "".join(f"{block.plain}\n" for story in stories for block in transcript(story)).encode()


def _frame_lines(frame: Frame, width: int) -> list[Text]:
    board = board_lines(frame.scene, width)
    beside = width - max(line.cell_len for line in board) - 3
    room = beside if beside >= NARROWEST_TEXT else width
    words = [Text(frame.heading, "bold"), *map(Text, textwrap.wrap(frame.text, room)), *beside_lines(frame, room)]
    if frame.free_pieces and frame.kind == "start":
        words += [Text(), *shape_lines(frame.after.index.pool, frame.tray, room)]
    elif frame.free_pieces:
        words += [Text(), *(Text(line, "dim") for line in textwrap.wrap(f"Free: {' '.join(frame.free_pieces)}", room))]
    remarks = [Text(line, "dim") for aside in asides(frame) for line in textwrap.wrap(aside, room)]
    words += ([Text()] if remarks else []) + remarks
    return side_by_side([board, words], 3) if beside >= NARROWEST_TEXT else [*words, *board]
