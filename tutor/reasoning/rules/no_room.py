"""A string that cannot reach enough cells for a {piece} is a dead end."""

from tutor.reasoning.rules.rule import Area, Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, note
from tutor.support.bits import size


def apply(view: View) -> None:
    if size(view.room) < view.board.unit and contradict(view):
        note(view, Area(view.room))


RULE = Rule("no-room", __doc__, (STRING,), apply, Area, one_size, routine=True)
