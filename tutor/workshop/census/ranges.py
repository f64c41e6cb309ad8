"""What a census covers, how it is cut into ranges, and the work on one range."""

import hashlib
import threading
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import comb
from pathlib import Path
from typing import NamedTuple

from tutor.native.cells import NARROW_CELLS
from tutor.oracle.families import Box, Families
from tutor.oracle.problem import ENDLESS
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import Cancelled, InputError, option

# These three fix the ranges, so a change to them needs a new version of the store.
RANGES_PER_STRATUM = 48
BOARDS_PER_RANGE = 20_000_000
LEAST_FAMILY = 1000

_SOURCES = (
    path
    for name in ("", "geometry", "native", "native/compiler", "oracle", "workshop/census")
    for path in (Path(__file__).parents[2] / name).glob("*.py")
)
# Taken on import, as the files may change under a worker that is running.
CODE = hashlib.sha256("".join(sorted(path.read_text("utf-8") for path in _SOURCES)).encode()).hexdigest()[:12]

_last = threading.local()  # Setting an engine up takes longer than a small range.


class Totals(NamedTuple):
    boards: int = 0
    solvable: int = 0
    unique: int = 0
    tilings: int = 0
    most_tilings: int = 0

    def plus(self, other: "Totals") -> "Totals":
        sums = (mine + theirs for mine, theirs in zip(self[:4], other[:4], strict=True))
        return Totals._make([*sums, max(self.most_tilings, other.most_tilings)])


class Done(NamedTuple):
    number: int
    totals: Totals
    uniques: list[str]  # pictures, with rows joined by '/'
    code: str  # a digest of the code that made it


class Stratum(NamedTuple):
    """The families with so many holes in the head, and so many in the tail."""

    head_holes: int
    tail_holes: int
    heads: int
    heads_per_range: int

    @property
    def ranges(self) -> int:
        return -(-self.heads // self.heads_per_range)


@dataclass(frozen=True)
class Census:
    frame: Puzzle  # every cell of the box, and the pool
    piece_count: int
    verdicts_only: bool = False

    def __post_init__(self) -> None:
        pool, cells = self.frame.pool, len(self.frame.cells)
        if self.frame.game.genre or pool.spec.least or not pool.spec.turns:
            raise InputError("a census takes no genre, no range of counts and no pieces that may not turn")
        if not pool.unit or pool.spec.all_pieces or self.frame.placed or self.frame.given:
            raise InputError("a census needs pieces of one size, with none demanded or placed beforehand")
        if cells > NARROW_CELLS:
            raise InputError(f"the box has {cells} cells; the limit for a census is {NARROW_CELLS}")
        if self.holes < 0:
            raise InputError(f"{self.piece_count} pieces cover {cells - self.holes} cells, and the box has {cells}")
        if not pool.can_fill(cells - self.holes):
            raise InputError(f"the set has fewer than {self.piece_count} pieces; {option('repeat')} allows repeats")

    def __reduce__(self) -> tuple[object, ...]:
        """A worker builds its own tables."""
        return Census, (Puzzle(self.frame.cells, self.frame.box, self.frame.pool), self.piece_count, self.verdicts_only)

    @property
    def holes(self) -> int:
        return len(self.frame.cells) - self.piece_count * self.frame.pool.unit

    @cached_property
    def box(self) -> Box:
        return Box(self.frame)

    @cached_property
    def strata(self) -> list[Stratum]:
        strata = []
        for in_tail in range(min(self.holes, self.box.tail), max(0, self.holes - self.box.head) - 1, -1):
            heads, family = comb(self.box.head, self.holes - in_tail), comb(self.box.tail, in_tail)
            span = min(-(-heads // RANGES_PER_STRATUM), BOARDS_PER_RANGE // max(family, LEAST_FAMILY))
            strata.append(Stratum(self.holes - in_tail, in_tail, heads, span))
        return strata

    @property
    def range_count(self) -> int:
        return sum(stratum.ranges for stratum in self.strata)

    @property
    def board_count(self) -> int:
        """By Burnside's lemma: a motion keeps just the sets of holes that are made of its whole cycles."""
        kept = 0
        for move in self.box.moves:
            ways, unseen = [1] + [0] * self.holes, set(move)
            while unseen:
                cell, length = unseen.pop(), 1
                while (cell := move[cell]) in unseen:
                    unseen.remove(cell)
                    length += 1
                ways = [count + (ways[at - length] if at >= length else 0) for at, count in enumerate(ways)]
            kept += ways[self.holes]
        return kept // len(self.box.moves)


def run_range(census: Census, number: int, keep_boards: bool, stop: threading.Event | None = None) -> Done:
    starts = [0, *accumulate(stratum.ranges for stratum in census.strata)]
    at = bisect_right(starts, number) - 1
    stratum = census.strata[at]
    first = (number - starts[at]) * stratum.heads_per_range
    families = ready(census, stratum, first, min(stratum.heads_per_range, stratum.heads - first))
    uniques = []
    while families.heads_left:
        if stop and stop.is_set():
            raise Cancelled
        found = families.advance(keep_boards)
        uniques += ["/".join(census.box.board(holes).picture()) for holes in found]
    return Done(number, Totals._make(getattr(families.totals, name) for name in Totals._fields), uniques, CODE)


def ready(census: Census, stratum: Stratum, first: int, heads: int) -> Families:
    """This thread's engine, set on the heads from the one with that rank."""
    holes = []
    for remaining in range(stratum.head_holes, 0, -1):
        cell = bisect_right(range(census.box.head), first, key=lambda cell: comb(cell, remaining)) - 1
        holes.append(cell)
        first -= comb(cell, remaining)
    if getattr(_last, "key", None) != (census, stratum):
        _last.families = Families(census.box, stratum.tail_holes, 2 if census.verdicts_only else ENDLESS)
        _last.key = census, stratum
    families: Families = _last.families
    families.visit(holes[::-1], heads)
    return families
