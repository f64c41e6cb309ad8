"""A string with a letter cannot take a cell with which it would be no part of that shape."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.letters import is_part_of, nearest
from tutor.reasoning.state.position import letter_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, note, part, subject
from tutor.support.bits import Cells, lowest, members, single, size
from tutor.support.flooding import around


class Letter(NamedTuple):
    clues: Cells


def apply(view: View) -> None:
    board, position, string = view.board, view.position, subject(view)
    own = string & position.sets.lettered
    if not own:
        return
    letter = letter_of(board, position, own)
    if size(string) > 2 and not is_part_of(board, string, letter):
        contradict(view)
    else:
        for near in members(doors(view) & around(board.adjacent, string)):
            if not is_part_of(board, string | position.string[near], letter):
                part(view, lowest(board.adjacent[near] & string), single(near))
    if view.facts:
        note(view, Letter(nearest(board, own, string)))


RULE = Rule("letter-shape", __doc__, (STRING,), apply, Letter, reads_clues=True)
