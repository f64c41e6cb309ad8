"""`tutor census` and `tutor boards`."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, duration, emit, remark, show_table
from tutor.cli.generate import Needs, PuzzleOutput, check_destination, check_rule, deliver
from tutor.errors import InputError, Unmet

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle
    from tutor.workshop.census.ranges import Census, Totals

MOST_RANGES = 100_000_000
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

    wanted = Census(shared.Reading(pieces, repeat, lattice=lattice).puzzle(box), piece_count, verdicts_only)
    heading = {"box": box, "piece_count": piece_count}
    if sample:
        if db or scheduler:
            raise InputError("a sample runs here and keeps nothing, so it takes neither --db nor --scheduler")
        _sampled(wanted, sample, seed, heading, as_json)
        return
    if wanted.range_count > MOST_RANGES:
        raise Unmet(f"its {wanted.board_count:.1e} boards are too many to visit; --sample N estimates the columns")
    totals = _visited(wanted, db, scheduler, shared.cores(threads))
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
    from tutor.workshop.census.browsing import Filter, unique_boards
    from tutor.workshop.census.store import CensusStore
    from tutor.workshop.workers import workers

    check_rule(needs)
    check_destination(output)
    wanted = Filter(connected, graded or bool(grade or needs), grade and grade.value, needs)
    with ExitStack() as stack:
        opened, status = stack.enter_context(closing(CensusStore(store))), stack.enter_context(Status())
        if (done := len(opened.finished())) < opened.configuration["ranges"]:
            remark(f"This census is unfinished: {done:,} of {opened.configuration['ranges']:,} ranges are in.")
        mapper = stack.enter_context(workers(shared.cores(threads) if wanted.graded else 1))
        found: Iterator[Puzzle] = islice(unique_boards(opened, wanted, mapper, status), limit)
        if output or as_json:
            deliver(found, output, as_json, status)
            return
        for puzzle in found:
            status.clear()
            print("/".join(puzzle.picture()), *([puzzle.grade, puzzle.effort] if puzzle.grade else []), flush=True)


def _visited(wanted: "Census", db: Path | None, scheduler: str | None, threads: int) -> "Totals":
    from tutor.workshop.census.ranges import Totals
    from tutor.workshop.census.runners import on_cluster, on_threads
    from tutor.workshop.census.store import CensusStore

    with ExitStack() as stack:
        store: CensusStore | None = stack.enter_context(closing(CensusStore(db, wanted))) if db else None
        finished = store.finished() if store else set()
        if finished:
            remark(f"Resuming: {len(finished):,} of {wanted.range_count:,} ranges are in {db} already.")
        numbers = (number for number in range(wanted.range_count) if number not in finished)
        results = on_cluster(wanted, numbers, bool(db), scheduler) if scheduler else None
        results = stack.enter_context(closing(results or on_threads(wanted, numbers, bool(db), threads)))
        totals, count, status = Totals(), 0, stack.enter_context(Status())
        for done in results:
            if done:
                totals, count = totals.plus(done.totals), count + 1
                if store:
                    store.add(done)
            doing = f"Range {len(finished) + count:,} of {wanted.range_count:,}"
            status.estimate(doing, count / (wanted.range_count - len(finished)))
        return store.totals() if store else totals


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
