"""Two strings stay apart if joining them would leave areas that pieces cannot fill."""

from tutor.bits import lowest, members, single, size
from tutor.english import listed
from tutor.native.jit import helper
from tutor.reasoning.areas import first_side, side_of
from tutor.reasoning.desk import STRING, Desk, doors, note, part, subject
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    position = desk.position
    for other in members(doors(desk) & position.marks.leads):
        if _strands(desk, other, False) and part(desk, desk.focus, single(other)):
            if desk.noting:
                _strands(desk, other, True)
            return


@helper
def _strands(desk: Desk, other: int, noting: bool) -> bool:
    board, position = desk.board, desk.position
    joined = subject(desk) | position.string[other]
    unseen = (position.exits[desk.focus] | position.exits[other]) & ~joined
    side, total = first_side(board, position, joined, unseen), size(joined)
    while side:
        total += size(side) % board.unit
        if noting:
            note(desk, side)
        unseen &= ~side
        if not unseen:
            break
        side = side_of(board, position, joined, lowest(unseen))
    return total > board.unit


def words(found: Finding) -> str:
    say, (other,) = found.voice, found.parted
    room = say.unit - size(found.string | other)
    odd = sorted((side for side in found.notes if size(side) % say.unit), key=size)
    if room == 0:
        return (
            f"Joining {found.subject} to {say.string(other)} would close off {say.region(odd[0])}, "
            f"and {size(odd[0])} is no multiple of {say.unit}. So they stay apart."
        )
    spare = [size(side) % say.unit for side in odd]
    return (
        f"Joined to {say.string(other)}, {found.subject} would stand between {listed(map(say.region, odd))}. "
        f"To leave multiples of {say.unit} it would have to take {' + '.join(map(str, spare))} more, "
        f"with room for only {room}. So they stay apart."
    )


RULE = Rule("stranding-join", __doc__, (STRING,), apply, words, one_size)
