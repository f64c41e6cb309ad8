"""Small pictures of the ways that clues strike out. Where there are many, those with one cause share a picture."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutor.drawing.scene import Scene
from tutor.genres.genre import Genre
from tutor.puzzle.lattice import SQUARE, Cell

MOST_DRAWN_APART = 5


class BrokenWay(NamedTuple):
    cells: tuple[Cell, ...]
    clue: Cell  # the one that is blamed


class Struck(NamedTuple):
    scene: Scene
    fault: str
    ways: int  # how many it stands for


def struck_by_clues(bare: Scene, genre: Genre, broken: Iterable[BrokenWay]) -> list[Struck]:
    """On the scene of the board with nothing on it but its clues."""
    by_cause = defaultdict(list)
    for cells, clue in broken:
        covered = sum(near in cells for near in SQUARE.neighbours(clue))
        by_cause[clue, genre.fault(bare.looks[clue].label, clue in cells, covered)].append(cells)
    pictures, struck = sum(map(len, by_cause.values())), []
    for (clue, fault), ways in sorted(by_cause.items(), key=lambda entry: -len(entry[1])):
        is_grouped = pictures > MOST_DRAWN_APART
        pictures -= len(ways) - 1 if is_grouped else 0
        for cells in [min(ways, key=_extent)] if is_grouped else ways:
            struck.append(Struck(_laid(bare, cells, clue), fault, len(ways) if is_grouped else 1))
    return struck


def _extent(cells: tuple[Cell, ...]) -> int:
    """A group is shown by its most compact way, which keeps the pictures small."""
    return sum(max(axis) - min(axis) for axis in zip(*cells, strict=True))


def _laid(bare: Scene, cells: tuple[Cell, ...], clue: Cell) -> Scene:
    looks = dict(bare.looks)
    for cell in cells:
        look = looks.get(cell, looks[clue]._replace(label="", is_clue=False))
        looks[cell] = look._replace(group=0, label=look.label or "o")
    looks[clue] = looks[clue]._replace(lit=True)
    return replace(bare, looks=looks, beyond=bare.beyond.difference(cells))
