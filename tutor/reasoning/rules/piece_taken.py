"""A string whose every way needs a piece that is already taken is a dead end."""

from tutor.reasoning.desk import TAKEN, WAYS, Desk, contradict
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    for n in range(desk.way_count):
        if desk.ways[n].fate != TAKEN:
            return
    if desk.way_count:
        contradict(desk)


def words(found: Finding) -> str:
    return "So no piece is left for it."


RULE = Rule("piece-taken", __doc__, (WAYS,), apply, words)
