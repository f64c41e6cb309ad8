"""The {pieces} must add up to the area of the board, and each must have room for as many copies as are needed."""

from typing import NamedTuple

from tutor.native.jit import helper
from tutor.proof.tariff import CELLS_PER_POINT
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import NO_CELLS, Cells, members, size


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


RULE = Rule("piece-supply", __doc__, (AREA,), apply, Shortage, essential=True)
