"""Counts without listing. It fills the cells in order, and keeps one total for each outline of the filled part."""

from collections import defaultdict
from math import prod

import numpy as np

from tutor.flooding import components
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.symmetry import Symmetry
from tutor.geometry.table import PADDING, Mask, Numbers
from tutor.oracle.outlines import Outlook
from tutor.oracle.problem import ENDLESS, ExactCover, stock
from tutor.oracle.sweep import Tally, closest_order, tally, tally_of
from tutor.reporting import Report

MOST_MEGABYTES = 250  # of outlines and totals; sorting them takes up to three times as much again
KEY_BITS = 63
# A total is a row of digits of this many bits, so that millions of them can be added before carrying.
DIGIT_BITS = 36
# So many outlines are worth pruning. If that keeps nearly all of them, it rests for some cells.
WORTH_PRUNING, NEARLY_ALL, REST = 20_000, 0.97, 6


class TooWide(Exception):
    """The outlines do not fit in a word, or in the memory or the work allowed."""


def count_by_frontier(puzzle: Puzzle, allowed: Mask, report: Report, most: int = ENDLESS) -> int:
    """`most` bounds the outlines that it handles, in all."""
    table, counts = puzzle.table, tally(puzzle)
    if counts is None:
        raise TooWide
    cells, piece = table.cells[allowed], table.piece[allowed]
    if counts.bits:
        order = closest_order(puzzle, np.arange(table.cell_count))
        return sum(_by_tally(order, cells, report, most, counts, piece).values())
    # With no end to any piece, what happens in one part is nothing to another.
    parts = _parts(cells, table.cell_count)
    return prod(_filled(closest_order(puzzle, part), cells[np.isin(cells[:, 0], part)], report, most) for part in parts)


def count_by_copies(puzzle: Puzzle, allowed: Mask, report: Report) -> dict[tuple[int, ...], int]:
    """The tilings for each number of copies of each piece, all in one pass."""
    table, (least, most) = puzzle.table, stock(puzzle)
    most = np.minimum(most, [table.cell_count // piece.size + 1 for piece in puzzle.pool.pieces])
    if table.twins_clash or not (counts := tally_of(most)):
        raise TooWide
    order = closest_order(puzzle, np.arange(table.cell_count))
    found = _by_tally(order, table.cells[allowed], report, ENDLESS, counts, table.piece[allowed])
    copies = (np.array([*found], np.int64)[:, None] - counts.start) % (2 * counts.spent) // counts.step
    return {
        tuple(used.tolist()): tilings
        for used, tilings in zip(copies, found.values(), strict=True)
        if (used >= least).all()
    }


def count_invariant(puzzle: Puzzle, problem: ExactCover, symmetry: Symmetry, report: Report) -> int:
    """For an `invariant_problem`. An option covers whole orbits of cells, so the first of each stands for them all."""
    if problem.quotas or problem.items > len(puzzle.cells):
        raise TooWide
    place = np.argsort(closest_order(puzzle, np.arange(len(puzzle.cells))))
    least, image = place, np.array(symmetry.cells)
    for _ in range(puzzle.lattice.turns):
        least = np.minimum(least, least[image])
    leads, length = np.flatnonzero(least == place), np.diff(problem.starts)
    options = np.full((len(problem), length.max(initial=1)), PADDING)
    options[np.arange(options.shape[1]) < length[:, None]] = problem.entries
    return _filled(leads[np.argsort(place[leads])], options, report)


def _parts(cells: Numbers, count: int) -> list[Numbers]:
    beside = defaultdict[int, set[int]](set)
    for first, *rest in cells.tolist():
        for cell in filter(PADDING.__ne__, rest):
            beside[first].add(cell)
            beside[cell].add(first)
    return [np.array(sorted(part)) for part in sorted(components(range(count), beside.__getitem__), key=len)]


def _filled(order: Numbers, options: Numbers, report: Report, most: int = ENDLESS) -> int:
    return sum(_by_tally(order, options, report, most).values())


def _by_tally(
    order: Numbers,
    options: Numbers,
    report: Report,
    most: int = ENDLESS,
    counts: Tally | None = None,
    piece: Numbers | None = None,
) -> dict[int, int]:
    """The tilings for each tally that they end with.

    A key holds the filled cells ahead in its low bits, and the tally of used pieces above them.
    """
    count = len(order)
    place = np.full(max(order.max(), options.max(initial=0)) + 2, count)
    place[order] = np.arange(count)
    places = place[options]
    first = places.min(axis=1, initial=count)
    ahead = np.where(places == count, 0, places - first[:, None])
    span = int(ahead.max(initial=0)) + 1
    if span + (counts.bits if counts else 0) >= KEY_BITS:
        raise TooWide
    window = np.bitwise_or.reduce(1 << ahead, axis=1)
    barred, step = (
        (window | counts.spent[piece] << span, window + (counts.step[piece] << span)) if counts else (window, window)
    )

    keys, totals, outline = (
        np.array([counts.start << span if counts else 0]),
        np.ones((1, 1), np.int64),
        (1 << span) - 1,
    )
    rested = 0
    for cell in range(count):
        is_empty = keys & 1 == 0
        empty, sources, born = np.flatnonzero(is_empty), [np.flatnonzero(~is_empty)], [keys[~is_empty]]
        waiting = keys[empty]
        for option in np.flatnonzero(first == cell).tolist():
            report(fraction=cell / count)
            fits = np.flatnonzero(waiting & barred[option] == 0)
            sources.append(empty[fits])
            born.append(waiting[fits] + step[option])
            if sum(map(len, born)) * 8 * (2 + totals.shape[1]) > MOST_MEGABYTES << 20:
                raise TooWide
        keys = np.concatenate(born)
        if (most := most - len(keys)) < 0:
            raise TooWide
        if not len(keys):
            return {}
        keys, totals = _merged(keys & ~outline | (keys & outline) >> 1, np.concatenate(sources), totals)
        if len(keys) > WORTH_PRUNING and cell >= rested:
            later = (cell < first) & (first <= cell + span)
            # The shift may push bits out of the word, and the window has no use for those.
            outlook = Outlook(window[later] << first[later] - cell - 1 & outline, span, count - cell - 1)
            sound = outlook.can_go_on(keys)
            keys, totals, rested = keys[sound], totals[sound], cell + REST * (sound.mean() > NEARLY_ALL)
    return {
        key >> span: sum(digit << DIGIT_BITS * at for at, digit in enumerate(digits))
        for key, digits in zip(keys.tolist(), totals.tolist(), strict=True)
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
