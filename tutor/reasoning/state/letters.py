"""Strings whose shape is known, where two of one shape may not touch."""

from tutor.native.jit import helper
from tutor.reasoning.state.board import SHAPE_REACH, SHAPE_STRIDE, Board
from tutor.support.bits import Cells, lowest, members, single


@helper
def is_part_of(board: Board, cells: Cells, piece: int) -> bool:
    """Could they all lie in that shape, whatever else is on the board?"""
    first, code = board.spots[lowest(cells)], 0
    for cell in members(cells):
        down, right = board.spots[cell].row - first.row, board.spots[cell].column - first.column
        if down > SHAPE_REACH or abs(right) > SHAPE_REACH:
            return False
        code |= 1 << (SHAPE_STRIDE * down + right + SHAPE_REACH)
    for n in range(len(board.outlines[piece])):
        if not code & ~board.outlines[piece][n]:
            return True
    return False


@helper
def nearest(board: Board, these: Cells, cells: Cells) -> Cells:
    """One of these: a clue if there is one, and beside the cells if any is."""
    these = these & board.clued if these & board.clued else these
    for cell in members(these):
        if board.adjacent[cell] & cells:
            return single(cell)
    return single(lowest(these))
