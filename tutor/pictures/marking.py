"""Puts a caption's marks on a scene."""

from collections.abc import Iterable
from dataclasses import replace
from statistics import fmean

from tutor.english import printable
from tutor.geometry.lattice import Cell, cell_name
from tutor.pictures.scene import Scene
from tutor.proof.model import COUNTED, SHADED, Mark


def with_marks(scene: Scene, marks: Iterable[Mark]) -> Scene:
    looks, named = dict(scene.looks), {cell_name(cell): cell for cell in scene.looks}
    for name, names in sorted(marks, key=lambda mark: mark.name in (SHADED, COUNTED)):
        cells = [named[cell] for cell in names]
        if name not in (SHADED, COUNTED):
            looks |= {cell: looks[cell]._replace(mark=printable(name)[:1]) for cell in cells}
        elif cells:
            looks |= {cell: looks[cell]._replace(shaded=name == SHADED) for cell in cells}
            spot = _middle([cell for cell in cells if not looks[cell].mark] or cells)
            looks[spot] = looks[spot]._replace(area=len(cells))
    return replace(scene, looks=looks)


def with_weights(scene: Scene, weights: dict[str, int]) -> Scene:
    numbered = {cell: str(weights[cell_name(cell)] or "") for cell in scene.looks if cell_name(cell) in weights}
    return replace(
        scene, looks=scene.looks | {cell: scene.looks[cell]._replace(label=text) for cell, text in numbered.items()}
    )


def _middle(cells: list[Cell]) -> Cell:
    row, column = map(fmean, zip(*cells, strict=True))
    return min(cells, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)
