"""Cells shut in behind a string, too few for a piece of their own, belong to it."""

from tutor.bits import size
from tutor.reasoning.desk import STRING, Desk, join, note
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    for n in range(desk.side_count):
        side = desk.sides[n]
        if size(side) < desk.board.unit and join(desk, desk.focus, side):
            note(desk, side)
            return


def words(found: Finding) -> str:
    (pocket,), say = found.notes, found.voice
    if size(pocket) == 1:
        return f"{say.cells(pocket)} has no way out but through {found.subject}, so they join."
    return (
        f"{say.cells(pocket)} have no way out but through {found.subject}, "
        f"and {size(pocket)} cells are too few for a piece, so they join it."
    )


RULE = Rule("pocket", __doc__, (STRING,), apply, words, one_size)
