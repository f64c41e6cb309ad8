"""Counts the tilings that agree with a player's position, within a budget."""

from functools import cached_property

from tutor.oracle.counting import count_within
from tutor.oracle.problem import open_placements
from tutor.oracle.search import few_tilings, tiling_finder
from tutor.proof.knowledge import Knowledge
from tutor.support.bits import bit_set
from tutor.support.reporting import Report

# Slices of the oracle's work for one count: about half a second.
BUDGET = 100


class TilingsLeft:
    def __init__(self, start: Knowledge, report: Report) -> None:
        self.puzzle, self.report = start.index.puzzle, report
        self.sound = open_placements(self.puzzle)
        self._counts: dict[int, int | None] = {}

    def __call__(self, known: Knowledge) -> int | None:
        """None if they are too many to count quickly."""
        if known.usable not in self._counts and self._only:
            return int(not self._only & ~known.usable)
        if known.usable not in self._counts:
            self._counts[known.usable] = count_within(self.puzzle, known.allowed & self.sound, BUDGET, self.report)
        return self._counts[known.usable]

    @cached_property
    def _only(self) -> int:
        """The placements of the puzzle's one tiling, if it has just one. That answers for every position."""
        if not self.puzzle.game.genre:
            return 0
        found = few_tilings(self.puzzle, self.sound, self.puzzle.start, 2, self.report)
        return bit_set(found[0]) if len(found) == 1 else 0

    def surely_some(self, known: Knowledge) -> bool:
        search = tiling_finder(self.puzzle, known.allowed & self.sound)
        for _ in range(BUDGET):
            if search.found or search.finished:
                break
            self.report()
            search.advance(1)
        return search.found > 0
