"""The ways to finish a box's tail, each as its pattern of holes. They are worked out once, and serve every head."""

import numpy as np

from tutor.native.cells import shift_down
from tutor.native.jit import helper, inlined
from tutor.native.structs import Row, Struct
from tutor.oracle.sweep import Sweep, begin, expand_over_gaps
from tutor.support.bits import lowest

SLOT_BITS = 20
# It forgets all when half the slots or an eighth of the patterns are used.
MOST_PATTERNS = 1 << 25
SCATTER = 0x2545F4914F6CDD1D


class Finishes(Struct):
    key: int  # 1 more than the sweep's ending, or 0 in an empty slot
    first: int  # in `patterns`
    end: int


class Tails(Struct):
    sweep: Sweep
    head: int
    slots: Row[Finishes]
    slots_used: int
    patterns: Row[int]
    pattern_count: int
    overflowed: int

    def __init__(self, sweep: Sweep, head: int) -> None:
        slots, patterns = Finishes.blanks(1 << SLOT_BITS), np.empty(MOST_PATTERNS, np.int64)
        super().__init__(sweep=sweep, head=head, slots=slots, patterns=patterns)


@inlined
def finishes(tails: Tails, ending: int) -> Finishes:
    slot = shift_down(ending * SCATTER, 64 - SLOT_BITS)
    while tails.slots[slot].key != ending + 1:
        if not tails.slots[slot].key:
            slot = _work_out(tails, ending, slot)
            break
        slot = slot + 1 & (1 << SLOT_BITS) - 1
    return tails.slots[slot]


@helper
def _work_out(tails: Tails, ending: int, slot: int) -> int:
    if 2 * tails.slots_used > 1 << SLOT_BITS or 8 * tails.pattern_count > MOST_PATTERNS:
        for other in range(1 << SLOT_BITS):
            tails.slots[other].key = 0
        tails.slots_used, tails.pattern_count, slot = 0, 0, shift_down(ending * SCATTER, 64 - SLOT_BITS)
    sweep, known = tails.sweep, tails.slots[slot]
    filled = ending >> sweep.goal_shift
    cell = tails.head + lowest(~filled)
    known.key, known.first, sweep.start = ending + 1, tails.pattern_count, ending & (1 << sweep.goal_shift) - 1
    begin(sweep, cell, filled >> cell - tails.head)
    sweep.endings[0], sweep.ending_count = 0, cell == sweep.cell_count
    while True:
        for n in range(sweep.ending_count):
            tails.patterns[tails.pattern_count] = sweep.endings[n] >> sweep.goal_shift
            tails.overflowed |= tails.pattern_count + 1 == MOST_PATTERNS
            tails.pattern_count += 1 - tails.overflowed
        if not sweep.height:
            break
        expand_over_gaps(sweep)
    known.end, tails.slots_used = tails.pattern_count, tails.slots_used + 1
    return slot
