"""Where a cell's inside, edges and corners lie among the characters, at each size."""

from functools import lru_cache
from typing import NamedTuple

from tutor.drawing.backends.terminal.canvas import Spot
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, TRIANGULAR, Cell, Lattice, is_dark


class Scale(NamedTuple):
    """How far it is from a cell to the next."""

    lines: int
    columns: int


# From the smallest. The first of the squares and of the triangles has room for one character in a cell.
SCALES: dict[Lattice, list[Scale]] = {
    SQUARE: [Scale(2, 2), Scale(2, 4), Scale(2, 6), *(Scale(lines, 2 * lines) for lines in range(3, 9))],
    TRIANGULAR: [Scale(lines, lines) for lines in (2, 3, 4, 6, 8)],
    HEXAGONAL: [Scale(2, 4), Scale(3, 8), Scale(4, 10), Scale(5, 12), Scale(6, 14), Scale(7, 16)],
}
USUAL = {SQUARE: Scale(2, 4), TRIANGULAR: Scale(3, 3), HEXAGONAL: Scale(2, 4)}
WIDE = Scale(2, 6)  # one line, with room for a mark and a number beside a ringed clue
# The directions that an edge's stroke can have. A gentle slope steps through the thirds of a line.
THIRDS = "‾-_"
STROKES = "─│╱╲" + THIRDS


class Stencil(NamedTuple):
    middle: Spot
    rows: dict[int, range]  # its inside, by line
    edges: list[dict[Spot, str]]  # the strokes of each, in the order of the lattice's neighbours
    corners: list[Spot]
    inside: list[Spot]


@lru_cache(maxsize=4096)
def stencil(lattice: Lattice, cell: Cell, scale: Scale) -> Stencil:
    middle, rows, edges, corners = {SQUARE: _square, TRIANGULAR: _triangle, HEXAGONAL: _hexagon}[lattice](cell, scale)
    rows = dict(sorted(rows.items()))
    return Stencil(middle, rows, edges, corners, [(y, x) for y, span in rows.items() for x in span])


Parts = tuple[Spot, dict[int, range], list[dict[Spot, str]], list[Spot]]


def _square(cell: Cell, scale: Scale) -> Parts:
    top, left = scale.lines * cell[0], scale.columns * cell[1]
    bottom, right = top + scale.lines, left + scale.columns
    ys, xs = range(top + 1, bottom), range(left + 1, right)
    (north, south), (west, east) = (
        ({(y, x): "─" for x in xs} for y in (top, bottom)),
        ({(y, x): "│" for y in ys} for x in (left, right)),
    )
    middle = top + (scale.lines + 1) // 2, left + scale.columns // 2
    corners = [(y, x) for y in (top, bottom) for x in (left, right)]
    return middle, dict.fromkeys(ys, xs), [north, east, south, west], corners


def _triangle(cell: Cell, scale: Scale) -> Parts:
    side, x = scale.lines, scale.columns * (cell[1] + 1)
    ys = list(range(side * cell[0], side * cell[0] + side + 1))[:: -1 if is_dark(cell) else 1]  # from the tip
    left, right = "╲╱" if is_dark(cell) else "╱╲"
    edges = [
        {(ys[at], x - at): left for at in range(1, side)},
        {(ys[at], x + at): right for at in range(1, side)},
        {(ys[side], x + at): "─" for at in range(1 - side, side)},
    ]
    rows = {ys[at]: range(x - at + 1, x + at) for at in range(1, side)}
    return (ys[(side + 1) // 2], x), rows, edges, [(ys[0], x), (ys[side], x - side), (ys[side], x + side)]


def _hexagon(cell: Cell, scale: Scale) -> Parts:
    half, slope = scale.columns // 2, 1 + (scale.lines > 3)  # the lines that a sloping edge takes
    top, x = scale.lines * cell[0], scale.columns * cell[1] + half * (cell[0] + 1)
    bottom, sides = top + scale.lines, range(top + slope, top + scale.lines)

    def sloping(y: int, high: int, way: int) -> dict[Spot, str]:
        """It falls from the column `high`, to the left or to the right."""
        if half == 2:
            return {(y, high + way): "╲" if way > 0 else "╱"}
        thirds = {at: 3 * slope * at // half for at in range(1, half)}
        return {(y + down // 3, high + way * at): THIRDS[down % 3] for at, down in thirds.items()}

    edges = [
        sloping(top, x, -1),
        sloping(top, x, 1),
        {(y, x + half): "│" for y in sides},
        sloping(bottom, x + half, -1),
        sloping(bottom, x - half, 1),
        {(y, x - half): "│" for y in sides},
    ]
    rows = dict.fromkeys(sides, range(x - half + 1, x + half))
    if slope > 1:
        for y, edge in ((top + 1, edges[1]), (bottom, edges[3])):
            reach = min(column for line, column in edge if line == y) - x
            rows[y] = range(x - reach + 1, x + reach)
    low = slope - 1
    corners = [(top, x), (top + low, x - half), (top + low, x + half), (bottom, x - half), (bottom, x + half)]
    return (sides[len(sides) // 2], x), rows, edges, [*corners, (bottom + low, x)]
