"""A string that cannot reach enough cells without passing some cell must take that cell."""

from typing import NamedTuple

from tutor.reasoning.rules.reason import Reason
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


def words(reason: Reason[Bottleneck]) -> str:
    (gate, room), say = reason.seen, reason.say
    reach = f"could reach only {say.cells(room & ~reason.string)}" if room != reason.string else "could not grow"
    return (
        f"Without {say.string(gate)}, {reason.subject} {reach}, "
        f"which makes {size(room)} of the {say.unit} cells that it needs. So they join."
    )


def caption(reason: Reason[Bottleneck]) -> str:
    (gate, room), unit = reason.seen, reason.say.unit
    if reason.earlier:
        return f"To reach {unit} cells it also needs {reason.pen.name(gate)}."
    subject, reach = reason.it, room & ~reason.string
    grows = f"could reach only {reason.pen.shade(reach)}: too few" if reach else "could not grow"
    return f"Without {reason.pen.name(gate)}, {subject} {grows}. So they join."


RULE = Rule(
    "bottleneck",
    __doc__,
    (STRING,),
    apply,
    words,
    caption,
    Bottleneck,
    one_size,
    glance=AT_A_GLANCE,
)
