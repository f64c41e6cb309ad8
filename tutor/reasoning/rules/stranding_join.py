"""Two strings stay apart if joining them would leave areas that {pieces} cannot fill."""

from tutor.bits import lowest, members, single, size
from tutor.english import listed
from tutor.native.jit import helper
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.areas import first_side, side_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, note, part, subject


def apply(view: View) -> None:
    position = view.position
    for other in members(doors(view) & position.sets.leads):
        if _strands(view, other, False) and part(view, view.focus, single(other)):
            if view.noting:
                _strands(view, other, True)
            return


@helper
def _strands(view: View, other: int, noting: bool) -> bool:
    board, position = view.board, view.position
    joined = subject(view) | position.string[other]
    unseen = (position.exits[view.focus] | position.exits[other]) & ~joined
    side, total = first_side(position, joined, unseen), size(joined)
    while side:
        total += size(side) % board.unit
        if noting:
            note(view, Area(side))
        unseen &= ~side
        if not unseen:
            break
        side = side_of(board, position, joined, lowest(unseen))
    return total > board.unit


def words(reason: Reason[Area]) -> str:
    say, (other,) = reason.say, reason.parted
    room = say.unit - size(reason.string | other)
    odd = sorted((side for (side,) in reason.records if size(side) % say.unit), key=size)
    if room == 0:
        return (
            f"Joining {reason.subject} to {say.string(other)} would close off {say.region(odd[0])}, "
            f"and {size(odd[0])} is no multiple of {say.unit}. So they stay apart."
        )
    spare = [size(side) % say.unit for side in odd]
    return (
        f"Joined to {say.string(other)}, {reason.subject} would stand between {listed(map(say.region, odd))}. "
        f"To leave multiples of {say.unit} it would have to take {' + '.join(map(str, spare))} more, "
        f"with room for only {room}. So they stay apart."
    )


RULE = Rule("stranding-join", __doc__, (STRING,), apply, words, Area, one_size)
