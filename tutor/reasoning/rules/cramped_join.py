"""Two strings stay apart if together they would have no room to become a piece."""

from tutor.bits import members, single, size
from tutor.reasoning.areas import room_of
from tutor.reasoning.desk import STRING, Desk, doors, note, part, subject
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    board, position = desk.board, desk.position
    for other in members(doors(desk) & position.marks.leads):
        joined = subject(desk) | position.string[other]
        room = room_of(board, position, joined, position.apart[desk.focus] | position.apart[other])
        if size(room) < board.unit and part(desk, desk.focus, single(other)):
            note(desk, room)
            return


def words(found: Finding) -> str:
    (room,), say, (other,) = found.notes, found.voice, found.parted
    beyond = room & ~found.string & ~other
    reach = f"could reach only {say.cells(beyond)}" if beyond else "could grow no further"
    return (
        f"Joined to {say.string(other)}, {found.subject} {reach}, "
        f"which makes {size(room)} cells of the {say.unit} needed. So they stay apart."
    )


RULE = Rule("cramped-join", __doc__, (STRING,), apply, words, one_size)
