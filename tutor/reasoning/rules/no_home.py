"""A {piece} that must be used, and has no place left, is a dead end."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.steps import HOMES
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


def words(reason: Reason[None]) -> str:
    return "So it has no home." if reason.way_count else ""


RULE = Rule("no-home", __doc__, (HOMES,), apply, words, said_by_the_ways, essential=True)
