"""A string that can reach exactly enough cells for a piece takes them all."""

from tutor.bits import size
from tutor.reasoning.desk import STRING, Desk, join, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    if size(desk.room) == desk.board.unit and join(desk, desk.focus, desk.room):
        note(desk, desk.room)


def words(found: Finding) -> str:
    reach, say = found.notes[0] & ~found.string, found.voice
    return (
        f"{found.subject} can reach only {say.cells(reach)}. That makes just {say.unit} cells, so they are one piece."
    )


RULE = Rule("just-enough-room", __doc__, (STRING,), apply, words, one_size)
