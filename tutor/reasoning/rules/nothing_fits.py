"""A string with no way left to become a {piece} is a dead end."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


RULE = Rule("nothing-fits", __doc__, (WAYS,), apply, essential=True)
