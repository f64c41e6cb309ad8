"""The {pieces} must add up to the area of the board, and each must have room for as many copies as are needed."""

from typing import NamedTuple

from tutor.native.jit import helper
from tutor.proof.tariff import CELLS_PER_POINT
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import NO_CELLS, Cells, members, size
from tutor.support.english import counted, spelt


class Shortage(NamedTuple):
    piece: int  # its place in the pool
    reach: Cells


def apply(view: View) -> None:
    board = view.board
    if not board.fillable:
        contradict(view)
    # Where the pieces just fill the board, none can be short unless another is used too often.
    for piece in range(board.piece_count if board.pool_area != board.cell_count else 0):
        kind = board.kinds[piece]
        if kind.least > 1 and view.position.used[piece] < kind.least:
            reach = _reach(view, piece)
            if size(reach) < kind.least * kind.size and contradict(view):
                pay(view, size(reach) // CELLS_PER_POINT)
                note(view, Shortage(kind.number, reach))


@helper
def _reach(view: View, piece: int) -> Cells:
    reach = NO_CELLS
    for word in range(view.board.words):
        for bit in members(view.position.live[word] & view.board.homes[piece][word]):
            reach |= view.board.footprint[64 * word + bit]
    return reach


def words(reason: Reason[Shortage]) -> str:
    say, pool, area = reason.say, reason.say.puzzle.pool, len(reason.say.puzzle.cells)
    if reason.records:
        return _shortage(reason, say.region(reason.seen.reach) if reason.seen.reach else "")
    needed = sum(piece.size * least for piece, least in zip(pool.pieces, pool.demand(area), strict=True))
    if needed > area:
        return f"The {say.pieces} that must be used cover {needed} cells, but the board has {area}."
    if pool.area is not None and pool.area < area:
        return f"The board has {area} cells, but all the {say.pieces} together cover only {pool.area}."
    return f"The board has {counted(area, 'cell')}, and no allowed choice of the {say.pieces} adds up to that."


def caption(reason: Reason[Shortage]) -> str:
    if reason.records:
        return _shortage(reason, reason.pen.shade(reason.seen.reach) if reason.seen.reach else "")
    return (
        f"No allowed choice of {reason.say.pieces} covers just these {reason.pen.count(reason.say.everywhere)} cells."
    )


def _shortage(reason: Reason[Shortage], reach: str) -> str:
    puzzle = reason.say.puzzle
    piece, least = puzzle.pool.pieces[reason.seen.piece], puzzle.pool.demand(len(puzzle.cells))[reason.seen.piece]
    needed = f"{spelt(least)} of {reason.say.the(piece.name)} are needed"
    return (
        f"{needed}, on {least * piece.size} cells, but it can lie only on {reach}."
        if reach
        else f"{needed}, but it fits nowhere."
    )


RULE = Rule("piece-supply", __doc__, (AREA,), apply, words, caption, Shortage, essential=True)
