"""Builds a board backwards from its deductions.

The piece that a solver finds last is laid first. Each further one goes where the board is most compact, among the
places that leave it unique and within the grade. Then a few pieces at a time are lifted and laid again.
"""

import random
from math import log

from tutor.proof.grades import GRADES
from tutor.proof.knowledge import union
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import bit_set, members, single, size
from tutor.workshop.generation.judging import Judge

# Of so many random places for the next piece, the most compact are tried.
PLACES_SEEN, PLACES_TRIED = 150, 20
# Rounds of lifting before a board is first graded, for each piece squared.
ROUNDS = 0.15
MOST_LIFTED = 4
TEMPERATURE = 0.25
# It leaves the rest to annealing after so many rounds with no whole board, or with only too easy ones.
PATIENCE = 10  # times the first rounds


class Builder:
    def __init__(self, judge: Judge, chance: random.Random) -> None:
        self.judge, self.outlines, self.chance, self.frame = judge, judge.outlines, chance, judge.order.frame
        self.count, table = judge.order.piece_count or 0, self.frame.table
        self.area, self.laid = self.count * self.frame.pool.unit, list[int]()
        self.piece_on = dict(zip(map(bit_set, table.rows), table.piece.tolist(), strict=True))

    def build(self, budget: float) -> Puzzle | None:
        rounds, judge = round(ROUNDS * self.count**2), self.judge
        is_hard = judge.order.grade in GRADES[-2:]
        for number in range(rounds + 1 if is_hard else PATIENCE * (rounds + 1)):
            other, temperature = self._extended(self._with_some_lifted(self.laid)), TEMPERATURE * (number > rounds)
            if self._cost(other) <= self._cost(self.laid) - temperature * log(1 - self.chance.random()):
                self.laid = other
            if number >= rounds and len(self.laid) == self.count and (found := judge.accepted(union(self.laid))):
                return found
            if judge.spent >= budget:
                break
        return None

    def filled_up(self) -> int:
        """What it has built, with any pieces and then any cells to make up the area."""
        board = union(self._extended(self.laid, carefully=False))
        while size(board) < self.area:
            board |= single(self.chance.choice(list(members(self.outlines.border(board) or self.outlines.everywhere))))
        return board

    def _cost(self, laid: list[int]) -> float:
        if len(laid) < self.count:
            return 100 * (self.count - len(laid)) + (self.outlines.ugliness(union(laid)) / 2 if laid else 0)
        return self.outlines.overall(union(laid)) + self.judge.miss(union(laid))

    def _with_some_lifted(self, laid: list[int]) -> list[int]:
        """Those that stick out go most often."""
        for _ in range(min(self.chance.randint(1, MOST_LIFTED), len(laid) - 1)):
            board = union(laid)
            loose = [cells for cells in laid if self.outlines.is_connected(board & ~cells)]
            rivals = self.chance.choices(loose, k=2)
            lifted = min(rivals, key=lambda cells: self.outlines.ugliness(board & ~cells))
            laid = [cells for cells in laid if cells != lifted]
        return laid

    def _extended(self, laid: list[int], carefully: bool = True) -> list[int]:
        outlines, pieces = self.outlines, self.frame.pool.pieces
        while len(laid) < self.count:
            board, used = union(laid), [self.piece_on[cells] for cells in laid]
            border = outlines.border(board) or outlines.everywhere
            free = [used.count(number) < (piece.supply or self.count) for number, piece in enumerate(pieces)]
            places = [cells for cells, at in self.piece_on.items() if cells & border and not cells & board and free[at]]
            places = self.chance.sample(places, min(len(places), PLACES_SEEN if laid else 1))
            places.sort(key=lambda cells: outlines.ugliness(board | cells))
            fit = (
                cells
                for cells in places[: PLACES_TRIED * (1 + 2 * (len(laid) + 1 == self.count))]
                if not carefully or self._is_within_grade(board | cells)
            )
            if (cells := next(fit, None)) is None:
                break
            laid = [*laid, cells]
        return laid

    def _is_within_grade(self, board: int) -> bool:
        if not self.frame.pool.can_fill(size(board)):
            return True  # Every piece is demanded, so only the whole board can be judged.
        # Playing a hard board takes long, and one that is not whole is seldom too hard.
        is_lenient = self.judge.order.grade in GRADES[-2:] and size(board) < 0.8 * self.area
        return self.judge.is_unique(board) and (is_lenient or self.judge.lean(board) <= 0)
