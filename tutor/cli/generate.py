"""`tutor generate`, and the ways in which puzzles are handed over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark
from tutor.support.errors import InputError
from tutor.workshop.generation import DEFAULT_BUDGET

if TYPE_CHECKING:
    from tutor.puzzle.puzzle import Puzzle


Needs = Annotated[str | None, Option(metavar="RULE", help="A rule that the proof must use; see 'tutor rules'.")]
PuzzleOutput = Annotated[
    Path | None,
    Option(
        "--output", "-o", metavar="FILE", help="A .yaml, .json or .csv file for them all, or a folder for one each."
    ),
]


class Clues(StrEnum):
    placed = "placed"
    pieces = "pieces"


def generate(
    puzzle: Annotated[
        str | None, Argument(metavar="[PUZZLE]", help="Make this board or draft unique, in place of a new one.")
    ] = None,
    piece_count: Annotated[int | None, Option(metavar="N", help="Pieces in a board; 6 by default.")] = None,
    box: Annotated[str | None, Option(metavar="SIZE", help="The box that a board must fit, such as 9x9.")] = None,
    genre: Annotated[str | None, Option(metavar="NAME", help="Make a puzzle with clues, such as five-cells.")] = None,
    grade: Annotated[shared.Grade | None, Option(case_sensitive=False, help="By default, any.")] = None,
    needs: Needs = None,
    ideas: Annotated[int | None, Option(metavar="N", help="With --genre: so many ideas, or up to half more.")] = None,
    upto: Annotated[
        str | None, Option(metavar="RULE", help="Need only what the course has taught by this rule's lesson.")
    ] = None,
    clues: Annotated[
        Clues | None, Option(help="Make PUZZLE unique by laying pieces (the default), or by naming them.")
    ] = None,
    reshape: Annotated[int | None, Option(metavar="N", help="Make PUZZLE unique by changing at most N cells.")] = None,
    ladder: Annotated[
        bool, Option("--ladder", help="Growing boards, each with one more piece, up to --piece-count (8).")
    ] = False,
    boards: Annotated[int, Option(metavar="N", help="How many to make, or the rungs of a ladder.")] = 1,
    seed: shared.Seed = 0,
    budget: Annotated[int, Option(metavar="N", help="Give up after N tries at one board.")] = DEFAULT_BUDGET,
    output: PuzzleOutput = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Make puzzles that have exactly one tiling, or a ladder of challenges."""
    terms: dict[str, Any] = {
        "piece_count": piece_count,
        "box": box,
        "genre": genre,
        "grade": grade,
        "needs": needs,
        "upto": upto,
        "ideas": ideas,
    }
    terms |= {"ladder": ladder, "clues": clues, "reshape": reshape, "boards": boards, "seed": seed, "budget": budget}
    with Status() as status, delivering(output, as_json, status) as deliver:
        api.generate(puzzle, **reading._asdict(), **terms, threads=threads, progress=status, each=deliver)


@contextmanager
def delivering(output: Path | None, as_json: bool, status: Status) -> Iterator[Callable[["Puzzle"], bool]]:
    """Gives a function that saves or prints a puzzle, and says whether it was new."""
    from tutor.formats.links import link_of
    from tutor.formats.puzzle_files import puzzle_data, puzzle_text
    from tutor.formats.puzzle_lists import shelving

    numbers = count()

    def deliver(puzzle: "Puzzle") -> bool:
        if not shelf.add(puzzle):
            return False
        status.clear()
        if as_json:
            data = puzzle_data(puzzle)
            with suppress(InputError):  # Not every puzzle has an address.
                data["link"] = link_of(puzzle)
            emit(data)
        elif not output:
            print(("---\n" if next(numbers) > 0 else "") + puzzle_text(puzzle), end="", flush=True)
        for text in puzzle.remarks:
            remark(text)
        return True

    with shelving(output) as shelf:
        yield deliver
