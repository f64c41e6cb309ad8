"""What a genre declares, and what follows from that. A clue is a filter on placements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import ClassVar, NamedTuple

import numpy as np

from tutor.puzzle.game_type import GameType
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.pool import Pool, PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING, Mask, Table

SIDES = 4


class Coding(NamedTuple):
    """How pzprjs writes a grid: a digit for each clue or hole, and later digits for runs of cells with neither."""

    hole: int
    first_run: int
    has_walls: bool


class ClueInPosition(NamedTuple):
    """A clue, or a shape that is known, and what lies round it. The sets are bits, in the position's numbering."""

    clue: str
    cell: int
    beside: int  # the cell's neighbours
    string: int
    string_border: int
    links: int  # its string, and what that could still join
    apart: int = 0
    shape: tuple[Cell, ...] = ()  # the cells of its string
    lacks: frozenset[str] = frozenset()  # the pieces that its string is said not to be


@dataclass(frozen=True)
class Genre(GameType):
    clues: tuple[tuple[Cell, str], ...] = ()

    spoken: ClassVar[str]
    pieces: ClassVar[str]  # a set, whose pieces may repeat
    crowding_piece: ClassVar[str] = ""  # It fits almost anywhere, so new puzzles hold it back.
    alphabet: ClassVar[str]  # the clues that it has
    rule: ClassVar[str]  # as it is told to a player
    twins_clash: ClassVar[bool] = False  # Two pieces of one shape may not share an edge.
    clues_read_together: ClassVar[int] = 1  # in the plainest step
    most_clues_read: ClassVar[int] = 2  # in any step
    coding: ClassVar[Coding]
    pzpr_name: ClassVar[str] = ""
    is_in_palisade: ClassVar[bool] = False

    def clue_for(self, piece: str, joined_sides: int) -> str:
        """The clue that a tiling puts on a cell of that piece, with so many of its neighbours in the same one."""
        raise NotImplementedError

    def breaks(self, clue: str, piece: str, covers_it: bool, neighbours_covered: int) -> bool:
        """Would a placement that covers the clue, or lies beside it, go against it?"""
        return covers_it and clue != self.clue_for(piece, neighbours_covered)

    def how_broken(self, clue: str, name: str, covers_it: bool, neighbours_covered: int) -> str:
        """What such a placement would do to the clue on the cell of that name, as in 'would cover the clue F at b2'."""
        raise NotImplementedError

    def fault(self, clue: str, covers_it: bool, neighbours_covered: int) -> str:
        """The same in two to four words, to stand under a small picture with the clue ringed."""
        raise NotImplementedError

    def contradiction(self, *clues: ClueInPosition) -> str:
        """What a few clues show a position to do wrong, as in 'give the 3 too few walls'. Nothing if they hold."""
        raise NotImplementedError

    # The rest follows from those.

    @classmethod
    def pool(cls) -> Pool:
        return make_pool(PoolSpec(cls.pieces, repeat=True))

    @classmethod
    def puzzle(cls, cells: Sequence[Cell], box: tuple[int, int], clues: Mapping[Cell, str] | None = None) -> Puzzle:
        return Puzzle(tuple(cells), box, cls.pool(), game=cls(tuple(sorted((clues or {}).items()))))

    @property
    def clue_at(self) -> Mapping[Cell, str]:
        return self._clue_at

    @cached_property
    def _clue_at(self) -> dict[Cell, str]:
        return dict(self.clues)

    @property
    def allowed_piece(self) -> str:
        return "piece that suits the clues"

    def mark(self, cell: Cell) -> str:
        return self.clue_at.get(cell, "")

    def title(self, area: int) -> str:
        return self.spoken

    def task(self, pool: Pool, area: int) -> str:
        return f"Divide the {area} cells into {self.pieces}, which may repeat. {self.rule}"

    def allowed(self, cells: Sequence[Cell], table: Table) -> Table:
        kept = ~self.broken(cells, table).any(axis=1)
        return replace(table, cells=table.cells[kept], piece=table.piece[kept], twins_clash=self.twins_clash)

    def broken(self, cells: Sequence[Cell], table: Table) -> Mask:
        cases = self.alphabet, self.pool().names, (False, True), range(SIDES + 1)
        verdicts = np.reshape([self.breaks(*case) for case in product(*cases)], list(map(len, cases)))
        at = np.array([cells.index(cell) for cell, _ in self.clues], np.int64)
        values = np.array([self.alphabet.index(clue) for _, clue in self.clues], np.int64)
        clue_number = np.full(table.cell_count + 1, PADDING)  # The padding indexes the spare last item.
        clue_number[at] = np.arange(len(at))
        # A placement can break only the clues under it and beside it.
        spots = np.concatenate([table.cells[..., None], table.neighbours[table.cells]], axis=2)
        placement, own, side = np.nonzero(clue_number[spots] != PADDING)
        clue = clue_number[spots[placement, own, side]]
        inside, covered, broken = np.zeros((3, len(table), len(at)), np.int8)
        inside[placement[side == 0], clue[side == 0]] = 1
        for towards in range(1, SIDES + 1):
            covered[placement[side == towards], clue[side == towards]] += 1
        where = placement, clue
        broken[where] = verdicts[values[clue], table.piece[placement], inside[where], covered[where]]
        return broken.view(bool)

    def objection(self, piece: str, cells: Sequence[Cell]) -> str:
        for cell, clue in sorted(self.clues, key=lambda entry: entry[0] not in cells):
            where = cell in cells, sum(near in cells for near in SQUARE.neighbours(cell))
            if self.breaks(clue, piece, *where):
                return self.how_broken(clue, cell_name(cell), *where)
        return ""


def with_clues(puzzle: Puzzle, clues: Mapping[Cell, str]) -> Puzzle:
    """The same puzzle, with these in place of its own."""
    assert isinstance(puzzle.game, Genre)
    return replace(puzzle, game=replace(puzzle.game, clues=tuple(sorted(clues.items()))))
