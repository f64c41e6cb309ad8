"""Runs of challenges: each rung has a board one piece wider than the last, and one more piece."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from tutor.native.cells import NARROW_CELLS
from tutor.oracle.piece_choices import Choice
from tutor.puzzle.pool import DISTRICTS, Pool, narrowed
from tutor.puzzle.puzzle import Puzzle, puzzle_on
from tutor.support.english import counted
from tutor.support.errors import InputError, Unmet
from tutor.support.reporting import Report
from tutor.workshop.generation.orders import found_quickly

FIRST_RUNG, USUAL_TOP = 3, 8  # in pieces
# The next piece is the one that leaves the fewest tilings, of so many that leave any, counted so far.
RIVALS, MOST_TILINGS = 3, 100


def ladder(pool: Pool, top: int | None, rungs: int | None, seed: int, budget: int, report: Report) -> list[Puzzle]:
    """`top` is the number of pieces on the last rung."""
    rows, odd = divmod(pool.unit, len(pool.handling.lattice.parallelogram(1, 1)))
    if odd or not rows or DISTRICTS.fullmatch(pool.spec.pieces):
        raise InputError("a ladder needs named pieces of one size, and on triangles an even size")
    most = min(NARROW_CELLS, pool.area or NARROW_CELLS) // pool.unit
    top = top or (FIRST_RUNG - 1 + rungs if rungs else min(USUAL_TOP, most))
    first = top + 1 - rungs if rungs else min(FIRST_RUNG, top)
    if top > most or first < 1:
        raise InputError(
            f"a ladder of these pieces can run from 1 to {counted(most, 'piece')}, and not from {first} to {top}"
        )
    climb = Climb(pool, rows, random.Random(f"ladder {seed}"), budget, report)
    # Unless the rungs are numbered, it starts at the first board that some of the pieces fill.
    for lowest in range(first, first + 1 if rungs else top + 1):
        climb.left = budget // (1 if rungs else 4)
        for choices in (found for start in climb.starts(lowest) if (found := climb.onward([start], top))):
            titled = (
                replace(climb.rung(choice), title=f"Rung {at} of {len(choices)}")
                for at, choice in enumerate(choices, 1)
            )
            return list(titled)
    raise Unmet(f"found no ladder that ends with {counted(top, 'piece')}. Try other pieces, or fewer rungs")


class Climb:
    def __init__(self, pool: Pool, rows: int, chance: random.Random, budget: int, report: Report) -> None:
        self.pool, self.rows, self.chance, self.left, self.report = pool, rows, chance, budget, report
        self._tilings: dict[Choice, int] = {}

    def rung(self, choice: Choice) -> Puzzle:
        cells = self.pool.handling.lattice.parallelogram(self.rows, len(choice))
        return puzzle_on(cells, narrowed(self.pool, Counter(choice)))

    def starts(self, size: int) -> Iterator[Choice]:
        stock, seen = [piece.name for piece in self.pool.pieces for _ in range(piece.supply or size)], set()
        while self.left > 0:
            self.left -= 1
            if (choice := tuple(sorted(self.chance.sample(stock, size)))) not in seen and self.tilings(choice):
                seen.add(choice)
                yield choice

    def onward(self, choices: list[Choice], top: int) -> list[Choice] | None:
        if len(last := choices[-1]) == top:
            return choices
        free = [piece.name for piece in self.pool.pieces if last.count(piece.name) < (piece.supply or top)]
        wider = (tuple(sorted([*last, name])) for name in self.chance.sample(free, len(free)))
        rivals = sorted(islice(filter(self.tilings, wider), RIVALS), key=self.tilings)
        return next(filter(None, (self.onward([*choices, choice], top) for choice in rivals)), None)

    def tilings(self, choice: Choice) -> int:
        self.report(f"Trying boards of {counted(len(choice), 'piece')}")
        if choice not in self._tilings and self.left > 0:
            self.left -= 1
            self._tilings[choice] = found_quickly(self.rung(choice), MOST_TILINGS)
        return self._tilings.get(choice, 0)
