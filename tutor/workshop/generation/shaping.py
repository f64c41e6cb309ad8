"""Anneals a board toward one tiling, a handsome outline and the right difficulty.

A proof takes a hundred times as long as a count, so the search steers by how hard the oracle has to work, and moves
its aim whenever a real proof turns out too easy or too hard.
"""

import random
from collections import defaultdict
from functools import cache
from math import log, sqrt
from typing import NamedTuple

from tutor.bits import bit_set, lowest, members, single, size
from tutor.flooding import around, flood
from tutor.geometry.puzzle import Puzzle, puzzle_on
from tutor.reporting import Pulse
from tutor.workshop.generation.orders import Glance, Order, glance, try_out

TEMPERATURE = 0.3
# A board is improved for this many steps for each of its pieces before it is first graded.
POLISH = 25
MOST_TILINGS = 6
TILINGS_PRICE, NO_TILING_PRICE = 1.0, 3.0
# For each side on the outline, and each cell in a corridor.
SIDE_PRICE, CORRIDOR_PRICE = 0.9, 2.0
NEAR_ENOUGH, AIM_STEP = 0.5, 0.15
LAYING_TRIES = 30
SPARES = 12


class Attempt(NamedTuple):
    puzzle: Puzzle | None
    spent: int
    solvable: int  # how many of the boards that it met had a tiling, and had just one
    unique: int
    spares: list[Puzzle]  # the handsomest of the latter, not graded


class Shaper:
    def __init__(self, order: Order, number: int, pulse: Pulse) -> None:
        self.order, self.frame, self.pulse = order, order.frame, pulse
        self.chance = random.Random(f"shaping {order.seed} {number}")
        self.area = (order.piece_count or 0) * self.frame.pool.unit
        self.everywhere = single(len(self.frame.cells)) - 1
        self.adjacent = [bit_set(near) for near in self.frame.neighbours]
        self.footprints = [bit_set(row) for row in self.frame.table.rows]
        meeting: defaultdict[object, int] = defaultdict(int)
        for at, cell in enumerate(self.frame.cells):
            for corner in self.frame.lattice.corners(cell):
                meeting[corner] |= single(at)
        self.blocks = [cells for cells in meeting.values() if size(cells) == self.frame.lattice.meeting]
        self.sides = len(self.frame.lattice.neighbours((0, 0)))
        self.seen: dict[int, Glance] = {}
        # It rises and falls, so that neither a handsome board nor a unique one can hold the search for long.
        self.urgency = 1.0
        self._ugliness = cache(self._measure_ugliness)

    def run(self, budget: int) -> Attempt:
        board, aim, graded, spent, found = self._laid(), self.order.typical, set(), 0, None
        polish = min(POLISH * (self.order.piece_count or 0), budget / 2)
        while spent < budget and not found:
            self.pulse()
            spent += 1
            other = self._nudged(board)
            # The chance is drawn first, so that a plainly ugly board is turned away without being counted.
            self.urgency = 1 + spent % (3 * polish) / polish
            bound = self._cost(board, aim) - TEMPERATURE * log(1 - self.chance.random())
            if self._ugliness(other) <= bound and self._is_connected(other) and self._cost(other, aim) <= bound:
                board = other
            tilings, difficulty = self.seen[board]
            if tilings == 1 and board not in graded and spent > polish:
                if self.order.grade and abs(difficulty - aim) > NEAR_ENOUGH and self.chance.random() < 0.9:
                    continue
                graded.add(board)
                found, lean, price = try_out(self._puzzle(board), self.order, self.pulse)
                spent += price
                if lean:
                    aim = (min if lean > 0 else max)(aim, (aim + difficulty) / 2) - AIM_STEP * lean
        counts = [tilings for tilings, _ in self.seen.values()]
        spares = sorted((board for board in self.seen if self.seen[board].tilings == 1), key=self._ugliness)[:SPARES]
        return Attempt(found, spent, len(counts) - counts.count(0), counts.count(1), list(map(self._puzzle, spares)))

    def _cost(self, board: int, aim: float) -> float:
        if board not in self.seen:
            self.seen[board] = glance(self._puzzle(board), MOST_TILINGS)
        tilings, difficulty = self.seen[board]
        price = TILINGS_PRICE * log(tilings) if tilings else NO_TILING_PRICE
        miss = difficulty - aim if self.order.grade else max(0.0, difficulty - aim) / 2
        return self._ugliness(board) + self.urgency * (price + min(abs(miss), 1 + abs(miss) / 4))

    def _measure_ugliness(self, board: int) -> float:
        inner = 0
        for block in self.blocks:
            inner |= block if board & block == block else 0
        outline = sum(self.sides - size(self.adjacent[cell] & board) for cell in members(board))
        return (SIDE_PRICE * outline * 4 / self.sides + CORRIDOR_PRICE * size(board & ~inner)) / sqrt(self.area)

    def _laid(self) -> int:
        """Lays pieces side by side as long as they fit, and fills up with single cells."""
        board, left = 0, {number: piece.supply or self.area for number, piece in enumerate(self.frame.pool.pieces)}
        pieces = self.frame.table.piece.tolist()
        while size(board) < self.area:
            border = self._border(board) or self.everywhere
            fitting = [
                number
                for number, cells in enumerate(self.footprints)
                if cells & border and not cells & board and left[pieces[number]]
            ]
            if not fitting or size(board) % self.frame.pool.unit:
                board |= single(self.chance.choice(list(members(border & ~board))))
                continue
            tries = self.chance.choices(fitting, k=LAYING_TRIES)
            best = min(tries, key=lambda number: size(self._border(board | self.footprints[number])))
            board |= self.footprints[best]
            left[pieces[best]] -= 1
        return board

    def _nudged(self, board: int) -> int:
        """Moves one cell, or now and then two."""
        for _ in range(self.chance.choice((1, 1, 1, 2))):
            if border := self._border(board):
                board |= single(self.chance.choice(list(members(border))))
                board &= ~single(self.chance.choice(list(members(board))))
        return board

    def _border(self, board: int) -> int:
        return around(self.adjacent, board) & ~board

    def _is_connected(self, board: int) -> bool:
        return flood(self.adjacent, lowest(board), board, board) == board

    def _puzzle(self, board: int) -> Puzzle:
        return puzzle_on(map(self.frame.cells.__getitem__, members(board)), self.frame.pool)
