"""Links a puzzle's solutions by moving parts of them. Parts are matched by their hashes, a whole batch at a time."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby, product
from typing import NamedTuple

import numpy as np

from tutor.oracle.counting import count
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.oracle.search import finder, solutions
from tutor.puzzle.fingerprints import Fingerprints, Hashes
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.shapes import Handling
from tutor.puzzle.symmetry import symmetries
from tutor.support.bits import bit_set, lowest, members
from tutor.support.english import listed
from tutor.support.errors import Unmet
from tutor.support.flooding import around, flood
from tutor.support.reporting import Report, about

MOST_TILINGS, MOST_PIECES = 200_000, 20
MOST_PARTS = 500_000_000  # solutions times the subsets of a solution's pieces
PARTS_PER_BATCH = 1 << 15

Tiling = tuple[int, ...]  # placements, ascending


class Link(NamedTuple):
    """It leads from a solution to `result`, which is another solution or an image of one."""

    kind: str
    parts: tuple[tuple[str, ...], ...]  # the names of their pieces
    moved: Tiling
    result: Tiling
    shape: int  # the hash of a part's outline, if the part moves whole

    @property
    def identities(self) -> list[object]:
        """It is the same move in another solution if it takes up the same pieces, or parts of the same outline."""
        return [self.parts, *([(len(self.parts), self.shape)] if self.shape else [])]

    @property
    def label(self) -> str:
        return f"{self.kind} {listed(('' if max(map(len, part)) == 1 else ' ').join(part) for part in self.parts)}"


def plainest(moves: list[Link]) -> Link:
    return min(moves, key=lambda move: (len(move.moved), move.kind == "re-lay", move.label))


class Solutions:
    """The distinct tilings, numbered from 0."""

    def __init__(self, puzzle: Puzzle, report: Report) -> None:
        self.puzzle, self.group = puzzle, symmetries(puzzle)
        problem, raw = tiling_problem(puzzle), list[Tiling]()
        if not count(puzzle, limit=1).complete and len(puzzle.cells) > MOST_PIECES * puzzle.pool.largest:
            raise Unmet(f"its tilings have more than {MOST_PIECES} pieces, which is the limit for classes")
        for tiling in solutions(finder(problem, open_placements(puzzle)), about(report, "Listing tilings")):
            report(f"Listing tilings: {len(raw):,}")
            raw.append(tuple(tiling))
            if len(raw) > MOST_TILINGS or len(tiling) > MOST_PIECES:
                raise Unmet(f"classes are found for up to {MOST_TILINGS:,} tilings of up to {MOST_PIECES} pieces")
        self.tilings: list[Tiling] = []
        self.number: dict[Tiling, int] = {}  # of every image too
        moves = [symmetry.placements.tolist() for symmetry in self.group]
        for first in sorted(raw):
            if first not in self.number:
                images = (tuple(sorted(move[placement] for placement in first)) for move in moves)
                self.number |= dict.fromkeys([first, *images], len(self.tilings))
                self.tilings.append(first)
        if sum(1 << len(tiling) for tiling in self.tilings) > MOST_PARTS:
            raise Unmet(f"its solutions have more than {MOST_PARTS:,} parts between them, which is the limit")


def links(found: Solutions, rearrange: bool, report: Report) -> dict[tuple[int, int], list[Link]]:
    """The moves from one solution to another. Loops are dropped."""
    linker, linked = Linker(found.puzzle), defaultdict(list)
    done = 0
    for length, group in groupby(sorted(found.tilings, key=len), len):
        same, step = list(group), max(1, PARTS_PER_BATCH >> length)
        for batch in (same[start : start + step] for start in range(0, len(same), step)):
            report(f"Linking solution {(done := done + len(batch)):,} of {len(found.tilings):,}")
            for tiling, hashes in zip(batch, linker.part_hashes(batch), strict=True):
                moves = [*linker.moves(tiling, hashes), *(linker.rearrangements(tiling) if rearrange else ())]
                for move in moves:
                    if found.number.get(move.result, found.number[tiling]) != found.number[tiling]:
                        linked[found.number[tiling], found.number[move.result]].append(move)
    return dict(linked)


class Linker:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.lattice, table = puzzle, puzzle.lattice, puzzle.table
        self.motions = puzzle.pool.handling.motions
        self.prints = Fingerprints(self.lattice, puzzle.cells, table, self.motions, not self.lattice.slides_freely)
        self.images = [self.lattice.moved(puzzle.cells, motion) for motion in range(self.motions)]
        self.piece: list[int] = table.piece.tolist()
        self.footprint = [bit_set(row) for row in table.rows]
        self.adjacent = [bit_set(near) for near in puzzle.neighbours]
        self.lying_on = {cells: number for number, cells in enumerate(self.footprint)}
        self.starting = {cell: list(group) for cell, group in groupby(range(len(table)), lambda n: table.rows[n][0])}
        self._relaid = cache(self._lay_again)

    def part_hashes(self, batch: list[Tiling]) -> Hashes:
        """[tiling, motion, subset of its pieces]"""
        own_sums, own_firsts = (field[:, batch].swapaxes(0, 1) for field in (self.prints.sums, self.prints.firsts))
        shape = len(batch), self.motions, 1 << len(batch[0])
        sums, firsts = np.zeros(shape, np.uint64), np.full(shape, self.prints.firsts.max())
        for piece in range(len(batch[0])):
            half = 1 << piece
            np.add(sums[..., :half], own_sums[..., piece, None], out=sums[..., half : 2 * half])
            np.minimum(firsts[..., :half], own_firsts[..., piece, None], out=firsts[..., half : 2 * half])
        return self.prints.slid(sums, firsts)

    def moves(self, tiling: Tiling, hashes: Hashes) -> Iterator[Link]:
        def part(subset: int) -> Tiling:
            return tuple(tiling[at] for at in members(subset))

        def onto(subset: int, target: int) -> list[tuple[int, Tiling]]:
            fitting = np.flatnonzero(hashes[:, subset] == hashes[0, target]).tolist()
            return [(motion, laid) for motion in fitting if (laid := self._carried(part(subset), motion, part(target)))]

        shapes = hashes.min(axis=0)
        for subset in np.flatnonzero((hashes[1:] == hashes[0]).any(axis=0)).tolist():
            if subset & subset - 1 and self._hangs_together(part(subset)):
                for motion, laid in onto(subset, subset)[1:]:
                    yield self._move(
                        "turn" if motion < self.lattice.turns else "flip",
                        tiling,
                        [part(subset)],
                        laid,
                        int(shapes[subset]),
                    )
        ordered = np.sort(shapes)
        for shape in set(ordered[1:][ordered[1:] == ordered[:-1]].tolist()):
            alike = np.flatnonzero(shapes == shape).tolist()
            for one, other in combinations(alike, 2):
                if not one & other and self._hangs_together(part(one)):
                    for (_, there), (_, back) in product(onto(one, other), onto(other, one)):
                        yield self._move("swap", tiling, [part(one), part(other)], there + back, shape)

    def rearrangements(self, tiling: Tiling) -> Iterator[Link]:
        for pair in combinations(tiling, 2):
            if around(self.adjacent, self.footprint[pair[0]]) & self.footprint[pair[1]]:
                yield from (self._move("re-lay", tiling, [pair], laid) for laid in self._relaid(*pair))

    def _lay_again(self, one: int, other: int) -> list[Tiling]:
        cells, pieces = self.footprint[one] | self.footprint[other], sorted((self.piece[one], self.piece[other]))
        firsts = (
            first for first in self.starting[lowest(cells)] if not self.footprint[first] & ~cells and first != one
        )
        pairs = ((first, self.lying_on.get(cells & ~self.footprint[first])) for first in firsts)
        return [(a, b) for a, b in pairs if b is not None and sorted((self.piece[a], self.piece[b])) == pieces]

    def _move(self, kind: str, tiling: Tiling, parts: list[Tiling], laid: Tiling, shape: int = 0) -> Link:
        moved = tuple(placement for part in parts for placement in part)
        names = sorted(tuple(sorted(self.puzzle.pool.names[self.piece[n]] for n in part)) for part in parts)
        return Link(kind, tuple(names), moved, tuple(sorted({*tiling} - {*moved} | {*laid})), shape)

    def _hangs_together(self, part: Tiling) -> bool:
        cells = sum(self.footprint[placement] for placement in part)
        return flood(self.adjacent, lowest(cells), cells, cells) == cells

    def _carried(self, part: Tiling, motion: int, target: Tiling) -> Tiling | None:
        """The part's pieces on the target's cells; None if one of them would not be the same piece there."""
        rows, slid = self.puzzle.table.rows, Handling(self.lattice).slid
        cells = [cell for placement in part for cell in rows[placement]]
        places = [cell for placement in target for cell in rows[placement]]
        at = dict(zip(slid(self.puzzle.cells[cell] for cell in places), places, strict=True))
        to = dict(zip(cells, map(at.get, slid(self.images[motion][cell] for cell in cells)), strict=True))
        laid = []
        for placement in part:
            number = self.lying_on.get(sum(1 << spot for cell in rows[placement] if (spot := to[cell]) is not None))
            if number is None or self.piece[number] != self.piece[placement]:
                return None
            laid.append(number)
        return tuple(laid)
