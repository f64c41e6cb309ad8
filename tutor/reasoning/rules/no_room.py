"""A string that cannot reach enough cells for a piece is a dead end."""

from tutor.bits import size
from tutor.english import counted
from tutor.reasoning.desk import STRING, Desk, contradict, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    if size(desk.room) < desk.board.unit and contradict(desk):
        note(desk, desk.room)


def words(found: Finding) -> str:
    (room,), say = found.notes, found.voice
    if room == found.string:
        return f"{found.subject} is shut in with {counted(size(room), 'cell')}, and a piece needs {say.unit}."
    reach = say.cells(room & ~found.string)
    return f"{found.subject} can reach only {reach}. That makes {size(room)} cells, and a piece needs {say.unit}."


RULE = Rule("no-room", __doc__, (STRING,), apply, words, one_size)
