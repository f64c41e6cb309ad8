"""Counts without listing. It fills the cells in order, and keeps one total for each outline of the filled part."""

from collections import defaultdict
from math import prod
from operator import ge
from typing import NamedTuple

import numpy as np

from tutor.oracle.outlines import Outlook
from tutor.oracle.problem import ENDLESS, ExactCover, Quotas, stock
from tutor.oracle.sweep import closest_order
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import Symmetry
from tutor.puzzle.table import PADDING, Mask, Numbers
from tutor.support.flooding import components
from tutor.support.reporting import Report

MOST_MEGABYTES = 250  # of outlines and totals; sorting them takes up to three times as much again
KEY_BITS = 63
# A total is a row of digits of this many bits, so that millions of them can be added before carrying.
DIGIT_BITS = 36
# So many outlines are worth pruning. If that keeps nearly all of them, it rests for some cells.
WORTH_PRUNING, NEARLY_ALL, REST = 20_000, 0.97, 6


class TooWide(Exception):
    """The count cannot go along a frontier. The message says why."""


class Counters(NamedTuple):
    """A field of bits for each piece whose copies have to be counted."""

    quotas: Quotas
    cap: Numbers  # [piece]: the most that its field holds. With no end to the piece, it stays there
    shift: Numbers
    bits: int

    @classmethod
    def of(cls, quotas: Quotas) -> "Counters":
        cap = np.where(quotas.most == ENDLESS, quotas.least, quotas.most)
        widths = np.array([most.bit_length() for most in cap.tolist()], np.int64)
        return cls(quotas, cap, widths.cumsum() - widths, int(widths.sum()))

    def copies(self, tallies: Numbers, piece: int) -> Numbers:
        return tallies >> int(self.shift[piece]) & (1 << int(self.cap[piece]).bit_length()) - 1

    def is_counted(self, option: int) -> bool:
        piece = self.quotas.kind[option]
        return bool(self.quotas.least[piece] or self.quotas.most[piece] != ENDLESS)

    def after(self, tallies: Numbers, option: int) -> tuple[Numbers, Mask]:
        """What the option adds to each tally, and whether there are copies left for it."""
        piece = int(self.quotas.kind[option])
        uses, room = self.quotas.uses[option], self.cap[piece] - self.copies(tallies, piece)
        return np.minimum(uses, room) << self.shift[piece], (uses <= room) | (self.quotas.most[piece] == ENDLESS)


def count_by_frontier(puzzle: Puzzle, allowed: Mask, report: Report, most: int = ENDLESS) -> int:
    """`most` bounds the outlines that it handles, in all."""
    table, counters = puzzle.table, _counters(puzzle, allowed, *stock(puzzle))
    cells = table.cells[allowed]
    if counters.bits:
        return _filled(closest_order(puzzle, np.arange(table.cell_count)), cells, report, most, counters)
    # With no end to any piece, what happens in one part is nothing to another.
    parts = _parts(cells, table.cell_count)
    return prod(_filled(closest_order(puzzle, part), cells[np.isin(cells[:, 0], part)], report, most) for part in parts)


def count_by_copies(puzzle: Puzzle, allowed: Mask, report: Report) -> dict[tuple[int, ...], int]:
    """The tilings for each number of copies of each piece, all in one pass."""
    table, (least, most) = puzzle.table, stock(puzzle)
    most = np.minimum(most, [table.cell_count // piece.size for piece in puzzle.pool.pieces])
    order = closest_order(puzzle, np.arange(table.cell_count))
    return _by_copies(order, table.cells[allowed], report, ENDLESS, _counters(puzzle, allowed, least, most))


def count_invariant(puzzle: Puzzle, problem: ExactCover, symmetry: Symmetry, report: Report) -> int:
    """For an `invariant_problem`. An option covers whole orbits of cells, so the first of each stands for them all."""
    if problem.items > len(puzzle.cells):
        raise TooWide("cannot keep track of single pieces")
    place = np.argsort(closest_order(puzzle, np.arange(len(puzzle.cells))))
    least, image = place, np.array(symmetry.cells)
    for _ in range(puzzle.lattice.turns):
        least = np.minimum(least, least[image])
    leads, length = np.flatnonzero(least == place), np.diff(problem.starts)
    options = np.full((len(problem), length.max(initial=1)), PADDING)
    options[np.arange(options.shape[1]) < length[:, None]] = problem.entries
    counters = Counters.of(problem.quotas) if problem.quotas else None
    return _filled(leads[np.argsort(place[leads])], options, report, ENDLESS, counters)


def _counters(puzzle: Puzzle, allowed: Mask, least: Numbers, most: Numbers) -> Counters:
    if puzzle.table.twins_clash:
        raise TooWide("cannot keep pieces of one shape apart")
    piece = puzzle.table.piece[allowed]
    return Counters.of(Quotas(piece, np.ones_like(piece), least, most))


def _parts(cells: Numbers, count: int) -> list[Numbers]:
    beside = defaultdict[int, set[int]](set)
    for first, *rest in cells.tolist():
        for cell in filter(PADDING.__ne__, rest):
            beside[first].add(cell)
            beside[cell].add(first)
    return [np.array(sorted(part)) for part in sorted(components(range(count), beside.__getitem__), key=len)]


def _filled(
    order: Numbers, options: Numbers, report: Report, most: int = ENDLESS, counters: Counters | None = None
) -> int:
    return sum(_by_copies(order, options, report, most, counters).values())


def _by_copies(
    order: Numbers, options: Numbers, report: Report, most: int, counters: Counters | None
) -> dict[tuple[int, ...], int]:
    """The tilings for each number of copies that the counters end with, where those are enough.

    A key holds the filled cells ahead in its low bits, and the tally of used pieces above them.
    """
    count = len(order)
    place = np.full(max(order.max(), options.max(initial=0)) + 2, count)
    place[order] = np.arange(count)
    places = place[options]
    first = places.min(axis=1, initial=count)
    ahead = np.where(places == count, 0, places - first[:, None])
    span = int(ahead.max(initial=0)) + 1
    if span + (counters.bits if counters else 0) >= KEY_BITS:
        raise TooWide("cannot hold so wide a board, or so many kinds of piece")
    window, outline = np.bitwise_or.reduce(1 << ahead, axis=1), (1 << span) - 1
    keys, totals = np.zeros(1, np.int64), np.ones((1, 1), np.int64)
    rested = 0
    for cell in range(count):
        is_empty = keys & 1 == 0
        empty, sources, born = np.flatnonzero(is_empty), [np.flatnonzero(~is_empty)], [keys[~is_empty]]
        waiting = keys[empty]
        for option in np.flatnonzero(first == cell).tolist():
            report(fraction=cell / count)
            fits, step = np.flatnonzero(waiting & window[option] == 0), window[option]
            if counters and counters.is_counted(option):
                added, is_left = counters.after(waiting[fits] >> span, option)
                fits, step = fits[is_left], step + (added[is_left] << span)
            sources.append(empty[fits])
            born.append(waiting[fits] + step)
            if sum(map(len, born)) * 8 * (2 + totals.shape[1]) > MOST_MEGABYTES << 20:
                raise TooWide(f"does not fit in its {MOST_MEGABYTES} MB here")
        keys = np.concatenate(born)
        if (most := most - len(keys)) < 0:
            raise TooWide("takes too long")
        if not len(keys):
            return {}
        keys, totals = _merged(keys & ~outline | (keys & outline) >> 1, np.concatenate(sources), totals)
        if len(keys) > WORTH_PRUNING and cell >= rested:
            later = (cell < first) & (first <= cell + span)
            # The shift may push bits out of the word, and the window has no use for those.
            outlook = Outlook(window[later] << first[later] - cell - 1 & outline, span, count - cell - 1)
            sound = outlook.can_go_on(keys)
            keys, totals, rested = keys[sound], totals[sound], cell + REST * (sound.mean() > NEARLY_ALL)
    least = counters.quotas.least.tolist() if counters else []
    copies = [counters.copies(keys >> span, piece).tolist() for piece in range(len(least))] if counters else []
    return {
        tuple(used): sum(digit << DIGIT_BITS * at for at, digit in enumerate(digits))
        for digits, *used in zip(totals.tolist(), *copies, strict=True)
        if all(map(ge, used, least))
    }


def _merged(keys: Numbers, sources: Numbers, totals: Numbers) -> tuple[Numbers, Numbers]:
    order = np.argsort(keys, kind="stable")  # Its runs are in order already, which this kind is quick at.
    keys = keys[order]
    starts = np.flatnonzero(np.append(True, keys[1:] != keys[:-1]))
    totals = np.add.reduceat(totals[sources[order]], starts)
    if (totals[:, -1] >> DIGIT_BITS).any():
        totals = np.pad(totals, ((0, 0), (0, 1)))
    carries = totals[:, :-1] >> DIGIT_BITS
    totals[:, :-1] -= carries << DIGIT_BITS
    totals[:, 1:] += carries
    return keys[starts], totals
