"""Strings that touch are one piece if they have the same letter, and two if their letters differ."""

from typing import NamedTuple

from tutor.native.jit import helper
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, join, note, part, subject
from tutor.support.bits import NO_CELLS, Cells, lowest, members, single
from tutor.support.flooding import around


class Letters(NamedTuple):
    clues: Cells


def apply(view: View) -> None:
    board, strings = view.board, view.position.string
    own = subject(view) & board.lettered
    for near in members(around(board.adjacent, subject(view)) & ~subject(view) if own else NO_CELLS):
        theirs = strings[near] & board.lettered
        if theirs:
            is_same, cell = (
                board.clue[lowest(own)] == board.clue[lowest(theirs)],
                lowest(board.adjacent[near] & subject(view)),
            )
            if is_same and not doors(view) & theirs:
                found = contradict(view)
            else:
                found = join(view, cell, single(near)) if is_same else part(view, cell, single(near))
            if found:
                note(view, Letters(_nearest(view, own, near) | _nearest(view, theirs, cell)))
                return


@helper
def _nearest(view: View, clues: Cells, cell: int) -> Cells:
    """One of them, beside the cell if any is."""
    beside = clues & view.board.adjacent[cell]
    return single(lowest(beside if beside else clues))


RULE = Rule("letters", __doc__, (STRING,), apply, Letters, reads_clues=True, load=2)
