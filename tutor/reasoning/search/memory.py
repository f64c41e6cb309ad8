"""The arguments that have been told, which cost little to tell again."""

from tutor.native.jit import helper
from tutor.native.structs import Row, Struct
from tutor.reasoning.state.steps import StepRow
from tutor.reasoning.state.view import View
from tutor.support.bits import Cells, Pieces, highest, lowest, size

BUCKETS = 1 << 13
MULTIPLIER = 0x2545F4914F6CDD1D


class Told(Struct):
    """A step, or a supposition with its block."""

    key: int  # a hash of all that it looks at and concludes
    way_marks: Pieces
    weight: int  # its load if nothing in it were recalled
    first_row: int  # where a supposition's steps are kept; NOTHING for any other step
    end_row: int


class Memory(Struct):
    told: Row[Told]
    capacity: int
    settled: int  # how many were told before the steps that are being replayed
    count: int  # with those of the replay
    latest: Row[int]  # [bucket]: the last one entered, which may be forgotten by now
    rows: Row[StepRow]
    row_count: int


@helper
def mixed(key: int, number: int) -> int:
    key = (key ^ number) * MULTIPLIER
    return key ^ key >> 29


@helper
def step_key(view: View) -> int:
    key = mixed(view.look + 1, view.focus)
    if view.spots:
        key = mixed(key, (size(view.spots) * 256 + lowest(view.spots)) * 256 + highest(view.spots))
    for n in range(view.found):
        key = mixed(key, (view.results[n].first * 256 + view.results[n].second) * 8 + view.results[n].kind)
    return key


@helper
def is_told(memory: Memory, key: int, way_marks: Cells, weight: int) -> bool:
    """Has this been told, with no way that is new or reopened, and no larger count?"""
    number = memory.latest[key & (BUCKETS - 1)]
    if number >= memory.count:
        return False
    earlier = memory.told[number]
    return earlier.key == key and weight <= earlier.weight and not way_marks & ~earlier.way_marks


@helper
def enter(memory: Memory, key: int, way_marks: Cells, weight: int, first_row: int, end_row: int) -> None:
    if memory.count < memory.capacity:
        told = memory.told[memory.count]
        told.key, told.way_marks, told.weight, told.first_row, told.end_row = key, way_marks, weight, first_row, end_row
        number = memory.latest[key & (BUCKETS - 1)]
        # One that is settled must outlast the trials that replay it.
        if number >= memory.settled or memory.told[number].key != key:
            memory.latest[key & (BUCKETS - 1)] = memory.count
        memory.count += 1
