"""Counts the tilings of all the boards in a box, a family at a time.

In sweep order, the last cells of the box are its tail and the rest its head. A family is the boards with the same
holes in the head. One sweep of the head serves them all, and `tails.py` knows the ways to finish from where it ends.
Of a board's images, the one with most holes in the tail stands for the rest, which makes families large.
"""

import numpy as np

from tutor.native.cells import pack, unpack
from tutor.native.jit import helper, kernel
from tutor.native.structs import Grid, Row, Struct
from tutor.oracle.problem import ENDLESS, stock
from tutor.oracle.sweep import BATCH, Course, Sweep, Tally, begin, courses, expand_over_gaps, tally_of
from tutor.oracle.tails import Tails, finishes
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import symmetries
from tutor.support.bits import NO_CELLS, Cells, bit_set, has, lowest, size
from tutor.support.errors import InputError, Unmet
from tutor.support.flooding import flood

WORK_PER_SLICE = 5_000_000
LONGEST_TAIL = 21
HALF = 11  # A tail's holes are looked up in two halves of this many bits.
STRANGER = -1
# A family that takes more nodes than this for each undecided board is searched for boards that fall apart.
NODES_BEFORE_SIFTING = 100


class Box:
    """A puzzle whose cells are the whole box, renumbered in sweep order."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.size = puzzle, len(puzzle.cells)
        ways, counts = courses(puzzle), tally_of(np.append(stock(puzzle)[1], LONGEST_TAIL))
        if not ways or not counts:
            raise InputError("a census takes up to 57 kinds of piece, and pieces that span under 63 cells of the box")
        self.course = ways[0]
        place = np.argsort(self.course.order)
        self.moves = [list(range(self.size))]
        self.moves += [place[np.array(symmetry.cells)[self.course.order]].tolist() for symmetry in symmetries(puzzle)]
        self.adjacent = [bit_set(place[puzzle.neighbours[cell]].tolist()) for cell in self.course.order]
        longest = min(LONGEST_TAIL, 63 - counts.bits, self.size * 2 // 5)
        # A tail of whole lines is its own mirror image, so half the heads can be skipped at a glance.
        self.tail = max(range(longest + 1), key=lambda length: (length > longest // 2 and self._kept(length), length))
        self.head = self.size - self.tail

    def _kept(self, length: int) -> int:
        return sum(min(move[self.size - length :]) == self.size - length for move in self.moves)

    def board(self, holes: int) -> Puzzle:
        cells = (self.puzzle.cells[cell] for place, cell in enumerate(self.course.order) if not has(holes, place))
        return Puzzle(tuple(sorted(cells)), self.puzzle.box, self.puzzle.pool)


class Sums(Struct):
    boards: int
    solvable: int
    unique: int
    tilings: int
    most_tilings: int


class Families(Struct):
    """Motion 0 is the identity."""

    sweep: Sweep
    tails: Tails
    totals: Sums
    unit: int
    head: int
    tail: Cells
    everywhere: Cells
    adjacent: Row[Cells]
    motions: int
    images: Grid[Cells]  # [motion][cell]
    tail_images: Grid[Cells]  # [motion][which half, and its holes]
    head_images: Row[Cells]  # [motion]
    keeps_tail: Row[int]  # [motion]
    head_holes: Row[int]  # ascending, and then one more entry that holds `head`
    head_hole_count: int
    heads_left: int
    patterns: Row[int]  # each way to put the other holes in the tail
    pattern_count: int
    tail_hole_count: int
    members: Row[int]
    member_count: int
    tilings: Row[int]  # [pattern]
    enough: int
    undecided: int
    began: int
    uniques: Row[Cells]
    unique_count: int
    work: int

    def __init__(self, box: Box, tail_holes: int, enough: int) -> None:
        """`enough` tilings decide a board."""
        everything = np.arange(1 << box.tail)
        patterns = everything[np.bitwise_count(everything) == tail_holes]
        halves = [[_unions(move[box.head + start :][:HALF]) for start in (0, HALF)] for move in box.moves]
        super().__init__(
            sweep=_sweep_with_holes(box, tail_holes, box.head),
            tails=Tails(_sweep_with_holes(box, tail_holes, box.size), box.head),
            totals=Sums(),
            unit=box.puzzle.pool.unit,
            head=box.head,
            tail=bit_set(range(box.head, box.size)),
            everywhere=bit_set(range(box.size)),
            adjacent=pack(box.adjacent),
            motions=len(box.moves),
            images=np.stack([pack([1 << cell for cell in move]) for move in box.moves]),
            tail_images=np.stack([pack(low + high) for low, high in halves]),
            head_images=pack([0] * len(box.moves)),
            keeps_tail=np.array([min(move[box.head :], default=box.head) == box.head for move in box.moves], np.int64),
            patterns=patterns,
            pattern_count=len(patterns),
            tail_hole_count=tail_holes,
            members=np.empty_like(patterns),
            tilings=np.full(1 << box.tail, STRANGER),
            enough=enough,
            uniques=np.empty((2 * len(patterns) + 1000, 2), np.int64),
        )

    def visit(self, first: list[int], heads: int) -> None:
        """Starts afresh on so many heads in colexicographic order, from the one with these holes."""
        self.hold("head_holes", np.array([*first, self.head], np.int64))
        self.array("tilings")[self.array("members")[: self.member_count]] = STRANGER
        self.member_count = 0
        self.head_hole_count, self.heads_left, self.totals = len(first), heads, Sums()

    def advance(self, listing: bool = False) -> list[int]:
        """Works for some milliseconds. If `listing`, it returns the holes of the unique boards that it finished."""
        _advance(self)
        if self.tails.overflowed:
            raise Unmet("these pieces fill a corner of the box in too many ways for a census")
        return list(map(unpack, self.array("uniques")[: self.unique_count * listing]))


def _unions(cells: list[int]) -> list[int]:
    sets = [0]
    for cell in cells:
        sets += [others | 1 << cell for others in sets]
    return sets + [0] * ((1 << HALF) - len(sets))


def _sweep_with_holes(box: Box, holes: int, goal: int) -> Sweep:
    """In the tail it may lay a hole like a piece, and it notes where above its tally."""
    most = stock(box.puzzle)[1]
    counts = tally_of(np.append(most, holes or ENDLESS))
    assert counts
    offsets = np.arange(box.tail if holes else 0)
    kinds = np.append(box.puzzle.table.piece, np.full_like(offsets, len(most)))
    step = counts.step[kinds]
    step[len(box.puzzle.table) :] += 1 << counts.bits + offsets
    order, first, window = box.course
    course = Course(order, np.append(first, box.head + offsets), np.append(window, np.ones_like(offsets)))
    each = Tally(counts.start, step, counts.spent[kinds], counts.bits)
    sweep = Sweep(course, each, np.arange(len(kinds)), np.ones(len(kinds), bool))
    for field, length in (("gaps", box.size + 1), ("landing", box.size + 1), ("endings", BATCH + 1)):
        sweep.hold(field, np.zeros(length, np.int64))
    sweep.goal, sweep.goal_shift, sweep.array("landing")[:] = goal, counts.bits, range(box.size + 1)
    return sweep


@kernel
def _advance(families: Families) -> None:
    sweep = families.sweep
    until, families.unique_count = families.work + sweep.nodes + WORK_PER_SLICE, 0
    while families.heads_left and families.work + sweep.nodes < until:
        if not families.member_count:
            _gather(families)
        while families.undecided and sweep.height and families.work + sweep.nodes < until:
            expand_over_gaps(sweep)
            _credit(families)
        if not (families.undecided and sweep.height):
            _sum_up(families)
            _next_head(families)
            if families.unique_count >= families.pattern_count + 1000:
                break


@helper
def _gather(families: Families) -> None:
    """Lists the boards of this head that stand for their images, and readies the sweep."""
    families.undecided = 0
    families.work += 20
    for motion in range(families.motions):
        image = NO_CELLS
        for n in range(families.head_hole_count):
            image |= families.images[motion][families.head_holes[n]]
        families.head_images[motion] = image
        outranked = families.keeps_tail[motion] and _comes_first(image, families.head_images[0])
        if outranked or size(image & families.tail) > families.tail_hole_count:
            return
    for n in range(families.pattern_count):
        if _stands_for_its_images(families, families.patterns[n]):
            families.members[families.undecided] = families.patterns[n]
            families.tilings[families.patterns[n]] = 0
            families.undecided += 1
    families.work += families.pattern_count
    families.member_count = families.undecided
    sweep, window = families.sweep, 0
    landing = sweep.landing[sweep.cell_count] = sweep.cell_count
    for cell in range(sweep.cell_count - 1, -1, -1):
        gap = has(families.head_images[0], cell)
        landing, window = landing if gap else cell, (window << 1 | gap) & (1 << 62) - 1
        sweep.landing[cell], sweep.gaps[cell] = landing, window
    families.began = sweep.nodes if families.enough < ENDLESS else ENDLESS
    if landing < families.head:
        begin(sweep, landing, sweep.gaps[landing])
    else:
        sweep.height, sweep.endings[0], sweep.ending_count = 0, sweep.start, 1
        _credit(families)


@helper
def _comes_first(holes: Cells, others: Cells) -> bool:
    return lowest(holes & ~others) < lowest(others & ~holes)


@helper
def _holes(families: Families, motion: int, pattern: int) -> Cells:
    halves = families.tail_images[motion]
    return families.head_images[motion] | halves[pattern & (1 << HALF) - 1] | halves[(1 << HALF) + (pattern >> HALF)]


@helper
def _stands_for_its_images(families: Families, pattern: int) -> bool:
    holes = _holes(families, 0, pattern)
    for motion in range(1, families.motions):
        image = _holes(families, motion, pattern)
        lead = size(image & families.tail) - families.tail_hole_count
        if lead > 0 or (lead == 0 and _comes_first(image, holes)):
            return False
    return True


@helper
def _credit(families: Families) -> None:
    sweep, tails = families.sweep, families.tails
    for n in range(sweep.ending_count):
        known = finishes(tails, sweep.endings[n])
        for at in range(known.first, known.end):
            pattern = tails.patterns[at]
            if families.tilings[pattern] != STRANGER:
                families.tilings[pattern] += 1
                families.undecided -= families.tilings[pattern] == families.enough
    families.work, tails.sweep.nodes = families.work + tails.sweep.nodes, 0
    if sweep.nodes - families.began > NODES_BEFORE_SIFTING * (families.undecided + 20):
        families.began = ENDLESS
        for n in range(families.member_count):
            pattern = families.members[n]
            if not families.tilings[pattern] and _falls_apart(families, _holes(families, 0, pattern)):
                families.undecided -= 1


@helper
def _falls_apart(families: Families, holes: Cells) -> bool:
    """Has the board a part that is no multiple of the piece size?"""
    unseen = families.everywhere & ~holes
    while unseen:
        unseen &= ~flood(families.adjacent, lowest(unseen), unseen, unseen)
        if size(unseen) % families.unit:
            return True
    return False


@helper
def _sum_up(families: Families) -> None:
    totals = families.totals
    for n in range(families.member_count):
        pattern = families.members[n]
        tilings, families.tilings[pattern] = families.tilings[pattern], STRANGER
        totals.solvable += tilings > 0
        totals.tilings += tilings
        totals.most_tilings = max(totals.most_tilings, tilings)
        if tilings == 1:
            totals.unique += 1
            families.uniques[families.unique_count] = _holes(families, 0, pattern)
            families.unique_count += 1
    totals.boards += families.member_count
    families.member_count = 0


@helper
def _next_head(families: Families) -> None:
    families.heads_left -= 1
    holes = families.head_holes
    for n in range(families.head_hole_count):
        holes[n] += 1
        if holes[n] < holes[n + 1]:
            return
        holes[n] = n
