"""Hashes of shapes that add up, so that a union of placements is hashed without looking at its cells.

A cell hashes to R^row * C^column. Dividing a shape's sum by its first cell's hash slides the shape to the origin.
"""

import numpy as np
from numpy.typing import NDArray

from tutor.puzzle.lattice import Cell, Lattice, is_dark
from tutor.puzzle.table import Numbers, Table

MODULUS = 2**64
ROW_BASE, COLUMN_BASE, DARK_FACTOR = 0x9E3779B97F4A7C15, 0xD1342543DE82EF9B, 0xC2B2AE3D27D4EB4F

Hashes = NDArray[np.uint64]


class Fingerprints:
    """`sums` and `firsts` are [motion, placement]. For a union, add the sums and take the least of the firsts."""

    def __init__(self, lattice: Lattice, cells: tuple[Cell, ...], table: Table, motions: int, coloured: bool) -> None:
        """If `coloured`, a shape differs from itself on the other checkerboard colour."""
        sums, firsts, slides = [], [], []
        for motion in range(motions):
            image = lattice.moved(cells, motion)
            if coloured and lattice.slides_freely and is_dark(image[0]) != is_dark(cells[0]):
                image = [(row, column + 1) for row, column in image]
            order = sorted(range(len(cells)), key=image.__getitem__)
            # The padding of a table indexes the spare last entry of these.
            sums.append(np.array([*(_power(cell, 1) for cell in image), 0], np.uint64)[table.cells].sum(axis=1))
            firsts.append(np.append(np.argsort(order), len(cells))[table.cells].min(axis=1) + motion * len(cells))
            tints = [DARK_FACTOR if coloured and is_dark(image[cell]) else 1 for cell in order]
            slides += [_power(image[cell], -1) * tint % MODULUS for cell, tint in zip(order, tints, strict=True)]
        self.sums: Hashes = np.array(sums)
        self.firsts: Numbers = np.array(firsts)
        self._slides = np.array(slides, np.uint64)

    def slid(self, sums: Hashes, firsts: Numbers) -> Hashes:
        return sums * self._slides.take(firsts)


def _power(cell: Cell, sign: int) -> int:
    return pow(ROW_BASE, sign * cell[0], MODULUS) * pow(COLUMN_BASE, sign * cell[1], MODULUS) % MODULUS
