"""Lists solutions, one at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from tutor.errors import Unmet, option
from tutor.geometry.puzzle import Placement, Puzzle
from tutor.geometry.symmetry import symmetries
from tutor.geometry.table import Mask
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.engine import Finder
from tutor.oracle.links import Links
from tutor.oracle.problem import ExactCover, open_placements, tiling_problem
from tutor.oracle.reasons import argument_against
from tutor.reporting import Report, unheard

# In slices of work, each some milliseconds: before a search tries arguments, and before it is given up.
PATIENCE, BUDGET = 10, 4000


class Undecided(Unmet):
    """Neither the search nor an argument settles a position within the budget."""


def finder(problem: ExactCover, allowed: Mask) -> Finder:
    return Bitsets(problem, allowed) if Bitsets.suits(problem) else Links(problem, allowed)


def solutions(search: Finder, report: Report = unheard) -> Iterator[list[int]]:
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
    search = search or finder(tiling_problem(puzzle), allowed)
    if not is_hopeless(search, puzzle, allowed, laid, report):
        yield from [sorted(search.solution())] if search.found else []
        yield from solutions(search, report)


def is_hopeless(search: Finder, puzzle: Puzzle, allowed: Mask, laid: Sequence[int], pulse: Report) -> bool:
    """Searches up to the first tiling, for a while."""
    for _ in range(PATIENCE):
        if search.found or search.finished:
            return not search.found
        pulse()
        search.advance(1)
    return not search.found and argument_against(puzzle, allowed, laid, pulse) is not None


def few_tilings(
    puzzle: Puzzle, allowed: Mask, laid: Sequence[int], wanted: int, pulse: Report, search: Finder | None = None
) -> list[list[int]]:
    """So many, or all that there are. It raises Undecided rather than wait for ever."""
    slices = iter(range(BUDGET))

    def spend(*_: object, **__: object) -> None:
        pulse()
        if next(slices, None) is None:
            raise Undecided(
                puzzle.game.phrase("neither a short search nor a colouring tells how many {tilings} this has; ")
                + f"a count with {option('limit', 2)} searches for as long as it takes"
            )

    return list(islice(tilings_within(puzzle, allowed, laid, spend, search), wanted))


def tilings(puzzle: Puzzle, distinct: bool = False, report: Report = unheard) -> Iterator[list[Placement]]:
    """Every tiling, or with `distinct` the first of each set of symmetric ones. Memory stays constant."""
    problem = tiling_problem(puzzle)
    group = symmetries(puzzle) if distinct else []
    for tiling in tilings_within(puzzle, open_placements(puzzle, problem), puzzle.start, report):
        if all(tiling <= np.sort(symmetry.placements[tiling]).tolist() for symmetry in group):
            yield [laid for laid in map(puzzle.placement, tiling) if not puzzle.pool.is_gap(laid.piece)]
