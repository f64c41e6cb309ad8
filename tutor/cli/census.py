"""`tutor census` and `tutor boards`."""

from contextlib import closing
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import tutor
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show_table
from tutor.cli.generate import Needs, PuzzleOutput, deliver_all
from tutor.english import duration
from tutor.processes import cores

if TYPE_CHECKING:
    from tutor.api.studies import CensusRow

COLUMNS = ("boards", "unsolvable", "solvable", "unique", "tilings", "most_tilings")


def census(
    box: Annotated[str, Argument(metavar="BOX", help="A size such as 5x13, or any board to take cells from.")],
    piece_count: Annotated[int, Option(min=1, metavar="N", help="How many pieces a board takes.", show_default=False)],
    verdicts_only: Annotated[bool, Option("--verdicts-only", help="Stop each board at two tilings.")] = False,
    db: Annotated[Path | None, Option(metavar="FILE", help="Keep totals and unique boards here, and resume.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    sample: Annotated[
        int | None, Option(min=2, max=10**8, metavar="N", help="Estimate from N boards, and forecast the cost.")
    ] = None,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    lattice: shared.LatticeName = None,
) -> None:
    """Count the tilings of every board in a box, once up to the box's symmetries."""
    frame = shared.ReadingOptions(pieces, repeat, lattice=lattice).puzzle(box)
    terms: dict[str, Any] = {"db": db, "scheduler": scheduler, "sample": sample, "seed": seed, "threads": threads}
    with Status() as status:
        found = tutor.census(frame, piece_count, verdicts_only=verdicts_only, progress=status, **terms)
    row = asdict(found) | {"box": box}
    if as_json:
        emit({key: value for key, value in row.items() if value is not None or key in COLUMNS})
    elif sample:
        _sampled(found)
    else:
        show_table([[name.replace("_", " "), f"{row[name]:,}"] for name in COLUMNS if row[name] is not None])


def boards(
    store: Annotated[Path, Argument(metavar="STORE", help="A file that 'tutor census --db' made.")],
    connected: Annotated[bool, Option("--connected", help="Only boards in one part.")] = False,
    graded: Annotated[bool, Option("--graded", help="Grade each board, and keep that in the store.")] = False,
    grade: Annotated[shared.Grade | None, Option(case_sensitive=False, help="Only boards of this grade.")] = None,
    needs: Needs = None,
    limit: Annotated[int | None, Option(min=1, max=10**18, metavar="N", help="Stop after this many.")] = None,
    output: PuzzleOutput = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """List, filter, grade and export the unique boards of a census."""
    from tutor.workshop.census.browsing import Filter, unique_boards
    from tutor.workshop.generation.orders import check_rule

    check_rule(needs)
    wanted = Filter(connected, graded or bool(grade or needs), grade and grade.value, needs)
    with Status() as status, closing(unique_boards(store, wanted, cores(threads), status, remark)) as every:
        if output or as_json:
            deliver_all(every, limit, output, as_json, status)
            return
        for puzzle in islice(every, limit):
            status.clear()
            print("/".join(puzzle.picture()), *([puzzle.grade, puzzle.load] if puzzle.grade else []), flush=True)


def _sampled(found: "CensusRow") -> None:
    columns = dict(found.estimates or {})
    cost, low, high = (duration(3600 * hours, "hour") for hours in columns.pop("core_hours").values())
    print(f"{found.boards:,} boards. From a sample of {found.sample:,}, with {found.confidence:.0%} intervals:\n")
    rows = [[name, *(f"{number:,.0f}" for number in estimate.values())] for name, estimate in columns.items()]
    show_table([["", "estimate", "low", "high"], *rows])
    print(f"\nThe whole run would take one core of this machine about {cost} ({low} to {high}).")
