"""In a narrow passage, a string must take from each side just that side's remainder."""

from tutor.bits import members, single, size
from tutor.english import listed
from tutor.native.cells import NO_CELLS
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, note, part, subject


def apply(view: View) -> None:
    unit, owed = view.board.unit, 0
    for n in range(view.side_count):
        owed += size(view.sides[n]) % unit
    if size(subject(view)) + owed > unit:
        if contradict(view):
            for n in range(view.side_count):
                note(view, Area(view.sides[n]))
        return
    for n in range(view.side_count):
        side, too_large = view.sides[n], NO_CELLS
        for cell in members(side & doors(view)):
            if size(view.position.string[cell]) > size(side) % unit:
                too_large |= single(cell)
        if part(view, view.focus, too_large):
            note(view, Area(side))
            return


def words(reason: Reason[Area]) -> str:
    say, sides = reason.say, [side.cells for side in reason.records]
    if reason.is_contradiction:
        spare = [size(side) % say.unit for side in sides]
        return (
            f"{reason.then}{reason.subject} stands between {listed(map(say.region, sides))}. "
            f"To leave multiples of {say.unit} it must take {' + '.join(map(str, spare))} = {sum(spare)} of them, "
            f"but it has room for only {say.unit - size(reason.string)} more."
        )
    side, parted = sides[0], say.strings(reason.parted, "or")
    start = f"Beyond {reason.subject} lie {say.region(side)}, with no other way out."
    if size(side) % say.unit == 0:
        return f"{start} That is a multiple of {say.unit} already, so it takes none of them, and cannot join {parted}."
    return f"{start} To leave a multiple of {say.unit} it must take just {size(side) % say.unit}, so not {parted}."


RULE = Rule("remainders", __doc__, (STRING,), apply, words, Area, one_size)
