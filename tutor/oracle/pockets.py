"""Finds the placements that shut in too few cells for any piece. Without them a ragged board's search halves."""

import numpy as np

from tutor.bits import members, single, size
from tutor.flooding import around
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.table import PADDING, Mask, Numbers
from tutor.native.cells import MOST_CELLS, NO_CELLS, Cells
from tutor.native.jit import helper, kernel
from tutor.native.structs import Row, Struct


class Graph(Struct):
    adjacent: Row[Cells]
    smallest: int


def leave_no_pocket(puzzle: Puzzle) -> Mask:
    table = puzzle.table
    sound = np.ones(len(table), bool)
    if table.cell_count <= MOST_CELLS:
        graph = Graph(adjacent=np.zeros((table.cell_count, 2), np.int64), smallest=puzzle.pool.smallest)
        _test_placements(graph, table.neighbours, table.cells, sound)
    return sound


@kernel
def _test_placements(graph: Graph, neighbours: Numbers, placements: Numbers, sound: Mask) -> None:
    for cell in range(neighbours.shape[0]):
        for side in range(neighbours.shape[1]):
            if neighbours[cell, side] != PADDING:
                graph.adjacent[cell] |= single(neighbours[cell, side])
    for number in range(placements.shape[0]):
        laid = beside = NO_CELLS
        for at in range(placements.shape[1]):
            if placements[number, at] != PADDING:
                laid |= single(placements[number, at])
                beside |= graph.adjacent[placements[number, at]]
        for cell in members(beside & ~laid):
            if _is_shut_in(graph, cell, laid):
                sound[number] = False
                break


@helper
def _is_shut_in(graph: Graph, cell: int, laid: Cells) -> bool:
    edge = graph.adjacent[cell] & ~laid
    reached = edge | single(cell)
    # Three ways out all but rule a pocket out, and missing one does no harm.
    while edge and size(edge) < 3 and size(reached) < graph.smallest:
        edge = around(graph.adjacent, edge) & ~(laid | reached)
        reached |= edge
    return not edge and size(reached) < graph.smallest
