"""A {piece} that must be used, and has one place left, goes there."""

from tutor.reasoning.rules.only_way import place_sole_ways
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.steps import HOMES
from tutor.reasoning.state.view import View


def apply(view: View) -> None:
    place_sole_ways(view)


def words(reason: Reason[None]) -> str:
    return "So it goes there."


RULE = Rule("one-home", __doc__, (HOMES,), apply, words, said_by_the_ways)
