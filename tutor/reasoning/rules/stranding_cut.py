"""If a wall would close off an area that is no multiple of the piece size, there is no wall."""

from tutor.bits import size
from tutor.reasoning.desk import STRING, Desk, doors, is_one_string, join, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    for n in range(desk.side_count):
        side = desk.sides[n]
        link = side & doors(desk)
        if size(side) % desk.board.unit and is_one_string(desk.position, link) and join(desk, desk.focus, link):
            note(desk, link)
            note(desk, side)
            return


def words(found: Finding) -> str:
    (link, side), say = found.notes, found.voice
    if found.again:
        return f"The same goes for {say.string(link)}, where a wall would close off {size(side)}."
    return (
        f"A wall between {found.subject} and {say.string(link)} would close off {say.region(side)}, "
        f"and {size(side)} is no multiple of {say.unit}. So they join."
    )


RULE = Rule("stranding-cut", __doc__, (STRING,), apply, words, one_size)
