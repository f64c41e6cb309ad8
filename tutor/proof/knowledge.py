"""What a reader knows at one point of a proof. Sets of cells and of placements are integers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import or_

import numpy as np

from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import is_dark
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import Mask
from tutor.support.bits import bit_set, has, lowest, members, single, size
from tutor.support.flooding import areas, around


class Flaw(Exception):
    """A step is malformed, or does not follow."""


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


class Index:
    """A puzzle's cell graph and placements, as sets."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.pool = puzzle, puzzle.pool
        self.everywhere = single(len(puzzle.cells)) - 1
        self.dark = bit_set(number for number, cell in enumerate(puzzle.cells) if is_dark(cell))
        self.clued = bit_set(puzzle.number[cell] for cell in puzzle.game.clue_at)
        self.adjacent = [bit_set(near) for near in puzzle.neighbours]
        self.supply = {piece.name: piece.supply for piece in self.pool.pieces}
        self.demand = dict(zip(self.pool.names, self.pool.demand(len(puzzle.cells)), strict=True))
        self.footprint = [bit_set(row) for row in puzzle.table.rows]
        self.piece = [self.pool.names[piece] for piece in puzzle.table.piece.tolist()]
        self.lying_on = {cells: number for number, cells in enumerate(self.footprint)}
        self.over = [0] * len(puzzle.cells)
        self.homes = dict.fromkeys(self.pool.names, 0)
        for number, row in enumerate(puzzle.table.rows):
            self.homes[self.piece[number]] |= single(number)
            for cell in row:
                self.over[cell] |= single(number)
        self._numbers = {name: number for number, name in enumerate(puzzle.names)}
        self.fixed = union(self.footprint[number] for number in puzzle.start)
        self.fixed |= self.cells(name for fact in puzzle.given for name in fact.cells)

    def cell(self, name: str) -> int:
        if name not in self._numbers:
            raise Flaw(f"the board has no cell {name}")
        return self._numbers[name]

    def cells(self, names: Iterable[str]) -> int:
        return bit_set(map(self.cell, names))

    def names(self, cells: int) -> tuple[str, ...]:
        return tuple(self.puzzle.names[cell] for cell in members(cells))

    def placement(self, fact: Fact) -> int:
        number = self.lying_on.get(self.cells(fact.cells))
        if number is None or self.piece[number] != fact.pieces[0]:
            piece, cells = fact.pieces[0], self.puzzle.cells_in(self.cells(fact.cells))
            raise Flaw(self.puzzle.why_misshapen(piece, cells) or self.puzzle.why_not_allowed(piece, cells))
        return number

    def placing(self, number: int) -> Fact:
        return Fact("place", self.names(self.footprint[number]), (self.piece[number],))

    def homes_of(self, pieces: Iterable[str]) -> int:
        if unknown := [piece for piece in pieces if piece not in self.homes]:
            raise Flaw(f"the puzzle has no piece {unknown[0]}")
        return union(self.homes[piece] for piece in pieces)

    def overlapping(self, cells: int) -> int:
        return around(self.over, cells)

    def clashing(self, number: int) -> int:
        """The placements that may not lie beside this one."""
        return self.twins_of(self.footprint[number], self.piece[number])

    def twins_of(self, cells: int, piece: str) -> int:
        """The placements that may not lie beside those cells, if they are that piece."""
        if not self.puzzle.table.twins_clash:
            return 0
        return self.overlapping(self.border(cells)) & ~self.overlapping(cells) & self.homes[piece]

    def pieces_named_on(self, cells: int) -> set[str]:
        """By the clues there."""
        game = self.puzzle.game
        return {game.piece_named_by(game.mark(cell)) for cell in self.puzzle.cells_in(cells & self.clued)} - {""}

    def border(self, cells: int) -> int:
        return around(self.adjacent, cells) & ~cells

    def meeting(self, one: str, other: str, first: int, second: int) -> tuple[str, str]:
        """Where two strings touch, which hold those cells."""
        names = self.puzzle.names
        pairs = [
            (names[cell], names[near]) for cell in members(first) for near in members(self.adjacent[cell] & second)
        ]
        return (one, other) if (one, other) in pairs or not pairs or first == second else pairs[0]


class Links(dict[int, int]):
    """For each cell, its own string and the strings beside it that it could still join. They are found lazily."""

    def __init__(self, index: Index, string: tuple[int, ...], apart: tuple[int, ...]) -> None:
        self._index, self._string, self._apart = index, string, apart

    def __missing__(self, cell: int) -> int:
        linked = string = self._string[cell]
        for near in members(self._index.border(string) & ~self._apart[cell]):
            linked |= self._string[near] if size(self._string[near] | string) <= self._index.pool.largest else 0
        self[cell] = linked
        return linked


@dataclass(frozen=True)
class Knowledge:
    index: Index = field(compare=False)
    string: tuple[int, ...]  # for each cell, the cells known to share its piece
    apart: tuple[int, ...]  # and those known not to
    fitting: int  # placements that agree with the merges, splits and shapes
    taken: int = 0  # placements whose piece is needed elsewhere
    excluded: int = 0
    finished: int = 0  # placements known to be used
    named: tuple[tuple[int, str], ...] = field(default=(), compare=False)  # cells, and the pieces said to cover them
    lacking: tuple[tuple[int, str], ...] = field(default=(), compare=False)  # cells, and pieces said not to

    @classmethod
    def at_start(cls, puzzle: Puzzle) -> "Knowledge":
        index, count = Index(puzzle), len(puzzle.cells)
        blank = cls(index, tuple(map(single, range(count))), (0,) * count, single(len(index.footprint)) - 1)
        return reduce(Knowledge._with_placement, puzzle.start, blank).after(*puzzle.given)

    @property
    def usable(self) -> int:
        return self.fitting & ~self.taken & ~self.excluded

    @property
    def allowed(self) -> Mask:
        """The usable placements, as the oracle takes them."""
        count = len(self.index.footprint)
        packed = np.frombuffer(self.usable.to_bytes(count // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=count, bitorder="little").astype(bool)

    def stranded_by(self, covered: int) -> list[int]:
        """The areas that no pieces could fill, once these cells are covered."""
        rest, unit = self.index.everywhere & ~covered, self.index.pool.unit
        return [area for area in self.areas(rest, rest) if size(area) % unit] if unit else []

    def after(self, *facts: Fact) -> "Knowledge":
        later = reduce(Knowledge._with_fact, facts, self)
        if later is not self and (earlier := vars(self).get("links")):
            named = self.index.cells(name for fact in facts for name in fact.cells)
            grown = around(later.string, named)
            later.links.update(earlier)
            for cell in members(around(later.string, grown | self.index.border(grown))):
                later.links.pop(cell, None)
        return later

    def is_tiling(self) -> bool:
        """Is every cell in a finished string, whose piece is there for it?"""
        index, laid = self.index, list(members(self.finished & self.usable))
        if union(index.footprint[number] for number in laid) != index.everywhere:
            return False
        used = {piece: size(homes & self.finished) for piece, homes in index.homes.items()}
        return all(index.demand[piece] <= count <= (index.supply[piece] or count) for piece, count in used.items())

    @cached_property
    def links(self) -> "Links":
        return Links(self.index, self.string, self.apart)

    def exits(self, cell: int) -> set[int]:
        """The strings that the cell's string could join next."""
        return {self.string[other] for other in members(self.links[cell] & ~self.string[cell])}

    def barred(self, cell: int) -> list[int]:
        """Placements over the cell that suit every wall and every name on the board, and are said not to be used."""
        index, others = self.index, self.index.over[cell] & ~self.fitting & ~self.index.overlapping(self.apart[cell])
        others &= ~union(index.over[named] & ~index.homes[piece] for named, piece in self.named)
        return [number for number in members(others) if self.has_room_for(index.footprint[number])]

    def has_room_for(self, cells: int) -> bool:
        """Could a piece lie on them, for all that joins and walls say?"""
        return not any(self.string[cell] & ~cells or self.apart[cell] & cells for cell in members(cells))

    def meeting(self, one: str, other: str) -> tuple[str, str]:
        """Where the strings of two cells touch. If they do not, just those cells."""
        return self.index.meeting(one, other, self.string[self.index.cell(one)], self.string[self.index.cell(other)])

    def reach(self, cell: int) -> int:
        """The cells that its string could get to, through whole strings and without growing too large."""
        own, largest = self.string[cell], self.index.pool.largest
        least, waiting = {own: size(own)}, [own]
        for string in waiting:
            for other in self.exits(lowest(string)):
                grown = least[string] + size(other)
                if grown < least.get(other, largest + 1) and not other & self.apart[cell]:
                    least[other] = grown
                    waiting.append(other)
        return union(least)

    def twins_beside(self, cells: int, piece: str) -> list[int]:
        """The strings that touch the cells and are known to be that piece, in a game where twins clash."""
        index = self.index
        beside = {self.string[cell] for cell in members(index.border(cells))} if index.puzzle.table.twins_clash else ()
        return sorted(it for it in beside if piece in self.letters_on(it))

    def letters_on(self, cells: int) -> set[str]:
        """The shapes that they are known to have, where twins clash: by a clue, a name or a finished piece."""
        index = self.index
        if not index.puzzle.table.twins_clash:
            return set()
        laid = (index.piece[number] for number in members(self.finished & index.overlapping(cells)))
        return {*index.pieces_named_on(cells), *(piece for cell, piece in self.named if has(cells, cell)), *laid}

    def lacked_by(self, cells: int) -> set[str]:
        """The pieces that one of them is said not to be."""
        return {piece for cell, piece in self.lacking if has(cells, cell)}

    def areas(self, within: int, touching: int) -> Iterator[int]:
        """The linked areas inside `within` that hold a cell of `touching`."""
        return areas(self.links, within, touching)

    def _with_fact(self, fact: Fact) -> "Knowledge":
        index = self.index
        cells = [index.cell(name) for name in fact.cells]
        match fact.kind:
            case "merge":
                return self._with_merge(cells[0], cells[1])
            case "split":
                return self._with_split(cells[0], cells[1])
            case "is":
                narrowed = replace(self, fitting=self.fitting & ~(index.over[cells[0]] & ~index.homes_of(fact.pieces)))
                if len(set(fact.pieces)) != 1:
                    others = ((cells[0], piece) for piece in fact.opposite(index.pool.names).pieces)
                    return replace(narrowed, lacking=(*self.lacking, *others))
                taken = self.taken | index.twins_of(self.string[cells[0]], fact.pieces[0])
                named = replace(narrowed, named=(*self.named, (cells[0], fact.pieces[0])), taken=taken)
                return named._with_claim(fact.pieces, single(cells[0]))
            case "claim":
                return self._with_claim(fact.pieces, bit_set(cells))
            case "place":
                return self._with_placement(index.placement(fact))
            case "exclude":
                return replace(self, excluded=self.excluded | single(index.placement(fact)))
        return self

    def _with_merge(self, one: int, other: int) -> "Knowledge":
        index = self.index
        joined, foreign = self.string[one] | self.string[other], self.apart[one] | self.apart[other]
        merged = replace(
            self,
            string=tuple(joined if string & joined else string for string in self.string),
            apart=self._parted(joined, foreign),
            fitting=self.fitting & ~(index.over[one] ^ index.over[other]),
            taken=self.taken | union(index.twins_of(joined, piece) for piece in self.letters_on(joined)),
        )
        full_grown = size(joined) == index.pool.largest and joined in index.lying_on
        return merged._with_finished(index.lying_on[joined]) if full_grown else merged

    def _with_split(self, one: int, other: int) -> "Knowledge":
        shared = self.index.over[one] & self.index.over[other]
        return replace(self, apart=self._parted(self.string[one], self.string[other]), fitting=self.fitting & ~shared)

    def _with_placement(self, number: int) -> "Knowledge":
        cells, known = self.index.footprint[number], self
        for cell in members(cells):
            known = known._with_merge(lowest(cells), cell)
        if size(cells) < self.index.pool.largest:
            for cell in members(self.index.border(cells)):
                known = known._with_split(lowest(cells), cell)
        return known._with_finished(number)

    def _with_finished(self, number: int) -> "Knowledge":
        piece, finished = self.index.piece[number], self.finished | single(number)
        homes, supply = self.index.homes[piece], self.index.supply[piece]
        if supply is None or size(finished & homes) < supply:
            return replace(self, finished=finished, taken=self.taken | self.index.clashing(number))
        kept = finished if size(finished & homes) == supply else 0
        return replace(self, finished=finished, taken=self.taken | homes & ~kept)

    def _with_claim(self, pieces: tuple[str, ...], cells: int) -> "Knowledge":
        homes = self.index.homes_of(pieces)
        lone = self.index.homes_of([piece for piece in pieces if self.index.supply[piece] == 1])
        return replace(self, taken=self.taken | homes & lone & ~self.index.overlapping(cells))

    def _parted(self, these: int, those: int) -> tuple[int, ...]:
        apart = list(self.apart)
        for one, other in (these, those), (those, these):
            for cell in members(around(self.string, one)):
                apart[cell] |= other
        return tuple(apart)


def holds(known: Knowledge, fact: Fact) -> bool:
    """Is it marked already?"""
    if fact.kind == "split":
        one, other = map(known.index.cell, fact.cells)
        too_long = size(known.string[one] | known.string[other]) > known.index.pool.largest
        return too_long or has(known.apart[one], other)
    if fact.kind == "exclude":
        return not has(known.usable, known.index.placement(fact))
    if fact.kind == "is" and len(fact.pieces) > 1 and known.index.puzzle.table.twins_clash:
        string = known.string[known.index.cell(fact.cells[0])]
        named, others = known.letters_on(string), set(fact.opposite(known.index.pool.names).pieces)
        return named <= set(fact.pieces) if named else others <= known.lacked_by(string)
    return fact.kind != "contradiction" and known.after(fact) == known
