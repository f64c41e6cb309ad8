"""A pattern's cells on a board of which nothing else is known. What holds here holds in any surroundings."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from tutor.genres import GENRES
from tutor.genres.genre import ClueInPosition, Genre
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.pool import Pool
from tutor.support.bits import bit_set, has, lowest, members, single, size
from tutor.support.flooding import areas, around

Laid = tuple[int, str]  # a placement: its places, and its piece


class LocalWay(NamedTuple):
    laid: tuple[Laid, ...]
    fate: Literal["stands", "stuck", "taken", "twin", "strands", "unexplained"]
    stranded: int = 0


@dataclass(frozen=True)
class Surroundings:
    """Places are bits, on a grid with room for any piece over any cell."""

    pool: Pool
    cells: int
    strings: tuple[int, ...]
    walls: tuple[int, ...]  # each is its two places
    taken: tuple[str, ...]
    genre: Genre | None
    clues: tuple[tuple[int, str], ...]  # each with its place

    @classmethod
    def of(cls, pattern: Pattern) -> "Surroundings":
        strings = tuple(places(pattern.pool, string) for string in pattern.strings)
        walls = tuple(places(pattern.pool, wall) for wall in pattern.walls)
        clues = tuple((places(pattern.pool, [cell]), clue) for cell, clue in pattern.sample.clues)
        genre = GENRES[pattern.genre]() if pattern.genre else None
        return cls(pattern.pool, sum(strings), strings, walls, pattern.taken, genre, clues)

    def named(self, fact: Fact) -> int:
        return places(self.pool, map(cell_at, fact.cells))

    def cells_in(self, bits: int) -> list[Cell]:
        margin, width = _grid(self.pool)
        return [(bit // width - margin, bit % width - margin) for bit in members(bits)]

    def string_of(self, cells: int) -> int:
        return sum(string for string in self.strings if string & cells)

    def border(self, cells: int) -> int:
        """On the square lattice, which is the genres'."""
        _, width = _grid(self.pool)
        return (cells << 1 | cells >> 1 | cells << width | cells >> width) & ~cells

    def after(self, fact: Fact) -> "Surroundings":
        """Of a join or a wall."""
        if fact.kind == "split":
            return replace(self, walls=(*self.walls, self.named(fact)))
        joined = self.string_of(self.named(fact))
        return replace(self, strings=(joined, *(string for string in self.strings if not string & joined)))

    @cached_property
    def links(self) -> dict[int, int]:
        """For each cell, its string and the places beside that which it could still join."""
        lattice, found = self.pool.handling.lattice, dict[int, int]()
        for string in self.strings:
            beside = places(self.pool, (near for cell in self.cells_in(string) for near in lattice.neighbours(cell)))
            for wall in self.walls:
                beside &= ~(wall | self.string_of(wall) if wall & string else 0)
            beside &= ~sum(other for other in self.strings if size(other | string) > self.pool.largest)
            found |= dict.fromkeys(members(string), string | beside)
        return found

    def closed_areas(self, covered: int = 0) -> list[int]:
        """Those that lie wholly among the pattern's cells, once some are covered."""
        left = self.cells & ~covered
        return [area for area in areas(self.links, left, left) if not around(self.links, area) & ~(area | covered)]

    def fitting(self, cell: int) -> list[Laid]:
        if cell not in self._fitting:
            self._fitting[cell] = [laid for laid in self._within_walls(cell) if not (self.clues and self.broken(laid))]
        return self._fitting[cell]

    def dismissed(self, focus: Iterable[int]) -> list[Laid]:
        """The ways that only clues rule out."""
        return [laid for cell in focus if self.clues for laid in self._within_walls(cell) if self.broken(laid)]

    def _within_walls(self, cell: int) -> list[Laid]:
        found = _over(self.pool, cell)
        for wall in self.walls:
            found = [laid for laid in found if laid[0] & wall != wall]
        for string in self.strings:
            found = [laid for laid in found if laid[0] & string in (0, string)] if size(string) > 1 else found
        return found

    def broken(self, laid: Laid) -> int:
        """The places of the clues that it goes against."""
        assert self.genre
        (cells, piece), breaks = laid, self.genre.breaks
        return sum(
            at for at, clue in self.clues if breaks(clue, piece, bool(cells & at), size(self.border(at) & cells))
        )

    def contradiction(self, cells: Iterable[int]) -> str:
        """What the clues on those cells show to be wrong here, if anything."""
        assert self.genre
        seen = []
        for cell in cells:
            string, clue = self.string_of(at := single(cell)), dict(self.clues)[at]
            border, links, shape = self.border(string), self.links[cell], tuple(self.cells_in(string))
            seen.append(ClueInPosition(clue, at, self.border(at), string, border, links, border & ~links, shape))
        return self.genre.contradiction(*seen)

    def twin_of(self, laid: tuple[Laid, ...]) -> Laid | None:
        """A piece, or a string whose clue names one, which one of these would touch and be the same as."""
        if not (self.genre and self.genre.twins_clash):
            return None
        lettered = [(self.string_of(at), self.genre.piece_named_by(clue)) for at, clue in self.clues]
        for cells, piece in laid:
            for other in (*laid, *lettered):
                if other[1] == piece and other[0] & self.border(cells) and not other[0] & cells:
                    return other
        return None

    @cached_property
    def _fitting(self) -> dict[int, list[Laid]]:
        return {}

    def ways(self, focus: Iterable[int], facts: tuple[Fact, ...], is_pruned: bool = False) -> Iterator[LocalWay]:
        """As the checker lists them. If `is_pruned`, a start that is hopeless already is not continued."""

        def continued(needs: list[list[Laid]], cells: list[int], laid: tuple[Laid, ...]) -> Iterator[LocalWay]:
            if not cells or (is_pruned and laid and self._judged(laid, facts).fate != "unexplained"):
                yield self._judged(laid, facts)
                return
            if laid and not all(needs):
                yield LocalWay(laid, "stuck")
            for one in min(needs, key=len):
                left = [at for at, cell in enumerate(cells) if not has(one[0], cell)]
                free = [[other for other in needs[at] if not other[0] & one[0]] for at in left]
                yield from continued(free, [cells[at] for at in left], (*laid, one))

        return continued(list(map(self.fitting, cells := list(focus))), cells, ())

    def _judged(self, laid: tuple[Laid, ...], facts: tuple[Fact, ...]) -> LocalWay:
        names, unit = [piece for _, piece in laid], self.pool.unit
        for name in names:
            if name in self.taken or names.count(name) > (self.pool.pieces[self.pool.names.index(name)].supply or 99):
                return LocalWay(laid, "taken")
        if self.twin_of(laid):
            return LocalWay(laid, "twin")
        if all(self._shows(laid, fact) for fact in facts):
            return LocalWay(laid, "stands")
        odd = [area for area in self.closed_areas(sum(cells for cells, _ in laid)) if unit and size(area) % unit]
        return LocalWay(laid, "strands", min(odd, key=size)) if odd else LocalWay(laid, "unexplained")

    def _shows(self, laid: tuple[Laid, ...], fact: Fact) -> bool:
        named = self.named(fact)
        if fact.kind == "is":
            return any(cells & named and piece in fact.pieces for cells, piece in laid)
        return any(size(cells & named) == {"merge": 2, "split": 1}.get(fact.kind) for cells, _ in laid)

    def breaking_case(self, facts: tuple[Fact, ...]) -> tuple[Laid, ...] | None:
        """Pieces that cover the cells, and go against the facts. They are a tiling of some board, so none is spared."""
        return next((way.laid for way in self.cases(facts) if way.fate == "unexplained"), None)

    def cases(self, facts: tuple[Fact, ...]) -> Iterator[LocalWay]:
        return self.ways(map(lowest, self.strings), facts, True)


def places(pool: Pool, cells: Iterable[Cell]) -> int:
    margin, width = _grid(pool)
    return bit_set((row + margin) * width + column + margin for row, column in cells)


def _grid(pool: Pool) -> tuple[int, int]:
    return pool.largest, 2 * pool.largest + 12


@lru_cache(maxsize=1024)
def _over(pool: Pool, bit: int) -> list[Laid]:
    _, width = _grid(pool)
    return [
        (shape << bit >> own, piece.name)
        for piece in pool.pieces
        for shape in (places(pool, cells) for cells in piece.orientations)
        for own in members(shape)
        if pool.handling.lattice.slides_freely or (bit // width + bit - own // width - own) % 2 == 0
    ]
