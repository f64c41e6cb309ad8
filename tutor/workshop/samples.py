"""Random pentomino boards with one tiling, for training and comparing profiles."""

import random

from tutor.geometry.lattice import SQUARE
from tutor.geometry.pool import PoolSpec, make_pool
from tutor.geometry.puzzle import Puzzle
from tutor.oracle.counting import count
from tutor.reporting import Report
from tutor.workshop.workers import Mapper

# Rows, columns and pieces, taken in turn. One board in four is full-size, as those take ten times as long.
SIZES = ((5, 7, 6), (6, 7, 7), (6, 6, 5), (6, 8, 8), (7, 7, 8), (8, 8, 10), (9, 9, 12), (8, 10, 12))


def sample_boards(number: int, seed: int, mapper: Mapper, report: Report) -> list[Puzzle]:
    boards = []
    for board in mapper(sample_board, ((seed, index) for index in range(number))):
        boards.append(board)
        report(f"Making boards: {len(boards)} of {number}")
    return boards


def sample_board(seed_and_index: tuple[int, int]) -> Puzzle:
    """Knocks random holes in a box until what is left is connected and has one tiling."""
    seed, index = seed_and_index
    chance = random.Random(f"board {seed} {index}")
    rows, columns, pieces = SIZES[index % len(SIZES)]
    box, pool = SQUARE.parallelogram(rows, columns), make_pool(PoolSpec())
    while True:
        cells = tuple(sorted(chance.sample(box, pool.unit * pieces)))
        if len(SQUARE.parts(cells)) == 1 and count(Puzzle(cells, (rows, columns), pool), limit=2).tilings == 1:
            return Puzzle(cells, (rows, columns), pool)
