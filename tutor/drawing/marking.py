"""Puts a step's moves and its caption's marks on a scene."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from tutor.drawing.scene import Scene, Tone
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import COUNTED, HOMES_OF, OUTLINED, RINGED, SHADED, WAYS_OF, Mark
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.support.bits import has, members
from tutor.support.english import printable


def with_marks(scene: Scene, marks: Iterable[Mark]) -> Scene:
    """A letter goes on one cell of each string that it marks."""
    looks, outlines = dict(scene.looks), list(scene.outlines)
    for name, names in sorted(marks, key=lambda mark: len(mark.cells) if mark.name in (SHADED, COUNTED) else 0):
        cells = list(map(cell_at, names))
        if name == OUTLINED:
            outlines.append(tuple(cells))
        elif name == RINGED:
            looks |= {cell: looks[cell]._replace(lit=True) for cell in cells}
        elif name in (SHADED, COUNTED) and cells:
            looks |= {cell: looks[cell]._replace(shaded=name == SHADED) for cell in cells}
            uncounted = [cell for cell in cells if not looks[cell].area] or cells
            spot = _middle([cell for cell in uncounted if not (looks[cell].mark or looks[cell].is_clue)] or uncounted)
            looks[spot] = looks[spot]._replace(area=len(cells))
        elif name not in (WAYS_OF, HOMES_OF):
            for string in {cell if looks[cell].group is None else looks[cell].group for cell in cells}:
                own = [cell for cell in cells if string in (cell, looks[cell].group)]
                spot = _middle([cell for cell in own if not looks[cell].mark] or own)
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


def _middle(cells: list[Cell]) -> Cell:
    row, column = map(fmean, zip(*cells, strict=True))
    return min(cells, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)


def with_walls_of(scene: Scene, before: Knowledge) -> Scene:
    """Without those that only come of a string's growth, as they would hide what its reason was about."""
    number, links = before.index.puzzle.number, before.links
    old = {wall for wall in scene.walls for one, other in [wall] if not has(links[number[one]], number[other])}
    return replace(scene, walls=scene.walls.intersection([*old, *scene.moves]))
