"""Lists solutions, one at a time."""

from collections.abc import Callable, Iterator

import numpy as np

from tutor.geometry.puzzle import Placement, Puzzle
from tutor.geometry.symmetry import symmetries
from tutor.geometry.table import Mask
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.engine import Finder
from tutor.oracle.links import Links
from tutor.oracle.problem import ExactCover, open_placements, tiling_problem

# Told the fraction done, every few milliseconds. It may raise to stop the work.
Progress = Callable[[float], None]


def finder(problem: ExactCover, allowed: Mask) -> Finder:
    return Bitsets(problem, allowed) if Bitsets.suits(problem) else Links(problem, allowed)


def solutions(search: Finder, progress: Progress | None = None) -> Iterator[list[int]]:
    while not search.finished:
        wanted = search.found + 1
        search.advance(wanted)
        if search.found == wanted:
            yield sorted(search.solution())
        elif progress and not search.finished:
            progress(search.fraction())


def tilings(puzzle: Puzzle, distinct: bool = False, progress: Progress | None = None) -> Iterator[list[Placement]]:
    """Every tiling, or with `distinct` the first of each set of symmetric ones. Memory stays constant."""
    problem = tiling_problem(puzzle)
    group = symmetries(puzzle) if distinct else []
    for tiling in solutions(finder(problem, open_placements(puzzle, problem)), progress):
        if all(tiling <= np.sort(symmetry.placements[tiling]).tolist() for symmetry in group):
            yield [puzzle.placement(number) for number in tiling]
