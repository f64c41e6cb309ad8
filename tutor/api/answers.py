"""Tilings and their numbers, with no explanation."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Unpack

from tutor.api.arguments import ReadingKeywords, public
from tutor.api.puzzles import AnyPuzzle, Moves, puzzle_after, subject_of
from tutor.formats.loading import puzzle_of
from tutor.geometry.puzzle import Placement, Puzzle
from tutor.oracle import counting, search
from tutor.oracle.piece_choices import tilings_by_choice, written
from tutor.oracle.search import Progress
from tutor.processes import cores
from tutor.reporting import Report, unheard


class Tiling(list[Placement]):
    def __init__(self, puzzle: Puzzle, placements: Iterable[Placement]) -> None:
        super().__init__(placements)
        self.puzzle = puzzle

    def __repr__(self) -> str:
        picture = "/".join(self.puzzle.picture(self))
        return f"<Tiling {picture[:80]}{'...' * (len(picture) > 80)}>"

    def _repr_svg_(self) -> str:
        from tutor.render.notebook import board_svg

        return board_svg(self.puzzle, self)


class PieceCount(NamedTuple):
    pieces: str
    tilings: int


@public
def count(
    puzzle: AnyPuzzle,
    threads: int = 1,
    limit: int | None = None,
    progress: Progress | None = None,
    **reading: Unpack[ReadingKeywords],
) -> counting.Count:
    """The tilings, raw and up to the puzzle's symmetries."""
    return counting.count(puzzle_of(subject_of(puzzle, reading)), cores(threads), limit, progress)


@public
def count_by_pieces(
    puzzle: AnyPuzzle, *, threads: int = 1, progress: Report | None = None, **reading: Unpack[ReadingKeywords]
) -> list[PieceCount]:
    """Each set of pieces that tiles the board, with its raw tilings."""
    found = tilings_by_choice(puzzle_of(subject_of(puzzle, reading)), cores(threads), progress or unheard)
    return [PieceCount(written(choice), tilings) for choice, tilings in found.items()]


@public
def tilings(
    puzzle: AnyPuzzle,
    distinct: bool = False,
    progress: Progress | None = None,
    *,
    move: Moves | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Iterator[Tiling]:
    """Every tiling in turn, or with `distinct` the first of each set of symmetric ones."""
    board = puzzle_after(subject_of(puzzle, reading), move)
    return (Tiling(board, found) for found in search.tilings(board, distinct, progress))
