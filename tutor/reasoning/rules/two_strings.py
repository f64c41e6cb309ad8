"""Two strings that cannot both become pieces are a dead end."""

from tutor.reasoning.desk import PAIR, Desk, contradict
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    if not desk.open_count:
        contradict(desk)


def words(found: Finding) -> str:
    return "So they cannot both be covered."


RULE = Rule("two-strings", __doc__, (PAIR,), apply, words)
