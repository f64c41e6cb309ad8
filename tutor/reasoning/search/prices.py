"""What steps cost. The search, the trimmer and the tuner all minimise the sum of these prices, which is load.

Two surcharges come on top, for what load lets off too lightly.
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
QUICK_TRY_PRICE = 2
# For each point by which a supposition is too heavy for one frame, through being nested so deep.
OVERWEIGHT_PRICE = 10
# So high that any proof without an oracle step is preferred.
ORACLE_PRICE = 1 << 32
# The tuner averages over boards, so there it is just high enough never to be the easy way out.
TUNED_ORACLE_PRICE = 20_000


@helper
def listing_price(view: View) -> int:
    """What a step by ways costs, beside the 1 of its rule. All the ways of a piece that is out cost 1 together."""
    price, gone = (PIECE_SCAN if view.look == HOMES else view.subject_count) - 1, NO_CELLS
    for number in range(view.way_count):
        way = view.ways[number]
        if way.fate == STUCK:
            price += 1
        elif way.fate in (OPEN, STRANDS):
            price += 1 + (way.first != way.second) + (counting_load(way.stranded) if way.fate == STRANDS else 0)
        else:
            gone |= single(view.board.piece[way.second if holds(view.position.live, way.first) else way.first])
    return price + size(gone)


@helper
def look_at(view: View, spots: Cells) -> int:
    """Moves the reader's eyes, and returns the price of that."""
    sets = view.position.sets
    price = 0 if spots & sets.in_sight else JUMP
    sets.in_sight, sets.last_case, sets.counted = around(view.board.near, spots), NO_CELLS, NO_CELLS
    return price


@helper
def settle_price(view: View, named: Cells) -> None:
    """Adds any jump. A count that goes on from the last is told in its frame, for little."""
    sets = view.position.sets
    is_next = sets.last_rule == view.rule and sets.decided & named != NO_CELLS
    is_like = is_next and is_same_count(sets.counted, view.counted, view.slack)
    goes_on = is_like and frame_has_room(sets.told, sets.load, GOING_ON)
    view.jump = look_at(view, view.spots | named)
    view.alone = view.price + view.jump
    if goes_on:
        view.price, view.jump, sets.told, sets.load = GOING_ON, 0, sets.told + 1, sets.load + GOING_ON
    else:
        sets.told, sets.load = 1, view.alone
    sets.counted, sets.decided, sets.last_rule = view.counted, named, view.rule


@helper
def supposition_price(view: View, already_open: int, further_case: bool) -> int:
    """For one that is neither told at once nor recalled."""
    price = FURTHER_CASE if further_case else supposing_load(already_open)
    return price + OVERWEIGHT_PRICE * max(0, price - view.heaviest)


@helper
def statement_price(look: int) -> int:
    return ORACLE_PRICE if look == ORACLE else 1


def without_oracle(price: int) -> int:
    return price % ORACLE_PRICE


def for_tuning(price: int) -> int:
    return without_oracle(price) + TUNED_ORACLE_PRICE * (price // ORACLE_PRICE)
