"""Classes of solutions, twins, rectangles, and the census of a box."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Unpack

from msgspec import Meta

from tutor.api.arguments import File, Progress, ReadingKeywords, Threads, Whole, operation, report_to
from tutor.api.puzzles import AnyPuzzle, board_of, load
from tutor.documents import class_pictures
from tutor.documents.networks import networks_file
from tutor.documents.sheets import SHEET_ENDINGS, sheet_file
from tutor.drawing.backends.graphs import GRAPH_ENDINGS
from tutor.drawing.scene import Scene, placed_scene
from tutor.formats.files import ending_of, write_bytes, write_text
from tutor.oracle.counting import Count, count
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.studies import twins as twinning
from tutor.studies.classes import Links, SolutionClass, classes_of
from tutor.studies.index_tree import Branch, index_tree
from tutor.studies.links import Solutions, links, plainest
from tutor.support.english import counted
from tutor.support.errors import InputError, Unmet, option
from tutor.support.processes import cores
from tutor.support.reporting import Lines, about, mention, no_report
from tutor.workshop.census.ranges import Census
from tutor.workshop.census.runners import visit
from tutor.workshop.census.sampling import CONFIDENCE, core_seconds, estimates

MOST_TWINS_DRAWN = 600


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

    def chosen(self, only: int | None) -> list[tuple[int, SolutionClass]]:
        """One by its number, or all that have a link."""
        if only is not None and not 1 <= only <= self.classes:
            raise InputError(f"the classes are numbered from 1 to {self.classes:,}")
        return self.grouped[only - 1 : only] if only else [entry for entry in self.grouped if entry[1].links]


class Twins(NamedTuple):
    heading: str
    shapes: int
    made: int
    laid: list[list[tuple[Puzzle, list[Placement]]]]  # the first pairs of groups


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


@operation
def classes(
    puzzle: AnyPuzzle, *, rearrange: bool = False, progress: Progress = None, **reading: Unpack[ReadingKeywords]
) -> Classes:
    """Links a puzzle's solutions by flips, turns and swaps of parts."""
    found = Solutions(board_of(puzzle, reading), report_to(progress))
    linked = links(found, rearrange, report_to(progress))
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


@operation
def census(
    box: AnyPuzzle,
    piece_count: Whole,
    *,
    verdicts_only: bool = False,
    db: File | None = None,
    scheduler: str | None = None,
    sample: Annotated[int, Meta(ge=2, le=10**8)] | None = None,
    seed: int = 0,
    threads: Threads | None = None,
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> CensusRow:
    """Counts the tilings of every board in a box, once up to the box's symmetries."""

    frame, report = board_of(box, reading, "box"), report_to(progress)
    wanted, name = Census(frame, piece_count, verdicts_only), box if isinstance(box, str) else "/".join(frame.board)
    if sample and (db or scheduler):
        raise InputError(
            f"a sample runs here and keeps nothing, so it takes no {option('db')} or {option('scheduler')}"
        )
    if sample:
        found = estimates(wanted, sample, seed, report)
        found["core_hours"] = core_seconds(wanted, sample, seed, report).times(1 / 3600)
        told = {column: estimate._asdict() for column, estimate in found.items()}
        return CensusRow(name, piece_count, wanted.board_count, sample=sample, confidence=CONFIDENCE, estimates=told)
    totals = visit(wanted, Path(db) if db else None, scheduler, cores(threads), report)
    row: dict[str, Any] = totals._asdict() | ({"tilings": None, "most_tilings": None} if verdicts_only else {})
    return CensusRow(name, piece_count, **row, unsolvable=totals.boards - totals.solvable, complete=not verdicts_only)


@operation
def draw_classes(study: Classes, only: int | None, output: Path, progress: Lines) -> None:
    wanted, most = study.chosen(only) or study.grouped, class_pictures.MOST_NODES
    sizes = list(accumulate(len(one.members) for _, one in wanted))
    if not sizes or sizes[0] > 4 * most:
        raise Unmet(
            f"a class of more than {4 * most} is too large to draw" if sizes else "there is no solution to draw"
        )
    drawn = wanted[: max(1, sum(size <= most for size in sizes))]
    heading = study.found.puzzle.heading + (f": the {len(drawn)} largest classes" if len(drawn) < len(wanted) else "")
    networks = [class_pictures.class_network(study.found, *entry) for entry in drawn]
    write_bytes(output, networks_file(heading, networks, ending_of(output, GRAPH_ENDINGS), about(progress, "Drawing")))


@operation
def class_link(
    puzzle: Puzzle, link: str, rearrange: bool, output: Path | None, progress: Lines
) -> tuple[str, list[Scene]]:
    """The move between two solutions, with a picture before it and after."""
    if not (numbers := re.fullmatch("([0-9]{1,9})[-,:]([0-9]{1,9})", link)):
        raise InputError(f"a link is the numbers of two solutions, such as 3-17, and not '{link}'")
    ending, (one, other) = ending_of(output, SHEET_ENDINGS) if output else "", map(int, numbers.groups())
    study = classes(puzzle, rearrange=rearrange, progress=progress)
    if not (moves := study.linked.get((one - 1, other - 1))):
        raise Unmet(f"no move links solutions {one} and {other}; {option('class')} lists the links of a class")
    heading = f"From solution {one} to {other}: {plainest(moves).label}"
    scenes = class_pictures.link_scenes(study.found, one - 1, plainest(moves))
    if output:
        write_bytes(output, sheet_file(heading, scenes, ending, no_report, together=2))
    return heading, scenes


@operation
def index(puzzle: Puzzle, output: Path | None, progress: Lines) -> Branch:
    ending = ending_of(output, GRAPH_ENDINGS) if output else ""
    root = index_tree(found := Solutions(puzzle, progress), progress)
    if output:
        networks = [class_pictures.index_network(found, root)]
        write_bytes(output, networks_file(puzzle.heading, networks, ending, about(progress, "Drawing")))
    return root


@operation
def twins(
    pieces: str, size: Annotated[int, Meta(ge=2, le=8)], lattice: str | None, output: Path | None, progress: Lines
) -> Twins:
    """The shapes that two disjoint groups of pieces both make."""
    ending = ending_of(output, (*SHEET_ENDINGS, ".dlx")) if output else ""
    if ending == ".dlx" and size > 2:
        raise InputError("the exact cover form is for pairs, as it cannot make a larger group hang together")
    ground = twinning.Field(load("1x1", pieces=pieces, lattice=lattice).pool, size)
    made, pairs = twinning.twins(ground, size, progress)
    laid = [[ground.laid(group) for group in pair] for pair in pairs[:MOST_TWINS_DRAWN]]
    heading = (
        f"{len(pairs):,} of the {counted(made, 'shape')} that {size} pieces make can be made by two disjoint groups"
    )
    if output and ending == ".dlx":
        write_text(output, twinning.twins_as_dlx(ground))
    elif output:
        if scenes := [placed_scene(*group) for pair in laid for group in pair]:
            write_bytes(output, sheet_file(heading, scenes, ending, about(progress, "Drawing"), together=2))
        if not 0 < len(pairs) <= MOST_TWINS_DRAWN:
            mention(
                f"{output} has the first {MOST_TWINS_DRAWN}." if pairs else f"There is nothing to draw in {output}."
            )
    return Twins(heading, len(pairs), made, laid)


@operation
def rectangles(
    pieces: str, lattice: str | None, threads: Threads | None, progress: Lines
) -> Iterator[tuple[str, Count]]:
    """The count of each rectangle, or parallelogram, that the whole set could fill."""
    pool = load("1x1", pieces=pieces, lattice=lattice).pool
    if pool.area is None:
        raise InputError("pieces that repeat have no area to make rectangles of")
    cells_of = pool.handling.lattice.parallelogram
    area, odd = divmod(pool.area, len(cells_of(1, 1)))
    boxes = [(rows, area // rows) for rows in range(1, int(area**0.5) + 1) if area % rows == 0 and not odd]
    for (rows, columns), board in [(box, Puzzle(tuple(cells_of(*box)), box, pool)) for box in boxes]:
        progress(f"Counting {rows}x{columns}")
        yield f"{rows}x{columns}", count(board, cores(threads), report=progress)
