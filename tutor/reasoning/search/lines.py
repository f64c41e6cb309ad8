"""Takes lists of steps apart, and puts them together round a supposition."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tutor.puzzle.table import Numbers
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.facts import EXCLUDE, PLACE
from tutor.reasoning.state.steps import (
    CHOICE,
    DEPTH,
    FIRST,
    HOMES,
    KIND,
    LOOK,
    ORACLE,
    SECOND,
    STATING,
    SUPPOSE,
    StepRow,
    Steps,
    negate,
)
from tutor.reasoning.state.view import NOTHING
from tutor.support.bits import lowest


class Fork(NamedTuple):
    """Deductions, then a step that states a fact, its block if it is a supposition, and all that follows."""

    before: Steps
    step: Numbers
    block: Steps
    after: Steps


def first_fork(steps: Steps) -> Fork | None:
    stated = np.flatnonzero(steps[:, LOOK] >= min(STATING))
    if not len(stated):
        return None
    at = int(stated[0])
    end = end_of_block(steps, at)
    return Fork(steps[:at], steps[at], steps[at + 1 : end], steps[end:])


def end_of_block(steps: Steps, at: int) -> int:
    shallow = np.flatnonzero(steps[at + 1 :, DEPTH] <= steps[at, DEPTH])
    return at + 1 + int(shallow[0]) if len(shallow) else len(steps)


def units_of(steps: Steps) -> list[Steps]:
    """Each outermost step, with its block or its cases."""
    starts = np.flatnonzero(steps[:, DEPTH] == steps[0, DEPTH]).tolist() if len(steps) else []
    return [steps[start:end] for start, end in pairwise([*starts, len(steps)])]


def deeper(steps: Steps, levels: int) -> Steps:
    moved = steps.copy()
    moved[:, DEPTH] += levels
    return moved


def mirrored(steps: Steps, cells: Numbers, placements: Numbers) -> Steps:
    image = steps.copy()
    is_case = (steps[:, LOOK] == SUPPOSE) & (steps[:, KIND] == PLACE)
    at_cells = ~is_case & (steps[:, LOOK] != HOMES)
    image[is_case, FIRST] = placements[steps[is_case, FIRST]]
    for column in (FIRST, SECOND):
        image[at_cells, column] = cells[steps[at_cells, column]]
    return image


def suppositions(steps: Steps) -> int:
    return int(np.count_nonzero(steps[:, LOOK] == SUPPOSE))


def is_reasoned(steps: Steps) -> bool:
    """Is there neither a free choice nor an oracle step?"""
    return not ((steps[:, LOOK] == CHOICE) | (steps[:, LOOK] == ORACLE)).any()


def opposite(reasoner: Reasoner, step: Numbers) -> Numbers:
    turned = step.copy()
    negate(StepRow.viewing(turned), reasoner.board.all_pieces)
    return turned


def cell_of(reasoner: Reasoner, step: Numbers) -> int:
    """A cell that the step's fact is about."""
    if step[KIND] in (PLACE, EXCLUDE):
        return lowest(reasoner.board.cells_of(step[FIRST]))
    return NOTHING if step[LOOK] == HOMES else int(step[FIRST])


def joined(reasoner: Reasoner, start: Snapshot, fork: Fork, solving: bool) -> Line:
    """The fork as one trimmed line. When both a join and a wall fail, either may be the one that is supposed."""
    before, step, block, after = fork
    line = trimmed(reasoner, start, np.concatenate([before, step[None], block, after]), int(step[DEPTH]))
    if solving or step[LOOK] != SUPPOSE or step[KIND] == PLACE or len(after) > 2 * len(block) or not is_reasoned(after):
        return line
    turned = np.concatenate([before, opposite(reasoner, step)[None], deeper(after, 1), deeper(block, -1)])
    return min(line, reasoner.trim(start, turned, int(step[DEPTH])) or line, key=lambda line: line.load)


def trimmed(reasoner: Reasoner, start: Snapshot, steps: Steps, depth: int) -> Line:
    line = reasoner.trim(start, steps, depth)
    if line is None:
        raise AssertionError("steps that settled a position no longer do")
    return line
