"""A proof as terminal text, with a board at every step."""

import textwrap
from collections.abc import Iterator

from rich.text import Text

from tutor.english import listed
from tutor.proof.model import Proof
from tutor.render.frames import Frame, frames
from tutor.render.panels import side_by_side, supposition_lines, way_lines
from tutor.render.summary import title
from tutor.render.terminal import board_lines

WIDTH = 100
LEGEND = "Lines are walls. Cells with one label form a string; a letter is a finished piece. [ ] marks where to look."
NARROWEST_TEXT = 36
DEEPEST_INDENT = 4


def transcript(proof: Proof, width: int = WIDTH) -> Iterator[Text]:
    """One block of lines for each frame."""
    opening = [Text(title(proof.puzzle), "bold underline")]
    opening += [Text(line, "dim") for text in (proof.puzzle.source, LEGEND) for line in textwrap.wrap(text, width)]
    yield Text("\n").join([*opening, Text()])
    for frame in frames(proof):
        bars = Text("│ " * min(len(frame.supposing), DEEPEST_INDENT), "dim")
        lines = [Text.assemble(bars, line) for line in [*_frame_lines(frame, width - len(bars)), Text()]]
        for line in lines:
            line.rstrip()
        yield Text("\n").join(lines)


def plain_transcript(proof: Proof) -> str:
    return "\n".join(block.plain for block in transcript(proof))


def _frame_lines(frame: Frame, width: int) -> list[Text]:
    board = board_lines(frame.scene, width)
    beside = width - max(line.cell_len for line in board) - 3
    room = beside if beside >= NARROWEST_TEXT else width
    words = [Text(frame.heading, "bold"), *map(Text, textwrap.wrap(frame.text, room)), *way_lines(frame.ways, room)]
    asides = list(frame.notes)
    if frame.step and frame.step.uses and frame.kind == "step" and not frame.step.suppose:
        asides.append(
            f"Rests on {'step' if len(frame.step.uses) == 1 else 'steps'} {listed(map(str, frame.step.uses))}."
        )
    if frame.supposing:
        asides.append(f"Supposing: {'; '.join(supposition_lines(frame))}.")
    words += [Text()] * bool(asides) + [Text(line, "dim") for aside in asides for line in textwrap.wrap(aside, room)]
    return side_by_side([board, words], 3) if beside >= NARROWEST_TEXT else [*words, *board]
