"""A number with all its walls joins its other neighbours, and one with all its joins is walled."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, join, note, part, subject
from tutor.support.bits import Cells, members, single, size


class Number(NamedTuple):
    clues: Cells
    walls: int
    joins: int


def apply(view: View) -> None:
    board = view.board
    for cell in members(subject(view) & board.clued):
        undecided, joins = board.adjacent[cell] & doors(view), size(board.adjacent[cell] & subject(view))
        walls, wanted = 4 - joins - size(undecided), board.clue[cell]
        if walls > wanted or joins > 4 - wanted:
            found = contradict(view)
        elif walls == wanted:
            found = join(view, cell, undecided)
        else:
            found = joins == 4 - wanted and part(view, cell, undecided)
        if found:
            note(view, Number(single(cell), walls, joins))
            return


RULE = Rule("number", __doc__, (STRING,), apply, Number, reads_clues=True)
