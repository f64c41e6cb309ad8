"""A string with one way left takes it."""

from tutor.native.jit import helper
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import PLACE
from tutor.reasoning.state.steps import PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, conclude
from tutor.support.bits import NO_CELLS


def apply(view: View) -> None:
    place_sole_ways(view)


@helper
def place_sole_ways(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        sole = view.subjects[n].sole
        if sole != NOTHING and view.position.sets.leads & view.board.footprint[sole]:
            conclude(view, PLACE, sole, 0, NO_CELLS)


RULE = Rule("only-way", __doc__, (WAYS, PAIR), apply, essential=True)
