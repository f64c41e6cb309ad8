"""Counts tilings, raw and up to symmetry, on whichever engine promises to be fastest."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from tutor.oracle.bitsets import WORK_PER_SLICE, Bitsets
from tutor.oracle.engine import Finder
from tutor.oracle.frontier import TooWide, count_by_frontier, count_invariant
from tutor.oracle.gaps import without_gaps
from tutor.oracle.jobs import Job, total
from tutor.oracle.no_tiling import reason_for_none
from tutor.oracle.orbits import confined, invariant_problem, pinned
from tutor.oracle.problem import ENDLESS, ExactCover, open_placements, tiling_problem
from tutor.oracle.search import MOST_BY_CLAUSES, finder, is_hopeless, tiling_finder
from tutor.oracle.sweep import Sweep, courses, tally
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import Symmetry, symmetries
from tutor.puzzle.table import Mask
from tutor.support.english import sentence
from tutor.support.errors import Unmet, option
from tutor.support.reporting import Report, about, mention, no_report

# In the bit sets' units of work, which take about a nanosecond each.
QUICK_WORK = 300_000
SWEEP_NODE_WORK = 4
SWEEP_SET_UP_WORK = 2_000_000


# A search that promises more work than this tries an argument and a frontier first. Past the second, it is refused.
LONG_WORK, HOPELESS_WORK = 3e8, 1e14
# Slices to spend on symmetric tilings, where the tilings themselves were too many to list.
SYMMETRIC_BUDGET = 200
MOST_VISITED = 10**8
OUTLINES_PER_SLICE = 50_000
SHORT_SLICES = 6


@dataclass(frozen=True)
class Count:
    """If a limit stopped the count, `tilings` and `distinct` are None and `found` is that limit.

    `distinct` is None too if the tilings could be counted, but not the symmetric ones among them.
    """

    tilings: int | None
    distinct: int | None
    found: int
    puzzle: Puzzle | None = field(default=None, repr=False, compare=False)

    @property
    def complete(self) -> bool:
        return self.tilings is not None

    @cached_property
    def reason(self) -> str | None:
        """Beside an answer of none, unless only the search shows it."""
        return reason_for_none(self.puzzle, no_report) if self.puzzle and not self.found else None


class Plan(NamedTuple):
    jobs: list[Job]
    work: float


def raw_count(puzzle: Puzzle, threads: int, limit: int | None, report: Report) -> tuple[int, bool]:
    """With whether the tilings were few enough to list."""
    problem, allowed = tiling_problem(puzzle), open_placements(puzzle)
    if limit is not None:
        return _count_to_limit(puzzle, allowed, limit, report), limit <= MOST_VISITED or not pieces_repeat(puzzle)
    if roomy := without_gaps(puzzle, problem, allowed):
        return roomy.tilings(confined(puzzle, allowed, symmetries(puzzle)), threads, report), True
    if (raw := _count_if_quick(problem, allowed)) is not None:
        return raw, True
    if (raw := _count_if_few(puzzle, allowed, report)) is not None:
        return raw, True
    jobs, work = _plan(puzzle, problem, allowed, symmetries(puzzle))
    # With repeated pieces a forecast can be a thousand times too low, so the search is held to it.
    if work <= LONG_WORK and pieces_repeat(puzzle) and (raw := _within(jobs, SHORT_SLICES, report)) is not None:
        return raw, True
    if (work > LONG_WORK or pieces_repeat(puzzle)) and (
        raw := _without_listing(puzzle, allowed, work, report)
    ) is not None:
        return raw, False
    return total(problem, jobs, threads, report), True


def count(puzzle: Puzzle, threads: int = 1, limit: int | None = None, report: Report = no_report) -> Count:
    raw, is_listed = raw_count(puzzle, threads, limit, report)
    if limit is not None and raw >= limit:
        return Count(None, None, limit)
    if raw in (0, 1):
        return Count(raw, raw, raw, puzzle)
    # Burnside's lemma: there are as many classes as the average symmetry leaves tilings unchanged.
    unchanged, allowed = [raw], open_placements(puzzle)
    for symmetry in symmetries(puzzle):
        invariant = invariant_problem(puzzle, allowed, symmetry)
        if roomy := without_gaps(puzzle, invariant, invariant.everything()):
            unchanged.append(roomy.tilings([(1, invariant.everything())], threads, report))
        elif is_listed:
            unchanged.append(count_cover(invariant, threads, report=report).found)
        elif (found := _count_unchanged(puzzle, invariant, symmetry, report)) is not None:
            unchanged.append(found)
        else:
            return Count(raw, None, raw)
    return Count(raw, sum(unchanged) // len(unchanged), raw)


def count_within(puzzle: Puzzle, allowed: Mask, slices: int, heartbeat: Report) -> int | None:
    """The raw tilings by just these placements, or None if that takes more slices of work."""
    problem = tiling_problem(puzzle)
    if (found := _count_if_quick(problem, allowed)) is not None:
        return found
    if (found := _count_if_few(puzzle, allowed, heartbeat, slices)) is not None:
        return found
    group = [move for move in symmetries(puzzle) if np.array_equal(allowed[move.placements], allowed)]
    jobs, work = _plan(puzzle, problem, allowed, group)
    if work > LONG_WORK and pieces_repeat(puzzle):
        with suppress(TooWide):
            return count_by_frontier(puzzle, allowed, about(heartbeat, ""), slices * OUTLINES_PER_SLICE)
    return None if work > 10 * slices * WORK_PER_SLICE else _within(jobs, slices, heartbeat)


def _count_if_few(puzzle: Puzzle, allowed: Mask, heartbeat: Report, slices: int = ENDLESS) -> int | None:
    """Of a genre's puzzle. However few its tilings are, a search by placements may take an hour to be sure."""
    if not puzzle.game.genre:
        return None
    search = tiling_finder(puzzle, allowed)
    while not search.finished and search.found < MOST_BY_CLAUSES and slices:
        heartbeat()
        search.advance(MOST_BY_CLAUSES)
        slices -= 1
    return search.found if search.finished else None


def _within(jobs: list[Job], slices: int, heartbeat: Report) -> int | None:
    found = 0
    for job in jobs:
        search = job.engine(job.allowed)
        while not search.finished and slices:
            heartbeat()
            search.advance(ENDLESS)
            slices -= not search.finished
        if not search.finished:
            return None
        found += job.weight * search.found
    return found


def pieces_repeat(puzzle: Puzzle) -> bool:
    """Otherwise few partial tilings share both their outline and their pieces."""
    return not puzzle.table.twins_clash and any(piece.supply != 1 for piece in puzzle.pool.pieces)


def _without_listing(puzzle: Puzzle, allowed: Mask, work: float, report: Report) -> int | None:
    if is_hopeless(tiling_finder(puzzle, allowed), puzzle, allowed, puzzle.start, report):
        return 0
    if puzzle.table.twins_clash and work > HOPELESS_WORK:
        raise Unmet(f"there are too many tilings to visit; {option('limit')} counts up to a number")
    try:
        return count_by_frontier(puzzle, allowed, report) if pieces_repeat(puzzle) else None
    except TooWide as cause:
        why = f"a count along a frontier {cause}"
        if work > HOPELESS_WORK:
            raise Unmet(
                f"{why}, and there are too many tilings to visit; {option('limit')} counts up to a number"
            ) from None
        mention(f"{sentence(why)}, so each tiling is visited.")
        return None


def _count_unchanged(puzzle: Puzzle, invariant: ExactCover, symmetry: Symmetry, report: Report) -> int | None:
    try:
        return count_invariant(puzzle, invariant, symmetry, report)
    except TooWide:
        job = Job(1, invariant.everything(), partial(finder, invariant))
        return _within([job], SYMMETRIC_BUDGET, report)


def _count_to_limit(puzzle: Puzzle, allowed: Mask, limit: int, report: Report) -> int:
    search = tiling_finder(puzzle, allowed)
    if is_hopeless(search, puzzle, allowed, puzzle.start, report):
        return 0
    if limit > MOST_VISITED and pieces_repeat(puzzle):
        with suppress(TooWide):
            return count_by_frontier(puzzle, allowed, report)
    return _count_to(search, limit, report)


def count_cover(problem: ExactCover, threads: int = 1, limit: int | None = None, report: Report = no_report) -> Count:
    """A bare problem has no geometry, so every solution is distinct."""
    if limit is None:
        found = total(problem, [Job(1, problem.everything(), partial(finder, problem))], threads, report)
    else:
        found = _count_to(finder(problem, problem.everything()), limit, report)
    return Count(None, None, found) if found == limit else Count(found, found, found)


def _count_to(search: Finder, limit: int, report: Report) -> int:
    while not search.finished and search.found < limit:
        search.advance(min(limit, ENDLESS))
        report(fraction=max(search.fraction(), search.found / limit))
    return search.found


def _count_if_quick(problem: ExactCover, allowed: Mask) -> int | None:
    if not allowed.any():
        return 0
    if not Bitsets.suits(problem):
        return None
    search = Bitsets(problem, allowed)
    search.advance(ENDLESS, QUICK_WORK)
    return search.found if search.finished else None


def _plan(puzzle: Puzzle, problem: ExactCover, allowed: Mask, group: list[Symmetry]) -> Plan:
    """Samples the search trees of a sweep and of the bit sets, and takes the smaller."""
    branching = [Job(weight, part, partial(finder, problem)) for weight, part in confined(puzzle, allowed, group)]
    branching_work = float("inf")
    if Bitsets.suits(problem):
        branching_work = sum(Bitsets(problem, job.allowed).expected_work(100) for job in branching)
    counts = tally(puzzle)
    ways = courses(puzzle) if counts and branching_work > SWEEP_SET_UP_WORK else []
    if not counts or not ways:
        return Plan(branching, branching_work if Bitsets.suits(problem) else _forecast(finder(problem, allowed)))
    sweeping = []
    for weight, part in pinned(puzzle, allowed, group):
        # Start from the end where the pinned piece leaves fewer placements.
        course = max(ways, key=lambda course: int(course.first[part].sum() - course.first[allowed].mean() * part.sum()))
        sweeping.append(Job(weight, part, partial(Sweep, course, counts, puzzle.table.piece), course.order))
    sample = sweeping[:: max(1, len(sweeping) // 3)]
    nodes = np.mean([_sweep_work(job) for job in sample]) * len(sweeping)
    return Plan(sweeping, float(nodes)) if nodes < branching_work else Plan(branching, branching_work)


def _forecast(search: Finder) -> float:
    """From the share of its tree that one slice of work gets through."""
    search.advance(ENDLESS)
    return 0.0 if search.finished else WORK_PER_SLICE / max(search.fraction(), 1e-30)


def _sweep_work(job: Job) -> float:
    sweep = job.engine(job.allowed)
    assert isinstance(sweep, Sweep)
    return sweep.expected_nodes(1000) * sweep.pages * SWEEP_NODE_WORK
