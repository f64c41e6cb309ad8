"""The game that is played on a board. This is plain tiling; another game overrides what differs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from tutor.puzzle.lattice import Cell
from tutor.puzzle.pool import GAP, Pool
from tutor.puzzle.table import Mask, Table
from tutor.support.english import counted, listed

MOST_NAMED = 18


class Nouns(NamedTuple):
    piece: str = "piece"
    pieces: str = "pieces"
    tiling: str = "tiling"
    tilings: str = "tilings"
    tiled: str = "tiled"


@dataclass(frozen=True)
class GameType:
    nouns = Nouns()
    genre = ""  # its name in a file, if it is played with clues
    reasoning_rules: ClassVar[tuple[str, ...]] = ()  # those that read its clues
    # Otherwise they are all of one kind, and there is no tray, no letter and nothing to cut out.
    has_named_pieces = True
    string_marks = "ABCDEHJKMQR"  # what a caption calls strings by

    def phrase(self, template: str) -> str:
        """Fills in `{piece}` and the other nouns."""
        return template.format(**self.nouns._asdict())

    def the(self, *names: str, conjunction: str = "and") -> str:
        if names == (GAP,):
            return f"a {GAP}"
        return f"the {listed(names, conjunction)}" if self.has_named_pieces else f"a {self.nouns.piece}"

    @property
    def allowed_piece(self) -> str:
        return self.nouns.piece

    def allowed(self, cells: Sequence[Cell], table: Table) -> Table:
        """The placements that the game allows."""
        return table

    def objection(self, piece: str, cells: Sequence[Cell]) -> str:
        """Why the game does not allow that placement, as in 'would break the 3 at b1'. Nothing if it does."""
        return ""

    def broken(self, cells: Sequence[Cell], table: Table) -> Mask:
        """Which clues, in reading order, each placement would break."""
        return np.zeros((len(table), 0), bool)

    @property
    def clue_at(self) -> Mapping[Cell, str]:
        return {}

    def piece_named_by(self, clue: str) -> str:
        """The piece that must cover a cell with that clue, if the clue says."""
        return ""

    def mark(self, cell: Cell) -> str:
        """A letter that is printed on the cell. A symmetry must keep it."""
        return ""

    def paint(self, cells: Sequence[Cell]) -> str | None:
        """The colour of a finished piece, if the game has its own."""
        return None

    def score(self, strings: Sequence[Sequence[Cell]]) -> list[str]:
        """Lines to show in place of the tray, the most important first."""
        return []

    def title(self, area: int) -> str:
        return f"A board of {counted(area, 'cell')}"

    def task(self, pool: Pool, area: int) -> str:
        nouns = self.nouns
        names = [
            piece.name if piece.supply in (1, None) else f"{piece.supply} of {piece.name}"
            for piece in pool.pieces
            if not pool.is_gap(piece.name)
        ]
        if pool.distinct_pentominoes and len(names) == 12:
            pieces = "the twelve pentominoes"
        elif len(names) == 1 and (pool.pieces[0].supply or 1) > 1:
            pieces = f"{pool.pieces[0].supply} copies of the {nouns.piece} {pool.names[0]}"
        elif len(names) > MOST_NAMED:
            pieces = f"the {len(names)} {nouns.pieces} of the set"
        else:
            pieces = f"the {nouns.piece if len(names) == 1 else nouns.pieces} {listed(names)}"
        if pool.spec.gaps:
            return (
                f"Fit {pieces} into the {area} cells, using them all. Leave {counted(pool.spec.gaps, GAP)} of one cell."
            )
        fixed = "" if pool.handling.turns else " They may not be turned or flipped."
        endless = [piece.name for piece in pool.pieces if piece.supply is None]
        demands = list(zip(pool.pieces, pool.demand(area), strict=True))
        if pool.spec.least or (endless and any(least > 1 for _, least in demands)):
            amounts = listed(f"{_amount(least, piece.supply)} of {piece.name}" for piece, least in demands)
            return f"Cover the {counted(area, 'cell')} with {amounts}.{fixed}"
        if pool.area is not None and any(pool.demand(area)):
            terms = "using them all"
        elif all(piece.supply == 1 for piece in pool.pieces):
            terms = "using each at most once"
            pieces = f"{area // pool.unit} of {pieces}" if pool.unit and pool.can_fill(area) else pieces
        elif not endless:
            terms = "or with some of them"
        elif len(endless) == len(names):
            terms = "repeated as often as you like"
        else:
            terms = f"with as many of {listed(endless)} as you like"
        each = ", each at least once" if pool.area is None and pool.spec.all_pieces else ""
        return f"Cover the {counted(area, 'cell')} with {pieces}, {terms}{each}.{fixed}"


def _amount(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} or more" if least else "any number"
    return str(most) if least == most else f"{least} to {most}" if least else f"up to {most}"


TILING = GameType()
