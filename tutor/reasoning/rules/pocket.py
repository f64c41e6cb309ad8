"""Cells shut in behind a string, too few for a {piece} of their own, belong to it."""

from typing import NamedTuple

from tutor.bits import size
from tutor.native.cells import Cells
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, join, note


class Pocket(NamedTuple):
    cells: Cells


def apply(view: View) -> None:
    for n in range(view.side_count):
        side = view.sides[n]
        if size(side) < view.board.unit and join(view, view.focus, side):
            note(view, Pocket(side))
            return


def words(reason: Reason[Pocket]) -> str:
    (pocket,), say = reason.seen, reason.say
    if size(pocket) == 1:
        return f"{reason.then}{say.cells(pocket)} has no way out but through {reason.subject}, so they join."
    return (
        f"{reason.then}{say.cells(pocket)} have no way out but through {reason.subject}, "
        f"and {size(pocket)} cells are too few for a {say.piece}, so they join it."
    )


RULE = Rule("pocket", __doc__, (STRING,), apply, words, Pocket, one_size, obvious=True)
