"""Shapes that two disjoint groups of pieces both make. The shapes are grown from the pieces, a piece at a time."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from tutor.puzzle.fingerprints import Fingerprints
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.pool import Pool
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.puzzle.table import PADDING, placement_table
from tutor.support.errors import InputError, Unmet
from tutor.support.reporting import Report

MOST_GROUPS = 6_000_000
MOST_PLACEMENTS = 2_000_000

Pieces = tuple[int, ...]
Group = tuple[int, ...]  # placements


class Twins(NamedTuple):
    made: int  # all the shapes that one group makes
    pairs: list[tuple[Group, Group]]  # one for each shape that two make


class Field:
    """Enough of the lattice for any group that has its first piece in the middle."""

    def __init__(self, pool: Pool, group_size: int) -> None:
        if pool.area is None:
            raise InputError("with pieces that repeat, every shape is its own twin")
        if sum(piece.supply or 0 for piece in pool.pieces) < 2 * group_size:
            raise Unmet(f"two groups of {group_size} take {2 * group_size} pieces, and there are fewer")
        self.pool, self.lattice, reach = pool, pool.handling.lattice, 2 * (group_size * pool.largest // 2 + 1)
        if 2 * reach**2 * sum(len(piece.orientations) for piece in pool.pieces) > MOST_PLACEMENTS:
            raise Unmet(f"these pieces have more than {MOST_PLACEMENTS:,} placements in groups of {group_size}")
        middles = [(reach, reach), (reach, reach + 1)]
        near = set(middles)
        for _ in range(group_size * pool.largest - 1):
            near |= {other for cell in near for other in self.lattice.neighbours(cell)}
        self.cells = tuple(sorted(near))
        self.table = placement_table(self.cells, pool)
        starting = np.flatnonzero(np.isin(self.table.cells[:, 0], [self.cells.index(cell) for cell in middles]))
        self.seeds = list({int(self.table.piece[n]): n for n in starting[::-1].tolist()}.values())[::-1]
        order = np.argsort(self.table.cells, axis=None, kind="stable")
        bounds = np.searchsorted(self.table.cells.ravel()[order], np.arange(len(self.cells) + 1))
        self._over = np.split(order // pool.largest, bounds)[1:]

    def beside(self, group: Group) -> list[int]:
        """The placements that touch the group and do not overlap it."""
        cells = [cell for placement in group for cell in self.table.cells[placement].tolist() if cell != PADDING]
        border = set(self.table.neighbours[cells].ravel().tolist()) - {PADDING, *cells}
        open_placements = np.zeros(len(self.table), bool)
        for these, value in ((border, True), (cells, False)):
            open_placements[np.concatenate([self._over[cell] for cell in these])] = value
        return list(np.flatnonzero(open_placements).tolist())

    def laid(self, group: Group) -> tuple[Puzzle, list[Placement]]:
        """As a board of its own, turned the same way as any congruent group."""
        handling, rows = self.pool.handling, [[c for c in self.table.cells[n].tolist() if c != PADDING] for n in group]
        cells = [self.cells[cell] for row in rows for cell in row]
        images = (handling.slid(self.lattice.moved(cells, motion)) for motion in range(handling.motions))
        image = min(images, key=lambda image: (max(image)[0], sorted(image)))
        spots: Iterator[Cell] = iter(image)
        names = [self.pool.names[self.table.piece[placement]] for placement in group]
        placements = [
            Placement(name, tuple(sorted(next(spots) for _ in row))) for name, row in zip(names, rows, strict=True)
        ]
        box = max(image)[0] + 1, max(column for _, column in image) + 1
        return Puzzle(tuple(sorted(image)), box, self.pool), placements


def twins(field: Field, group_size: int, report: Report) -> Twins:
    handling, piece_of = field.pool.handling, field.table.piece.tolist()
    motions = handling.motions
    prints = Fingerprints(field.lattice, field.cells, field.table, motions, handling.keeps_colour)
    supply = [piece.supply or 0 for piece in field.pool.pieces]
    groups: dict[tuple[int, Pieces], Group] = {(seed, (piece_of[seed],)): (seed,) for seed in field.seeds}
    for size in range(2, group_size + 1):
        smaller, groups = groups, {}
        for number, ((_, pieces), group) in enumerate(smaller.items(), 1):
            report(f"Groups of {size}: {number / len(smaller):.0%}")
            with_one = [
                tuple(sorted((*pieces, piece))) if pieces.count(piece) < most else None
                for piece, most in enumerate(supply)
            ]
            more = field.beside(group)
            sums = prints.sums[:, group].sum(axis=1, keepdims=True) + prints.sums[:, more]
            firsts = np.minimum(prints.firsts[:, group].min(axis=1, keepdims=True), prints.firsts[:, more])
            for placement, shape in zip(more, prints.slid(sums, firsts).min(axis=0).tolist(), strict=True):
                if key := with_one[piece_of[placement]]:
                    groups.setdefault((shape, key), (*group, placement))
            # Each group is reached from about as many smaller ones as it has pieces.
            if len(groups) > MOST_GROUPS or (number == 200 and len(groups) * len(smaller) / 200 / size > MOST_GROUPS):
                raise Unmet(f"groups of {size} make more than {MOST_GROUPS:,} shapes, which is the limit")
    makers = defaultdict(list)
    for (shape, pieces), group in groups.items():
        makers[shape].append((pieces, group))

    def fit(one: Pieces, other: Pieces) -> bool:
        return all((one + other).count(piece) <= supply[piece] for piece in one)

    pairs = (
        next(((a, b) for (one, a), (other, b) in combinations_with_replacement(found, 2) if fit(one, other)), None)
        for found in makers.values()
    )
    return Twins(len(makers), list(filter(None, pairs)))


def twins_as_dlx(field: Field) -> str:
    """Two copies of the field, in which a cell is empty in both or covered in both.

    One piece is pinned in the first copy, with a mate beside it. A solution is a twin with its arrangement, so a twin
    may appear several times.
    """
    table, names = field.table, field.pool.names
    if any(piece.supply != 1 for piece in field.pool.pieces):
        raise InputError("the exact cover form needs one of each piece")
    every = len(names) == 4
    # Knuth's programs take names of up to eight characters.
    items = [f"p.{name}" if len(name.encode()) <= 6 else f"p#{at + 1}" for at, name in enumerate(names)]
    seeds = [seed for seed in field.seeds if not every or table.piece[seed] == 0]
    mates = sorted({mate for seed in seeds for mate in field.beside((seed,))})
    cells = sorted({cell for placement in (*seeds, *mates) for cell in table.rows[placement]})
    inside = np.flatnonzero(~table.touching(set(range(len(field.cells))) - set(cells))).tolist()

    def option(placement: int, copy: str, *more: str) -> str:
        covered = (f"{copy}.{cell_name(field.cells[cell])}" for cell in table.rows[placement])
        return " ".join([*more, items[table.piece[placement]], *covered])

    spots = [f"A.{cell_name(field.cells[cell])} B.{cell_name(field.cells[cell])}" for cell in cells]
    header = ["first mate", *spots, *(["|"] if not every else []), *items]
    lines = ["| Two pairs of pieces that cover the same cells, in the copies A and B of one field", " ".join(header)]
    lines += [option(seed, "A", "first") for seed in seeds] + [option(mate, "A", "mate") for mate in mates]
    return "\n".join([*lines, *(option(placement, "B") for placement in inside), *spots]) + "\n"
