"""If a wall would close off an area that is no multiple of the {piece} size, there is no wall."""

from typing import NamedTuple

from tutor.proof.tariff import CELLS_PER_POINT
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import (
    View,
    chosen_doors,
    doors,
    is_one_string,
    join,
    last_decided,
    note,
    pay_to_count,
    subject,
)
from tutor.support.bits import Cells, size


class Cut(NamedTuple):
    link: Cells
    side: Cells


def apply(view: View) -> None:
    for n in range(view.side_count):
        side, rest = view.sides[n], subject(view)
        link = side & doors(view)
        if size(side) % view.board.unit and is_one_string(view.position, link) and link & chosen_doors(view):
            for other in range(view.side_count):
                rest |= view.sides[other] & ~side
            shut = rest if size(rest) < size(side) and size(rest) % view.board.unit else side
            if pay_to_count(view, size(shut) // CELLS_PER_POINT, shut, view.board.unit) and join(
                view, last_decided(view), link
            ):
                note(view, Cut(link, shut))
                return


RULE = Rule("stranding-cut", __doc__, (STRING,), apply, Cut, one_size)
