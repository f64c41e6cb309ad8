"""Names cells, strings and areas as the reader sees them, on the board as it was drawn."""

from collections.abc import Iterable
from statistics import fmean

from tutor.puzzle.lattice import is_dark
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import bit_set, members, single, size
from tutor.support.english import counted, listed

# Areas up to this size are named cell by cell.
FEW_CELLS = 4
SPOKEN_WITH_A_VOWEL = "AEFHILMNORSX"
PARTS = (
    ("the top left", "the top", "the top right"),
    ("the left", "the middle", "the right"),
    ("the bottom left", "the bottom", "the bottom right"),
)
PREPOSITIONS = {"the left": "on", "the middle": "in", "the right": "on"}


class Names:
    """Sets of cells are bits."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.unit, self.the = puzzle, puzzle.pool.unit, puzzle.game.the
        self.piece, self.pieces = puzzle.game.nouns.piece, puzzle.game.nouns.pieces
        self._cells, self._names = puzzle.cells, puzzle.names
        self.number = {name: number for number, name in enumerate(self._names)}
        self._spans = [(min(axis), max(axis) + 1 - min(axis)) for axis in zip(*self._cells, strict=True)]
        self.everywhere = single(len(self._cells)) - 1
        self.dark = bit_set(number for number, cell in enumerate(self._cells) if is_dark(cell))

    def cell(self, cell: int) -> str:
        return self._names[cell]

    def of(self, cells: int) -> tuple[str, ...]:
        return tuple(self._names[cell] for cell in members(cells))

    def bits(self, names: Iterable[str]) -> int:
        return bit_set(map(self.number.__getitem__, names))

    def clue(self, cells: int) -> str:
        """What those cells have printed on them: '3', or 'L and N'."""
        return listed(self.puzzle.game.mark(cell) for cell in self.puzzle.cells_in(cells))

    def a(self, name: str) -> str:
        """'a P', 'an F'."""
        return f"{'an' if len(name) == 1 and name in SPOKEN_WITH_A_VOWEL else 'a'} {name}"

    def cells(self, cells: int) -> str:
        return listed(self.of(cells))

    def string(self, cells: int) -> str:
        return ("the string " if size(cells) > 1 else "") + " ".join(self.of(cells))

    def strings(self, strings: Iterable[int], conjunction: str) -> str:
        return listed(map(self.string, sorted(strings, key=self.of)), conjunction)

    def region(self, cells: int) -> str:
        """'2 cells (a1 and b1)', '14 cells on the left (around b3)'."""
        if size(cells) <= FEW_CELLS:
            return f"{counted(size(cells), 'cell')} ({self.cells(cells)})"
        inside, centre = list(members(cells)), self._centre(cells)
        middle = min(inside, key=lambda cell: sum((a - b) ** 2 for a, b in zip(self._cells[cell], centre, strict=True)))
        side = "" if 2 * size(cells) > len(self._cells) else f" {at(self.part(cells))}"
        return f"{size(cells)} cells{side} (around {self.cell(middle)})"

    def part(self, cells: int) -> str:
        """The ninth of the board in which their middle lies."""
        spans = zip(self._centre(cells), self._spans, strict=True)
        row, column = (int(3 * (middle + 0.5 - low) / span) for middle, (low, span) in spans)
        return PARTS[row][column]

    def _centre(self, cells: int) -> list[float]:
        return [fmean(axis) for axis in zip(*(self._cells[cell] for cell in members(cells)), strict=True)]


def at(part: str) -> str:
    return f"{PREPOSITIONS.get(part, 'at')} {part}"
