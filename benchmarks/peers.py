"""The same problems, put to xcover and miniexact."""

from itertools import islice, pairwise
from typing import NamedTuple

import xcover

from tutor.oracle.problem import ExactCover

SATISFIABLE = 10


class Options(NamedTuple):
    options: list[list[int]]
    primary: list[int]
    secondary: list[int]


def as_options(problem: ExactCover) -> Options:
    entries = problem.entries.tolist()
    options = [entries[start:end] for start, end in pairwise(problem.starts.tolist())]
    secondary = sorted(item for item in set(entries) if item >= problem.primary)
    return Options(options, list(range(problem.primary)), secondary)


def count_with_xcover(problem: Options, limit: int | None = None) -> int:
    return sum(1 for _ in islice(xcover.covers(*problem), limit))


def count_with_miniexact(problem: Options, limit: int | None = None) -> int:
    import miniexact

    solver, found = miniexact.miniexacts_x(), 0
    numbers = {item: solver.primary(f"p{item}") for item in problem.primary}
    numbers |= {item: solver.secondary(f"s{item}") for item in problem.secondary}
    for option in problem.options:
        solver.add([numbers[item] for item in option])
    while found != limit and solver.solve() == SATISFIABLE:
        found += 1
    return found
