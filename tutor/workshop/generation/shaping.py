"""One attempt at a board. If building one fails, it is annealed a cell at a time, which suits hard grades."""

import random
from math import log
from typing import NamedTuple

from tutor.proof.grades import GRADES
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import size
from tutor.support.reporting import Report
from tutor.workshop.generation.building import Builder
from tutor.workshop.generation.judging import Judge
from tutor.workshop.generation.orders import Order

TEMPERATURE = 0.3
# A board is improved for this many steps for each of its pieces before it is first graded.
POLISH = 30
BUILDING_SHARE = 0.8  # of the budget
PACKED = 0.8  # Whole pieces seldom go into a box that must be fuller than this.
SPARES = 12


class Attempt(NamedTuple):
    puzzle: Puzzle | None
    spent: int
    solvable: int  # how many of the boards that it met had a tiling, and had just one
    unique: int
    spares: list[Puzzle]  # the handsomest of the latter, not graded


def attempt(order: Order, number: int, budget: int, report: Report) -> Attempt:
    judge, chance = Judge(order, report), random.Random(f"shaping {order.seed} {number}")
    builder, outlines = Builder(judge, chance), judge.outlines
    is_packed = builder.area > PACKED * len(order.frame.cells) and order.grade not in GRADES[:2]
    # A packed box holds few boards, and the uglier ones must be met too.
    temperature = TEMPERATURE * (1 + is_packed * (number % 3))
    found = None if is_packed else builder.build(BUILDING_SHARE * budget)
    found = found or _annealed(builder.filled_up(), judge, chance, temperature, budget)
    whole = {board: count for board, count in judge.tilings.items() if size(board) == builder.area}
    unique = sorted((board for board in whole if whole[board] == 1), key=outlines.ugliness)
    spares = list(map(outlines.puzzle, unique[:SPARES]))
    return Attempt(found or judge.second_best, judge.spent, sum(map(bool, whole.values())), len(unique), spares)


def _annealed(board: int, judge: Judge, chance: random.Random, temperature: float, budget: int) -> Puzzle | None:
    outlines, polish = judge.outlines, min(POLISH * (judge.order.piece_count or 0), (budget - judge.spent) / 4)
    for steps in range(budget):
        # Urgency rises and falls, so that neither a handsome board nor a right one can hold the search for long.
        other, urgency = outlines.nudged(board, chance), 1 + steps % (3 * max(1, polish)) / max(1, polish)
        # The chance is drawn first, so that a plainly worse board is turned away without being played.
        bound = outlines.overall(board) + urgency * judge.miss(board) - temperature * log(1 - chance.random())
        is_fair = outlines.ugliness(other) <= bound and outlines.is_connected(other)
        if is_fair and outlines.overall(other) + urgency * judge.miss(other) <= bound:
            board = other
        if found := judge.accepted(board) if steps >= polish or judge.spent >= budget else None:
            return found
        if judge.spent >= budget:
            break
    return None
