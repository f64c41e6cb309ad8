"""Shapes up to translation, their orientations, and all the shapes of an order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from tutor.puzzle.lattice import Cell, Lattice, is_dark

Shape = tuple[Cell, ...]


@dataclass(frozen=True)
class Handling:
    """How pieces may be moved. A checkered piece must match the board's colours."""

    lattice: Lattice
    flips: bool = True
    checkered: bool = False
    turns: bool = True

    @property
    def motions(self) -> int:
        """How many of the lattice's it may take."""
        return self.lattice.turns * (1 + self.flips) if self.turns else 1

    @property
    def keeps_colour(self) -> bool:
        return self.checkered or not self.lattice.slides_freely

    def slid(self, cells: Iterable[Cell]) -> list[Cell]:
        """The cells in the same order, slid as far up and left as they may go."""
        cells = list(cells)
        top, left = min(row for row, _ in cells), min(column for _, column in cells)
        left -= self.keeps_colour and (top + left) % 2
        return [(row - top, column - left) for row, column in cells]

    def normal(self, cells: Iterable[Cell]) -> Shape:
        return tuple(sorted(self.slid(cells)))

    def orientations(self, shape: Shape) -> tuple[Shape, ...]:
        images = (self.lattice.moved(shape, motion) for motion in range(self.motions))
        allowed = (image for image in images if not self.checkered or is_dark(image[0]) == is_dark(shape[0]))
        return tuple(sorted(set(map(self.normal, allowed))))

    def turned(self, shape: Shape, motion: int) -> Shape:
        """Repeats the motion until the piece lies in a way that it may."""
        image, allowed = shape, self.orientations(shape)
        while self.normal(image := tuple(self.lattice.moved(image, motion))) not in allowed:
            pass
        return self.normal(image)

    def handle(self, shape: Shape, dark: bool) -> Cell:
        """Its most central cell, of those that may lie on that colour."""
        handles = [cell for cell in shape if is_dark(cell) == dark or not self.keeps_colour] or shape
        return min(handles, key=lambda at: sum((r - at[0]) ** 2 + (c - at[1]) ** 2 for r, c in shape))

    def canonical(self, shape: Shape) -> Shape:
        return self.orientations(shape)[0]


@cache
def polyforms(handling: Handling, order: int) -> tuple[Shape, ...]:
    """One of each connected shape of `order` cells."""
    if order == 1:
        grown: set[Shape] = {((0, 0),), ((0, 1),)}
    else:
        grown = {
            handling.normal((*shape, near))
            for shape in polyforms(handling, order - 1)
            for cell in shape
            for near in handling.lattice.neighbours(cell)
            if near not in shape
        }
    return tuple(sorted(set(map(handling.canonical, grown))))
