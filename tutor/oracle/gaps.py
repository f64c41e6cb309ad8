"""On a board that is mostly gaps, lays the pieces and lets the gaps fall where they may."""

from typing import NamedTuple

import numpy as np

from tutor.geometry.puzzle import Puzzle
from tutor.geometry.table import Mask
from tutor.oracle.problem import ExactCover


class Roomy(NamedTuple):
    problem: ExactCover  # Its options keep their numbers.
    allowed: Mask


def without_gaps(puzzle: Puzzle, problem: ExactCover, allowed: Mask) -> Roomy | None:
    """The same solutions, with each cell that may be a gap as a secondary item. None where that would not pay.

    Every other piece must have an item of its own, to branch on. The count of gaps then follows from the pieces'.
    """
    pool, cells = puzzle.pool, len(puzzle.cells)
    pieces = [piece for piece in pool.pieces if not pool.is_gap(piece.name)]
    if 2 * (pool.spec.gaps or 0) < cells or pool.area != cells or any(piece.supply != 1 for piece in pieces):
        return None
    is_gap = np.ones(len(problem), bool)
    is_gap[problem.owner[problem.entries >= cells]] = False
    is_needed = np.arange(problem.items) < problem.primary
    is_needed[problem.entries[(is_gap & allowed)[problem.owner]]] = False
    if not is_needed[cells:].any():
        return None
    number = np.argsort(np.argsort(~is_needed, kind="stable"))
    return Roomy(
        ExactCover(problem.starts, number[problem.entries], int(is_needed.sum()), problem.items), allowed & ~is_gap
    )
