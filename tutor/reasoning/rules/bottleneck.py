"""A string that cannot reach enough cells without passing some cell must take that cell."""

from tutor.bits import members, size
from tutor.reasoning.areas import room_of
from tutor.reasoning.desk import STRING, Desk, doors, join, note, subject
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    board, position, string = desk.board, desk.position, subject(desk)
    for neck in members(desk.room & position.marks.leads & ~string):
        gate = position.string[neck]
        if size((string | doors(desk)) & ~gate) < board.unit:
            room = room_of(board, position, string, position.apart[desk.focus] | gate)
            if size(room) < board.unit and join(desk, desk.focus, gate):
                note(desk, gate)
                note(desk, room)
                return


def words(found: Finding) -> str:
    (gate, room), say = found.notes, found.voice
    reach = f"could reach only {say.cells(room & ~found.string)}" if room != found.string else "could not grow"
    return (
        f"Without {say.string(gate)}, {found.subject} {reach}, "
        f"which makes {size(room)} of the {say.unit} cells that it needs. So they join."
    )


RULE = Rule("bottleneck", __doc__, (STRING,), apply, words, one_size)
