"""`tutor census` and `tutor boards`."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, duration, emit, remark, show_table
from tutor.cli.generate import Needs, PuzzleOutput, deliver
from tutor.errors import InputError

if TYPE_CHECKING:
    from tutor.workshop.census.ranges import Census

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
    from tutor.workshop.census.ranges import Census
    from tutor.workshop.census.runners import visit

    wanted = Census(shared.ReadingOptions(pieces, repeat, lattice=lattice).puzzle(box), piece_count, verdicts_only)
    heading = {"box": box, "piece_count": piece_count}
    if sample:
        if db or scheduler:
            raise InputError("a sample runs here and keeps nothing, so it takes neither --db nor --scheduler")
        _sampled(wanted, sample, seed, heading, as_json)
        return
    with Status() as status:
        totals = visit(wanted, db, scheduler, shared.cores(threads), status.estimate, remark)
    row: dict[str, Any] = totals._asdict() | {"unsolvable": totals.boards - totals.solvable}
    row |= {"tilings": None, "most_tilings": None} if verdicts_only else {}
    if as_json:
        emit(heading | {name: row[name] for name in COLUMNS} | {"complete": not verdicts_only})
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
    from tutor.formats.puzzle_lists import check_destination
    from tutor.workshop.census.browsing import Filter, unique_boards
    from tutor.workshop.generation.orders import check_rule

    check_rule(needs)
    check_destination(output)
    wanted = Filter(connected, graded or bool(grade or needs), grade and grade.value, needs)
    with Status() as status, closing(unique_boards(store, wanted, shared.cores(threads), status, remark)) as every:
        found = islice(every, limit)
        if output or as_json:
            deliver(found, output, as_json, status)
            return
        for puzzle in found:
            status.clear()
            print("/".join(puzzle.picture()), *([puzzle.grade, puzzle.effort] if puzzle.grade else []), flush=True)


def _sampled(wanted: "Census", size: int, seed: int, heading: dict[str, Any], as_json: bool) -> None:
    from tutor.workshop.census.sampling import CONFIDENCE, core_seconds, estimates

    with Status() as status:
        found, cost = estimates(wanted, size, seed, status), core_seconds(wanted, size, seed, status)
    if as_json:
        exact = dict.fromkeys(COLUMNS) | {"boards": wanted.board_count, "complete": False}
        estimated = {
            name: estimate._asdict() for name, estimate in (found | {"core_hours": cost.times(1 / 3600)}).items()
        }
        emit(heading | exact | {"sample": size, "confidence": CONFIDENCE, "estimates": estimated})
        return
    print(f"{wanted.board_count:,} boards. From a sample of {size:,}, with {CONFIDENCE:.0%} intervals:\n")
    rows = [[name, *(f"{number:,.0f}" for number in estimate)] for name, estimate in found.items()]
    show_table([["", "estimate", "low", "high"], *rows])
    span = " to ".join(duration(seconds, "hour") for seconds in (cost.low, cost.high))
    print(f"\nThe whole run would take one core of this machine about {duration(cost.value, 'hour')} ({span}).")
