"""Flood fills: over sets of bits, in Python and in kernels alike, and over any other graph."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Protocol, TypeVar

from tutor.support.bits import NO_CELLS, Cells, lowest, members, single

Vertex = TypeVar("Vertex", bound=Hashable)


class Adjacency(Protocol):
    def __getitem__(self, cell: int, /) -> int: ...


def around(links: Adjacency, cells: Cells) -> Cells:
    """All that the cells are linked to."""
    found = NO_CELLS
    for cell in members(cells):
        found |= links[cell]
    return found


def flood(links: Adjacency, cell: int, within: Cells, goal: Cells) -> Cells:
    """All that the cell reaches without leaving `within`. It stops early once it has all of `goal`."""
    reached = edge = single(cell)
    while edge and goal & ~reached:
        edge = around(links, edge) & within & ~reached
        reached |= edge
    return reached


def areas(links: Adjacency, within: int, touching: int) -> Iterator[int]:
    """The linked parts of `within` that hold a cell of `touching`."""
    while touching:
        yield (area := flood(links, lowest(touching), within, within))
        touching &= ~area


def components(vertices: Iterable[Vertex], beside: Callable[[Vertex], Iterable[Vertex]]) -> Iterator[set[Vertex]]:
    left = set(vertices)
    while left:
        part, edge = set(), {left.pop()}
        while edge:
            part |= edge
            edge = {near for vertex in edge for near in beside(vertex)} & left
            left -= edge
        yield part
