"""A closed area, and the sums that pieces can cover in it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from math import gcd
from operator import or_

import numpy as np

from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING, Mask, Numbers
from tutor.support.bits import has, single

HEAVIEST_WEIGHT = 100  # above the lightest


@dataclass(frozen=True, eq=False)
class OpenArea:
    puzzle: Puzzle
    cells: Numbers  # their numbers in the puzzle
    rows: Numbers  # each placement that is left there, by its cells' places in `cells`, and padded
    piece: Numbers
    most: list[int]  # of each piece

    @classmethod
    def within(cls, puzzle: Puzzle, cells: Iterable[int], allowed: Mask, laid: Iterable[int]) -> "OpenArea":
        """`laid` are the placements that are known to be used. Those outside the area use their pieces up."""
        table, numbers = puzzle.table, np.array(sorted(cells), np.int64)
        place = np.full(table.cell_count + 1, PADDING)
        place[numbers] = np.arange(len(numbers))
        inside = ~table.touching(np.flatnonzero(place[:-1] == PADDING).tolist())
        used = Counter(int(table.piece[number]) for number in laid if not inside[number])
        most = [(piece.supply or table.cell_count) - used[at] for at, piece in enumerate(puzzle.pool.pieces)]
        kept = allowed & inside & (np.array(most)[table.piece] > 0)
        return cls(puzzle, numbers, place[table.cells[kept]], table.piece[kept], most)

    @cached_property
    def pieces(self) -> list[int]:
        """Those that fit."""
        return list(np.unique(self.piece).tolist())

    def size_of(self, piece: int) -> int:
        return self.puzzle.pool.pieces[piece].size

    def sums(self, weights: Numbers) -> dict[int, list[int]]:
        covered, span = np.append(weights, 0)[self.rows].sum(axis=1), HEAVIEST_WEIGHT * self.puzzle.pool.largest
        found: dict[int, list[int]] = {piece: [] for piece in self.pieces}
        for key in np.unique(self.piece * (2 * span + 1) + covered + span).tolist():
            found[key // (2 * span + 1)].append(key % (2 * span + 1) - span)
        return found

    def is_refuted_by(self, weights: Numbers) -> bool:
        """Does no choice of pieces add up to both the area's size and its weight?"""
        if np.ptp(weights) > HEAVIEST_WEIGHT:
            return False
        return not self.can_cover(int(weights.sum()), self.sums(weights))

    def bounds(self, sums: dict[int, list[int]]) -> tuple[int, int]:
        """The least and the most weight of pieces that add up to the area's size."""
        area, found = len(self.cells), []
        for sign in (-1, 1):
            best = np.full(area + 1, -np.inf)
            best[0] = 0
            for piece, its_sums in sums.items():
                size, gain = self.size_of(piece), max(sign * weight for weight in its_sums)
                for _ in range(min(self.most[piece], area // size)):
                    best[size:] = np.maximum(best[size:], best[:-size] + gain)
            found.append(sign * int(best[area]))
        return found[0], found[1]

    def can_cover(self, total: int, sums: dict[int, list[int]]) -> bool:
        """Can pieces that each cover one of their sums add up to the area's size and that weight?"""
        area = len(self.cells)
        lift = -min((min(found) // self.size_of(piece) for piece, found in sums.items()), default=0)  # for each cell
        sums = {piece: [weight + lift * self.size_of(piece) for weight in found] for piece, found in sums.items()}
        if (total := total + lift * area) < 0:
            return False
        unit = gcd(area, *map(self.size_of, sums))
        # Bit `stride * units + weight` says that some pieces cover so many units of area, and so much weight.
        stride = 2 * total + 1
        rows = sum(single(stride * units) for units in range(area // unit + 1))
        reached, valid = 1, rows * (single(total + 1) - 1)
        moves = {
            piece: [stride * (self.size_of(piece) // unit) + weight for weight in found if weight <= total]
            for piece, found in sums.items()
        }
        endless = [piece for piece in moves if self.most[piece] * self.size_of(piece) >= area]
        for move in {move for piece in endless for move in moves.pop(piece)}:
            while move % stride <= total and move <= valid.bit_length():
                reached, move = (reached | reached << move) & valid, 2 * move
        for piece, steps in moves.items():
            for _ in range(self.most[piece]):
                reached = reduce(or_, (reached << move for move in steps), reached) & valid
        return has(reached, stride * (area // unit) + total)
