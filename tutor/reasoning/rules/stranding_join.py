"""Two strings stay apart if joining them would leave areas that {pieces} cannot fill."""

from tutor.native.jit import helper
from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import REMAINDERS, counting_load
from tutor.reasoning.rules.rule import Area, Rule, one_size
from tutor.reasoning.state.areas import first_side, side_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, chosen_doors, note, part, pay, subject
from tutor.support.bits import lowest, members, single, size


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


RULE = Rule("stranding-join", __doc__, (STRING,), apply, Area, one_size)
