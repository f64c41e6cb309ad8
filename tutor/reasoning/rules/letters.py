"""Strings that touch are one piece if they have the same letter, and two if their letters differ."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.letters import nearest
from tutor.reasoning.state.position import letter_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, join, note, part, pay, subject
from tutor.support.bits import NO_CELLS, Cells, lowest, members, single
from tutor.support.flooding import around


class Letters(NamedTuple):
    clues: Cells


def apply(view: View) -> None:
    board, position = view.board, view.position
    own = subject(view) & position.sets.lettered
    if not own:
        return
    letter = letter_of(board, position, own)
    for near in members(around(board.adjacent, subject(view)) & ~subject(view)):
        theirs, cell = position.string[near] & position.sets.lettered, lowest(board.adjacent[near] & subject(view))
        if theirs & position.holder[letter]:
            found = join(view, cell, single(near)) if doors(view) & theirs else contradict(view)
        else:
            theirs = theirs if theirs else position.string[near] & position.lacking[letter]
            found = theirs != NO_CELLS and part(view, cell, single(near))
        if found:
            pay(view, 1)
            note(view, Letters(nearest(board, own, single(near)) | nearest(board, theirs, single(cell))))
            return


RULE = Rule("letters", __doc__, (STRING,), apply, Letters, reads_clues=True)
