"""The motions that carry a puzzle onto itself, and the orientation that stands for all its images."""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from tutor.puzzle.lattice import Cell
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.shapes import Handling, Shape
from tutor.puzzle.table import Numbers

Appearance = tuple[Shape, tuple[Shape, ...], tuple[tuple[str, Cell], ...]]


class Symmetry(NamedTuple):
    """Where each cell, each placement and each piece goes."""

    cells: tuple[int, ...]
    placements: Numbers
    pieces: Numbers


@lru_cache(maxsize=4)
def images(puzzle: Puzzle) -> list[list[Cell]]:
    """For each motion of the lattice, where it takes each cell, slid to the top left."""
    slid = Handling(puzzle.lattice).slid
    return [slid(puzzle.lattice.moved(puzzle.cells, motion)) for motion in range(2 * puzzle.lattice.turns)]


def canonical_image(puzzle: Puzzle) -> list[Cell]:
    """The same image, whichever way round the puzzle was drawn."""
    return min(images(puzzle), key=partial(_look, puzzle))


def congruence_key(puzzle: Puzzle) -> Appearance:
    """Equal for puzzles that differ only by a turn, a flip or a slide."""
    return _look(puzzle, canonical_image(puzzle))


def likeness(puzzle: Puzzle) -> object:
    """The same, for puzzles that may differ in their pieces too."""
    pieces = frozenset((piece.orientations, piece.supply) for piece in puzzle.pool.pieces)
    return congruence_key(puzzle), puzzle.lattice.name, pieces, puzzle.given, puzzle.game.genre


def _look(puzzle: Puzzle, image: list[Cell]) -> Appearance:
    placed = [tuple(sorted(image[puzzle.number[cell]] for cell in cells)) for _, cells in puzzle.placed]
    marked = sorted(zip(map(puzzle.game.mark, puzzle.cells), image, strict=True))
    return tuple(sorted(image)), tuple(sorted(placed)), tuple(marked)


@lru_cache(maxsize=4)
def symmetries(puzzle: Puzzle) -> list[Symmetry]:
    """All but the identity. A symmetry may exchange pieces of equal supply, as a mirror does one-sided ones."""
    home, *others = images(puzzle)
    number = {cell: index for index, cell in enumerate(home)}
    moves = {tuple(number[cell] for cell in image) for image in others if all(cell in number for cell in image)}
    marks = list(map(puzzle.game.mark, puzzle.cells))
    moves = {move for move in moves if [marks[cell] for cell in move] == marks} - {tuple(range(len(home)))}
    if not moves:
        return []
    table = puzzle.table
    rows = table.relabelled(np.arange(len(home)))
    order = np.lexsort(rows.T)
    supply = np.array([(piece.least, piece.supply or 0) for piece in puzzle.pool.pieces])
    found = []
    for move in sorted(moves):
        moved = table.relabelled(np.array(move))
        moved_order = np.lexsort(moved.T)
        if not np.array_equal(moved[moved_order], rows[order]):
            continue
        placements = np.empty_like(order)
        placements[moved_order] = order
        pieces = np.arange(len(supply))
        pieces[table.piece] = table.piece[placements]
        if (
            np.array_equal(pieces[table.piece], table.piece[placements])
            and np.array_equal(supply[pieces], supply)
            and set(placements[puzzle.start].tolist()) == set(puzzle.start)
            and np.array_equal(puzzle.agreeing[placements], puzzle.agreeing)
        ):
            found.append(Symmetry(move, placements, pieces))
    return found


def plain_symmetries(puzzle: Puzzle) -> list[Symmetry]:
    """Those that exchange no pieces."""
    return [move for move in symmetries(puzzle) if (move.pieces == np.arange(len(move.pieces))).all()]
