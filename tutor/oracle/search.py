"""Lists solutions, one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from tutor.native.cells import NARROW_CELLS
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.clauses import Clauses
from tutor.oracle.dancing_links import Links
from tutor.oracle.engine import Finder
from tutor.oracle.problem import ExactCover, open_placements, tiling_problem
from tutor.oracle.reasons import argument_against
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.puzzle.symmetry import symmetries
from tutor.puzzle.table import Mask, Numbers, Table
from tutor.support.errors import Unmet, option
from tutor.support.reporting import Report, no_report

# In slices of work, each some milliseconds: before a search tries arguments, and before it is given up.
PATIENCE, BUDGET = 10, 4000
RESTARTS = 8
SLICES_BEFORE_CLAUSES, MANY_PLACEMENTS = 1, 1500
MOST_BY_CLAUSES = 300  # tilings. A puzzle with more is counted faster by the other engines.


class Undecided(Unmet):
    """Neither the search nor an argument settles a position within the budget."""


def finder(problem: ExactCover, allowed: Mask) -> Finder:
    return Bitsets(problem, allowed) if Bitsets.suits(problem) else Links(problem, allowed)


class Restart:
    """A search that tries the options in a shuffled order."""

    def __init__(self, problem: ExactCover, allowed: Mask, seed: int) -> None:
        self._options = np.random.default_rng(seed).permutation(len(problem))
        starts = np.append(0, np.diff(problem.starts)[self._options].cumsum())
        entries = problem.entries[np.argsort(np.argsort(self._options)[problem.owner], kind="stable")]
        quotas = problem.quotas
        quotas = quotas and quotas._replace(kind=quotas.kind[self._options], uses=quotas.uses[self._options])
        self._search = finder(replace(problem, starts=starts, entries=entries, quotas=quotas), allowed[self._options])
        self.found = self.work = 0

    @property
    def finished(self) -> bool:
        return self._search.finished

    def advance(self, wanted: int) -> None:
        self._search.advance(wanted)
        self.found, self.work = self._search.found, self._search.work

    def fraction(self) -> float:
        return self._search.fraction()

    def solution(self) -> list[int]:
        return list(self._options[self._search.solution()].tolist())


def lucky_finder(problem: ExactCover, allowed: Mask, heartbeat: Report) -> Finder:
    """One that has stopped at its first solution or its end, if any does so soon.

    An early choice may doom a search in a way that shows only much later. Starting afresh with other choices is then
    far quicker than going on.
    """
    first = finder(problem, allowed)
    for attempt in range(RESTARTS):
        search = Restart(problem, allowed, attempt) if attempt else first
        search.advance(1)
        if search.found or search.finished:
            return search
        heartbeat()
    return first


class Relay:
    """Searches by placements, and hands over to the SAT solver if that stalls before it has found many.

    The problem's options may be the table's placements in another order, which `numbers` gives.
    """

    def __init__(self, table: Table, problem: ExactCover, allowed: Mask, numbers: Numbers) -> None:
        self._table, self._allowed, self._numbers = table, np.zeros_like(allowed), numbers
        self._allowed[numbers] = allowed
        self._seen, self._slices, self.found, self.work = list[list[int]](), 0, 0, 0
        is_large = np.count_nonzero(allowed) > MANY_PLACEMENTS
        self._search = (
            Clauses(table, self._allowed, [])
            if is_large and table.cell_count > NARROW_CELLS
            else finder(problem, allowed)
        )

    @property
    def finished(self) -> bool:
        return self._search.finished

    def advance(self, wanted: int) -> None:
        search, is_listing = self._search, self.found < MOST_BY_CLAUSES
        while not search.finished and (before := search.found) < wanted:
            search.advance(before + 1 if is_listing else wanted)
            self.found, self.work = search.found, search.work
            if isinstance(search, Clauses) or not is_listing or search.finished:
                return
            if search.found == before:
                break
            self._seen.append(self._numbers[search.solution()].tolist())
            is_listing = self.found < MOST_BY_CLAUSES
        self._slices += self.found < wanted and not search.finished
        if self._slices > SLICES_BEFORE_CLAUSES:
            self._search = Clauses(self._table, self._allowed, self._seen)

    def fraction(self) -> float:
        return self._search.fraction()

    def solution(self) -> list[int]:
        found = self._search.solution()
        return np.argsort(self._numbers)[found].tolist() if isinstance(self._search, Clauses) else found


def tiling_finder(puzzle: Puzzle, allowed: Mask) -> Finder:
    problem = tiling_problem(puzzle)
    return (
        Relay(puzzle.table, problem, allowed, np.arange(len(problem)))
        if puzzle.game.genre
        else finder(problem, allowed)
    )


def first_finder(puzzle: Puzzle, allowed: Mask, heartbeat: Report) -> Finder:
    """For a search that wants just a few tilings."""
    return (
        tiling_finder(puzzle, allowed)
        if puzzle.game.genre
        else lucky_finder(tiling_problem(puzzle), allowed, heartbeat)
    )


def solutions(search: Finder, report: Report = no_report) -> Iterator[list[int]]:
    while not search.finished:
        wanted = search.found + 1
        search.advance(wanted)
        if search.found == wanted:
            yield sorted(search.solution())
        elif not search.finished:
            report(fraction=search.fraction())


def tilings_within(
    puzzle: Puzzle, allowed: Mask, laid: Sequence[int], report: Report, search: Finder | None = None
) -> Iterator[list[int]]:
    """A search that has found none after a while stops if an argument shows that it never will.

    `search` is over the same placements, under numbers of its own.
    """
    search = search or first_finder(puzzle, allowed, report)
    if not is_hopeless(search, puzzle, allowed, laid, report):
        yield from [sorted(search.solution())] if search.found else []
        yield from solutions(search, report)


def is_hopeless(search: Finder, puzzle: Puzzle, allowed: Mask, laid: Sequence[int], heartbeat: Report) -> bool:
    """Searches up to the first tiling, for a while."""
    for _ in range(PATIENCE):
        if search.found or search.finished:
            return not search.found
        heartbeat()
        search.advance(1)
    return not (search.found or puzzle.game.genre) and argument_against(puzzle, allowed, laid, heartbeat) is not None


def few_tilings(
    puzzle: Puzzle, allowed: Mask, laid: Sequence[int], wanted: int, heartbeat: Report, search: Finder | None = None
) -> list[list[int]]:
    """So many, or all that there are. It raises Undecided rather than wait for ever."""
    slices = iter(range(BUDGET))

    def spend(*_: object, **__: object) -> None:
        heartbeat()
        if next(slices, None) is None:
            raise Undecided(
                puzzle.game.phrase("neither a short search nor a colouring tells how many {tilings} this has; ")
                + f"a count with {option('limit', 2)} searches for as long as it takes"
            )

    return list(islice(tilings_within(puzzle, allowed, laid, spend, search), wanted))


def tilings(puzzle: Puzzle, distinct: bool = False, report: Report = no_report) -> Iterator[list[Placement]]:
    """Every tiling, or with `distinct` the first of each set of symmetric ones. Memory stays constant."""
    group = symmetries(puzzle) if distinct else []
    for tiling in tilings_within(puzzle, open_placements(puzzle), puzzle.start, report):
        if all(tiling <= np.sort(symmetry.placements[tiling]).tolist() for symmetry in group):
            yield [laid for laid in map(puzzle.placement, tiling) if not puzzle.pool.is_gap(laid.piece)]
