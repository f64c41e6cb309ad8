"""A string with one way left takes it."""

from tutor.english import listed
from tutor.native.cells import NO_CELLS
from tutor.native.jit import helper
from tutor.reasoning.desk import NOTHING, PAIR, WAYS, Desk, conclude
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import PLACE
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    place_sole_ways(desk)


@helper
def place_sole_ways(desk: Desk) -> None:
    for n in range(desk.subject_count if desk.open_count else 0):
        sole = desk.subjects[n].sole
        if sole != NOTHING and desk.position.marks.leads & desk.board.footprint[sole]:
            conclude(desk, PLACE, sole, 0, NO_CELLS)


def words(found: Finding) -> str:
    return f"So {listed(map(str, found.facts))}."


RULE = Rule("only-way", __doc__, (WAYS, PAIR), apply, words)
