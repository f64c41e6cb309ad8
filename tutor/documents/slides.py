"""Pictures as the pages' script draws them: what to add to the board that a player has in front of them."""

from collections import defaultdict
from typing import Any

from tutor.drawing.backends.svg import path_data
from tutor.drawing.geometry import outline
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import Cell
from tutor.puzzle.puzzle import Puzzle
from tutor.story.narrative import MOST_WAYS_DRAWN
from tutor.story.panels import Panel


def slides(strip: list[Panel], base: Scene, puzzle: Puzzle) -> list[dict[str, Any]]:
    """The player is known to have the marks of `base`. Keys with nothing to say are left out."""
    return [{key: value for key, value in _slide(panel, base, puzzle).items() if value} for panel in strip]


def _slide(panel: Panel, base: Scene, puzzle: Puzzle) -> dict[str, Any]:
    (text, scene, ways, free), number, strings = panel, puzzle.number, _strings(panel.scene)
    length = {cell: len(string) for string in strings for cell in string}
    joins = [
        ["merge", number[first], number[cell]]
        for first, *rest in strings
        for cell in rest
        if base.looks[cell].group is None or base.looks[cell].group != base.looks[first].group
    ]
    walls = [
        ["split", *sorted(number[cell] for cell in wall)]
        for wall in scene.walls - base.walls
        if sum(length.get(cell, 1) for cell in wall) <= puzzle.pool.largest
    ]
    looks = {number[cell]: look for cell, look in scene.looks.items()}
    return {
        "text": text,
        "adds": joins + sorted(walls),
        "moves": sorted([*sorted(map(number.__getitem__, edge)), tone] for edge, tone in scene.moves.items()),
        "labels": {
            number[cell]: look.label
            for cell, look in scene.looks.items()
            if look.label != puzzle.game.mark(cell) and length.get(cell, 1) < puzzle.pool.largest
        },
        "letters": {cell: look.mark for cell, look in looks.items() if look.mark},
        "counts": {cell: look.area for cell, look in looks.items() if look.area},
        "open": [
            [number[cell], number[near]]
            for cell in length
            for near in puzzle.lattice.neighbours(cell)
            if near in number
            and scene.edge(cell, near) == "open"
            and length[cell] + length.get(near, 1) > puzzle.pool.largest
        ],
        "ringed": [cell for cell, look in looks.items() if look.lit and look.is_clue],
        "shaded": [cell for cell, look in looks.items() if look.shaded],
        "crossed": sorted(map(number.__getitem__, scene.crossed)),
        "band": "".join(path_data(outline(puzzle.lattice, cells)) for cells in scene.outlines),
        "ways": [
            [
                [[number[cell] for cell in laid] for laid in _strings(way.scene)],
                sorted(map(number.__getitem__, way.scene.crossed)),
                f"{way.name} {way.fate}".strip(),
                way.is_out,
            ]
            for way in ways[:MOST_WAYS_DRAWN]
        ],
        "free": " ".join(free),
    }


def _strings(scene: Scene) -> list[list[Cell]]:
    groups = defaultdict(list)
    for cell, look in scene.looks.items():
        if look.group is not None:
            groups[look.group].append(cell)
    return list(groups.values())
