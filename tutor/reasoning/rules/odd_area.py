"""A closed area must be a multiple of the {piece} size."""

from tutor.bits import size
from tutor.english import counted
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note


def apply(view: View) -> None:
    if size(view.area) % view.board.unit and contradict(view):
        note(view, Area(view.area))


def words(reason: Reason[Area]) -> str:
    (area,), say = reason.seen, reason.say
    if area == say.everywhere:
        return f"The board has {counted(size(area), 'cell')}, and {size(area)} is no multiple of {say.unit}."
    return f"A closed area has {say.region(area)}, and {size(area)} is no multiple of {say.unit}."


RULE = Rule("odd-area", __doc__, (AREA,), apply, words, Area, one_size)
