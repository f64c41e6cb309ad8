"""A string with no way left to become a piece is a dead end."""

from tutor.reasoning.desk import WAYS, Desk, contradict
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    if not desk.open_count:
        contradict(desk)


def words(found: Finding) -> str:
    return "So nothing fits there." if found.way_count else ""


RULE = Rule("nothing-fits", __doc__, (WAYS,), apply, words)
