"""What a setter has drawn in the editor. It is kept as a puzzle file, so leaving loses nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutor.formats.files import write_text
from tutor.formats.loading import load
from tutor.formats.puzzle_files import puzzle_text
from tutor.genres import GENRES
from tutor.genres.genre import Genre
from tutor.native.cells import MOST_CELLS
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, Cell, cell_at, cell_name
from tutor.puzzle.piece_sets import PIECE_SETS
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError


@dataclass(frozen=True)
class Sheet:
    """What lies outside the box, or does not suit the genre, is kept too, and comes back with them."""

    box: tuple[int, int] = (7, 8)
    cells: frozenset[Cell] = frozenset()
    pieces: str = PIECE_SETS[0]
    genre: type[Genre] | None = None
    clues: Mapping[Cell, str] = field(default_factory=dict)
    walls: frozenset[frozenset[Cell]] = frozenset()

    @property
    def places(self) -> list[Cell]:
        return SQUARE.parallelogram(*self.box)

    @property
    def puzzle(self) -> Puzzle:
        cells = self.cells.intersection(self.places)
        if self.genre:
            clues = {cell: clue for cell, clue in self.clues.items() if cell in cells and clue in self.genre.alphabet}
            board = self.genre.puzzle(sorted(cells), self.box, clues)
        else:
            board = Puzzle(tuple(sorted(cells)), self.box, make_pool(PoolSpec(self.pieces)))
        walls = sorted(sorted(wall) for wall in self.walls if wall <= cells)
        return replace(board, given=tuple(Fact("split", tuple(map(cell_name, wall))) for wall in walls))

    @property
    def piece_set(self) -> str:
        return self.pieces.partition(":")[0]

    def with_next_genre(self) -> "Sheet":
        genres = [None, *GENRES.values()]
        return replace(self, genre=genres[(genres.index(self.genre) + 1) % len(genres)])

    def with_next_pieces(self) -> "Sheet":
        return replace(self, pieces=PIECE_SETS[(PIECE_SETS.index(self.piece_set) + 1) % len(PIECE_SETS)])

    def filled(self) -> "Sheet":
        """A full one is cleared."""
        if self.cells.issuperset(self.places):
            return Sheet(self.box, pieces=self.pieces, genre=self.genre)
        return replace(self, cells=frozenset(self.places))


def sheet_of(puzzle: Puzzle) -> Sheet:
    genre, pieces = puzzle.game if isinstance(puzzle.game, Genre) else None, puzzle.pool.spec.pieces
    walls = frozenset(frozenset(map(cell_at, fact.cells)) for fact in puzzle.given if fact.kind == "split")
    sheet = Sheet(puzzle.box, frozenset(puzzle.cells), walls=walls)
    sheet = replace(sheet, genre=type(genre), clues=genre.clue_at) if genre else replace(sheet, pieces=pieces)
    if puzzle.box[0] * puzzle.box[1] > MOST_CELLS:
        raise InputError(f"the editor takes a box of up to {MOST_CELLS} cells")
    if sheet.piece_set not in PIECE_SETS or puzzle.labels or not _is_alike(sheet.puzzle, puzzle):
        raise InputError("the editor takes only cells, clues, walls and a choice from one set of pieces")
    return sheet


def kept_sheet(path: Path) -> Sheet:
    return sheet_of(load(path)) if path.exists() else Sheet()


def keep_sheet(sheet: Sheet, path: Path) -> None:
    if (puzzle := sheet.puzzle).cells:
        write_text(path, puzzle_text(puzzle))
    else:
        path.unlink(missing_ok=True)


def _is_alike(drawn: Puzzle, puzzle: Puzzle) -> bool:
    """The order of the walls does not matter."""
    return len(drawn.given) == len(puzzle.given) and replace(drawn, given=puzzle.given).key == puzzle.key
