"""The two kinds of pentomino puzzle that people publish. A clue is a filter on placements."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from tutor.puzzle.game_type import GameType
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.pool import PENTOMINOES, Pool, PoolSpec
from tutor.puzzle.table import Mask, Numbers, Table
from tutor.support.english import counted
from tutor.support.errors import InputError

POOL = PoolSpec(repeat=True)


@dataclass(frozen=True)
class Genre(GameType):
    clues: tuple[tuple[Cell, str], ...] = ()
    alphabet: ClassVar[str]  # the clues that it has
    spoken: ClassVar[str]
    rule: ClassVar[str]

    @property
    def allowed_piece(self) -> str:
        return "piece that suits the clues"

    def mark(self, cell: Cell) -> str:
        return dict(self.clues).get(cell, "")

    def title(self, area: int) -> str:
        return self.spoken

    def task(self, pool: Pool, area: int) -> str:
        return f"Divide the {area} cells into pentominoes, which may repeat. {self.rule}"

    def allowed(self, cells: Sequence[Cell], table: Table) -> Table:
        kept = ~self.broken(cells, table).any(axis=1)
        return replace(table, cells=table.cells[kept], piece=table.piece[kept])

    def broken(self, cells: Sequence[Cell], table: Table) -> Mask:
        at = np.array([cells.index(cell) for cell, _ in self.clues], np.int64)
        inside = np.zeros((len(table), table.cell_count + 1), bool)  # The padding indexes the spare last column.
        inside[np.arange(len(table))[:, None], table.cells] = True
        values = np.array([self.alphabet.index(clue) for _, clue in self.clues], np.int64)
        return self._breaks(values, table.piece[:, None], inside[:, at], inside[:, table.neighbours[at]].sum(axis=2))

    def _breaks(self, values: Numbers, piece: Numbers, covers: Mask, beside: Numbers) -> Mask:
        """For each placement and clue. `beside` counts the clue's neighbours that the placement covers."""
        raise NotImplementedError


@dataclass(frozen=True)
class FiveCells(Genre):
    genre, spoken, alphabet = "five-cells", "Five Cells", "0123"
    rule = "A number says how many of its cell's four sides are walls, the border included."
    legend = "a bold number is a clue, which is ringed when a step uses it, and a letter names a finished piece"

    def _breaks(self, values: Numbers, piece: Numbers, covers: Mask, beside: Numbers) -> Mask:
        return np.asarray(covers & (4 - beside != values), bool)

    def objection(self, piece: str, cells: Sequence[Cell]) -> str:
        for cell, clue in self.clues:
            if cell in cells and (walls := sum(near not in cells for near in SQUARE.neighbours(cell))) != int(clue):
                return f"would break the {clue} at {cell_name(cell)}, by giving it {counted(walls, 'wall')}"
        return ""


@dataclass(frozen=True)
class Pentominous(Genre):
    genre, spoken, alphabet = "pentominous", "Pentominous", PENTOMINOES
    rule = "No two of one shape may share an edge, and a letter gives the shape over its cell."
    legend = "a bold letter is a clue, which is ringed when a step uses it, and a plain one names a piece"

    def allowed(self, cells: Sequence[Cell], table: Table) -> Table:
        return replace(super().allowed(cells, table), twins_clash=True)

    def _breaks(self, values: Numbers, piece: Numbers, covers: Mask, beside: Numbers) -> Mask:
        """A piece that touches its own letter from outside would touch the piece over that."""
        return np.asarray(np.where(covers, piece != values, (piece == values) & (beside > 0)), bool)

    def objection(self, piece: str, cells: Sequence[Cell]) -> str:
        for cell, clue in self.clues:
            if cell in cells and clue != piece:
                return f"would cover the clue {clue} at {cell_name(cell)}"
        for cell, clue in self.clues:
            if cell not in cells and clue == piece and set(SQUARE.neighbours(cell)) & set(cells):
                return f"would touch its twin, the {clue} at {cell_name(cell)}"
        return ""


GENRES: dict[str, type[Genre]] = {kind.genre: kind for kind in (Pentominous, FiveCells)}


def genre_named(name: str) -> type[Genre]:
    plain = "".join(filter(str.isalnum, name.lower())).replace("palisade", "fivecells")
    for key, kind in GENRES.items():
        if plain == key.replace("-", ""):
            return kind
    raise InputError(f"the genre must be pentominous or five-cells, not '{name[:40]}'")
