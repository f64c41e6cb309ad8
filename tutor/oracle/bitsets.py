"""Exact cover on bit sets of options, branching on the item with fewest. Best on ragged boards.

Each level lists only the words that still hold a live option, so deep nodes are cheap and nothing is undone.
"""

import numpy as np

from tutor.native.jit import helper, inlined, kernel
from tutor.native.structs import Grid, Row, Struct
from tutor.oracle.engine import fraction_done, next_random, random_below
from tutor.oracle.problem import ENDLESS, ExactCover
from tutor.puzzle.table import Mask, Numbers
from tutor.support.bits import lowest, size

WORK_PER_SLICE = 10_000_000
# Words in the widest vector, and about how much faster vectors count.
LANES, VECTOR_GAIN = 8, 4
PLACE_BITS = 20
SEED = 0x2545F4914F6CDD1D


class Word(Struct):
    """Which of the options numbered from 64 * `index` are live."""

    index: int
    live: int


class BitsetsLevel(Struct):
    word_count: int
    open_count: int
    item: int
    choices: int
    tried: int
    at: int  # the word whose options are being tried
    pending: int
    option: int


class Bitsets(Struct):
    starts: Row[int]
    entries: Row[int]
    holders: Grid[int]  # [word index][item]: the options that hold the item
    words: Grid[Word]  # [depth]
    open: Grid[int]  # [depth]: primary items still to cover
    levels: Row[BitsetsLevel]
    counts: Row[int]  # [item]
    primary: int
    depth: int
    found: int
    work: int
    random: int

    def __init__(self, problem: ExactCover, allowed: Mask) -> None:
        live = packed(allowed)
        words = np.empty((problem.primary + 1, len(live) + 4, 2), np.int64)
        words[0, :-4, 0], words[0, :-4, 1] = np.arange(len(live)), live
        open_items = np.empty((problem.primary + 1, problem.primary), np.int64)
        open_items[0] = np.arange(problem.primary)
        super().__init__(
            starts=problem.starts,
            entries=problem.entries,
            holders=np.zeros((len(live), problem.items + LANES), np.int64),
            counts=np.zeros(problem.primary + LANES, np.int64),
            primary=problem.primary,
            words=words,
            open=open_items,
            levels=BitsetsLevel.blanks(problem.primary + 1),
            random=SEED,
        )
        _index(self, len(problem), len(live), problem.primary)

    @staticmethod
    def suits(problem: ExactCover) -> bool:
        """Past these sizes the sets are mostly zeros, and dancing links does better."""
        most = 1_000_000_000 if problem.primary <= 16 else 20_000_000  # So shallow a search has no time to thin them.
        return problem.quotas is None and problem.primary <= 1200 and len(problem) * problem.items <= most

    @property
    def finished(self) -> bool:
        return self.depth < 0

    def advance(self, wanted: int, work: int = WORK_PER_SLICE) -> None:
        _search(self, wanted, work)

    def fraction(self) -> float:
        path = self.array("levels")[: self.depth + 1]
        return fraction_done(path[:, BitsetsLevel.slot("tried")], path[:, BitsetsLevel.slot("choices")])

    def solution(self) -> list[int]:
        return list(self.array("levels")[: self.depth + 1, BitsetsLevel.slot("option")].tolist())

    def expected_work(self, probes: int) -> float:
        """Call it before the search begins."""
        return _expected_work(self, probes)


def packed(mask: Mask) -> Numbers:
    words = np.zeros(len(mask) // 64 + 1, np.int64)
    as_bytes = np.packbits(mask, bitorder="little")
    words.view(np.uint8)[: len(as_bytes)] = as_bytes
    return words


@kernel
def _index(search: Bitsets, options: int, word_count: int, primary: int) -> None:
    for option in range(options):
        holders = search.holders[option >> 6]
        for entry in range(search.starts[option], search.starts[option + 1]):
            holders[search.entries[entry]] |= 1 << (option & 63)
    search.levels[0].word_count, search.levels[0].open_count = word_count, primary
    branch(search, 0)


@kernel
def _search(search: Bitsets, wanted: int, work: int) -> None:
    explore(search, wanted, work, wanted == ENDLESS)


@kernel
def _expected_work(search: Bitsets, probes: int) -> float:
    return sampled_tree(search, probes)[1]


@helper
def explore(search: Bitsets, wanted: int, work: int, in_bulk: bool) -> int:
    """Searches on, and returns the number of options that it tried. `in_bulk` counts a last item's without trying."""
    depth, until, nodes = search.depth, search.work + work, 0
    while depth >= 0 and search.found < wanted and search.work < until:
        level = search.levels[depth]
        if level.tried == level.choices:
            depth -= 1
            continue
        if in_bulk and level.open_count == 1:
            search.found, level.tried = search.found + level.choices, level.choices
            continue
        nodes += 1
        if not _take(search, depth, _next_option(search, depth)):
            search.found += 1
        elif branch(search, depth + 1):
            depth += 1
    search.depth = depth
    return nodes


@helper
def sampled_tree(search: Bitsets, probes: int) -> tuple[float, float]:
    """Knuth's estimate of the search's nodes and work, from random paths down it."""
    nodes = work = 0.0
    for _ in range(probes):
        depth, width = 0, 1.0
        _rewind(search.levels[0])
        going = search.levels[0].choices > 0
        while going:
            before, choices = search.work, search.levels[depth].choices
            width *= choices
            search.random = next_random(search.random)
            for _ in range(random_below(search.random, choices)):
                _next_option(search, depth)
            going = _take(search, depth, _next_option(search, depth)) > 0 and branch(search, depth + 1) > 0
            depth, nodes, work = depth + 1, nodes + width, work + width * (search.work - before)
    _rewind(search.levels[0])
    return nodes / probes, work / probes


@helper
def branch(search: Bitsets, depth: int) -> int:
    """Readies a level to try the options of its scarcest item, and returns how many there are."""
    level, words, items = search.levels[depth], search.words[depth], search.open[depth]
    holders, word_count, counts = search.holders, level.word_count, search.counts
    # A count with its item's place in the low bits, so that the least needs no branch to find.
    least = ENDLESS
    if search.primary < VECTOR_GAIN * level.open_count:
        _count_every_item(search, words, word_count)
        for at in range(level.open_count):
            least = min(least, counts[items[at]] << PLACE_BITS | at)
    else:
        for at in range(level.open_count):
            count = 0
            for n in range(word_count):
                count += size(words[n].live & holders[words[n].index][items[at]])
            least = min(least, count << PLACE_BITS | at)
            if not count:
                break
    fewest, at = least >> PLACE_BITS, least & (1 << PLACE_BITS) - 1
    search.work += (level.open_count if fewest else at + 1) * (word_count + 2) + 40
    level.item, level.choices = items[at], fewest
    _rewind(level)
    return fewest


@inlined
def _count_every_item(search: Bitsets, words: Row[Word], word_count: int) -> None:
    """Four words at a time, and for covered items too, which keeps the inner loop in vector instructions."""
    counts, holders, padded = search.counts, search.holders, search.primary + LANES - 1 & -LANES
    for n in range(word_count, word_count + 4):
        words[n].index = words[n].live = 0
    for n in range(0, max(word_count, 1), 4):
        a, b, c, d, so_far = words[n].live, words[n + 1].live, words[n + 2].live, words[n + 3].live, -min(n, 1)
        in_a, in_b = holders[words[n].index], holders[words[n + 1].index]
        in_c, in_d = holders[words[n + 2].index], holders[words[n + 3].index]
        for item in range(padded):
            more = size(a & in_a[item]) + size(b & in_b[item]) + size(c & in_c[item]) + size(d & in_d[item])
            counts[item] = (counts[item] & so_far) + more


@helper
def _rewind(level: BitsetsLevel) -> None:
    level.tried, level.at, level.pending = 0, -1, 0


@helper
def _next_option(search: Bitsets, depth: int) -> int:
    level, words = search.levels[depth], search.words[depth]
    while not level.pending:
        level.at += 1
        level.pending = words[level.at].live & search.holders[words[level.at].index][level.item]
    level.option = 64 * words[level.at].index + lowest(level.pending)
    level.pending ^= 1 << lowest(level.pending)
    level.tried += 1
    return level.option


@helper
def _take(search: Bitsets, depth: int, option: int) -> int:
    """Fills the next level with what the option leaves, and returns the number of items still open."""
    level, below = search.levels[depth], search.levels[depth + 1]
    entries, first, last = search.entries, search.starts[option], search.starts[option + 1]
    words, left, kept = search.words[depth], search.words[depth + 1], 0
    for n in range(level.word_count):
        index, live = words[n].index, words[n].live
        holders = search.holders[index]
        for entry in range(first, last):
            live &= ~holders[entries[entry]]
        left[kept].index, left[kept].live = index, live
        kept += live != 0
    below.word_count = kept
    items, still, kept = search.open[depth], search.open[depth + 1], 0
    holders, bit = search.holders[option >> 6], option & 63
    for n in range(level.open_count):
        still[kept] = items[n]
        kept += ~holders[items[n]] >> bit & 1
    below.open_count = kept
    return kept


def unpacked(words: Numbers) -> list[int]:
    """The members of a set that `packed` made."""
    return list(np.flatnonzero(np.unpackbits(words.view(np.uint8), bitorder="little")).tolist())
