"""On a board that is mostly gaps, lays the pieces and lets the gaps fall where they may."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from tutor.oracle.jobs import Job, total
from tutor.oracle.orbits import Part
from tutor.oracle.problem import ExactCover
from tutor.oracle.search import finder
from tutor.puzzle.pool import GAP
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Mask, Numbers
from tutor.support.reporting import Report

MOST_WITH_TWINS = 3  # With more pieces, a frontier does better, as it does not tell copies apart.


class Roomy(NamedTuple):
    problem: ExactCover
    source: Numbers  # the option that each stands for
    orders: int  # how many of its solutions stand for one, as copies of a piece are told apart

    def tilings(self, parts: Iterable[Part], threads: int, report: Report) -> int:
        """The parts are of the options that these stand for."""
        jobs = [Job(weight, part[self.source], partial(finder, self.problem)) for weight, part in parts]
        return total(self.problem, jobs, threads, report) // self.orders


def without_gaps(puzzle: Puzzle, problem: ExactCover, allowed: Mask) -> Roomy | None:
    """The same solutions, with each cell that may be a gap as a secondary item. None where that would not pay.

    It branches on the pieces, so each copy gets an item. The count of gaps then follows from theirs.
    """
    pool, cells, quotas = puzzle.pool, len(puzzle.cells), problem.quotas
    if 2 * (pool.spec.gaps or 0) < cells or pool.area != cells or not quotas:
        return None
    is_gap = quotas.kind == pool.names.index(GAP)
    if (quotas.uses[~is_gap] > 1).any():
        return None
    is_bare = np.zeros(cells, bool)
    is_bare[problem.entries[(is_gap & allowed)[problem.owner]]] = True
    copies = [
        kind for kind, least in enumerate(quotas.least.tolist()) if kind != pool.names.index(GAP) for _ in range(least)
    ]
    if len(copies) > MOST_WITH_TWINS and len(set(copies)) < len(copies):
        return None
    homes = [np.flatnonzero(allowed & (quotas.kind == kind)) for kind in copies]
    number = len(copies) + np.argsort(np.argsort(is_bare, kind="stable"))
    options = [
        [copy, *number[(held := problem.option(home))[held < cells]].tolist()]
        for copy, some in enumerate(homes)
        for home in some.tolist()
    ]
    loose = ExactCover.of(options, len(copies) + int((~is_bare).sum()), len(copies) + cells)
    return Roomy(loose, np.concatenate(homes), prod(map(factorial, Counter(copies).values())))
