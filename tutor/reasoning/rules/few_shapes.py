"""A string can only become one of the pieces that its open ways use."""

from tutor.bits import size
from tutor.english import listed
from tutor.reasoning.desk import PAIR, WAYS, Desk, conclude
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import IS
from tutor.reasoning.rules.one_shape import narrows
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    for n in range(desk.subject_count if desk.open_count else 0):
        cell, pieces = desk.subjects[n].cell, desk.subjects[n].pieces
        if size(pieces) > 1 and narrows(desk, cell, pieces):
            conclude(desk, IS, cell, 0, pieces)


def words(found: Finding) -> str:
    return f"So {listed(map(str, found.facts))}."


RULE = Rule("few-shapes", __doc__, (WAYS, PAIR), apply, words)
