"""A string that cannot reach enough cells without passing some cell must take that cell."""

from typing import NamedTuple

from tutor.reasoning.rules.rule import AT_A_GLANCE, Rule, one_size
from tutor.reasoning.state.areas import room_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, join, note, subject
from tutor.support.bits import Cells, members, size


class Bottleneck(NamedTuple):
    gate: Cells
    room: Cells  # without the gate


def apply(view: View) -> None:
    board, position, string = view.board, view.position, subject(view)
    for neck in members(view.room & position.sets.leads & ~string):
        gate = position.string[neck]
        if size((string | doors(view)) & ~gate) < board.unit:
            room = room_of(board, position, string, position.apart[view.focus] | gate)
            if size(room) < board.unit and join(view, view.focus, gate):
                note(view, Bottleneck(gate, room))
                return


RULE = Rule("bottleneck", __doc__, (STRING,), apply, Bottleneck, one_size, routine=True, glance=AT_A_GLANCE)
