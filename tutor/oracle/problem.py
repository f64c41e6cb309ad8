"""Exact cover problems, and the one that a puzzle stands for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import chain
from typing import NamedTuple

import numpy as np

from tutor.oracle.pockets import leave_no_pocket
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING, Mask, Numbers

ENDLESS = 1 << 60


class Quotas(NamedTuple):
    """Each option draws `uses` from the stock of its `kind`, and each kind's total must lie in its bounds."""

    kind: Numbers
    uses: Numbers
    least: Numbers
    most: Numbers


@dataclass(frozen=True, eq=False)
class ExactCover:
    """Choose options that hold each primary item once, and each later item at most once."""

    starts: Numbers  # option n holds entries[starts[n] : starts[n + 1]]
    entries: Numbers
    primary: int
    items: int
    quotas: Quotas | None = None

    @classmethod
    def of(cls, options: Sequence[Sequence[int]], primary: int, items: int) -> "ExactCover":
        starts = np.cumsum([0, *map(len, options)], dtype=np.int64)
        return cls(starts, np.fromiter(chain.from_iterable(options), np.int64), primary, items)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def owner(self) -> Numbers:
        """The option of each entry."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def option(self, number: int) -> Numbers:
        return self.entries[self.starts[number] : self.starts[number + 1]]

    def everything(self) -> Mask:
        return np.ones(len(self), bool)

    def given(self, allowed: Mask, option: int) -> Mask:
        """The allowed options, less those that share an item with this one, which is thereby forced."""
        held = np.zeros(self.items, bool)
        held[self.option(option)] = True
        left = allowed.copy()
        left[self.owner[held[self.entries]]] = False
        left[option] = allowed[option]
        return left


def stock(puzzle: Puzzle) -> tuple[Numbers, Numbers]:
    """The least and the most of each piece that a tiling uses."""
    least = puzzle.pool.demand(len(puzzle.cells))
    return np.array(least, np.int64), np.array([piece.supply or ENDLESS for piece in puzzle.pool.pieces], np.int64)


@lru_cache(maxsize=4)
def tiling_problem(puzzle: Puzzle) -> ExactCover:
    """Option n is placement n, and item n is cell n."""
    table = puzzle.table
    quotas = Quotas(table.piece, np.ones_like(table.piece), *stock(puzzle))
    return cover_with_pieces(table.cells, table.cell_count, quotas, table.clash_items)


def open_placements(puzzle: Puzzle) -> Mask:
    """Those that agree with what is placed or given beforehand, and are not plainly hopeless."""
    if not puzzle.pool.can_fill(len(puzzle.cells)):
        return np.zeros(len(puzzle.table), bool)
    return leave_no_pocket(puzzle) & start_placements(puzzle)


def start_placements(puzzle: Puzzle) -> Mask:
    problem = tiling_problem(puzzle)
    return reduce(problem.given, puzzle.start, puzzle.agreeing.copy())


def cover_with_pieces(cells: Numbers, cell_count: int, quotas: Quotas, clashes: Numbers | None = None) -> ExactCover:
    """A piece with one copy becomes an item, which engines handle faster than a quota."""
    single = quotas.most == 1
    needed = single & (quotas.least > 0)
    as_items = np.concatenate([np.flatnonzero(needed), np.flatnonzero(single & ~needed)])
    item = np.full(len(single), PADDING, np.int64)
    item[as_items] = cell_count + np.arange(len(as_items))
    rows = np.concatenate([cells, item.take(quotas.kind)[:, None]], axis=1)
    items = cell_count + len(as_items)
    if clashes is not None and clashes.size:
        rows = np.concatenate([rows, np.where(clashes == PADDING, PADDING, items + clashes)], axis=1)
        items += int(clashes.max()) + 1
    real = rows != PADDING
    if real.all():
        starts, entries = np.arange(0, rows.size + 1, rows.shape[1]), rows.ravel()
    else:
        starts, entries = np.append(0, real.sum(axis=1).cumsum()), rows[real]
    unbounded = (quotas.least == 0) & (quotas.most == ENDLESS)
    return ExactCover(
        starts,
        entries,
        primary=cell_count + int(needed.sum()),
        items=items,
        quotas=None if (single | unbounded).all() else quotas,
    )
