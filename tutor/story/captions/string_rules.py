"""The words of the rules that count round a string."""

from tutor.reasoning.rules.bottleneck import Bottleneck
from tutor.reasoning.rules.only_exit import Exit
from tutor.reasoning.rules.pocket import Pocket
from tutor.reasoning.rules.rule import Area
from tutor.reasoning.rules.stranding_cut import Cut
from tutor.story.captions.reason import Reason, Wording
from tutor.support.bits import size
from tutor.support.english import counted, listed


def no_room_words(reason: Reason[Area]) -> str:
    room, say = reason.seen.cells, reason.say
    subject, need = f"{reason.then}{reason.subject}", f"and a {say.piece} needs {say.unit}."
    if room == reason.string:
        return f"{subject} is shut in with {counted(size(room), 'cell')}, {need}"
    reach = say.cells(room & ~reason.string)
    return f"{subject} can reach only {reach}. That makes {size(room)} cells, {need}"


def no_room_caption(reason: Reason[Area]) -> str:
    if reach := reason.seen.cells & ~reason.string:
        return f"{reason.it} can reach only {reason.pen.shade(reach)}: too few for a {reason.say.piece}."
    return f"{reason.it} is shut in, and too small for a {reason.say.piece}."


def only_exit_words(reason: Reason[Exit]) -> str:
    if reason.again:
        return f"From there it can only go on to {reason.say.string(reason.seen.string)}."
    return f"{reason.then}{reason.subject} can grow only into {reason.say.string(reason.seen.string)}, so they join."


def only_exit_caption(reason: Reason[Exit]) -> str:
    if reason.earlier:
        return (
            ("Then again only one, at each marked join." if reason.earlier == 1 else "")
            if reason.again
            else "Then it has only one way on."
        )
    return f"{reason.it} has only one way out, to {reason.pen.name(reason.seen.string)}."


def just_enough_room_words(reason: Reason[Area]) -> str:
    reach, say = reason.seen.cells & ~reason.string, reason.say
    return (
        f"{reason.then}{reason.subject} can reach only {say.cells(reach)}. That makes just {say.unit} cells, "
        f"so they are one {say.piece}."
    )


def just_enough_room_caption(reason: Reason[Area]) -> str:
    if reason.earlier:
        return "Then it can reach just enough cells, and takes them."
    reach = reason.seen.cells & ~reason.string
    return f"{reason.it} can reach only {reason.pen.shade(reach)}: just enough for a {reason.say.piece}."


def pocket_words(reason: Reason[Pocket]) -> str:
    (pocket,), say = reason.seen, reason.say
    if size(pocket) == 1:
        return f"{reason.then}{say.cells(pocket)} has no way out but through {reason.subject}, so they join."
    return (
        f"{reason.then}{say.cells(pocket)} have no way out but through {reason.subject}, "
        f"and {size(pocket)} cells are too few for a {say.piece}, so they join it."
    )


def pocket_caption(reason: Reason[Pocket]) -> str:
    alone = size(reason.seen.cells) == 1
    if reason.earlier:
        return f"That traps {reason.pen.shade(reason.seen.cells)}, which {'joins' if alone else 'join'} too."
    trapped = f"{reason.pen.shade(reason.seen.cells)} {'is' if alone else 'are'} trapped behind {reason.it}"
    return f"{trapped}, so it joins." if alone else f"{trapped}: too few alone, so they join."


def bottleneck_words(reason: Reason[Bottleneck]) -> str:
    (gate, room), say = reason.seen, reason.say
    reach = f"could reach only {say.cells(room & ~reason.string)}" if room != reason.string else "could not grow"
    return (
        f"Without {say.string(gate)}, {reason.subject} {reach}, "
        f"which makes {size(room)} of the {say.unit} cells that it needs. So they join."
    )


def bottleneck_caption(reason: Reason[Bottleneck]) -> str:
    (gate, room), unit = reason.seen, reason.say.unit
    if reason.earlier:
        return f"To reach {unit} cells it also needs {reason.pen.name(gate)}."
    subject, reach = reason.it, room & ~reason.string
    grows = f"could reach only {reason.pen.shade(reach)}: too few" if reach else "could not grow"
    return f"Without {reason.pen.name(gate)}, {subject} {grows}. So they join."


def stranding_cut_words(reason: Reason[Cut]) -> str:
    (link, side), say = reason.seen, reason.say
    return (
        f"A wall between {reason.subject} and {say.string(link)} would close off {say.region(side)}, "
        f"and {size(side)} is no multiple of {say.unit}. So they join."
    )


def stranding_cut_caption(reason: Reason[Cut]) -> str:
    link, side = reason.seen
    return f"Parting {reason.it} from {reason.pen.name(link)} would cut off {reason.cannot_fill(side)}. So they join."


def stranding_cut_together(reasons: list[Reason[Cut]]) -> str:
    first, *later = (reason.seen.side for reason in reasons)
    cut_off = f"{reasons[0].pen.shade(first)}, or {listed((str(size(side)) for side in later), 'or')}"
    return f"A wall at any marked join would cut off {cut_off}: no multiple of {reasons[0].say.unit}."


def remainders_words(reason: Reason[Area]) -> str:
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


def remainders_caption(reason: Reason[Area]) -> str:
    say, sides, subject = reason.say, [side.cells for side in reason.records], reason.it
    if reason.is_contradiction:
        return f"{subject} must take {reason.overfilled_by(reason.string, sides)}: too many for one {say.piece}."
    spare, other = size(sides[0]) % say.unit, reason.pen.name(reason.parted[0])
    start = f"Only {subject} leads to {reason.pen.shade(sides[0])}"
    if not spare:
        return f"{start}. That is a multiple of {say.unit}, so it takes none: a wall at {other}."
    return f"{start}. To leave a multiple of {say.unit} it takes just {spare}, and {other} is larger: a wall."


def remainders_together(reasons: list[Reason[Area]]) -> str:
    (side,), unit, subject = reasons[0].seen, reasons[0].say.unit, reasons[0].it
    start = f"Only {subject} leads to {reasons[0].pen.shade(side)}"
    if spare := size(side) % unit:
        return f"{start}. To leave a multiple of {unit} it takes just {spare}, so walls keep larger strings out."
    return f"{start}. That is a multiple of {unit}, so it takes none: walls."


def stranding_join_words(reason: Reason[Area]) -> str:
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


def stranding_join_caption(reason: Reason[Area]) -> str:
    (other,), sides = reason.parted, [side for (side,) in reason.records]
    both, joined = f"{reason.it} and {reason.pen.name(other)}", reason.string | other
    if size(joined) == reason.say.unit:
        smallest = min((side for side in sides if size(side) % reason.say.unit), key=size)
        return f"Joining {both} would cut off {reason.cannot_fill(smallest)}. So, a wall."
    more = reason.overfilled_by(joined, sides)
    return f"Joined, {both} must take {more}: too many for one {reason.say.piece}. So, a wall."


WORDINGS = {
    "no-room": Wording(no_room_words, no_room_caption),
    "only-exit": Wording(only_exit_words, only_exit_caption),
    "just-enough-room": Wording(just_enough_room_words, just_enough_room_caption),
    "pocket": Wording(pocket_words, pocket_caption),
    "bottleneck": Wording(bottleneck_words, bottleneck_caption),
    "stranding-cut": Wording(stranding_cut_words, stranding_cut_caption, stranding_cut_together),
    "remainders": Wording(remainders_words, remainders_caption, remainders_together),
    "stranding-join": Wording(stranding_join_words, stranding_join_caption),
}
