"""A string that cannot reach enough cells for a {piece} is a dead end."""

from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, note
from tutor.support.bits import size
from tutor.support.english import counted


def apply(view: View) -> None:
    if size(view.room) < view.board.unit and contradict(view):
        note(view, Area(view.room))


def words(reason: Reason[Area]) -> str:
    room, say = reason.seen.cells, reason.say
    subject, need = f"{reason.then}{reason.subject}", f"and a {say.piece} needs {say.unit}."
    if room == reason.string:
        return f"{subject} is shut in with {counted(size(room), 'cell')}, {need}"
    reach = say.cells(room & ~reason.string)
    return f"{subject} can reach only {reach}. That makes {size(room)} cells, {need}"


def caption(reason: Reason[Area]) -> str:
    if reach := reason.seen.cells & ~reason.string:
        return f"{reason.it} can reach only {reason.pen.shade(reach)}: too few for a {reason.say.piece}."
    return f"{reason.it} is shut in, and too small for a {reason.say.piece}."


RULE = Rule("no-room", __doc__, (STRING,), apply, words, caption, Area, one_size)
