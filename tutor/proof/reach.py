"""A step by ways that comes down to how far a straight piece reaches from its clue."""

from typing import NamedTuple

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.ways import ways_of
from tutor.puzzle.lattice import cell_at
from tutor.support.bits import lowest, size

SIDES = ("above", "below"), ("left of", "right of")


class Stretch(NamedTuple):
    side: str
    least: int  # cells on that side of the clue
    other_side: str
    room: int  # the most on the other


class Reach(NamedTuple):
    piece: str
    clue: int
    stretches: list[Stretch]  # on the sides where it grows


def reach_of(known: Knowledge, step: Step) -> Reach | None:
    index = known.index
    if step.rule != "common-cell" or step.focus[1:] or not index.puzzle.table.twins_clash:
        return None
    clues = known.string[index.cell(step.focus[0])] & index.clued
    if size(clues) != 1:
        return None
    clue = index.puzzle.cells[lowest(clues)]
    left = [way.placements[0] for way in ways_of(known, step) if way.fate == "stands"]
    lines = [index.puzzle.cells_in(index.footprint[way]) for way in left]
    joined = [cell_at(name) for fact in step.concludes if fact.kind == "merge" for name in fact.cells]
    own = index.puzzle.cells_in(known.string[lowest(clues)])
    for axis, (before, after) in enumerate(SIDES):
        if all(cell[1 - axis] == clue[1 - axis] for line in lines for cell in line):
            stretches = []
            for sign, side, other_side in (-1, before, after), (1, after, before):
                least = min(sum(sign * (cell[axis] - clue[axis]) > 0 for cell in line) for line in lines)
                if any(sign * (cell[axis] - clue[axis]) > 0 and cell not in own for cell in joined):
                    stretches.append(Stretch(side, least, other_side, len(lines[0]) - 1 - least))
            return Reach(index.piece[left[0]], lowest(clues), stretches) if stretches else None
    return None
