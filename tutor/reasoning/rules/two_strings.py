"""Two strings must both become {pieces}, so keep only the ways of one that let the other be finished."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import PAIR
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


RULE = Rule("two-strings", __doc__, (PAIR,), apply)
