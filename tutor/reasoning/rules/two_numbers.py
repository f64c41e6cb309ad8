"""In Five Cells, two 3s side by side are in different pieces, and so are two numbers that add up to 2 or less."""

from typing import NamedTuple

from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, about_clues
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, doors, note, part, subject
from tutor.support.bits import Cells, members, single
from tutor.support.english import spelt


class Numbers(NamedTuple):
    clues: Cells


def apply(view: View) -> None:
    board = view.board
    for cell in members(subject(view) & board.clued):
        for other in members(board.adjacent[cell] & board.clued & doors(view)):
            if not 2 < board.clue[cell] + board.clue[other] < 6 and part(view, cell, single(other)):
                note(view, Numbers(single(cell) | single(other)))
                return


def _said(reason: Reason[Numbers], which: str) -> str:
    cells = 8 - sum(int(reason.say.clue(single(cell))) for cell in members(reason.seen.clues))
    why = "be walled in: a piece of two cells" if cells == 2 else f"need {spelt(cells - 2)} more cells: too many"
    return f"joined, {which} would {why}. So, a wall."


RULE = Rule("two-numbers", __doc__, (STRING,), apply, *about_clues(_said), Numbers, genre="five-cells", price=2)
