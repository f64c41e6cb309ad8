"""A string with no way left to become a {piece} is a dead end."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


def words(reason: Reason[None]) -> str:
    return "So nothing fits there." if reason.way_count else ""


RULE = Rule("nothing-fits", __doc__, (WAYS,), apply, words, said_by_the_ways, essential=True)
