"""A {piece} that must be used, and has one place left, goes there."""

from tutor.reasoning.rules.only_way import place_sole_ways
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import HOMES
from tutor.reasoning.state.view import View


def apply(view: View) -> None:
    place_sole_ways(view)


RULE = Rule("one-home", __doc__, (HOMES,), apply)
