"""In a narrow passage, a string must take from each side just that side's remainder."""

from tutor.proof.tariff import REMAINDERS, counting_load
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.rules.stranding_join import joining_load
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import (
    View,
    chosen_doors,
    contradict,
    last_decided,
    note,
    part,
    pay,
    pay_to_count,
    subject,
)
from tutor.support.bits import NO_CELLS, members, single, size
from tutor.support.english import listed


def apply(view: View) -> None:
    unit, owed, counted, largest = view.board.unit, 0, 0, 0
    for n in range(view.side_count):
        owed += size(view.sides[n]) % unit
        counted, largest = counted + counting_load(view.sides[n]), max(largest, counting_load(view.sides[n]))
    load = REMAINDERS + counted - largest
    if size(subject(view)) + owed > unit:
        if pay(view, load - 1) and contradict(view):
            for n in range(view.side_count):
                note(view, Area(view.sides[n]))
        return
    for n in range(view.side_count):
        side = view.sides[n]
        for cell in members(side & chosen_doors(view) if pay_to_count(view, load - 1, side, 0) else NO_CELLS):
            if size(view.position.string[cell]) > size(side) % unit and part(view, last_decided(view), single(cell)):
                note(view, Area(side))
                pay(view, min(load, joining_load(view, cell, False)) - 1)
                return


def words(reason: Reason[Area]) -> str:
    say, sides = reason.say, [side.cells for side in reason.records]
    if reason.is_contradiction:
        spare = [size(side) % say.unit for side in sides]
        return (
            f"{reason.then}{reason.subject} stands between {listed(map(say.region, sides))}. "
            f"To leave multiples of {say.unit} it must take {' + '.join(map(str, spare))} = {sum(spare)} of them, "
            f"but it has room for only {say.unit - size(reason.string)} more."
        )
    side, parted = sides[0], say.strings(reason.parted, "or")
    start = f"Beyond {reason.subject} lie {say.region(side)}, with no other way out."
    if size(side) % say.unit == 0:
        return f"{start} That is a multiple of {say.unit} already, so it takes none of them, and cannot join {parted}."
    return f"{start} To leave a multiple of {say.unit} it must take just {size(side) % say.unit}, so not {parted}."


def caption(reason: Reason[Area]) -> str:
    say, sides, subject = reason.say, [side.cells for side in reason.records], reason.it
    if reason.is_contradiction:
        return f"{subject} must take {reason.overfilled_by(reason.string, sides)}: too many for one {say.piece}."
    spare, other = size(sides[0]) % say.unit, reason.pen.name(reason.parted[0])
    start = f"Only {subject} leads to {reason.pen.shade(sides[0])}"
    if not spare:
        return f"{start}. That is a multiple of {say.unit}, so it takes none: a wall at {other}."
    return f"{start}. To leave a multiple of {say.unit} it takes just {spare}, and {other} is larger: a wall."


def together(reasons: list[Reason[Area]]) -> str:
    (side,), unit, subject = reasons[0].seen, reasons[0].say.unit, reasons[0].it
    start = f"Only {subject} leads to {reasons[0].pen.shade(side)}"
    if spare := size(side) % unit:
        return f"{start}. To leave a multiple of {unit} it takes just {spare}, so walls keep larger strings out."
    return f"{start}. That is a multiple of {unit}, so it takes none: walls."


RULE = Rule("remainders", __doc__, (STRING,), apply, words, caption, Area, one_size, together=together)
