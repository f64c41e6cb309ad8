"""Boards as sets of a frame's cells, and how handsome they are."""

import random
from collections import defaultdict
from functools import cache
from math import sqrt

from tutor.proof.knowledge import union
from tutor.puzzle.puzzle import Puzzle, puzzle_on
from tutor.support.bits import bit_set, lowest, members, single, size
from tutor.support.flooding import areas, around, flood

# For each side on the outline, and each cell in a corridor.
SIDE_PENALTY, CORRIDOR_PENALTY = 0.9, 2.0
# For each cell that alone links two parts with room for a piece in each.
NECK_PENALTY = 0.5


class Outlines:
    def __init__(self, frame: Puzzle) -> None:
        self.frame, self.everywhere = frame, single(len(frame.cells)) - 1
        self.adjacent = [bit_set(near) for near in frame.neighbours]
        meeting: defaultdict[object, int] = defaultdict(int)
        for at, cell in enumerate(frame.cells):
            for corner in frame.lattice.corners(cell):
                meeting[corner] |= single(at)
        self._blocks = [cells for cells in meeting.values() if size(cells) == frame.lattice.meeting]
        self._sides = len(frame.lattice.neighbours((0, 0)))
        self.ugliness, self.overall = cache(self._ugliness), cache(self._overall)

    def _ugliness(self, board: int) -> float:
        inner = union(block for block in self._blocks if board & block == block)
        outline = sum(self._sides - size(self.adjacent[cell] & board) for cell in members(board))
        return (SIDE_PENALTY * outline * 4 / self._sides + CORRIDOR_PENALTY * size(board & ~inner)) / sqrt(size(board))

    def _overall(self, board: int) -> float:
        """Slower, as it also looks for a row of separate pockets."""
        necks = 0
        for cell in members(board):
            rest, beside = board & ~single(cell), self.adjacent[cell] & board
            if beside and beside & ~flood(self.adjacent, lowest(beside), rest, beside):
                necks += sum(size(part) >= self.frame.pool.unit for part in areas(self.adjacent, rest, beside)) > 1
        return self.ugliness(board) + NECK_PENALTY * necks

    def nudged(self, board: int, chance: random.Random) -> int:
        """Moves one cell, or now and then two."""
        for _ in range(chance.choice((1, 1, 1, 2))):
            if border := self.border(board):
                board |= single(chance.choice(list(members(border))))
                board &= ~single(chance.choice(list(members(board))))
        return board

    def border(self, board: int) -> int:
        return around(self.adjacent, board) & ~board

    def is_connected(self, board: int) -> bool:
        return flood(self.adjacent, lowest(board), board, board) == board

    def puzzle(self, board: int) -> Puzzle:
        return puzzle_on(self.frame.cells_in(board), self.frame.pool)
