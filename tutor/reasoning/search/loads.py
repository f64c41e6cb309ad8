"""The load of each kind of step. The search, the trimmer and the tuner all minimise the sum of these.

Two penalties come on top, for what load lets off too lightly.
"""

from tutor.native.jit import helper
from tutor.proof.tariff import (
    FURTHER_CASE,
    GOING_ON,
    JUMP,
    PIECE_SCAN,
    counting_load,
    frame_has_room,
    is_same_count,
    supposing_load,
)
from tutor.reasoning.state.position import holds
from tutor.reasoning.state.steps import HOMES, ORACLE
from tutor.reasoning.state.view import OPEN, STRANDS, STUCK, View
from tutor.support.bits import NO_CELLS, Cells, single, size
from tutor.support.flooding import around

# Beyond its load. A way that is struck out in a list, or a shape known by sight, reads better than a try.
QUICK_TRY_PENALTY = 2
# For each point by which a supposition is too heavy for one frame, through being nested so deep.
OVERWEIGHT_PENALTY = 10
# So high that any proof without an oracle step is preferred.
ORACLE_PENALTY = 1 << 32
# The tuner averages over boards, so there it is just high enough never to be the easy way out.
TUNED_ORACLE_PENALTY = 20_000


@helper
def listing_load(view: View) -> int:
    """What a step by ways costs, beside the 1 of its rule. All the ways of a piece that is out cost 1 together."""
    load, gone = (PIECE_SCAN if view.look == HOMES else view.subject_count) - 1, NO_CELLS
    for number in range(view.way_count):
        way = view.ways[number]
        if way.fate == STUCK:
            load += 1
        elif way.fate in (OPEN, STRANDS):
            load += 1 + (way.first != way.second) + (counting_load(way.stranded) if way.fate == STRANDS else 0)
        else:
            gone |= single(view.board.piece[way.second if holds(view.position.live, way.first) else way.first])
    return load + size(gone)


@helper
def look_at(view: View, spots: Cells) -> int:
    """Moves the reader's eyes, and returns the load of that."""
    sets = view.position.sets
    load = 0 if spots & sets.in_sight else JUMP
    sets.in_sight, sets.last_case, sets.counted = around(view.board.near, spots), NO_CELLS, NO_CELLS
    return load


@helper
def settle_load(view: View, named: Cells) -> None:
    """Adds any jump. A count that goes on from the last is told in its frame, for little."""
    sets = view.position.sets
    is_next = sets.last_rule == view.rule and sets.decided & named != NO_CELLS
    is_like = is_next and is_same_count(sets.counted, view.counted, view.slack)
    goes_on = is_like and frame_has_room(sets.frame_steps, sets.frame_load, GOING_ON)
    view.jump = look_at(view, view.spots | named)
    view.alone = view.load + view.jump
    if goes_on:
        view.load, view.jump, sets.frame_steps, sets.frame_load = (
            GOING_ON,
            0,
            sets.frame_steps + 1,
            sets.frame_load + GOING_ON,
        )
    else:
        sets.frame_steps, sets.frame_load = 1, view.alone
    sets.counted, sets.decided, sets.last_rule = view.counted, named, view.rule


@helper
def supposition_load(view: View, already_open: int, further_case: bool) -> int:
    """For one that is neither told at once nor recalled."""
    load = FURTHER_CASE if further_case else supposing_load(already_open)
    return load + OVERWEIGHT_PENALTY * max(0, load - view.heaviest)


@helper
def idea_penalty(view: View, is_supposing: bool) -> int:
    """Of the step that has just been taken. A dead end belongs to the idea that supposed."""
    return view.idea_load if view.is_idea and not (is_supposing and view.dead_end) else 0


@helper
def statement_load(look: int) -> int:
    return ORACLE_PENALTY if look == ORACLE else 1


def without_oracle(load: int) -> int:
    return load % ORACLE_PENALTY


def for_tuning(load: int) -> int:
    return without_oracle(load) + TUNED_ORACLE_PENALTY * (load // ORACLE_PENALTY)
