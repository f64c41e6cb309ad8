"""Where a lattice's cells, corners and sides lie in a drawing."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from tutor.drawing.primitives import Spot
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, TRIANGULAR, Cell, Lattice, Point

# The length of an edge, chosen so that a cell has room for its label.
EDGE = {SQUARE: 20.0, TRIANGULAR: 32.0, HEXAGONAL: 13.0}

Side = tuple[Point, Point]


def centre(lattice: Lattice, cell: Cell) -> Spot:
    x, y = map(fmean, zip(*(corner_spot(lattice, corner) for corner in lattice.corners(cell)), strict=True))
    return x, y


def outline(lattice: Lattice, cells: Iterable[Cell]) -> tuple[tuple[Spot, ...], ...]:
    return joined_lines(lattice, (side(lattice, *pair) for pair in border(lattice, cells)))


def edge_line(lattice: Lattice, cell: Cell, other: Cell) -> tuple[Spot, ...]:
    return tuple(corner_spot(lattice, corner) for corner in side(lattice, cell, other))


def corner_spot(lattice: Lattice, corner: Point) -> Spot:
    return corner[1] * lattice.spacing[1] * EDGE[lattice], corner[0] * lattice.spacing[0] * EDGE[lattice]


def border(lattice: Lattice, cells: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    inside = dict.fromkeys(cells)
    return [(cell, other) for cell in inside for other in lattice.neighbours(cell) if other not in inside]


def side(lattice: Lattice, cell: Cell, other: Cell) -> Side:
    first, second = sorted(set(lattice.corners(cell)) & set(lattice.corners(other)))
    return first, second


def joined_lines(lattice: Lattice, sides: Iterable[Side]) -> tuple[tuple[Spot, ...], ...]:
    """Joins sides end to end, with no point in the middle of a straight stretch."""
    links = defaultdict(list)
    for one, other in sorted(set(sides)):
        links[one].append(other)
        links[other].append(one)
    lines = []
    for start in sorted(links, key=lambda corner: len(links[corner]) % 2 == 0):
        while links[start]:
            line, heading = [start], None
            while links[here := line[-1]]:
                there = links[here].pop()
                links[there].remove(here)
                if heading == (heading := (there[0] - here[0], there[1] - here[1])):
                    line.pop()
                line.append(there)
            lines.append(tuple(corner_spot(lattice, corner) for corner in line))
    return tuple(lines)
