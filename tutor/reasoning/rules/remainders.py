"""In a narrow passage, a string must take from each side just that side's remainder."""

from tutor.proof.tariff import REMAINDERS, counting_load
from tutor.reasoning.rules.rule import Area, Rule, one_size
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


RULE = Rule("remainders", __doc__, (STRING,), apply, Area, one_size)
