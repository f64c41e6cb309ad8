"""Exact cover problems in Knuth's form, which have no board."""

from collections.abc import Iterator
from itertools import islice
from typing import Unpack

from tutor.api.arguments import ReadingKeywords, Threads, Whole, operation
from tutor.formats.dlx import MOST_MEGABYTES, read_dlx
from tutor.formats.files import read_text, source_name
from tutor.oracle import counting
from tutor.oracle.problem import ExactCover
from tutor.oracle.search import finder, solutions
from tutor.support.errors import InputError
from tutor.support.processes import cores
from tutor.support.reporting import Lines, mention


@operation
def count_cover(
    path: str, threads: Threads | None, limit: Whole | None, progress: Lines, **reading: Unpack[ReadingKeywords]
) -> counting.Count:
    progress("Counting")
    return counting.count_cover(_problem(path, reading)[0], cores(threads), limit, progress)


@operation
def solve_cover(
    path: str, limit: Whole | None, progress: Lines, **reading: Unpack[ReadingKeywords]
) -> Iterator[list[list[str]]]:
    """Each solution as its options, and each option as the names of its items."""
    problem, names = _problem(path, reading)
    progress("Searching")
    for solution in islice(solutions(finder(problem, problem.everything()), progress), limit):
        yield [[names[item] for item in problem.option(number)] for number in solution]


def _problem(path: str, reading: ReadingKeywords) -> tuple[ExactCover, list[str]]:
    try:
        if any(reading.values()):
            raise InputError("an exact cover problem has no board or pieces, so options about those do not apply")
        named = read_dlx(read_text(path, MOST_MEGABYTES))
    except InputError as error:
        raise error.within(source_name(path)) from None
    for text in named.remarks:
        mention(text)
    return ExactCover.of(named.options, named.primary, len(named.names)), named.names
