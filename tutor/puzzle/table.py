"""The table of placements: all that the oracle and the reasoner know of pieces and lattices."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.puzzle.lattice import Cell, is_dark
from tutor.puzzle.pool import Pool

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]
PADDING = -1


@dataclass(frozen=True, eq=False)
class Table:
    """Placements in order of their first cell. No two cover the same cells."""

    cells: Numbers  # a row for each placement, ascending, and padded at the end if sizes are mixed
    piece: Numbers
    neighbours: Numbers  # [cell, side], padded where the board ends
    twins_clash: bool = False  # Two placements of one piece may not share an edge.

    @property
    def cell_count(self) -> int:
        return len(self.neighbours)

    def __len__(self) -> int:
        return len(self.piece)

    @cached_property
    def rows(self) -> list[tuple[int, ...]]:
        return [tuple(cell for cell in row if cell != PADDING) for row in self.cells.tolist()]

    @cached_property
    def _number(self) -> dict[tuple[int, ...], int]:
        return {row: number for number, row in enumerate(self.rows)}

    def find(self, cells: Iterable[int]) -> int:
        """The placement on just these cells; KeyError if there is none."""
        return self._number[tuple(sorted(cells))]

    def touching(self, cells: Iterable[int]) -> Mask:
        marked = np.zeros(self.cell_count + 1, bool)  # The padding indexes the spare last entry.
        marked[list(cells)] = True
        return np.asarray(marked[self.cells].any(axis=1))

    @cached_property
    def clash_items(self) -> Numbers:
        """For each placement, padded: numbers that it shares with just those that it clashes with or overlaps.

        Each stands for a piece and an edge on its outline.
        """
        if not (self.twins_clash and len(self)):
            return np.zeros((len(self), 0), np.int64)
        beyond, own = self.neighbours[self.cells], self.cells[:, :, None]
        is_rim = (beyond != PADDING) & (beyond[..., None] != self.cells[:, None, None, :]).all(axis=3)
        edge = np.minimum(own, beyond) * self.cell_count + np.maximum(own, beyond)
        keys = (edge * (self.piece.max() + 1) + self.piece[:, None, None])[is_rim]
        items = np.full(beyond.shape, PADDING)
        items[is_rim] = np.unique(keys, return_inverse=True)[1]
        return items.reshape(len(self), -1)

    def relabelled(self, label: Numbers) -> Numbers:
        """The rows with each cell renumbered, ascending again, and padded with the cell count."""
        return np.sort(np.append(label, self.cell_count)[self.cells], axis=1)


class Stencils(NamedTuple):
    """Every orientation in a pool, as offsets from its first cell. Short ones repeat that cell."""

    down: Numbers  # [cell of the shape, orientation]
    right: Numbers
    unused: Mask
    piece: Numbers
    dark: Mask
    reach: int
    sides: Numbers  # [colour, side]: the step down and right to a neighbour


@lru_cache(maxsize=64)
def _stencils(pool: Pool) -> Stencils:
    shapes = [(number, shape) for number, piece in enumerate(pool.pieces) for shape in piece.orientations]
    padded = np.array([shape + shape[:1] * (pool.largest - len(shape)) for _, shape in shapes], np.int64)
    offsets = padded - padded[:, :1]
    return Stencils(
        down=offsets[:, :, 0].T.copy(),
        right=offsets[:, :, 1].T.copy(),
        unused=np.arange(pool.largest) >= np.array([[len(shape)] for _, shape in shapes]),
        piece=np.array([number for number, _ in shapes], np.int64),
        dark=np.array([is_dark(shape[0]) for _, shape in shapes]),
        reach=max(1, int(np.abs(offsets).max())),
        sides=np.array([np.subtract(pool.handling.lattice.neighbours(cell), cell) for cell in ((0, 0), (0, 1))]),
    )


def placement_table(cells: tuple[Cell, ...], pool: Pool) -> Table:
    stencils = _stencils(pool)
    rows, columns = np.array(list(zip(*cells, strict=True)), np.int64)
    width = int(columns.max()) + 1 + stencils.reach
    anchors, colour = (rows + 1) * width + columns, (rows + columns) % 2
    number = np.full(int(anchors[-1]) + (width + 1) * stencils.reach + 1, PADDING, np.int64)
    number[anchors] = np.arange(len(cells))
    offsets = stencils.down * width + stencils.right
    fits = (number != PADDING).take(anchors[:, None] + offsets[:, None, :]).all(axis=0)
    if pool.handling.keeps_colour:
        fits &= colour[:, None] == stencils.dark
    anchor, orientation = np.nonzero(fits)
    covered = number.take(anchors.take(anchor)[:, None] + offsets.T.take(orientation, axis=0))
    if not pool.unit:
        covered[stencils.unused[orientation]] = PADDING
    neighbours = number.take(anchors[:, None] + (stencils.sides @ (width, 1)).take(colour, axis=0))
    return Table(covered, stencils.piece.take(orientation), neighbours)
