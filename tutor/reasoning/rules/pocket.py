"""Cells shut in behind a string, too few for a {piece} of their own, belong to it."""

from typing import NamedTuple

from tutor.reasoning.rules.reason import Reason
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


def words(reason: Reason[Pocket]) -> str:
    (pocket,), say = reason.seen, reason.say
    if size(pocket) == 1:
        return f"{reason.then}{say.cells(pocket)} has no way out but through {reason.subject}, so they join."
    return (
        f"{reason.then}{say.cells(pocket)} have no way out but through {reason.subject}, "
        f"and {size(pocket)} cells are too few for a {say.piece}, so they join it."
    )


def caption(reason: Reason[Pocket]) -> str:
    alone = size(reason.seen.cells) == 1
    if reason.earlier:
        return f"That traps {reason.pen.shade(reason.seen.cells)}, which {'joins' if alone else 'join'} too."
    trapped = f"{reason.pen.shade(reason.seen.cells)} {'is' if alone else 'are'} trapped behind {reason.it}"
    return f"{trapped}, so it joins." if alone else f"{trapped}: too few alone, so they join."


RULE = Rule(
    "pocket",
    __doc__,
    (STRING,),
    apply,
    words,
    caption,
    Pocket,
    one_size,
    obvious=True,
    glance=AT_A_GLANCE,
)
