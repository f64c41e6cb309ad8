"""The cursor and the piece in hand, and the moves that gestures stand for."""

from itertools import pairwise, product

from tutor.proof.game import Move, Refused, State
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at, cell_name, is_dark
from tutor.puzzle.pool import Piece
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.shapes import Shape
from tutor.support.bits import has


class Hand:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.cursor = puzzle, puzzle.cells[0]
        self.piece: Piece | None = None
        self.shape: Shape = ()

    def travel(self, down: int, right: int) -> None:
        self.cursor = self.puzzle.toward(self.cursor, down, right)

    def neighbour(self, down: int, right: int) -> Cell:
        other = self.cursor[0] + down, self.cursor[1] + right
        if other not in self.puzzle.number or other not in self.puzzle.lattice.neighbours(self.cursor):
            raise Refused(f"{cell_name(self.cursor)} has no neighbour on that side")
        return other

    def pick(self, piece: Piece | None) -> None:
        """Flat, as it lies in the tray."""
        self.piece, self.shape = piece, min(piece.orientations, key=lambda shape: shape[-1][0]) if piece else ()

    def lift(self, state: State) -> Move | None:
        """Takes up the piece that the player has laid under the cursor, if there is one."""
        pool = self.puzzle.pool
        for fact in state.levels[-1].facts:
            if fact.kind == "place" and cell_name(self.cursor) in fact.cells:
                self.piece = pool.pieces[pool.names.index(fact.pieces[0])]
                self.shape = pool.handling.normal(map(cell_at, fact.cells))
                return Move("erase", (fact,))
        return None

    def pick_by(self, typed: str, left: list[Piece]) -> None:
        """By the first letter of its name. The same letter again, or a blank, goes on to the next such piece."""
        alike = [piece for piece in left if piece.name.startswith(typed.strip())]
        if not (alike := alike or [piece for piece in left if piece.name.lower().startswith(typed.lower())]):
            raise Refused(f"no piece {typed.upper()} is left")
        self.pick(alike[(alike.index(self.piece) + 1) % len(alike)] if self.piece in alike else alike[0])

    def turn(self, motion: int) -> None:
        self.shape = self.puzzle.pool.handling.turned(self.shape, motion) if self.piece else ()

    def ghost(self) -> list[Cell]:
        """The piece in hand, with its middle under the cursor, but moved just enough to stay within the board's box."""
        handling = self.puzzle.pool.handling
        row, column = handling.handle(self.shape, is_dark(self.cursor))
        wanted, (rows, columns) = (self.cursor[0] - row, self.cursor[1] - column), self.puzzle.box
        height, width = (1 + max(axis) for axis in zip(*self.shape, strict=True))
        left = min(column for _, column in self.shape)
        shifts = product(range(max(0, rows - height) + 1), range(-left, max(0, columns - width) + 1))
        down, right = min(
            (shift for shift in shifts if not (handling.keeps_colour and sum(shift) % 2)),
            key=lambda shift: abs(shift[0] - wanted[0]) + abs(shift[1] - wanted[1]),
        )
        return [(r + down, c + right) for r, c in self.shape]

    def placing(self) -> Move:
        assert self.piece
        if not all(cell in self.puzzle.number for cell in self.ghost()):
            raise Refused(f"the {self.piece.name} would stick out of the board there")
        return Move("state", (Fact("place", tuple(map(cell_name, self.ghost())), (self.piece.name,)),))

    def naming(self, is_so: bool = True) -> Move:
        if not self.piece:
            raise Refused("take up a piece first, with p")
        fact = Fact("is", (cell_name(self.cursor),), (self.piece.name,))
        return Move("state", (fact if is_so else fact.opposite(self.puzzle.pool.names),))


def joining(path: list[Cell]) -> Move:
    return Move("state", tuple(Fact("merge", (cell_name(one), cell_name(other))) for one, other in pairwise(path)))


def walling(state: State, one: Cell, other: Cell) -> Move:
    """Puts a wall up, or takes down one that the player put there."""
    known, names = state.known, (cell_name(one), cell_name(other))
    sides = {known.string[known.index.cell(name)] for name in names}
    own = tuple(
        fact
        for fact in state.levels[-1].facts
        if fact.kind == "split" and {known.string[known.index.cell(name)] for name in fact.cells} == sides
    )
    return Move("erase", own) if own else Move("state", (Fact("split", names),))


def erasing(state: State, cell: Cell) -> Move:
    """Takes back the marks on the cell's string."""
    index = state.known.index
    string = state.known.string[index.cell(cell_name(cell))]
    return Move(
        "erase",
        tuple(fact for fact in state.levels[-1].facts if any(has(string, index.cell(name)) for name in fact.cells)),
    )
