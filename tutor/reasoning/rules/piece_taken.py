"""A string whose every way needs a {piece} that is already taken is a dead end."""

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import TAKEN, View, contradict


def apply(view: View) -> None:
    for n in range(view.way_count):
        if view.ways[n].fate != TAKEN:
            return
    if view.way_count:
        contradict(view)


RULE = Rule("piece-taken", __doc__, (WAYS,), apply)
