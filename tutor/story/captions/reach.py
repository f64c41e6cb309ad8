"""The words of a straight piece's reach, which stand in for a list of its ways."""

from tutor.proof.reach import Reach, Stretch
from tutor.story.captions.pen import Pen
from tutor.story.captions.ways import WayWords
from tutor.support.bits import single
from tutor.support.english import spelt


def at_least(stretch: Stretch) -> str:
    return f"at least {_cells(stretch.least)} {stretch.side} its clue"


def reach_sentences(reach: Reach, ways: WayWords, pen: Pen, has_walls: bool) -> list[str]:
    name, (first, *more) = pen.name(ways.strings[0]), reach.stretches
    pen.room(ways.room & ~ways.strings[0])
    pen.ring(ways.clues | single(reach.clue))
    room = f"room for only {_cells(first.room)}" if first.room else "no room"
    said = f"the {reach.piece} at {name} has {room} {first.other_side} its clue, so at least {_beside(first)}."
    likewise = [f"likewise at least {_beside(it)}." for it in more]
    return [said, *likewise, *(["walls line it."] if has_walls else [])]


def _beside(stretch: Stretch) -> str:
    return f"{spelt(stretch.least)} {'lies' if stretch.least == 1 else 'lie'} {stretch.side} it"


def _cells(number: int) -> str:
    return f"{spelt(number)} cell{'s' * (number > 1)}"
