"""Two strings must both become {pieces}, so keep only the ways of one that let the other be finished."""

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.steps import PAIR
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.open_count:
        contradict(view)


def words(reason: Reason[None]) -> str:
    return "So they cannot both be covered."


RULE = Rule("two-strings", __doc__, (PAIR,), apply, words, said_by_the_ways)
