"""A string with one way left takes it."""

from typing import Any

from tutor.native.jit import helper
from tutor.proof.names import stated
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, said_by_the_ways
from tutor.reasoning.state.facts import PLACE
from tutor.reasoning.state.steps import PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, conclude
from tutor.support.bits import NO_CELLS
from tutor.support.english import listed


def apply(view: View) -> None:
    place_sole_ways(view)


@helper
def place_sole_ways(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        sole = view.subjects[n].sole
        if sole != NOTHING and view.position.sets.leads & view.board.footprint[sole]:
            conclude(view, PLACE, sole, 0, NO_CELLS)


def words(reason: Reason[Any]) -> str:
    return f"So {listed(stated(fact, reason.say.puzzle) for fact in reason.facts)}."


RULE = Rule(
    "only-way",
    __doc__,
    (WAYS, PAIR),
    apply,
    words,
    said_by_the_ways,
    essential=True,
)
