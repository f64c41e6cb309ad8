"""Two strings that use a {piece} between them, whichever way they go, leave it for no one else."""

from tutor.bits import members, single
from tutor.native.cells import NO_CELLS
from tutor.proof.names import stated
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import CLAIM
from tutor.reasoning.state.steps import PAIR
from tutor.reasoning.state.view import OPEN, View, conclude


def apply(view: View) -> None:
    board, one, other = view.board, view.subjects[0], view.subjects[1]
    claimed = one.pieces & other.pieces if view.open_count else NO_CELLS
    for n in range(view.way_count):
        way = view.ways[n]
        if way.fate == OPEN:
            claimed &= single(board.piece[way.first]) | single(board.piece[way.second])
    strings = view.position.string[one.cell] | view.position.string[other.cell]
    for piece in members(claimed):
        if board.kinds[piece].most > 1 or view.position.holder[piece] & strings:
            claimed &= ~single(piece)
    if claimed:
        conclude(view, CLAIM, one.cell, other.cell, claimed)


def words(reason: Reason[None]) -> str:
    (fact,) = reason.facts
    them = "it" if len(fact.pieces) == 1 else "those"
    return f"{reason.whichever} {stated(fact, reason.say.puzzle)} between them, so no other cells can have {them}."


def caption(reason: Reason[None]) -> str:
    return f"{reason.whichever} they use up {reason.say.the(*reason.facts[0].pieces)}."


RULE = Rule("claim", __doc__, (PAIR,), apply, words, caption, visible=False)
