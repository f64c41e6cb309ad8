"""Two 3s side by side are in different pieces, and so are two numbers that would need too many cells together."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, note, part, subject
from tutor.support.bits import Cells, members, single


class Numbers(NamedTuple):
    clues: Cells


def apply(view: View) -> None:
    board = view.board
    for cell in members(subject(view) & board.clued):
        for other in members(board.adjacent[cell] & board.clued & doors(view)):
            more = 6 - board.clue[cell] - board.clue[other]  # the cells that they would need beside themselves
            if not 0 < more <= board.unit - 2 and part(view, cell, single(other)):
                note(view, Numbers(single(cell) | single(other)))
                return


RULE = Rule("two-numbers", __doc__, (STRING,), apply, Numbers, reads_clues=True, load=2)
