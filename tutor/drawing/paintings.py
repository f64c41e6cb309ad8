"""A painter script's picture as a scene."""

from tutor.drawing.scene import Look, Scene
from tutor.formats.painter_scripts import Painting
from tutor.puzzle.lattice import SQUARE


def painted_scene(painting: Painting) -> Scene:
    easel, string = painting.easel, painting.easel.string
    leads = list(dict.fromkeys(lead for cell, lead in string.items() if cell != lead))
    groups = {lead: number for number, lead in enumerate(leads)}
    looks = {
        cell: Look(groups.get(lead), easel.labels.get(cell, ""), paint=easel.paints.get(lead))
        for cell, lead in string.items()
    }
    pairs = ((cell, near) for cell in string for near in SQUARE.neighbours(cell))
    walls = frozenset(frozenset((a, b)) for a, b in pairs if (string[a], string.get(b)) in easel.apart)
    fading = frozenset(easel.fading)
    return Scene(SQUARE, painting.box, looks, walls, fading=fading, marks_open_edges=easel.marks_open_edges)
