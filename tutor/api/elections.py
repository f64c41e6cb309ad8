"""The gerrymander game."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from tutor.api.arguments import Boards, Grade, Some, Threads, operation
from tutor.api.puzzles import load
from tutor.drawing.backends.chart import bar_drawing, doubling_bins
from tutor.drawing.backends.typesetting import PICTURE_ENDINGS, picture_file
from tutor.formats.files import ending_of, write_bytes
from tutor.formats.loading import YAML_KEY, is_file, text_of
from tutor.formats.pictures import SIZE
from tutor.formats.voter_pictures import districts_of, read_voters
from tutor.oracle.counting import count
from tutor.oracle.search import tilings
from tutor.puzzle.election import Election
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.studies import gerrymander
from tutor.support.errors import InputError, option
from tutor.support.processes import cores
from tutor.support.reporting import Lines, no_report

DistrictSize = Annotated[int, Meta(ge=1, le=8)] | None
SPREAD = "Boards, by their number of solutions"


class Districtings(NamedTuple):
    solutions: int
    argument: str
    shown: Iterator[list[Placement]]


@operation
def voters(name: str, district_size: DistrictSize = None) -> Puzzle:
    pieces = districts_of(district_size) if district_size else None
    text, source = text_of(name) if name == "-" or is_file(name) or "/" not in name else (name, "")
    try:
        puzzle = load(name, pieces=pieces) if YAML_KEY.search(text) else read_voters(text, pieces)
        if not isinstance(puzzle.game, Election):
            raise InputError("this puzzle has no voters")
    except InputError as error:
        raise error.within(source) from None
    return puzzle


@operation
def districtings(puzzle: Puzzle, limit: Some | None, threads: Threads | None, progress: Lines) -> Districtings:
    assert isinstance(puzzle.game, Election)
    progress("Counting")
    found = count(puzzle, cores(threads), report=progress).found
    return Districtings(found, puzzle.game.argument(), islice(tilings(puzzle), limit))


@operation
def new_elections(
    progress: Lines,
    each: Callable[[Puzzle], object] = bool,
    *,
    unique: bool = False,
    grade: Grade | None = None,
    boards: Boards = 1,
    box: str = "5x5",
    district_size: DistrictSize = None,
    seed: int = 0,
) -> list[Puzzle]:
    made = gerrymander.new_puzzles(_frame(box, district_size), unique, grade, seed, progress)
    return list(islice(filter(each, made), boards))


@operation
def election_census(box: str, district_size: DistrictSize, output: Path | None, progress: Lines) -> list[int]:
    """How many boards have 0, 1, 2, ... solutions."""
    ending = ending_of(output, PICTURE_ENDINGS) if output else ""
    spread = gerrymander.census(_frame(box, district_size), progress)
    if output:
        write_bytes(output, picture_file(bar_drawing(SPREAD, doubling_bins(spread)), ending, no_report))
    return spread


def _frame(box: str, district_size: int | None) -> Puzzle:
    sides = SIZE.fullmatch(box)
    if not sides or not (district_size or int(sides[1]) == int(sides[2])):
        raise InputError(f"give a square box such as 5x5, or another with {option('district_size')}")
    return load(box, pieces=districts_of(district_size or int(sides[1])))
