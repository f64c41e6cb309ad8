"""The {pieces} must add up to the area of the board."""

from tutor.english import counted
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict


def apply(view: View) -> None:
    if not view.board.fillable:
        contradict(view)


def words(reason: Reason[None]) -> str:
    say, pool, area = reason.say, reason.say.puzzle.pool, len(reason.say.puzzle.cells)
    needed = sum(piece.size * least for piece, least in zip(pool.pieces, pool.demand(area), strict=True))
    if needed > area:
        return f"Every {say.piece} must be used, but the {say.pieces} cover {needed} cells and the board has {area}."
    if pool.area is not None and pool.area < area:
        return f"The board has {area} cells, but all the {say.pieces} together cover only {pool.area}."
    return f"The board has {counted(area, 'cell')}, and no allowed choice of the {say.pieces} adds up to that."


def caption(reason: Reason[None]) -> str:
    return (
        f"No allowed choice of {reason.say.pieces} covers just these {reason.pen.count(reason.say.everywhere)} cells."
    )


RULE = Rule("piece-supply", __doc__, (AREA,), apply, words, caption, essential=True)
