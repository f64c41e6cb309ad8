"""A closed area must be a multiple of the {piece} size."""

from tutor.proof.tariff import CELLS_PER_POINT
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import size
from tutor.support.english import counted


def apply(view: View) -> None:
    if size(view.area) % view.board.unit and contradict(view):
        pay(view, size(view.area) // CELLS_PER_POINT)
        note(view, Area(view.area))


def words(reason: Reason[Area]) -> str:
    (area,), say = reason.seen, reason.say
    if area == say.everywhere:
        return f"The board has {counted(size(area), 'cell')}, and {size(area)} is no multiple of {say.unit}."
    return f"A closed area has {say.region(area)}, and {size(area)} is no multiple of {say.unit}."


def caption(reason: Reason[Area]) -> str:
    if reason.seen.cells == reason.say.everywhere:
        return f"The board has {reason.pen.count(reason.seen.cells)} cells, which is no multiple of {reason.say.unit}."
    return f"Walls cut off {reason.cannot_fill(reason.seen.cells)}."


RULE = Rule("odd-area", __doc__, (AREA,), apply, words, caption, Area, one_size)
