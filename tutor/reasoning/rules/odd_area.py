"""A closed area must be a multiple of the {piece} size."""

from tutor.proof.tariff import CELLS_PER_POINT
from tutor.reasoning.rules.rule import Area, Rule, one_size
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import size


def apply(view: View) -> None:
    if size(view.area) % view.board.unit and contradict(view):
        pay(view, size(view.area) // CELLS_PER_POINT)
        note(view, Area(view.area))


RULE = Rule("odd-area", __doc__, (AREA,), apply, Area, one_size, routine=True)
