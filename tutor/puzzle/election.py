"""The gerrymander game, which a count of votes turns into a filter on placements."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.puzzle.game_type import GameType, Nouns
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.pool import DISTRICT, Pool
from tutor.puzzle.table import Table
from tutor.support.english import counted
from tutor.support.errors import InputError

GREEN, PURPLE = "#66cc99", "#c8a2e0"
MOST_TALLIES = 8


@dataclass(frozen=True)
class Election(GameType):
    """Green must win most of the districts, each by having most of its voters."""

    voters: int
    district_size: int
    greens: tuple[Cell, ...] = ()

    nouns = Nouns(DISTRICT, "districts", "districting", "districtings", "districted")
    has_named_pieces = False

    @property
    def districts(self) -> int:
        return self.voters // self.district_size

    @property
    def majority(self) -> int:
        return self.district_size // 2 + 1

    @property
    def wins_needed(self) -> int:
        return self.districts // 2 + 1

    @property
    def greens_needed(self) -> int:
        return self.wins_needed * self.majority

    @property
    def allowed_greens(self) -> tuple[int, ...]:
        """How many a district may hold."""
        return (0, self.majority) if len(self.greens) == self.greens_needed else ()

    def __post_init__(self) -> None:
        if self.voters % self.district_size:
            raise InputError(f"{self.voters} voters do not make whole districts of {self.district_size}")
        if len(self.greens) > self.greens_needed:
            raise InputError(
                f"green needs only {self.greens_needed} voters here, and has {len(self.greens)}. With votes to spare, "
                "no count says what a district must hold, and the game rests on that"
            )

    def argument(self) -> str:
        need = (
            f"To win {self.wins_needed} of the {counted(self.districts, 'district')}, green needs {self.majority} "
            f"voters in each, which is {self.greens_needed}."
        )
        if not self.allowed_greens:
            return f"{need} It has only {len(self.greens)}, so no district can be part of a win."
        return (
            f"{need} It has just {len(self.greens)}, so none may be wasted: "
            f"every district has exactly {counted(self.majority, 'green')}, or is all purple."
        )

    @property
    def allowed_piece(self) -> str:
        return f"district with {self.majority} greens or none"

    def allowed(self, cells: Sequence[Cell], table: Table) -> Table:
        greens = np.array([cell in self.greens for cell in cells])[table.cells].sum(axis=1)
        kept = np.isin(greens, self.allowed_greens)
        return Table(table.cells[kept], table.piece[kept], table.neighbours)

    def objection(self, piece: str, cells: Sequence[Cell]) -> str:
        greens = len(set(cells) & set(self.greens))
        if greens in self.allowed_greens:
            return ""
        return f"would have {counted(greens, 'green')}, and green can win only with {self.majority} or none in each"

    def mark(self, cell: Cell) -> str:
        return "G" if cell in self.greens else "p"

    def paint(self, cells: Sequence[Cell]) -> str:
        return GREEN if set(cells) & set(self.greens) else PURPLE

    def score(self, strings: Sequence[Sequence[Cell]]) -> list[str]:
        lines, results = [], []
        for cells in strings:
            green = sum(cell in self.greens for cell in cells)
            results.append("" if len(cells) < self.district_size else " won" if green >= self.majority else " lost")
            lines.append(f"{cell_name(cells[0]):3} {green} G, {len(cells) - green} p{results[-1]}")
        score = f"Green {results.count(' won')} of {self.wins_needed}, purple {results.count(' lost')}"
        return [
            score,
            *lines[:MOST_TALLIES],
            *([f"and {len(lines) - MOST_TALLIES} more"] if len(lines) > MOST_TALLIES else []),
        ]

    def title(self, area: int) -> str:
        return f"Gerrymander with {counted(area, 'voter')}"

    def task(self, pool: Pool, area: int) -> str:
        return (
            f"Divide the {area} voters into connected districts of {pool.unit}, so that green (G) wins most of them "
            f"against purple (p). {self.argument()}"
        )
