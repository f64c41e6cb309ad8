"""`tutor census` and `tutor boards`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show_table
from tutor.cli.generate import Needs, PuzzleOutput, delivering
from tutor.support.english import duration

if TYPE_CHECKING:
    from tutor.api.studies import CensusRow
    from tutor.puzzle.puzzle import Puzzle

COLUMNS = ("boards", "unsolvable", "solvable", "unique", "tilings", "most_tilings")


def census(
    box: Annotated[str, Argument(metavar="BOX", help="A size such as 5x13, or any board to take cells from.")],
    piece_count: Annotated[int, Option(metavar="N", help="How many pieces a board takes.", show_default=False)],
    verdicts_only: Annotated[bool, Option("--verdicts-only", help="Stop each board at two tilings.")] = False,
    db: Annotated[Path | None, Option(metavar="FILE", help="Keep totals and unique boards here, and resume.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler.")] = None,
    sample: Annotated[int | None, Option(metavar="N", help="Estimate from N boards, and forecast the cost.")] = None,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    lattice: shared.LatticeName = None,
) -> None:
    """Count the tilings of every board in a box, once up to the box's symmetries."""
    terms: dict[str, Any] = {"db": db, "scheduler": scheduler, "sample": sample, "seed": seed, "threads": threads}
    terms |= {"pieces": pieces, "repeat": repeat, "lattice": lattice}
    with Status() as status:
        found = api.census(box, piece_count, verdicts_only=verdicts_only, progress=status, **terms)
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
    limit: Annotated[int | None, Option(metavar="N", help="Stop after this many.")] = None,
    output: PuzzleOutput = None,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """List, filter, grade and export the unique boards of a census."""

    def list_one(puzzle: "Puzzle") -> bool:
        status.clear()
        print("/".join(puzzle.picture()), *([puzzle.grade, puzzle.load] if puzzle.grade else []), flush=True)
        return True

    terms: dict[str, Any] = {"connected": connected, "graded": graded, "grade": grade, "needs": needs}
    with Status() as status, delivering(output, as_json, status) as deliver:
        api.boards(store, deliver if output or as_json else list_one, status, limit=limit, threads=threads, **terms)


def _sampled(found: "CensusRow") -> None:
    columns = dict(found.estimates or {})
    cost, low, high = (duration(3600 * hours, "hour") for hours in columns.pop("core_hours").values())
    print(f"{found.boards:,} boards. From a sample of {found.sample:,}, with {found.confidence:.0%} intervals:\n")
    rows = [[name, *(f"{number:,.0f}" for number in estimate.values())] for name, estimate in columns.items()]
    show_table([["", "estimate", "low", "high"], *rows])
    print(f"\nThe whole run would take one core of this machine about {cost} ({low} to {high}).")
