"""The three lattices. On each, a cell is its (row, column) in a picture."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.support.flooding import components

Cell = tuple[int, int]
Point = tuple[int, int]


def cell_name(cell: Cell) -> str:
    return f"{column_name(cell[1])}{cell[0] + 1}"


@lru_cache(maxsize=4096)
def cell_at(name: str) -> Cell:
    letters = name.rstrip("0123456789")
    return int(name[len(letters) :]) - 1, sum(26**at * (ord(mark) - 96) for at, mark in enumerate(letters[::-1])) - 1


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("a") + column % 26)


def looks_like_cell(name: str) -> bool:
    return re.fullmatch(r"[a-z]{1,2}[0-9]+", name) is not None


def is_dark(cell: Cell) -> bool:
    """The checkerboard colour. Dark triangles point down."""
    return sum(cell) % 2 == 1


class Lattice:
    """A motion is a number below 2 * `turns`: that many turns, after a flip if it is `turns` or more."""

    name: str
    turns: int
    # The lengths of a step down and a step right between corners, if an edge is 1, and the cells round a corner.
    spacing: tuple[float, float]
    meeting: int
    two_coloured = True
    # Whether a shape keeps its form when it moves by one column.
    slides_freely = True

    def __reduce__(self) -> str:
        """There is one of each, in worker processes too."""
        return self.name.upper()

    def neighbours(self, cell: Cell) -> list[Cell]:
        raise NotImplementedError

    def parallelogram(self, rows: int, columns: int) -> list[Cell]:
        return [(row, column) for row in range(rows) for column in range(columns)]

    def moved(self, cells: Iterable[Cell], motion: int) -> list[Cell]:
        points = [self._centre(cell) for cell in cells]
        if motion >= self.turns:
            points = [(x, y) for y, x in points]
        for _ in range(motion % self.turns):
            points = [(x + y if self.turns == 6 else x, -y) for y, x in points]
        return [self._cell_at(point) for point in points]

    def parts(self, cells: Iterable[Cell]) -> list[tuple[Cell, ...]]:
        """The edge-connected parts that the cells make, in reading order."""
        return sorted(tuple(sorted(part)) for part in components(cells, self.neighbours))

    def corners(self, cell: Cell) -> list[Point]:
        """As (down, right) in steps of `spacing`. The nth side runs from the nth corner, beside the nth neighbour."""
        raise NotImplementedError

    def _centre(self, cell: Cell) -> Point:
        return cell

    def _cell_at(self, point: Point) -> Cell:
        return point


class Square(Lattice):
    name, turns = "square", 4
    spacing, meeting = (1.0, 1.0), 4

    def corners(self, cell: Cell) -> list[Point]:
        row, column = cell
        return [(row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)]

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


class Hexagonal(Lattice):
    """Each row lies half a cell to the right of the one above."""

    name, turns, two_coloured = "hexagonal", 6, False
    spacing, meeting = (0.5, 3**0.5 / 2), 3

    def corners(self, cell: Cell) -> list[Point]:
        top, left = 3 * cell[0], 2 * cell[1] + cell[0]
        return [(top + down, left + right) for down, right in ((1, 0), (0, 1), (1, 2), (3, 2), (4, 1), (3, 0))]

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        return [(row + down, column + right) for down, right in ((-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, -1))]


class Triangular(Lattice):
    """a1 points up, and the triangles alternate along rows and columns."""

    name, turns, slides_freely = "triangular", 6, False
    spacing, meeting = (3**0.5 / 2, 0.5), 6

    def corners(self, cell: Cell) -> list[Point]:
        row, column = cell
        tip, base = (row + 1, row) if is_dark(cell) else (row, row + 1)
        return [(base, column), (tip, column + 1), (base, column + 2)]

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        return [(row, column - 1), (row, column + 1), (row - 1 if is_dark(cell) else row + 1, column)]

    def parallelogram(self, rows: int, columns: int) -> list[Cell]:
        margin = rows - rows % 2
        return [(row, margin - row + column) for row in range(rows) for column in range(2 * columns)]

    def _centre(self, cell: Cell) -> Point:
        # In thirds of an edge, on the same slanted axes as the hexagons.
        row, column = cell
        return 3 * row + 2 - is_dark(cell), 3 * ((column - row) // 2) + (1 if is_dark(cell) else -1)

    def _cell_at(self, point: Point) -> Cell:
        row, down = point[0] // 3, point[0] % 3 == 1
        return row, 2 * ((point[1] + 1) // 3) + row + down


SQUARE, TRIANGULAR, HEXAGONAL = Square(), Triangular(), Hexagonal()
LATTICES = {lattice.name: lattice for lattice in (SQUARE, TRIANGULAR, HEXAGONAL)}
