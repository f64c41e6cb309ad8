"""Finds the placements that shut in too few cells for any piece. Without them a ragged board's search halves."""

import numpy as np

from tutor.native.cells import NARROW_CELLS
from tutor.native.jit import helper, kernel
from tutor.native.structs import Grid, Row, Struct
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.table import PADDING, Mask
from tutor.support.bits import NO_CELLS, Cells, members, single, size
from tutor.support.flooding import around


class Graph(Struct):
    adjacent: Row[Cells]
    smallest: int
    neighbours: Grid[int]
    placements: Grid[int]
    sound: Row[int]  # [placement]


def leave_no_pocket(puzzle: Puzzle) -> Mask:
    table = puzzle.table
    sound = np.ones(len(table), np.int64)
    if table.cell_count <= NARROW_CELLS:
        graph = Graph(adjacent=np.zeros((table.cell_count, 2), np.int64), smallest=puzzle.pool.smallest, sound=sound)
        graph.hold("neighbours", table.neighbours)
        graph.hold("placements", table.cells)
        _test_placements(graph)
    return sound.astype(bool)


@kernel
def _test_placements(graph: Graph) -> None:
    for cell in range(len(graph.adjacent)):
        graph.adjacent[cell] = _as_set(graph.neighbours[cell])
    for number in range(len(graph.sound)):
        laid = _as_set(graph.placements[number])
        for cell in members(around(graph.adjacent, laid) & ~laid):
            if _is_shut_in(graph, cell, laid):
                graph.sound[number] = 0
                break


@helper
def _as_set(padded: Row[int]) -> Cells:
    cells = NO_CELLS
    for at in range(len(padded)):
        if padded[at] != PADDING:
            cells |= single(padded[at])
    return cells


@helper
def _is_shut_in(graph: Graph, cell: int, laid: Cells) -> bool:
    edge = graph.adjacent[cell] & ~laid
    reached = edge | single(cell)
    # Three ways out all but rule a pocket out, and missing one does no harm.
    while edge and size(edge) < 3 and size(reached) < graph.smallest:
        edge = around(graph.adjacent, edge) & ~(laid | reached)
        reached |= edge
    return not edge and size(reached) < graph.smallest
