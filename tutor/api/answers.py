"""Tilings and their numbers, with no explanation."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Unpack

from tutor.api.arguments import Moves, Progress, ReadingKeywords, Threads, Whole, operation, report_to
from tutor.api.puzzles import AnyPuzzle, board_of, game_after, load, puzzle_after, subject_of
from tutor.formats.dlx_export import dlx_text
from tutor.formats.files import ending_of, write_text
from tutor.formats.links import link_of
from tutor.formats.puzzle_lists import write_puzzles
from tutor.formats.pzprv3 import pzprv3_text
from tutor.oracle import counting, search
from tutor.oracle.no_tiling import reason_for_none
from tutor.oracle.piece_choices import tilings_by_choice, written
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.support.errors import InputError
from tutor.support.processes import cores
from tutor.support.reporting import Lines, Report, about, no_report

Fractions = Callable[[float], object] | Lines | None


class Tiling(list[Placement]):
    def __init__(self, puzzle: Puzzle, placements: Iterable[Placement]) -> None:
        super().__init__(placements)
        self.puzzle = puzzle

    def __repr__(self) -> str:
        picture = "/".join(self.puzzle.picture(self))
        return f"<Tiling {picture[:80]}{'...' if len(picture) > 80 else ''}>"

    def _repr_svg_(self) -> str:
        from tutor.documents.notebook import board_svg

        return board_svg(self.puzzle, self)


class PieceCount(NamedTuple):
    pieces: str
    tilings: int


class NoTiling(NamedTuple):
    reason: str | None


@operation
def count(
    puzzle: AnyPuzzle,
    threads: Threads | None = 1,
    limit: Whole | None = None,
    progress: Fractions = None,
    **reading: Unpack[ReadingKeywords],
) -> counting.Count:
    """The tilings, raw and up to the puzzle's symmetries."""
    return counting.count(board_of(puzzle, reading), cores(threads), limit, _in_fractions(progress, "Counting"))


@operation
def count_by_pieces(
    puzzle: AnyPuzzle, *, threads: Threads | None = 1, progress: Progress = None, **reading: Unpack[ReadingKeywords]
) -> list[PieceCount]:
    """Each set of pieces that tiles the board, with its raw tilings."""
    found = tilings_by_choice(board_of(puzzle, reading), cores(threads), report_to(progress))
    return [PieceCount(written(choice), tilings) for choice, tilings in found.items()]


@operation
def tilings(
    puzzle: AnyPuzzle,
    distinct: bool = False,
    progress: Fractions = None,
    *,
    move: Moves | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Iterator[Tiling]:
    """Every tiling in turn, or with `distinct` the first of each set of symmetric ones."""
    board = puzzle_after(subject_of(puzzle, reading), move)
    return (Tiling(board, found) for found in search.tilings(board, distinct, _in_fractions(progress, "Searching")))


@operation
def solve(
    puzzle: AnyPuzzle,
    limit: Whole | None,
    distinct: bool,
    move: Moves | None,
    progress: Lines,
    **reading: Unpack[ReadingKeywords],
) -> Iterator[Tiling | NoTiling]:
    """The first tilings, or else why there is none."""
    board, found = puzzle_after(subject_of(puzzle, reading), move), None
    for found in islice(tilings(board, distinct, progress), limit):
        yield found
    if found is None:
        yield NoTiling(reason_for_none(board, about(progress, "Looking for a reason")))


@operation
def export(
    puzzle: AnyPuzzle,
    output: Path | None = None,
    link: bool = False,
    *,
    move: Moves | None = None,
    **reading: Unpack[ReadingKeywords],
) -> str:
    """Writes a puzzle as a .dlx problem, as .yaml or as .json, or a position for pzprjs as .txt.

    With no output, it gives the .dlx text or the link.
    """
    if output and not link and ending_of(output, (".dlx", ".yaml", ".yml", ".json", ".txt")) == ".txt":
        write_text(output, pzprv3_text(game_after(subject_of(puzzle, reading), move)))
        return ""
    if move:
        raise InputError("only a .txt file, for pzprjs, holds moves")
    if link:
        address = link_of(board_of(puzzle, reading)) + "\n"
        if output:
            write_text(output, address)
        return "" if output else address
    if not output:
        return dlx_text(board_of(puzzle, reading))
    if ending_of(output, (".dlx", ".yaml", ".yml", ".json")) == ".dlx":
        write_text(output, dlx_text(board_of(puzzle, reading)))
    else:
        write_puzzles([load(puzzle, **reading)], output)
    return ""


def _in_fractions(progress: Fractions, doing: str) -> Report:
    if isinstance(progress, Lines):
        progress(doing)
        return progress
    return (lambda doing="", fraction=None: progress(fraction or 0.0)) if progress else no_report
