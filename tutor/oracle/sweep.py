"""Counts tilings by always filling the first empty cell. Best on compact boards.

A state is a window of the cells ahead, as one word, and a tally of used pieces, as another. For each cell,
tables give the placements that each byte of those words permits, so a node is a few look-ups. States wait on
a stack and are expanded in batches, with no branch that the processor could mispredict.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutor.native.cells import shift_down
from tutor.native.jit import helper, inlined, kernel
from tutor.native.structs import Grid, Row, Struct, after, copy
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS, stock
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import images
from tutor.puzzle.table import PADDING, Mask, Numbers
from tutor.support.bits import lowest, members, size

NODES_PER_SLICE = 2_000_000
BATCH = 128
SEED = 0x2545F4914F6CDD1D


class Course(NamedTuple):
    """The placements, as a sweep in one order of the cells meets them."""

    order: Numbers
    first: Numbers  # each placement's first cell, by its place in the order
    window: Numbers  # its cells, as bits counted from that one


class Tally(NamedTuple):
    """A field of bits for each piece that can run out. The field's top bit is set when it has."""

    start: int
    step: Numbers  # what a piece adds
    spent: Numbers  # the bit that bars it
    bits: int


def closest_order(puzzle: Puzzle, cells: Numbers) -> Numbers:
    """The cells, line by line in the direction that keeps neighbours closest."""
    beside = puzzle.table.neighbours[cells]
    is_inside = np.isin(beside, cells)

    def spread(order: Numbers) -> int:
        place = np.zeros(len(puzzle.cells), np.int64)
        place[order] = np.arange(len(order))
        return int(np.square(place[beside] - place[cells, None])[is_inside].sum())

    return min((cells[np.lexsort(np.array(image)[cells].T[::-1])] for image in images(puzzle)), key=spread)


@lru_cache(maxsize=4)
def courses(puzzle: Puzzle) -> list[Course]:
    """The closest order and its reverse; none if a placement outspans the window."""
    order = closest_order(puzzle, np.arange(len(puzzle.cells)))
    cells = puzzle.table.cells
    cells = np.where(cells == PADDING, cells[:, :1], cells).T.copy()
    found = []
    for way in (order, order[::-1]):
        places = np.argsort(way)[cells]
        first = places.min(axis=0)
        if (places - first).max(initial=0) >= 63:
            return []
        found.append(Course(way, first, np.bitwise_or.reduce(1 << places - first, axis=0)))
    return found


def tally(puzzle: Puzzle) -> Tally | None:
    """None if the fields outgrow a word, or if the puzzle demands pieces that filling the board does not.

    Nor can it keep track of clashes.
    """
    least, most = stock(puzzle)
    if puzzle.table.twins_clash or (least.any() and puzzle.pool.area != len(puzzle.cells)):
        return None
    return tally_of(most)


def tally_of(most: Numbers) -> Tally | None:
    step, spent, start, bits = np.zeros_like(most), np.zeros_like(most), 0, 0
    for piece, supply in enumerate(most.tolist()):
        if supply != ENDLESS:
            width = (supply - 1).bit_length() + 1
            if bits + width > 63:
                return None
            step[piece], spent[piece] = 1 << bits, 1 << bits + width - 1
            start, bits = start + ((1 << width - 1) - supply << bits), bits + width
    return Tally(start, step, spent, bits)


class SweepState(Struct):
    window: int
    used: int
    page: int
    pending: int  # the page's placements that fit and are still to be tried


class SweepPlacement(Struct):
    window: int
    step: int
    spent: int
    cell: int


class Unsorted(Struct):
    moves: Row[SweepPlacement]
    filled: Row[int]  # [cell]: how many of them are on its pages so far


class Sweep(Struct):
    """A page is up to 64 placements that start at one cell. Every cell has `pages` of them."""

    cell_count: int
    pages: int
    window_bytes: int
    tally_bytes: int
    start: int
    moves: Row[SweepPlacement]  # [64 * page + slot]
    permits: Grid[int]  # [page][256 * byte's place + byte]
    stack: Row[SweepState]
    born: Row[SweepState]
    room: int
    height: int
    found: int
    nodes: int
    # Only a sweep over gaps has these.
    gaps: Row[int]  # [cell]: the window of cells that are left out of the board
    landing: Row[int]  # [cell]: the first cell from there on that is no gap
    goal: int  # a state ends on reaching this cell
    goal_shift: int
    endings: Row[int]  # of the last batch: each one's tally and, so many bits up, its filled cells from the goal on
    ending_count: int

    def __init__(self, course: Course, counts: Tally, piece: Numbers, allowed: Mask) -> None:
        chosen = np.flatnonzero(allowed)
        cell_count = len(course.order)
        pages = max(1, -(-int(np.bincount(course.first[chosen], minlength=1).max()) // 64))
        # The window's first cell is always empty, so it needs no table.
        window_bytes = max(3, -(-int(course.window.max(initial=1) >> 1).bit_length() // 8))
        tally_bytes = max(2, -(-counts.bits // 8))
        room = 16 * BATCH * pages
        super().__init__(
            cell_count=cell_count,
            pages=pages,
            window_bytes=window_bytes,
            tally_bytes=tally_bytes,
            start=counts.start,
            moves=SweepPlacement.blanks(64 * pages * (cell_count + 1)),
            permits=np.empty((pages * (cell_count + 1), 256 * (window_bytes + tally_bytes)), np.int64),
            stack=SweepState.blanks(room + (BATCH + cell_count + 1) * pages),
            born=SweepState.blanks(BATCH * pages + 1),
            room=room,
        )
        self._expected: float | None = None
        rows = np.stack([course.window, counts.step[piece], counts.spent[piece], course.first], axis=1)[chosen]
        _tabulate(self, Unsorted(moves=rows, filled=np.zeros(cell_count + 1, np.int64)))

    @property
    def finished(self) -> bool:
        return self.height == 0

    def advance(self, wanted: int) -> None:
        _sweep(self, wanted)

    def fraction(self) -> float:
        self._expected = self._expected or self.expected_nodes(20_000)
        return min(self.nodes / max(self._expected, 1), 0.99)

    def expected_nodes(self, probes: int) -> float:
        return _expected_nodes(self, probes)


@kernel
def _tabulate(sweep: Sweep, unsorted: Unsorted) -> None:
    for n in range(len(unsorted.moves)):
        move = unsorted.moves[n]
        sweep.moves[64 * sweep.pages * move.cell + unsorted.filled[move.cell]] = move
        unsorted.filled[move.cell] += 1
    for page in range(sweep.pages * (sweep.cell_count + 1)):
        for place in range(sweep.window_bytes + sweep.tally_bytes):
            _tabulate_byte(sweep, page, place)
    begin(sweep, 0, 0)


@helper
def begin(sweep: Sweep, cell: int, window: int) -> None:
    pages, ahead, tallied = sweep.pages, sweep.window_bytes, sweep.tally_bytes
    sweep.height = _offer(sweep, sweep.stack, 0, cell, window, sweep.start, pages, ahead, tallied)


@helper
def _tabulate_byte(sweep: Sweep, page: int, place: int) -> None:
    """Finds what each single bit bars, and from that what each byte permits."""
    permits, present = after(sweep.permits[page], 256 * place), 0
    for bit in range(8):
        permits[1 << bit] = -1
    for slot in range(64):
        move = sweep.moves[64 * page + slot]
        present |= (move.window & 1) << slot
        ahead = sweep.window_bytes
        needs = move.window >> 8 * place + 1 if place < ahead else move.spent >> 8 * (place - ahead)
        for bit in members(needs & 255):
            permits[1 << bit] &= ~(1 << slot)
    permits[0] = present
    for bit in range(8):
        alone, above = permits[1 << bit], after(permits, 1 << bit)
        for lower in range(1 << bit):
            above[lower] = permits[lower] & alone


@inlined
def _offer(
    sweep: Sweep,
    out: Row[SweepState],
    count: int,
    cell: int,
    window: int,
    used: int,
    pages: int,
    ahead: int,
    tallied: int,
) -> int:
    """Appends a state for each of the cell's pages on which something fits, and returns the new count."""
    for nth in range(pages):
        page = cell * pages + nth
        permits, fitting = sweep.permits[page], -1
        for place in range(ahead):
            fitting &= permits[256 * place + (window >> 8 * place + 1 & 255)]
        for place in range(tallied):
            fitting &= permits[256 * (ahead + place) + (used >> 8 * place & 255)]
        state = out[count]
        state.window, state.used, state.page, state.pending = window, used, page, fitting
        count += fitting != 0
    return count


@inlined
def _expand(sweep: Sweep, pages: int, ahead: int, tallied: int, gapped: bool) -> None:
    """Tries one placement from each of the top states. Past `room` it takes one state, to bound the stack."""
    stack, moves, born, top, last = sweep.stack, sweep.moves, sweep.born, sweep.height, sweep.cell_count
    gaps, landing, endings, goal, goal_shift = sweep.gaps, sweep.landing, sweep.endings, sweep.goal, sweep.goal_shift
    kept = bottom = max(0, top - (BATCH if top < sweep.room else 1))
    births = found = 0
    for n in range(bottom, top):
        window, used, page, pending = stack[n].window, stack[n].used, stack[n].page, stack[n].pending
        slot = lowest(pending)
        rest = stack[kept]
        rest.window, rest.used, rest.page, rest.pending = window, used, page, pending ^ 1 << slot
        kept += pending != 1 << slot
        move = moves[64 * page + slot]
        window |= move.window
        filled = lowest(~window)
        cell, window, used = move.cell + filled, shift_down(window, filled), used + move.step
        if gapped:
            cell = landing[cell]
            window |= gaps[cell]
            past = max(0, cell - goal)
            endings[found] = used | ((window + 1 << past) - 1) << goal_shift
            cell = last if cell >= goal else cell
        found += cell == last
        births = _offer(sweep, born, births, cell, window, used, pages, ahead, tallied)
    sweep.ending_count = found
    copy(after(stack, kept), born, births)
    sweep.height, sweep.found, sweep.nodes = kept + births, sweep.found + found, sweep.nodes + top - bottom


@inlined
def expand(sweep: Sweep, gapped: bool) -> None:
    """The common sizes are spelled out, so that the compiler unrolls their loops."""
    if sweep.pages > 1 or sweep.tally_bytes > 2 or sweep.window_bytes > 5:
        _expand(sweep, sweep.pages, sweep.window_bytes, sweep.tally_bytes, gapped)
    elif sweep.window_bytes == 3:
        _expand(sweep, 1, 3, 2, gapped)
    elif sweep.window_bytes == 4:
        _expand(sweep, 1, 4, 2, gapped)
    else:
        _expand(sweep, 1, 5, 2, gapped)


@helper
def expand_over_gaps(sweep: Sweep) -> None:
    expand(sweep, True)


@kernel
def _sweep(sweep: Sweep, wanted: int) -> None:
    until = sweep.nodes + NODES_PER_SLICE // sweep.pages
    while sweep.height and sweep.found < wanted and sweep.nodes < until:
        expand(sweep, False)


@kernel
def _expected_nodes(sweep: Sweep, probes: int) -> float:
    """Knuth's estimate, from random paths down the search."""
    nodes, random, born = 0.0, SEED, sweep.born
    for _ in range(probes):
        cell, window, used, width = 0, 0, sweep.start, 1.0
        for _ in range(sweep.cell_count):
            states = _offer(sweep, born, 0, cell, window, used, sweep.pages, sweep.window_bytes, sweep.tally_bytes)
            if not states:
                break
            random = next_random(random)
            state = born[random_below(random, states)]
            pending = state.pending
            width *= states * size(pending)
            nodes += width
            random = next_random(random)
            for _ in range(random_below(random, size(pending))):
                pending ^= 1 << lowest(pending)
            move = sweep.moves[64 * state.page + lowest(pending)]
            filled = lowest(~(window | move.window))
            cell, window, used = cell + filled, shift_down(window | move.window, filled), used + move.step
    return nodes / probes
