"""Areas, sides and room: where strings can reach through their exits."""

from tutor.native.jit import helper
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.position import Position
from tutor.support.bits import NO_CELLS, Cells, lowest, members, single, size
from tutor.support.flooding import around, flood


@helper
def area_of(board: Board, position: Position, cell: int) -> Cells:
    return flood(position.exits, cell, board.everywhere, board.everywhere)


@helper
def first_side(position: Position, lifted: Cells, doors: Cells) -> Cells:
    """With `lifted` taken out, the side that holds the first door; nothing if all the doors are on one side."""
    if not doors:
        return NO_CELLS
    side = flood(position.exits, lowest(doors), ~lifted, doors)
    return side if doors & ~side else NO_CELLS


@helper
def side_of(board: Board, position: Position, lifted: Cells, door: int) -> Cells:
    return flood(position.exits, door, ~lifted, board.everywhere)


@helper
def stranded_by(board: Board, position: Position, laid: Cells) -> Cells:
    """The smallest area that no pieces could fill once these cells are covered, if there is one."""
    doors = around(position.exits, laid) & ~laid
    side, smallest = first_side(position, laid, doors), NO_CELLS
    while side:
        if size(side) % board.unit and (not smallest or size(side) < size(smallest)):
            smallest = side
        doors &= ~side
        if not doors or size(smallest) == 1:
            break
        side = side_of(board, position, laid, lowest(doors))
    return smallest


@helper
def room_of(board: Board, position: Position, string: Cells, barred: Cells) -> Cells:
    """The cells that a string could grow over, itself included. It stops once they outnumber a piece."""
    reached, edge, spare = string, string, board.unit - size(string)
    while edge and size(reached) <= board.unit:
        edge = around(position.exits, edge) & ~(barred | reached)
        for cell in members(edge):
            if size(position.string[cell]) > spare:
                edge &= ~single(cell)
        reached |= edge
    return reached
