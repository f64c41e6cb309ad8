"""In Five Cells, a number with all its walls joins its other neighbours, and one with all its joins is walled."""

from typing import NamedTuple

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, about_clues
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, contradict, doors, join, note, part, subject
from tutor.support.bits import Cells, members, single, size
from tutor.support.english import spelt


class Number(NamedTuple):
    clues: Cells
    walls: int
    joins: int


def apply(view: View) -> None:
    board = view.board
    for cell in members(subject(view) & board.clued):
        undecided, joins = board.adjacent[cell] & doors(view), size(board.adjacent[cell] & subject(view))
        walls, wanted = 4 - joins - size(undecided), board.clue[cell]
        if walls > wanted or joins > 4 - wanted:
            found = contradict(view)
        elif walls == wanted:
            found = join(view, cell, undecided)
        else:
            found = joins == 4 - wanted and part(view, cell, undecided)
        if found:
            note(view, Number(single(cell), walls, joins))
            return


def _said(reason: Reason[Number], which: str) -> str:
    (_, walls, joins), wanted = reason.seen, int(reason.say.clue(reason.seen.clues))
    if reason.is_contradiction and walls > wanted:
        return f"{which} has {spelt(walls)} wall{'s' * (walls > 1)}: too many."
    if reason.is_contradiction:
        return f"{which} is joined on {spelt(joins)} sides, which leaves too few for its walls."
    if reason.facts[0].kind == "split":
        return f"{which} is joined on {spelt(joins)} side{'s' * (joins > 1)}, so the rest are its walls."
    has = {0: "has no wall", 1: "has its wall"}.get(wanted) or f"has its {spelt(wanted)} walls"
    return (
        f"{which} {has}, so it joins on {'every' if wanted == 0 else 'its last' if wanted == 3 else 'each other'} side."
    )


RULE = Rule("number", __doc__, (STRING,), apply, *about_clues(_said), Number, genre="five-cells")
