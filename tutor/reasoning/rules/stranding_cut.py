"""If a wall would close off an area that is no multiple of the {piece} size, there is no wall."""

from typing import NamedTuple

from tutor.bits import size
from tutor.native.cells import Cells
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, is_one_string, join, note


class Cut(NamedTuple):
    link: Cells
    side: Cells


def apply(view: View) -> None:
    for n in range(view.side_count):
        side = view.sides[n]
        link = side & doors(view)
        if size(side) % view.board.unit and is_one_string(view.position, link) and join(view, view.focus, link):
            note(view, Cut(link, side))
            return


def words(reason: Reason[Cut]) -> str:
    (link, side), say = reason.seen, reason.say
    if reason.again:
        return f"The same goes for {say.string(link)}, where a wall would close off {size(side)}."
    return (
        f"A wall between {reason.subject} and {say.string(link)} would close off {say.region(side)}, "
        f"and {size(side)} is no multiple of {say.unit}. So they join."
    )


RULE = Rule("stranding-cut", __doc__, (STRING,), apply, words, Cut, one_size)
