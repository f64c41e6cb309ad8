"""Random boards, for training, comparing and trying profiles."""

import random
from dataclasses import replace

from tutor.genres.genre import Genre, with_clues
from tutor.oracle.counting import count
from tutor.puzzle.lattice import SQUARE, Cell, Lattice
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle, puzzle_on
from tutor.support.reporting import Report
from tutor.workshop.generation.clued_puzzles import all_clues
from tutor.workshop.generation.orders import found_quickly
from tutor.workshop.workers import Mapper

# Rows, columns and pieces, taken in turn. One board in four is full-size, as those take ten times as long.
SIZES = ((5, 7, 6), (6, 7, 7), (6, 6, 5), (6, 8, 8), (7, 7, 8), (8, 8, 10), (9, 9, 12), (8, 10, 12))
MOST_PIECES, MOST_CELLS, ATTEMPTS = 10, 72, 60
HANDFULS, HANDFULS_TRIED = 24, 14
CLUED_SIZES, SHARE_TRIED = ((5, 6), (5, 8), (6, 10), (5, 7), (6, 6), (6, 8)), 0.9


def sample_boards(number: int, seed: int, mapper: Mapper, report: Report, like: Puzzle) -> list[Puzzle]:
    """With its pieces, or of its genre."""
    is_usual, boards = like.pool.distinct_pentominoes and len(like.pool.pieces) == 12, []
    jobs = ((seed, index, *([like] if not is_usual else [])) for index in range(number))
    for board in mapper(sample_board if is_usual else _clued_board if like.game.genre else _other_board, jobs):
        boards.append(board)
        report(f"Making boards: {len(boards)} of {number}")
    return boards


def _clued_board(job: tuple[int, int, Puzzle]) -> Puzzle:
    """It has one tiling. It keeps a few clues that it could spare, as a published one does."""
    seed, index, like = job
    boxes = [box for box in CLUED_SIZES if like.pool.can_fill(box[0] * box[1])]
    chance, box = random.Random(f"board {seed} {index}"), boxes[index % len(boxes)]
    frame = replace(like, cells=tuple(SQUARE.parallelogram(*box)), box=box)
    while not (clues := all_clues(frame, chance)) or found_quickly(with_clues(frame, clues), 2) != 1:
        pass
    for cell in chance.sample(sorted(clues), round(len(clues) * SHARE_TRIED)):
        fewer = {other: clue for other, clue in clues.items() if other != cell}
        clues = fewer if found_quickly(with_clues(frame, fewer), 2) == 1 else clues
    return with_clues(frame, clues)


def large_puzzle(kind: type[Genre], box: tuple[int, int], seed: object) -> Puzzle:
    """Quickly made: clues go a handful at a time, while it has one tiling."""
    chance, frame = random.Random(f"large {seed}"), kind.puzzle(tuple(SQUARE.parallelogram(*box)), box)
    while not (clues := all_clues(frame, chance)) or found_quickly(with_clues(frame, clues), 2) != 1:
        pass
    cells = chance.sample(sorted(clues), len(clues))
    for handful in range(HANDFULS_TRIED):
        fewer = {cell: clue for cell, clue in clues.items() if cell not in cells[handful::HANDFULS]}
        clues = fewer if found_quickly(with_clues(frame, fewer), 2) == 1 else clues
    return with_clues(frame, clues)


def _other_board(job: tuple[int, int, Puzzle]) -> Puzzle:
    """For other pieces: the first of some boards that has one tiling, or else the one with fewest."""
    (seed, index, _), pool = job, job[2].pool
    most = min(MOST_PIECES, MOST_CELLS // pool.largest, sum(piece.supply or MOST_PIECES for piece in pool.pieces))
    pieces, tried = max(1, most - index % (1 + most // 2)), []
    for attempt in range(ATTEMPTS):
        board = random_puzzle(f"board {seed} {index} {attempt}", pool.spec, pieces)
        if (found := count(board, limit=20).found) == 1:
            return board
        tried.append((found or 99, attempt, board))
    return min(tried)[2]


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


def random_puzzle(seed: float | str, spec: PoolSpec, pieces: int) -> Puzzle:
    """Lays pieces close together, then sometimes moves a cell, which gives none, one or several tilings."""
    chance, pool = random.Random(seed), make_pool(spec)
    lattice, cells = pool.handling.lattice, set[Cell]()
    stock = [piece for piece in pool.pieces for _ in range(piece.supply or pieces)]
    for piece in chance.sample(stock, min(pieces, len(stock))):
        options, spots = [], _border(lattice, cells) or [(40, 40)]
        for _ in range(chance.choice([6, 40])):
            spot, shape = chance.choice(spots), chance.choice(piece.orientations)
            down, right = (a - b for a, b in zip(spot, chance.choice(shape), strict=True))
            laid = {(row + down, column + right) for row, column in shape}
            if not laid & cells and not (pool.handling.keeps_colour and (down + right) % 2):
                options.append(cells | laid)
        cells = min(options, key=lambda grown: len(_border(lattice, grown)), default=cells)
    if len(cells) < 2:
        return random_puzzle(f"{seed} again", spec, pieces + 1)
    if chance.random() < 0.4:
        cells.remove(chance.choice(sorted(cells)))
        cells.add(chance.choice(_border(lattice, cells)))
    return puzzle_on(cells, pool)


def _border(lattice: Lattice, cells: set[Cell]) -> list[Cell]:
    return sorted({near for cell in cells for near in lattice.neighbours(cell)} - cells)
