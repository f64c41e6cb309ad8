"""Takes lists of steps apart, and puts them together round a supposition."""

from typing import NamedTuple

import numpy as np

from tutor.bits import lowest
from tutor.geometry.table import Numbers
from tutor.native.cells import unpack
from tutor.reasoning.desk import CHOICE, SUPPOSE, Step
from tutor.reasoning.position import EXCLUDE, IS, PLACE
from tutor.reasoning.workbench import DEPTH, FIRST, KIND, LOOK, Line, Snapshot, Steps, Workbench


class Fork(NamedTuple):
    """Deductions, then a step that states a fact, its block if it is a supposition, and all that follows."""

    before: Steps
    step: Numbers
    block: Steps
    after: Steps


def first_fork(steps: Steps) -> Fork | None:
    stated = np.flatnonzero(steps[:, LOOK] >= SUPPOSE)
    if not len(stated):
        return None
    at = int(stated[0])
    end = end_of_block(steps, at)
    return Fork(steps[:at], steps[at], steps[at + 1 : end], steps[end:])


def end_of_block(steps: Steps, at: int) -> int:
    shallow = np.flatnonzero(steps[at + 1 :, DEPTH] <= steps[at, DEPTH])
    return at + 1 + int(shallow[0]) if len(shallow) else len(steps)


def deeper(steps: Steps, levels: int) -> Steps:
    moved = steps.copy()
    moved[:, DEPTH] += levels
    return moved


def suppositions(steps: Steps) -> int:
    return int(np.count_nonzero(steps[:, LOOK] == SUPPOSE))


def is_reasoned(steps: Steps) -> bool:
    """Is there neither a free choice nor an oracle step?"""
    return bool((steps[:, LOOK] < CHOICE).all())


def opposite(bench: Workbench, step: Numbers) -> Numbers:
    turned = step.copy()
    if step[KIND] == IS:
        Step.viewing(turned).pieces ^= bench.board.all_pieces
    else:
        turned[KIND] ^= 1
    return turned


def cell_of(bench: Workbench, step: Numbers) -> int:
    """A cell that the step's fact is about."""
    if step[KIND] in (PLACE, EXCLUDE):
        return lowest(unpack(bench.board.array("footprint")[step[FIRST]]))
    return int(step[FIRST])


def joined(bench: Workbench, start: Snapshot, fork: Fork, solving: bool) -> Line:
    """The fork as one trimmed line. When both sides fail, the one with fewer suppositions is nested."""
    before, step, block, after = fork
    if not solving and suppositions(block) > suppositions(after) and is_reasoned(after):
        step, block, after = opposite(bench, step), deeper(after, 1), deeper(block, -1)
    return trimmed(bench, start, np.concatenate([before, step[None], block, after]), int(step[DEPTH]))


def trimmed(bench: Workbench, start: Snapshot, steps: Steps, depth: int) -> Line:
    line = bench.trim(start, steps, depth)
    if line is None:
        raise AssertionError("steps that settled a position no longer do")
    return line
