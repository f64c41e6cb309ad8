"""Names cells, strings and areas as the reader sees them, on the board as it was drawn."""

from collections.abc import Iterable
from statistics import fmean

from tutor.bits import members, size
from tutor.english import counted, listed
from tutor.geometry.table import Numbers
from tutor.native.cells import unpack
from tutor.proof import model
from tutor.reasoning.board import Board
from tutor.reasoning.position import CLAIM, EXCLUDE, IS, MERGE, PLACE, SPLIT, Fact

# Areas up to this size are named cell by cell.
FEW_CELLS = 4
REGIONS = (
    ("at the top left", "at the top", "at the top right"),
    ("on the left", "in the middle", "on the right"),
    ("at the bottom left", "at the bottom", "at the bottom right"),
)


class Voice:
    def __init__(self, board: Board) -> None:
        self.board, self.unit = board, board.unit
        self._cells = [board.puzzle.cells[original] for original in board.original_cell]
        self._names = [board.puzzle.names[original] for original in board.original_cell]
        self._spans = [(min(axis), max(axis) + 1 - min(axis)) for axis in zip(*self._cells, strict=True)]

    def name(self, cell: int) -> str:
        return self._names[cell]

    def names(self, cells: int) -> list[str]:
        return [self._names[cell] for cell in sorted(members(cells), key=self._cells.__getitem__)]

    def cells(self, cells: int) -> str:
        return listed(self.names(cells))

    def string(self, cells: int) -> str:
        return ("the string " if size(cells) > 1 else "") + " ".join(self.names(cells))

    def strings(self, strings: Iterable[int], conjunction: str) -> str:
        return listed(map(self.string, sorted(strings, key=self.names)), conjunction)

    def region(self, cells: int) -> str:
        """'2 cells (a1 and b1)', '14 cells on the left (around b3)'."""
        if size(cells) <= FEW_CELLS:
            return f"{counted(size(cells), 'cell')} ({self.cells(cells)})"
        inside = sorted(members(cells), key=self._cells.__getitem__)
        centre = [fmean(axis) for axis in zip(*(self._cells[cell] for cell in inside), strict=True)]
        row, column = (int(3 * (at + 0.5 - low) / span) for at, (low, span) in zip(centre, self._spans, strict=True))
        middle = min(inside, key=lambda cell: sum((a - b) ** 2 for a, b in zip(self._cells[cell], centre, strict=True)))
        side = "" if 2 * size(cells) > len(self._cells) else f" {REGIONS[row][column]}"
        return f"{size(cells)} cells{side} (around {self.name(middle)})"

    def footprint(self, placement: int) -> int:
        return unpack(self.board.array("footprint")[placement])

    def piece_on(self, placement: int) -> str:
        return str(self.board.piece_names[self.board.array("piece")[placement]])

    def pieces(self, pieces: int) -> tuple[str, ...]:
        chosen = {self.board.piece_names[piece] for piece in members(pieces)}
        return tuple(name for name in self.board.puzzle.pool.names if name in chosen)

    def taking(self, piece: str) -> str:
        """What follows from knowing where a piece is, if it has just one copy."""
        pool = self.board.puzzle.pool
        return f", and no other cells can have the {piece}" if pool.pieces[pool.names.index(piece)].supply == 1 else ""

    def plainly(self, fact: model.Fact) -> str:
        return fact.plainly(self.board.puzzle.pool.names)

    def fact(self, row: Numbers) -> model.Fact:
        fact = Fact.viewing(row)
        if fact.kind in (MERGE, SPLIT):
            return model.Fact(
                "merge" if fact.kind == MERGE else "split", (self.name(fact.first), self.name(fact.second))
            )
        if fact.kind in (PLACE, EXCLUDE):
            cells = tuple(self.names(self.footprint(fact.first)))
            return model.Fact("place" if fact.kind == PLACE else "exclude", cells, (self.piece_on(fact.first),))
        if fact.kind == IS:
            return model.Fact("is", (self.name(fact.first),), self.pieces(fact.pieces))
        if fact.kind == CLAIM:
            return model.Fact("claim", (self.name(fact.first), self.name(fact.second)), self.pieces(fact.pieces))
        return model.CONTRADICTION
