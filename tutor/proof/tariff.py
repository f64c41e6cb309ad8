"""What each part of an argument adds to a proof's load. The search and the measure both go by this."""

from typing import NamedTuple

from tutor.support.bits import NO_CELLS, Cells, size

CELLS_PER_POINT = 5
PIECE_SCAN = 6  # looking over the whole board for a piece's homes
REMAINDERS = 2
EXCLUSION = 2  # keeping in mind a placement that is ruled out, which the board cannot show
DISMISSED_PER_POINT = 3  # ways that break a clue outside their string
FURTHER_CASE = 1
RECALL = 2
PATTERN_LOAD = 2
GOING_ON = 1  # a count that goes on from the last
MOST_TOLD_TOGETHER, HEAVIEST = 4, 12  # in one frame
JUMP, NEAR = 1, 2  # for a step with nothing within so many cells of the last
AT_ONCE = 4  # the most that a supposition's block may weigh, to be told in one frame
ROUTINE_WAYS = 2  # the most that a string may have, for a step by ways to be routine
MOST_MOVES = 10  # routine ones, in one picture
MOST_CASES = 4  # in one step
MOST_STEPS_AT_ONCE = 3  # panels in a strip


def counting_load(area: Cells) -> int:
    return 1 + size(area) // CELLS_PER_POINT


def supposing_load(already_open: int) -> int:
    return 2 + 2 * already_open


def is_same_count(before: Cells, now: Cells, slack: int) -> bool:
    """Can a reader get the one count from the other, by a few cells more or less?"""
    return before != NO_CELLS and now != NO_CELLS and size(before ^ now) <= slack


def frame_has_room(steps: int, load: int, more_load: int) -> bool:
    """For one more step, beside so many of that load in all."""
    return steps < MOST_TOLD_TOGETHER and load + more_load <= HEAVIEST


class StepLoad(NamedTuple):
    """Of one deduction. `ways` has the cells of each way that fits, and again with True if it is not out."""

    load: int
    way_count: int = 0
    ways: frozenset[tuple[frozenset[int], bool]] = frozenset()
