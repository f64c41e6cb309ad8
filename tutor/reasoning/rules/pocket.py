"""Cells shut in behind a string, too few for a {piece} of their own, belong to it."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import AT_A_GLANCE, Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, join, note, subject
from tutor.support.bits import NO_CELLS, Cells, size


class Pocket(NamedTuple):
    cells: Cells


def apply(view: View) -> None:
    pockets = NO_CELLS
    for n in range(view.side_count):
        if size(view.sides[n] | pockets | subject(view)) <= view.board.unit:
            pockets |= view.sides[n]
    if pockets and join(view, view.focus, pockets):
        note(view, Pocket(pockets))


RULE = Rule("pocket", __doc__, (STRING,), apply, Pocket, one_size, routine=True, obvious=True, glance=AT_A_GLANCE)
