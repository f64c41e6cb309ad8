"""In a narrow passage, a string must take from each side just that side's remainder."""

from tutor.bits import members, single, size
from tutor.english import listed
from tutor.native.cells import NO_CELLS
from tutor.reasoning.desk import STRING, Desk, contradict, doors, note, part, subject
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    unit, owed = desk.board.unit, 0
    for n in range(desk.side_count):
        owed += size(desk.sides[n]) % unit
    if size(subject(desk)) + owed > unit:
        if contradict(desk):
            for n in range(desk.side_count):
                note(desk, desk.sides[n])
        return
    for n in range(desk.side_count):
        side, too_large = desk.sides[n], NO_CELLS
        for cell in members(side & doors(desk)):
            if size(desk.position.string[cell]) > size(side) % unit:
                too_large |= single(cell)
        if part(desk, desk.focus, too_large):
            note(desk, side)
            return


def words(found: Finding) -> str:
    say = found.voice
    if found.is_contradiction:
        spare = [size(side) % say.unit for side in found.notes]
        return (
            f"{found.subject} stands between {listed(map(say.region, found.notes))}. To leave multiples of {say.unit} "
            f"it must take {' + '.join(map(str, spare))} = {sum(spare)} of them, "
            f"but it has room for only {say.unit - size(found.string)} more."
        )
    side, parted = found.notes[0], say.strings(found.parted, "or")
    start = f"Beyond {found.subject} lie {say.region(side)}, with no other way out."
    if size(side) % say.unit == 0:
        return f"{start} That is a multiple of {say.unit} already, so it takes none of them, and cannot join {parted}."
    return f"{start} To leave a multiple of {say.unit} it must take just {size(side) % say.unit}, so not {parted}."


RULE = Rule("remainders", __doc__, (STRING,), apply, words, one_size)
