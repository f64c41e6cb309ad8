"""Puts a step's moves and its caption's marks on a scene."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import pairwise
from math import dist
from statistics import fmean
from typing import Any

from tutor.drawing.scene import Look, Scene, Tone
from tutor.proof.game import State
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import COUNTED, HOMES_OF, OUTLINED, RINGED, ROOM, SHADED, WAYS_OF, Mark
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.support.bits import has, members
from tutor.support.english import printable


def with_marks(scene: Scene, marks: Iterable[Mark]) -> Scene:
    """A letter goes on one cell of each string that it marks."""
    looks, outlines, marks = dict(scene.looks), list(scene.outlines), list(marks)
    shaded = [mark for mark in marks if mark.name in (SHADED, ROOM)]
    for hatching, mark in enumerate(shaded):
        looks |= {
            cell: looks[cell]._replace(shaded=looks[cell].shaded | 1 << hatching) for cell in map(cell_at, mark.cells)
        }
    for name, names in sorted(marks, key=lambda mark: len(mark.cells) if mark.name in (SHADED, COUNTED) else 0):
        cells = list(map(cell_at, names))
        if name == OUTLINED:
            outlines.append(tuple(cells))
        elif name == RINGED:
            looks |= {cell: looks[cell]._replace(lit=True) for cell in cells}
        elif name in (SHADED, COUNTED) and cells:
            spot = emptiest(cells, looks, lambda look: (bool(look.area), look.shaded.bit_count()))
            looks[spot] = looks[spot]._replace(area=len(cells))
        elif name not in (WAYS_OF, HOMES_OF, ROOM):
            for string in {cell if looks[cell].group is None else looks[cell].group for cell in cells}:
                own = [cell for cell in cells if string in (cell, looks[cell].group)]
                spot = emptiest(own, looks, lambda look: bool(look.mark))
                looks[spot] = looks[spot]._replace(mark=printable(name)[:1])
    return replace(scene, looks=looks, outlines=tuple(outlines))


def with_moves(scene: Scene, before: Knowledge, facts: Iterable[Fact], tone: Tone) -> Scene:
    """Marks what the facts say, and no wall that merely comes with them."""
    index, cells, edges = before.index, before.index.puzzle.cells, list[frozenset[Cell]]()
    for fact in facts:
        named = list(map(index.cell, fact.cells)) if fact.kind in ("merge", "split", "place") else []
        strings = dict.fromkeys(before.string[cell] for cell in named)
        pairs = [
            (cell, near)
            for string in strings
            for cell in members(string)
            for near in members(index.adjacent[cell] & union(strings) & ~string)
        ]
        if len(strings) > 1:
            edges += (frozenset((cells[one], cells[other])) for one, other in pairs or [(named[0], named[1])])
        before = before.after(fact)
    return with_edges(scene, edges, tone)


def with_tentative(scene: Scene, state: State) -> Scene:
    """All that the player has supposed, and has found under that."""
    for outer, level in pairwise(state.levels):
        scene = with_moves(scene, level.start, level.facts, "forced")
        scene = with_moves(scene, outer.known, filter(None, [level.supposed]), "supposed")
    return scene


def with_edges(scene: Scene, edges: list[frozenset[Cell]], tone: Tone) -> Scene:
    """A join of cells that do not touch needs no line of its own, once those between them have joined too."""

    def is_needed(one: Cell, other: Cell) -> bool:
        if other in scene.lattice.neighbours(one) or scene.edge(one, other) != "joined":
            return True
        string = [cell for cell, look in scene.looks.items() if look.group == scene.looks[one].group]
        return len(edges) == 1 or len(scene.lattice.parts(string)) > 1

    return replace(scene, moves=scene.moves | {edge: tone for edge in edges if is_needed(*edge)})


def with_weights(scene: Scene, weights: dict[str, int]) -> Scene:
    """A clue stays, and has its weight beside it."""
    looks = {
        cell: look._replace(area=weight) if look.is_clue else look._replace(label=str(weight or ""))
        for cell, look in scene.looks.items()
        if (weight := weights.get(cell_name(cell))) is not None
    }
    return replace(scene, looks=scene.looks | looks)


def emptiest(cells: list[Cell], looks: dict[Cell, Look], avoided: Callable[[Look], Any]) -> Cell:
    """Of those that are least `avoided`, the one nearest their middle in which least is written."""
    row, column = map(fmean, zip(*cells, strict=True))

    def rank(cell: Cell) -> tuple[Any, int, float]:
        look = looks[cell]
        return avoided(look), look.is_clue + bool(look.mark) + bool(look.area), dist(cell, (row, column))

    return min(cells, key=rank)


def with_walls_of(scene: Scene, before: Knowledge) -> Scene:
    """Without those that only come of a string's growth, as they would hide what its reason was about."""
    number, links = before.index.puzzle.number, before.links
    old = {wall for wall in scene.walls for one, other in [wall] if not has(links[number[one]], number[other])}
    return replace(scene, walls=scene.walls.intersection([*old, *scene.moves]))
