"""Classes of solutions, and the census of a box."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Unpack

from tutor.api.arguments import ReadingKeywords, public
from tutor.api.puzzles import AnyPuzzle, subject_of
from tutor.errors import InputError
from tutor.formats.loading import puzzle_of
from tutor.processes import cores
from tutor.reporting import Report, estimating, mention, unheard
from tutor.studies.classes import Links, SolutionClass, classes_of
from tutor.studies.links import Solutions, links


@dataclass(frozen=True)
class Classes:
    solutions: int
    classes: int
    singletons: int
    largest: int
    links: int
    sizes: dict[int, int] = field(repr=False)
    forms: list[dict[str, Any]] = field(repr=False)  # of the classes with a link
    # What the pictures are drawn from.
    found: Solutions = field(repr=False)
    linked: Links = field(repr=False)
    grouped: list[tuple[int, SolutionClass]] = field(repr=False)


@dataclass(frozen=True)
class CensusRow:
    """What was not counted is None. A sample has `estimates` in place of its columns."""

    box: str
    piece_count: int
    boards: int
    unsolvable: int | None = None
    solvable: int | None = None
    unique: int | None = None
    tilings: int | None = None
    most_tilings: int | None = None
    complete: bool = False
    sample: int | None = field(default=None, repr=False)
    confidence: float | None = field(default=None, repr=False)
    estimates: dict[str, dict[str, float]] | None = field(default=None, repr=False)


@public
def classes(
    puzzle: AnyPuzzle, *, rearrange: bool = False, progress: Report | None = None, **reading: Unpack[ReadingKeywords]
) -> Classes:
    """Links a puzzle's solutions by flips, turns and swaps of parts."""
    found = Solutions(puzzle_of(subject_of(puzzle, reading)), progress or unheard)
    linked = links(found, rearrange, progress or unheard)
    grouped = list(enumerate(classes_of(len(found.tilings), linked), 1))
    sizes, forms = [len(one.members) for _, one in grouped], [form_data(*entry) for entry in grouped if entry[1].links]
    totals = sum(sizes), len(sizes), sizes.count(1), max(sizes, default=0), len(linked) // 2
    return Classes(*totals, dict(Counter(sizes)), forms, found, linked, grouped)


def form_data(number: int, found: SolutionClass) -> dict[str, Any]:
    solutions = [member + 1 for member in found.members]
    return {
        "class": number,
        "solutions": solutions,
        "form": found.form,
        "group": found.is_group,
        "made_of": found.made_of,
    }


@public
def census(
    box: AnyPuzzle,
    piece_count: int,
    *,
    verdicts_only: bool = False,
    db: str | Path | None = None,
    scheduler: str | None = None,
    sample: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Report | None = None,
    **reading: Unpack[ReadingKeywords],
) -> CensusRow:
    """Counts the tilings of every board in a box, once up to the box's symmetries."""
    from tutor.workshop.census.ranges import Census
    from tutor.workshop.census.runners import visit
    from tutor.workshop.census.sampling import CONFIDENCE, core_seconds, estimates

    frame, report = puzzle_of(subject_of(box, reading, "box")), progress or unheard
    wanted, name = Census(frame, piece_count, verdicts_only), box if isinstance(box, str) else "/".join(frame.board)
    if sample and (db or scheduler):
        raise InputError("a sample runs here and keeps nothing, so it takes neither --db nor --scheduler")
    if sample:
        found = estimates(wanted, sample, seed, report)
        found["core_hours"] = core_seconds(wanted, sample, seed, report).times(1 / 3600)
        told = {column: estimate._asdict() for column, estimate in found.items()}
        return CensusRow(name, piece_count, wanted.board_count, sample=sample, confidence=CONFIDENCE, estimates=told)
    totals = visit(wanted, Path(db) if db else None, scheduler, cores(threads), estimating(report), mention)
    row: dict[str, Any] = totals._asdict() | ({"tilings": None, "most_tilings": None} if verdicts_only else {})
    return CensusRow(name, piece_count, **row, unsolvable=totals.boards - totals.solvable, complete=not verdicts_only)
