"""A piece that must be used, and has one place left, goes there."""

from tutor.reasoning.desk import HOMES, Desk
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.only_way import place_sole_ways
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    place_sole_ways(desk)


def words(found: Finding) -> str:
    return "So it goes there."


RULE = Rule("one-home", __doc__, (HOMES,), apply, words)
