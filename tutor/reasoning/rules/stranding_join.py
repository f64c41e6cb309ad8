"""Two strings stay apart if joining them would leave areas that {pieces} cannot fill."""

from tutor.native.jit import helper
from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import REMAINDERS, counting_load
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.areas import first_side, side_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, chosen_doors, note, part, pay, subject
from tutor.support.bits import lowest, members, single, size
from tutor.support.english import listed


def apply(view: View) -> None:
    for other in members(chosen_doors(view) & view.position.sets.leads):
        if pay(view, joining_load(view, other, False) - 1) and part(view, view.focus, single(other)):
            if view.noting:
                joining_load(view, other, True)
            return


@helper
def joining_load(view: View, other: int, noting: bool) -> int:
    """Of seeing that the two cannot join, or ENDLESS. Parting them leaves the sides as they are, to be noted then."""
    board, position = view.board, view.position
    joined = subject(view) | position.string[other]
    unseen = (position.exits[view.focus] | position.exits[other]) & ~joined
    side, total = first_side(position, joined, unseen), size(joined)
    counted, largest, lightest = 0, 0, board.cell_count
    while side:
        load, spare = counting_load(side), size(side) % board.unit
        total, counted, largest = total + spare, counted + load, max(largest, load)
        lightest = min(lightest, load) if spare else lightest
        if noting:
            note(view, Area(side))
        unseen &= ~side
        if not unseen:
            break
        side = side_of(board, position, joined, lowest(unseen))
    if total <= board.unit:
        return ENDLESS
    return lightest if size(joined) == board.unit else REMAINDERS + counted - largest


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


def caption(reason: Reason[Area]) -> str:
    (other,), sides = reason.parted, [side for (side,) in reason.records]
    both, joined = f"{reason.it} and {reason.pen.name(other)}", reason.string | other
    if size(joined) == reason.say.unit:
        smallest = min((side for side in sides if size(side) % reason.say.unit), key=size)
        return f"Joining {both} would cut off {reason.cannot_fill(smallest)}. So, a wall."
    more = reason.overfilled_by(joined, sides)
    return f"Joined, {both} must take {more}: too many for one {reason.say.piece}. So, a wall."


RULE = Rule("stranding-join", __doc__, (STRING,), apply, words, caption, Area, one_size)
