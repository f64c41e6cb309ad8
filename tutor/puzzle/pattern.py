"""A pattern: a few cells with their joins and walls, and what follows there whatever lies round them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.puzzle.pool import Pool, PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import spoken
from tutor.support.flooding import components

LONGEST_SIDE = 5
OBVIOUS_PATTERNS = frozenset({"block"})  # They are routine from their first use.
# A clue may be any letter, the same as that, or another.
LETTER_WORDS = ANY, SAME, ANOTHER = "any", "same", "another"
SAMPLE_LETTERS = "LY"
Edge = tuple[Cell, Cell]
Image = dict[Cell, Cell]  # where a turn or a flip takes each place of the pattern


@dataclass(frozen=True)
class Pattern:
    name: str
    says: str
    spec: PoolSpec
    cells: tuple[Cell, ...]
    joins: tuple[Edge, ...]
    walls: tuple[Edge, ...]  # from a cell to a place beside it, which is a hole or lies in another piece
    taken: tuple[str, ...]
    follows: tuple[Fact, ...]
    genre: str = ""
    clues: tuple[tuple[Cell, str], ...] = ()
    variant_of: str = ""  # the pattern that is the same shape to a person
    general: "Pattern | None" = None  # the one that this is, with letters in place of its ANY and ANOTHER

    @property
    def pool(self) -> Pool:
        return make_pool(self.spec)

    @property
    def family(self) -> str:
        return self.variant_of or self.name

    @property
    def stands_for_letters(self) -> bool:
        return any(clue in LETTER_WORDS for _, clue in self.clues)

    def with_letters(self, letters: Iterable[str]) -> list["Pattern"]:
        """Each that it stands for, among those letters."""
        if not self.stands_for_letters:
            return [self]
        found = {}
        for one, other in product(dict.fromkeys(letters), repeat=2):
            meant = {ANY: one, SAME: one, ANOTHER: other}
            if one != other or all(clue != ANOTHER for _, clue in self.clues):
                clues = tuple((cell, meant.get(clue, clue)) for cell, clue in self.clues)
                found[clues] = replace(self, clues=clues, general=self)
        return list(found.values())

    @property
    def sample(self) -> "Pattern":
        """With letters, to draw it and show its proof."""
        return self.with_letters(it for it in (*SAMPLE_LETTERS, *self.pool.names) if it in self.pool.names)[0]

    @property
    def title(self) -> str:
        return spoken(self.family)

    @cached_property
    def places(self) -> list[Cell]:
        return sorted({*self.cells, *(place for _, place in self.walls)})

    @cached_property
    def strings(self) -> list[tuple[Cell, ...]]:
        """Single cells too."""
        pairs = {*self.joins, *(pair[::-1] for pair in self.joins)}
        found = components(self.cells, lambda cell: (other for one, other in pairs if one == cell))
        return sorted(tuple(sorted(string)) for string in found)

    @property
    def anchors(self) -> Edge:
        """The cells of its first conclusion, which say where it is."""
        named = list(map(cell_at, self.follows[0].cells)) or [self.cells[0]]
        return named[0], named[-1]

    @cached_property
    def images(self) -> list[Image]:
        """One for each orientation that looks different."""
        handling, found = self.pool.handling, {}
        for motion in range(handling.motions):
            image = dict(zip(self.places, handling.slid(handling.lattice.moved(self.places, motion)), strict=True))
            moved = self.moved(image.__getitem__)
            found[moved.essence, moved.anchors] = image
        return list(found.values())

    @cached_property
    def essence(self) -> tuple[object, ...]:
        """Alike for two that say the same of the same places, and fit for sorting."""
        walls = {tuple(sorted(wall)) for wall in self.walls}
        follows = ((kind, tuple(sorted(map(cell_at, cells))), pieces) for kind, cells, pieces in self.follows)
        return tuple(tuple(sorted(part)) for part in (self.strings, walls, self.taken, follows, self.clues))

    def moved(self, move: Callable[[Cell], Cell]) -> "Pattern":
        return replace(
            self,
            cells=tuple(map(move, self.cells)),
            joins=tuple((move(one), move(other)) for one, other in self.joins),
            walls=tuple((move(one), move(other)) for one, other in self.walls),
            follows=tuple(moved_fact(fact, move) for fact in self.follows),
            clues=tuple((move(cell), clue) for cell, clue in self.clues),
        )

    def holds_for(self, puzzle: Puzzle) -> bool:
        """It holds for its own pieces, and so for any choice among them."""
        pool, own = puzzle.pool, {piece.name: piece for piece in self.pool.pieces}
        named = {piece for fact in self.follows for piece in fact.pieces}
        return (
            self.genre in ("", puzzle.game.genre)
            and pool.handling.lattice is self.pool.handling.lattice
            and named <= set(pool.names)
            and all(
                (ours := own.get(piece.name))
                and set(piece.orientations) <= set(ours.orientations)
                and (not ours.supply or 0 < (piece.supply or 0) <= ours.supply)
                for piece in pool.pieces
            )
        )


def moved_fact(fact: Fact, move: Callable[[Cell], Cell]) -> Fact:
    return fact._replace(cells=tuple(cell_name(move(cell_at(name))) for name in fact.cells))
