"""A {piece} that must be used, and has no place left, is a dead end."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


RULE = Rule("no-home", __doc__, (HOMES,), apply, essential=True)
