"""Counts tilings, raw and up to symmetry, on whichever engine promises to be fastest."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.geometry.puzzle import Puzzle
from tutor.geometry.symmetry import Symmetry, symmetries
from tutor.geometry.table import Mask
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.jobs import Job, total
from tutor.oracle.orbits import confined, invariant_problem, pinned
from tutor.oracle.problem import ENDLESS, ExactCover, open_placements, tiling_problem
from tutor.oracle.search import Progress, finder
from tutor.oracle.sweep import Sweep, courses, tally
from tutor.reporting import Pulse

# In the bit sets' units of work, which take about a nanosecond each.
QUICK_WORK = 300_000
SWEEP_NODE_WORK = 4
SWEEP_SET_UP_WORK = 2_000_000


@dataclass(frozen=True)
class Count:
    """If a limit stopped the count, `tilings` and `distinct` are None and `found` is that limit."""

    tilings: int | None
    distinct: int | None
    found: int

    @property
    def complete(self) -> bool:
        return self.tilings is not None


def count(puzzle: Puzzle, threads: int = 1, limit: int | None = None, progress: Progress | None = None) -> Count:
    problem = tiling_problem(puzzle)
    allowed = open_placements(puzzle, problem)
    if limit is not None:
        raw: int | None = _count_to(problem, allowed, limit, progress)
        if raw == limit:
            return Count(None, None, limit)
    else:
        raw = _count_if_quick(problem, allowed)
    if raw in (0, 1):
        return Count(raw, raw, raw)
    group = symmetries(puzzle)
    if raw is None:
        raw = total(problem, _plan(puzzle, problem, allowed, group), threads, progress)
    # Burnside's lemma: there are as many classes as the average symmetry leaves tilings unchanged.
    unchanged = [
        count_cover(invariant_problem(puzzle, allowed, symmetry), threads, progress=progress).found
        for symmetry in group
    ]
    return Count(raw, (raw + sum(unchanged)) // (1 + len(group)), raw)


def count_within(puzzle: Puzzle, allowed: Mask, slices: int, pulse: Pulse) -> int | None:
    """The raw tilings by just these placements, or None if that takes more slices of work."""
    problem = tiling_problem(puzzle)
    if (found := _count_if_quick(problem, allowed)) is not None:
        return found
    found, group = 0, [move for move in symmetries(puzzle) if np.array_equal(allowed[move.placements], allowed)]
    for job in _plan(puzzle, problem, allowed, group):
        search = job.engine(job.allowed)
        while not search.finished and slices:
            pulse()
            search.advance(ENDLESS)
            slices -= not search.finished
        if not search.finished:
            return None
        found += job.weight * search.found
    return found


def count_cover(
    problem: ExactCover, threads: int = 1, limit: int | None = None, progress: Progress | None = None
) -> Count:
    """A bare problem has no geometry, so every solution is distinct."""
    if limit is None:
        found = total(problem, [Job(1, problem.everything(), partial(finder, problem))], threads, progress)
    else:
        found = _count_to(problem, problem.everything(), limit, progress)
    return Count(None, None, found) if found == limit else Count(found, found, found)


def _count_to(problem: ExactCover, allowed: Mask, limit: int, progress: Progress | None) -> int:
    search = finder(problem, allowed)
    while not search.finished and search.found < limit:
        search.advance(min(limit, ENDLESS))
        if progress:
            progress(max(search.fraction(), search.found / limit))
    return search.found


def _count_if_quick(problem: ExactCover, allowed: Mask) -> int | None:
    if not allowed.any():
        return 0
    if not Bitsets.suits(problem):
        return None
    search = Bitsets(problem, allowed)
    search.advance(ENDLESS, QUICK_WORK)
    return search.found if search.finished else None


def _plan(puzzle: Puzzle, problem: ExactCover, allowed: Mask, group: list[Symmetry]) -> list[Job]:
    """Samples the search trees of a sweep and of the bit sets, and takes the smaller."""
    branching = [Job(weight, part, partial(finder, problem)) for weight, part in confined(puzzle, allowed, group)]
    branching_work = float("inf")
    if Bitsets.suits(problem):
        branching_work = sum(Bitsets(problem, job.allowed).expected_work(100) for job in branching)
    counts = tally(puzzle)
    ways = courses(puzzle) if counts and branching_work > SWEEP_SET_UP_WORK else []
    if not counts or not ways:
        return branching
    sweeping = []
    for weight, part in pinned(puzzle, allowed, group):
        # Start from the end where the pinned piece leaves fewer placements.
        course = max(ways, key=lambda course: int(course.first[part].sum() - course.first[allowed].mean() * part.sum()))
        sweeping.append(Job(weight, part, partial(Sweep, course, counts, puzzle.table.piece), course.order))
    sample = sweeping[:: max(1, len(sweeping) // 3)]
    nodes = np.mean([_sweep_work(job) for job in sample]) * len(sweeping)
    return sweeping if nodes < branching_work else branching


def _sweep_work(job: Job) -> float:
    sweep = job.engine(job.allowed)
    assert isinstance(sweep, Sweep)
    return sweep.expected_nodes(1000) * sweep.pages * SWEEP_NODE_WORK
