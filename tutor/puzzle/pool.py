"""The pieces that a puzzle may use, and how many of each."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tutor.puzzle.lattice import LATTICES, SQUARE, Cell, is_dark, looks_like_cell
from tutor.puzzle.piece_sets import BOXES, is_set_name, piece_set
from tutor.puzzle.shapes import Handling, Shape
from tutor.support.errors import InputError

PENTOMINOES = "FILNPTUVWXYZ"
LARGEST_PIECE = 64
# A cell that stays empty is covered by this piece of one cell, so that the engines and the checker need nothing new.
GAP = "gap"
# The gerrymander game's one piece, which takes every shape of its size.
DISTRICT = "district"
DISTRICTS = re.compile(r"districts of ([0-9]{1,9})")


@dataclass(frozen=True)
class PoolSpec:
    """A pool as the user describes it; the fields are keys of a YAML puzzle."""

    pieces: str = "pentominoes"
    lattice: str | None = None
    shapes: tuple[tuple[str, Shape], ...] = ()
    counts: tuple[tuple[str, int | None], ...] = ()
    flips: bool = True
    repeat: bool = False
    all_pieces: bool = False
    gaps: int | None = 0  # how many cells stay empty; None for any number, while a board is being read
    turns: bool = True  # Without it, a piece is neither turned nor flipped.
    least: tuple[tuple[str, int], ...] = ()  # for counts that are ranges


@dataclass(frozen=True)
class Piece:
    name: str
    orientations: tuple[Shape, ...]
    supply: int | None  # None for as many as wanted
    least: int = 0

    @property
    def size(self) -> int:
        return len(self.orientations[0])

    @cached_property
    def imbalance(self) -> int:
        """How many more cells it covers of one checkerboard colour than of the other."""
        return max(abs(2 * sum(map(is_dark, shape)) - self.size) for shape in self.orientations)


@dataclass(frozen=True, eq=False)
class Pool:
    spec: PoolSpec
    handling: Handling
    pieces: tuple[Piece, ...]

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process takes its own pool, with its cached tables."""
        return make_pool, (self.spec,)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(piece.name for piece in self.pieces)

    @cached_property
    def largest(self) -> int:
        return max(piece.size for piece in self.pieces)

    @cached_property
    def smallest(self) -> int:
        return min(piece.size for piece in self.pieces)

    @cached_property
    def unit(self) -> int:
        """The size that all the pieces share, or 0 if sizes are mixed."""
        return self.largest if all(piece.size == self.largest for piece in self.pieces) else 0

    def has_part(self, name: str, cells: Collection[Cell]) -> bool:
        """Could the piece lie over all those cells?"""
        (row, column), shapes = min(cells), self.pieces[self.names.index(name)].orientations
        return any(
            all((r - row + top, c - column + left) in shape for r, c in cells)
            for shape in shapes
            for top, left in shape
        )

    @cached_property
    def area(self) -> int | None:
        """The cells that all the pieces cover together, or None if there is no end to them."""
        if any(piece.supply is None for piece in self.pieces):
            return None
        return sum(piece.size * (piece.supply or 0) for piece in self.pieces)

    @cached_property
    def distinct_pentominoes(self) -> bool:
        free = self.handling == Handling(SQUARE)
        return free and self.unit == 5 and all(piece.supply == 1 for piece in self.pieces)

    def is_gap(self, name: str) -> bool:
        return name == GAP and self.spec.gaps != 0

    def demand(self, area: int) -> list[int]:
        """How many of each piece a board of this area must use."""
        every = self.spec.all_pieces or area == self.area
        ranged = area != self.area
        return [piece.least if not every or (piece.least and ranged) else piece.supply or 1 for piece in self.pieces]

    def why_unfillable(self, area: int) -> str:
        """Nothing if the sizes allow it."""
        if self.can_fill(area):
            return ""
        if self.unit and area % self.unit:
            return f"{area} is no multiple of {self.unit}"
        if self.area is not None and area < self.area and self.spec.all_pieces:
            return f"the pieces cover {self.area} cells, and the board has only {area}"
        if self.area is not None and area > self.area:
            return f"the board has {area} cells, and all the pieces cover only {self.area}"
        return f"no allowed choice of the pieces covers just {area} cells"

    def can_fill(self, area: int) -> bool:
        """Do the sizes of some allowed choice of pieces add up to the area?"""
        if self.unit and not (self.spec.all_pieces or self.spec.least):
            return area % self.unit == 0 and area <= (self.area or area)
        demand = self.demand(area)
        spare = area - sum(piece.size * needed for piece, needed in zip(self.pieces, demand, strict=True))
        if spare <= 0:
            return spare == 0
        extras: Counter[int] = Counter()
        for piece, needed in zip(self.pieces, demand, strict=True):
            extras[piece.size] += spare if piece.supply is None else piece.supply - needed
        sums = 1
        for size, count in extras.items():
            for _ in range(min(count, spare // size)):
                sums |= sums << size
        return bool(sums >> spare & 1)


@lru_cache(maxsize=64)
def make_pool(spec: PoolSpec) -> Pool:
    if districts := DISTRICTS.fullmatch(spec.pieces):
        every = make_pool(PoolSpec(f"{districts[1]}-ominoes"))
        forms = tuple(shape for piece in every.pieces for shape in piece.orientations)
        return Pool(spec, every.handling, (Piece(DISTRICT, forms, None),))
    handling, shapes, supply = _named_pieces(spec)
    for name, shape in spec.shapes:
        _check_own_piece(name, shape, handling)
        if name in shapes:
            raise InputError(f"there is a piece named {name} already; give yours another name")
        shapes[name], supply[name] = shape, 1
    if spec.repeat:
        supply = dict.fromkeys(supply)
    for name, count in spec.counts:
        if name not in shapes:
            raise InputError(f"there is a count for '{name}', but no such piece")
        supply[name] = count
    handling, least = handling if spec.turns else replace(handling, flips=False, turns=False), dict(spec.least)
    pieces = [
        Piece(name, handling.orientations(shape), supply[name], least.get(name, 0))
        for name, shape in shapes.items()
        if supply[name] != 0
    ]
    if not pieces:
        raise InputError("the puzzle has no pieces")
    if spec.gaps != 0:
        pieces.append(_gap(spec.gaps, pieces, handling))
    first_of: dict[Shape, str] = {}
    for piece in pieces:
        twin = first_of.setdefault(piece.orientations[0], piece.name)
        if twin != piece.name:
            raise InputError(f"the pieces {twin} and {piece.name} have one shape; keep one, and give it a count")
    return Pool(spec, handling, tuple(pieces))


def _gap(gaps: int | None, pieces: list[Piece], handling: Handling) -> Piece:
    for piece in pieces:
        if piece.supply is None or piece.least:
            raise InputError(
                f"with gaps every piece is used, so {piece.name} needs a count, and cannot repeat without end"
            )
        if piece.size == 1 or piece.name == GAP:
            raise InputError(f"the piece {piece.name} could not be told from a gap; leave it out, or leave no gaps")
    return Piece(GAP, tuple(sorted({handling.normal([cell]) for cell in ((0, 0), (0, 1))})), gaps)


def narrowed(pool: Pool, used: Counter[str]) -> Pool:
    """Just so many of each of its pieces."""
    spec, terms = replace(pool.spec, repeat=False, least=()), _terms(pool.spec.pieces)
    if len(terms) == 1 and not spec.shapes:
        letters = "".join(name * used[name] for name in pool.names if not pool.is_gap(name))
        prefix = "" if terms[0][0] == "pentominoes" else f"{terms[0][0]}:"
        return make_pool(replace(spec, pieces=prefix + letters, counts=()))
    own = (name for name in pool.names if not pool.is_gap(name))
    return make_pool(replace(spec, counts=tuple((dict(spec.counts) | {name: used[name] for name in own}).items())))


def lattice_name(spec: PoolSpec) -> str:
    """The lattice that the spec states, or else that its first piece set lies on."""
    sets = [name for name, _ in _terms(DISTRICTS.sub("", spec.pieces))]
    return spec.lattice or (piece_set(sets[0]).handling.lattice.name if sets else SQUARE.name)


def _terms(pieces: str) -> list[tuple[str, str]]:
    """Each set that `pieces` names, with the subset that it asks for."""
    terms = []
    whole = "+".join(BOXES.get(re.sub(r"[ _]+", "-", term.strip().lower()), term) for term in pieces.split("+"))
    for term in filter(None, map(str.strip, whole.split("+"))):
        name, colon, subset = term.partition(":")
        name = re.sub(r"[ _]+", "-", name.strip())
        if colon or is_set_name(name):
            terms.append((name, subset))
        elif set(term.upper()) <= set(PENTOMINOES + ", "):
            terms.append(("pentominoes", term.upper()))
        else:
            raise InputError(
                f"'{term}' is no piece set (such as pentominoes, hexiamonds, tetrahexes or kanoodle), "
                f"and no choice of the letters {PENTOMINOES}"
            )
    return terms


def _named_pieces(spec: PoolSpec) -> tuple[Handling, dict[str, Shape], dict[str, int | None]]:
    lattice = LATTICES[lattice_name(spec)]
    handlings = set()
    shapes: dict[str, Shape] = {}
    supply: dict[str, int | None] = {}
    for set_name, subset in _terms(spec.pieces):
        found = piece_set(set_name)
        if found.handling.lattice is not lattice:
            raise InputError(f"{set_name} do not lie on the {lattice.name} lattice")
        if found.handling.flips and not spec.flips:
            raise InputError(f"{set_name} may be flipped; for pieces that may not, use one-sided-{set_name}")
        handlings.add(found.handling)
        wanted = Counter(re.findall(r"[^\s,][0-9]*'?", subset) or list(found.shapes))
        if unknown := [name for name in wanted if name not in found.shapes]:
            raise InputError(f"the {set_name} have no piece {unknown[0]}; they are {' '.join(found.shapes)}")
        for name, shape in found.shapes.items():
            if name in wanted:
                free_name = f"{name.upper()}{len(shape)}" if name in shapes else name
                while free_name in shapes:
                    free_name += "'"
                shapes[free_name], supply[free_name] = shape, wanted[name]
    if len(handlings) > 1:
        raise InputError("free, one-sided and checkered sets cannot be mixed")
    return handlings.pop() if handlings else Handling(lattice, spec.flips), shapes, supply


def _check_own_piece(name: str, shape: Shape, handling: Handling) -> None:
    if not re.fullmatch(r"\w[\w'-]{0,19}", name) or looks_like_cell(name):
        raise InputError(f"'{name}' cannot name a piece: use up to 20 letters or digits, unlike a cell's name (a1)")
    if len(shape) > LARGEST_PIECE:
        raise InputError(f"the piece {name} has {len(shape)} cells; the limit is {LARGEST_PIECE}")
    if len(handling.lattice.parts(shape)) != 1:
        raise InputError(f"the cells of the piece {name} do not hang together")
