"""A pattern by itself, and the pictures of its proof. The board goes on wherever no wall is drawn."""

from dataclasses import replace
from itertools import product

from tutor.drawing.broken_clues import BrokenWay, struck_by_clues
from tutor.drawing.marking import with_edges
from tutor.drawing.scene import STRING_COLOURS, Look, Scene, Tone
from tutor.drawing.way_pictures import FATES, WayPicture
from tutor.proof.surroundings import LocalWay, Surroundings, places
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.pattern import Pattern
from tutor.support.bits import members, size


def pattern_scene(pattern: Pattern) -> Scene:
    """With what follows marked as concluded."""
    return local_scene(Surroundings.of(pattern), pattern.follows, "concluded")


def local_scene(here: Surroundings, facts: tuple[Fact, ...], tone: Tone) -> Scene:
    start, moves = here, [fact for fact in facts if fact.kind in ("merge", "split")]
    for fact in moves:
        here = here.after(fact)
    looks, lattice = dict.fromkeys(here.cells_in(here.cells), Look()), here.pool.handling.lattice
    for group, string in enumerate(sorted(string for string in here.strings if size(string) > 1)):
        look = Look(group, paint=STRING_COLOURS[group % len(STRING_COLOURS)], number=group + 1)
        looks |= dict.fromkeys(here.cells_in(string), look)
    for fact in (fact for fact in facts if fact.kind == "is"):
        named = here.cells_in(here.string_of(here.named(fact)))
        looks |= {cell: looks[cell]._replace(label=fact.pieces[0], number=0) for cell in named}
    looks = _with_clues(here, looks)
    edges = [frozenset((cell, near)) for cell in looks for near in lattice.neighbours(cell)]
    walls = frozenset(edge for edge in edges if _is_wall(here, edge))
    beyond = frozenset(near for cell in looks for near in lattice.neighbours(cell)).difference(looks)
    moved = [frozenset(map(cell_at, fact.cells)) for fact in moves]
    moved += [edge for edge in edges if _is_joined(here, edge) and not _is_joined(start, edge)]
    return with_edges(Scene(lattice, (0, 0), looks, walls, beyond=beyond), list(dict.fromkeys(moved)), tone)


def _with_clues(here: Surroundings, looks: dict[Cell, Look]) -> dict[Cell, Look]:
    clues = {here.cells_in(at)[0]: clue for at, clue in here.clues}
    return looks | {cell: looks[cell]._replace(label=clue, is_clue=True) for cell, clue in clues.items()}


def _is_joined(here: Surroundings, edge: frozenset[Cell]) -> bool:
    return any(not places(here.pool, edge) & ~string for string in here.strings)


def _is_wall(here: Surroundings, edge: frozenset[Cell]) -> bool:
    both = places(here.pool, edge)
    return any(both & ~here.links[cell] for cell in members(both & here.cells))


def local_ways(here: Surroundings, ways: tuple[LocalWay, ...], focus: tuple[int, ...]) -> list[WayPicture]:
    bare, pictures, struck = local_scene(here, (), "forced"), [], []
    if here.genre:
        broken = (
            BrokenWay(tuple(here.cells_in(laid[0])), here.cells_in(here.broken(laid))[0])
            for laid in here.dismissed(focus)
        )
        struck = struck_by_clues(
            replace(bare, looks=_with_clues(here, dict.fromkeys(bare.looks, Look()))), here.genre, broken
        )
    shown = [*bare.looks, *(cell for way in ways for cells, _ in way.laid for cell in here.cells_in(cells))]
    shown += (cell for it in struck for cell in it.scene.looks)
    rows, columns = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*shown, strict=True))
    for way in sorted(ways, key=lambda way: way.fate != "stands"):
        looks = dict.fromkeys(bare.looks, Look())
        twin = here.twin_of(way.laid)
        for group, (cells, piece) in enumerate(dict.fromkeys(filter(None, (*way.laid, twin)))):
            looks |= dict.fromkeys(here.cells_in(cells), Look(group, piece))
        looks = _with_clues(here, looks)
        crossed, beyond = frozenset(here.cells_in(way.stranded)), frozenset(product(rows, columns)).difference(looks)
        fate = (
            f"touches {twin[1]}"
            if twin and way.fate == "twin"
            else FATES.get(way.fate) or f"cuts off {size(way.stranded)}"
        )
        names = [piece for _, piece in way.laid]
        fate = f"needs {names[0]} twice" if way.fate == "taken" and not set(names) & set(here.taken) else fate
        pictures.append(WayPicture(replace(bare, looks=looks, crossed=crossed, beyond=beyond), "+".join(names), fate))
    for scene, fault, number in struck:
        beyond = frozenset(product(rows, columns)).difference(scene.looks)
        pictures.append(WayPicture(replace(scene, beyond=beyond), "", fault, number))
    return pictures
