"""`tutor generate`, and the ways in which puzzles are handed over."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark
from tutor.english import counted
from tutor.errors import InputError
from tutor.workshop.generation import DEFAULT_BUDGET

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle


Needs = Annotated[str | None, Option(metavar="RULE", help="A rule that the proof must use; see 'tutor rules'.")]
PuzzleOutput = Annotated[
    Path | None,
    Option(
        "--output", "-o", metavar="FILE", help="A .yaml, .json or .csv file for them all, or a folder for one each."
    ),
]


def generate(
    puzzle: Annotated[
        str | None, Argument(metavar="[PUZZLE]", help="Make this board unique by placing pieces, not a new board.")
    ] = None,
    piece_count: Annotated[int | None, Option(min=1, metavar="N", help="Pieces in a board; 6 by default.")] = None,
    box: Annotated[str | None, Option(metavar="SIZE", help="The box that a board must fit, such as 9x9.")] = None,
    grade: Annotated[shared.Grade | None, Option(case_sensitive=False, help="By default, any.")] = None,
    needs: Needs = None,
    upto: Annotated[
        str | None, Option(metavar="RULE", help="Need only what the course has taught by this rule's lesson.")
    ] = None,
    boards: Annotated[int, Option(min=1, max=1_000_000, metavar="N", help="How many to make.")] = 1,
    seed: shared.Seed = 0,
    budget: Annotated[int, Option(min=1, metavar="N", help="Give up after N tries at one board.")] = DEFAULT_BUDGET,
    output: PuzzleOutput = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Make puzzles that have exactly one tiling."""
    from tutor.coaching.course import lesson_named
    from tutor.formats.puzzle_files import lattice_named
    from tutor.formats.puzzle_lists import check_destination
    from tutor.proof.grades import GRADES
    from tutor.proof.syllabus import EVERYTHING
    from tutor.workshop.generation import making
    from tutor.workshop.generation.orders import Order

    wanted, syllabus = grade and grade.value, lesson_named(upto).syllabus if upto else EVERYTHING
    if not reading.pieces and not puzzle and reading.lattice:
        reading = reading._replace(pieces=making.USUAL_SETS[lattice_named(reading.lattice)])
    if puzzle and (box or piece_count):
        raise InputError("a board that you name fixes its own size, so --box and --piece-count do not apply")
    if not puzzle:
        pool = reading.puzzle("1x1").pool
        piece_count = piece_count or making.usual_count(pool)
        box = box or making.box_for(pool, piece_count, wanted or (upto and GRADES[0]))
    order = Order(reading.puzzle(puzzle or box or ""), piece_count, wanted, needs, seed, budget, syllabus)
    check_destination(output)
    with Status() as status, closing(making.generate(order, boards, shared.cores(threads), status)) as made:
        deliver(made, output, as_json, status)


def deliver(puzzles: Iterator["Puzzle"], output: Path | None, as_json: bool, status: Status) -> None:
    """If the search fails or is stopped, the puzzles made by then are still written."""
    from tutor.formats.files import write_text
    from tutor.formats.loading import MOST_PUZZLES
    from tutor.formats.puzzle_files import puzzle_data, puzzle_text
    from tutor.formats.puzzle_lists import free_names, write_puzzles

    made, names = [], free_names(output) if output and output.is_dir() else None
    try:
        for number, puzzle in enumerate(puzzles):
            status.clear()
            if names:
                write_text(next(names), puzzle_text(puzzle))
            made += [puzzle] if output else []
            if as_json:
                emit(puzzle_data(puzzle))
            elif not output:
                print("---\n" * (number > 0) + puzzle_text(puzzle), end="", flush=True)
    finally:
        if output and made:
            if not names:
                write_puzzles(made, output)
            if len(made) > MOST_PUZZLES and not output.is_dir():
                remark(f"Other commands read up to {MOST_PUZZLES:,} puzzles from a file; a folder takes any number.")
            remark(f"Wrote {counted(len(made), 'puzzle')} to {output}.")
    if output and not made:
        remark(f"There are no such puzzles, so {output} is not written.")
