"""Judges the boards that one attempt meets, each just once, and keeps count of what that costs."""

from math import log

from tutor.proof.syllabus import EVERYTHING
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import Report
from tutor.workshop.generation.orders import RUN_TRIES, Order, glance, lean_of, try_out
from tutor.workshop.generation.outlines import Outlines

MOST_TILINGS = 6
TILINGS_PENALTY, NO_TILING_PENALTY = 1.0, 3.0
# So many boards are passed over whose default proof goes beyond the syllabus, though the player need not.
MOST_PASSED_OVER = 6


class Judge:
    def __init__(self, order: Order, report: Report, most_tilings: int = MOST_TILINGS) -> None:
        self.most_tilings = most_tilings
        self.order, self.outlines, self.report, self.spent = order, Outlines(order.frame), report, 0
        self.tilings: dict[int, int] = {}
        self._leans: dict[int, float] = {}
        self._graded: set[int] = set()
        self._passed_over: list[Puzzle] = []

    def is_unique(self, board: int) -> bool:
        self.report()
        if board not in self.tilings:
            self.tilings[board] = glance(self.outlines.puzzle(board), self.most_tilings).tilings
            self.spent += 1
        return self.tilings[board] == 1

    def lean(self, board: int) -> float:
        if board not in self._leans:
            self._leans[board] = lean_of(self.outlines.puzzle(board), self.order, self.report)
            self.spent += RUN_TRIES
        return self._leans[board]

    def miss(self, board: int) -> float:
        """How far the board is from having one tiling and the right grade."""
        if self.is_unique(board):
            return min(abs(self.lean(board)), 1.5 + abs(self.lean(board)) / 10)
        return TILINGS_PENALTY * (1 + log(self.tilings[board])) if self.tilings[board] else NO_TILING_PENALTY

    def accepted(self, board: int) -> Puzzle | None:
        is_strict = self.order.grade or self.order.syllabus != EVERYTHING
        if board in self._graded or not self.is_unique(board) or (is_strict and self.lean(board)):
            return None
        self._graded.add(board)
        trial = try_out(self.outlines.puzzle(board), self.order, self.report)
        self.spent, self._leans[board] = self.spent + trial.tries, trial.lean / 2
        if trial.is_taught or not trial.puzzle:
            return trial.puzzle
        self._passed_over.append(trial.puzzle)
        return self.second_best if len(self._passed_over) >= MOST_PASSED_OVER else None

    @property
    def second_best(self) -> Puzzle | None:
        return next(iter(self._passed_over), None)
