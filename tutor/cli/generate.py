"""`tutor generate`, and the ways in which puzzles are handed over."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark
from tutor.english import counted
from tutor.errors import InputError

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle

DEFAULT_PIECE_COUNT = 6
# Boards times the square of their pieces; a smaller order is done before workers would have started.
WORTH_WORKERS = 400
ENDINGS = (".yaml", ".yml", ".json", ".jsonl", ".csv")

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
    boards: Annotated[int, Option(min=1, max=1_000_000, metavar="N", help="How many to make.")] = 1,
    seed: shared.Seed = 0,
    budget: Annotated[int, Option(min=1, metavar="N", help="Give up after N tries at one board.")] = 30_000,
    output: PuzzleOutput = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    all_pieces: shared.AllPieces = False,
    cell: shared.CellMark = None,
    lattice: shared.LatticeName = None,
) -> None:
    """Make puzzles that have exactly one tiling."""
    from tutor.reasoning.explain import warm_up
    from tutor.workshop.generation.making import box_for, puzzles
    from tutor.workshop.generation.orders import Order
    from tutor.workshop.workers import workers

    check_rule(needs)
    check_destination(output)
    if not pieces and not puzzle and lattice:
        pieces = "hexiamonds" if lattice.startswith("tri") else "tetrahexes" if lattice.startswith("hex") else None
    reading = shared.Reading(pieces, repeat, all_pieces, cell, lattice)
    if puzzle and (box or piece_count):
        raise InputError("a board that you name fixes its own size, so --box and --piece-count do not apply")
    if not puzzle:
        pool = reading.puzzle("1x1").pool
        most = DEFAULT_PIECE_COUNT if pool.area is None else pool.area // pool.largest
        piece_count = piece_count or (most if all_pieces else min(most, DEFAULT_PIECE_COUNT))
        box = box or box_for(pool, piece_count)
    order = Order(reading.puzzle(puzzle or box or ""), piece_count, grade and grade.value, needs, seed, budget)
    helpers = shared.cores(threads) if boards * (piece_count or 0) ** 2 >= WORTH_WORKERS else 1
    if helpers > 1:
        warm_up()
    with workers(helpers) as mapper, Status() as status:
        deliver(islice(puzzles(order, mapper, status), boards), output, as_json, status)


def check_rule(name: str | None) -> None:
    from tutor.formats.yaml_document import suggestion
    from tutor.reasoning.profile import load_profile

    rules = [*load_profile().rules, "suppose"]
    if name is not None and name not in rules:
        raise InputError(f"the default profile has no rule '{name}'{suggestion(name, rules)}")


def check_destination(output: Path | None) -> None:
    """A name with no ending is a folder."""
    from tutor.formats.files import check_writable, ending_of

    if output and not output.suffix and not output.exists():
        check_writable(output)
        output.mkdir()
    if output and not output.is_dir():
        ending_of(output, ENDINGS)


def deliver(puzzles: Iterator["Puzzle"], output: Path | None, as_json: bool, status: Status) -> None:
    """If the search fails or is stopped, the puzzles made by then are still written."""
    from tutor.formats.loading import MOST_PUZZLES
    from tutor.formats.puzzle_files import puzzle_data, puzzle_text

    made = []
    try:
        for number, puzzle in enumerate(puzzles):
            status.clear()
            made += [puzzle] if output else []
            if as_json:
                emit(puzzle_data(puzzle))
            elif not output:
                print("---\n" * (number > 0) + puzzle_text(puzzle), end="", flush=True)
    finally:
        if output and made:
            _write(made, output)
            if len(made) > MOST_PUZZLES and not output.is_dir():
                remark(f"Other commands read up to {MOST_PUZZLES:,} puzzles from a file; a folder takes any number.")
            remark(f"Wrote {counted(len(made), 'puzzle')} to {output}.")
    if output and not made:
        remark(f"There are no such puzzles, so {output} is not written.")


def _write(puzzles: list["Puzzle"], output: Path) -> None:
    from tutor.formats.files import write_text
    from tutor.formats.puzzle_files import puzzle_data, puzzle_text

    if output.is_dir():
        names = (output / f"puzzle-{number:03}.yaml" for number in range(1, 10**9))
        for puzzle, path in zip(puzzles, (path for path in names if not path.exists()), strict=False):
            write_text(path, puzzle_text(puzzle))
    elif output.suffix.lower() == ".csv":
        rows = [("/".join(puzzle.picture(puzzle.placed)), puzzle.grade, puzzle.effort or "") for puzzle in puzzles]
        csv.writer(sheet := io.StringIO(), lineterminator="\n").writerows([("board", "grade", "effort"), *rows])
        write_text(output, sheet.getvalue())
    elif output.suffix.lower().startswith(".json"):
        write_text(output, "".join(json.dumps(puzzle_data(puzzle)) + "\n" for puzzle in puzzles))
    else:
        write_text(output, "---\n".join(map(puzzle_text, puzzles)))
