"""A piece that must be used, and has no place left, is a dead end."""

from tutor.reasoning.desk import HOMES, Desk, contradict
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    if not desk.open_count:
        contradict(desk)


def words(found: Finding) -> str:
    return "So it has no home." if found.way_count else ""


RULE = Rule("no-home", __doc__, (HOMES,), apply, words)
