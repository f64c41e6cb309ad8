"""A string that can reach exactly enough cells for a {piece} takes them all."""

from tutor.reasoning.rules.rule import AT_A_GLANCE, Area, Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, join, note
from tutor.support.bits import size


def apply(view: View) -> None:
    if size(view.room) == view.board.unit and join(view, view.focus, view.room):
        note(view, Area(view.room))


RULE = Rule(
    "just-enough-room", __doc__, (STRING,), apply, Area, one_size, routine=True, obvious=True, glance=AT_A_GLANCE
)
