"""A string whose every way needs a {piece} that is already taken is a dead end."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import TAKEN, View, contradict


def apply(view: View) -> None:
    for n in range(view.way_count):
        if view.ways[n].fate != TAKEN:
            return
    if view.way_count:
        contradict(view)


def words(reason: Reason[None]) -> str:
    return f"So no {reason.say.piece} is left for it."


RULE = Rule("piece-taken", __doc__, (WAYS,), apply, words, said_by_the_ways)
