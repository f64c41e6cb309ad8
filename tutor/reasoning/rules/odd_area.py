"""A closed area must be a multiple of the piece size."""

from tutor.bits import size
from tutor.english import counted
from tutor.reasoning.desk import AREA, Desk, contradict, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    if size(desk.area) % desk.board.unit and contradict(desk):
        note(desk, desk.area)


def words(found: Finding) -> str:
    (area,), say = found.notes, found.voice
    if area == say.board.everywhere:
        return f"The board has {counted(size(area), 'cell')}, and {size(area)} is no multiple of {say.unit}."
    return f"A closed area has {say.region(area)}, and {size(area)} is no multiple of {say.unit}."


RULE = Rule("odd-area", __doc__, (AREA,), apply, words, one_size)
