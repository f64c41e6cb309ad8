"""What is drawn inside a cell: its hatching, its clue or letter, a caption's marks, and the numbers of moves."""

from collections import defaultdict
from math import cos, pi, sin

from tutor.drawing.geometry import centre, corner_spot, outline
from tutor.drawing.primitives import GREY, INK, PAPER, Labels, Part, Path, Rings, Spot, layer, rectangle
from tutor.drawing.scene import CROSSED, FOCUS_COLOUR, Look, Scene
from tutor.puzzle.lattice import SQUARE, Cell, Lattice
from tutor.support.bits import has

FRESH, SUPPOSED = "#c43d00", "#0050c8"
LABEL_SIZE, CLUE_SIZE, BADGE_SIZE, LACKING_SIZE = 11.0, 13.0, 9.0, 8.0
RING, DOT, DISC, SMALL_DISC, BADGE = 7.0, 1.0, 6.3, 4.4, 4.3  # radii
# The direction of each shaded area's strokes, in turn.
HATCHINGS = ((0.71, -0.71), (0.71, 0.71), (1.0, 0.0), (0.0, 1.0))
# Not every font has these, so each is drawn: its corners, the angle of the first, and the radii that they alternate.
SYMBOLS = {
    "★": (10, 0.0, (5.2, 2.1)),
    "▲": (3, 0.0, (4.8, 4.8)),
    "▼": (3, pi, (4.8, 4.8)),
    "●": (16, 0.0, (3.4, 3.4)),
    "■": (4, pi / 4, (4.4, 4.4)),
    "◆": (4, 0.0, (5.0, 3.6)),
}


def cell_marks(scene: Scene) -> list[Part]:
    """A clue or a letter has the middle of its cell. All else moves to a corner of its own, rather than hide it."""
    lattice, parts = scene.lattice, [*_letters(scene), *clues(scene)]
    is_supposed = "supposed" in scene.moves.values() or "forced" in scene.moves.values()
    for cell, look in scene.looks.items():
        if look.lit:
            spot, scale = _label_place(lattice, cell, look)
            parts.append(
                Rings((spot,), scale * RING, 0.9) if is_labelled(scene, cell) else Rings((spot,), DOT, 2 * DOT)
            )
        if look.lacks:
            parts.append(_lacking(lattice, cell, look))
        if look.mark or look.area or look.badge:
            middle, (mark, count, badges) = centre(lattice, cell), _corners(lattice, cell, look)
            is_full = is_labelled(scene, cell) or bool(look.badge) or cell in scene.crossed
            if look.mark:
                parts.append(_mark(look.mark, *((mark, SMALL_DISC) if is_full else (middle, DISC))))
            if look.area:
                parts.append(_count(look.area, *((count, SMALL_DISC) if is_full or look.mark else (middle, DISC))))
            texts = look.badge.split(",", len(badges) - 1)
            parts += (
                _badge(text, spot, SUPPOSED if is_supposed else FRESH)
                for text, spot in zip(texts, badges, strict=False)
            )
    return parts


def is_labelled(scene: Scene, cell: Cell) -> bool:
    return scene.looks[cell].is_clue or cell in scene.letters


def clues(scene: Scene, size: float = CLUE_SIZE) -> list[Part]:
    by_scale = defaultdict(list)
    for cell, look in scene.looks.items():
        if look.is_clue:
            spot, scale = _label_place(scene.lattice, cell, look)
            by_scale[scale].append((spot, look.label))
    return [layer(Labels(tuple(texts), scale * size, INK, "bold")) for scale, texts in by_scale.items()]


def shading(scene: Scene) -> list[Part]:
    """Hatched, so that it shows over any colour and in grey. The strokes keep clear of what is written."""
    lattice, parts = scene.lattice, list[Part]()
    for area in range(max(look.shaded for look in scene.looks.values()).bit_length()):
        cells = [cell for cell, look in scene.looks.items() if has(look.shaded, area)]
        along, down = HATCHINGS[area % len(HATCHINGS)]
        strokes = tuple(
            tuple((x + end * along - shift * down, y + end * down + shift * along) for end in (-half, half))
            for cell in cells
            for x, y in [centre(lattice, cell)]
            for shift, half in (((-7, 3), (7, 3)) if is_labelled(scene, cell) else ((-4.2, 4.2), (0, 7.8), (4.2, 4.2)))
        )
        veil = Path(outline(lattice, cells), INK, opacity=0.14)
        parts += [layer(veil, Path(strokes, None, GREY, 0.6))] if cells else []
    return parts


def _letters(scene: Scene) -> list[Part]:
    by_group = defaultdict(list)
    faintness = 0.8 if any(look.is_clue for look in scene.looks.values()) else 1.0
    for cell, label in scene.letters.items():
        spot, scale = _label_place(scene.lattice, cell, scene.looks[cell])
        by_group[scene.looks[cell].group, scale * faintness * min(1.0, 2.6 / len(label))].append((spot, label))
    return [layer(Labels(tuple(texts), scale * LABEL_SIZE)) for (_, scale), texts in by_group.items()]


def _label_place(lattice: Lattice, cell: Cell, look: Look) -> tuple[Spot, float]:
    """With its scale. It shrinks away from the corners that are in use."""
    x, y = centre(lattice, cell)
    if not (look.label and (look.mark or look.area or look.badge)):
        return (x, y), 1.0
    mark, count, badges = _corners(lattice, cell, look)
    used = [*([mark] if look.mark else []), *([count] if look.area else []), *badges]
    right, down = (max(-2.6, min(2.6, 0.42 * sum(spot[axis] - (x, y)[axis] for spot in used))) for axis in (0, 1))
    return (x - right, y - down), 0.85


def _corners(lattice: Lattice, cell: Cell, look: Look) -> tuple[Spot, Spot, list[Spot]]:
    """Well inside the cell: a mark's at the top left, a count's at the bottom right, and the rest for its badges."""
    (x, y), share = centre(lattice, cell), 0.52 if lattice is SQUARE else 0.45
    left, chosen = [corner_spot(lattice, corner) for corner in lattice.corners(cell)], []
    for right, down in ((-1, -0.9), (1, 0.9), (1, -0.9)):
        left.remove(corner := max(left, key=lambda spot: right * spot[0] + down * spot[1]))
        chosen.append((x + share * (corner[0] - x), y + share * (corner[1] - y)))
    mark, count, first = chosen
    free = [first, *([] if look.mark else [mark]), *([] if look.area else [count])]
    return mark, count, sorted(free[: len(look.badge.split(",")) if look.badge else 0])


def _lacking(lattice: Lattice, cell: Cell, look: Look) -> Part:
    """Small and struck through, at the bottom left."""
    (x, y), half = centre(lattice, cell), 2.4 * len(look.lacks)
    x, y = x - 7.4 + half, y + 5
    stroke = Path((((x - half - 0.6, y + 2.6), (x + half + 0.6, y - 2.6)),), None, FRESH, 0.9)
    return layer(Labels((((x, y), look.lacks),), LACKING_SIZE, INK), stroke)


def _mark(mark: str, spot: Spot, radius: float) -> Part:
    scale = radius / DISC
    sign: Part = Labels(((spot, mark),), (LABEL_SIZE - 1) * scale**0.7, INK, "bold")
    if mark in SYMBOLS:
        count, first, radii = SYMBOLS[mark]
        points = [(scale * radii[at % 2], first + 2 * pi * at / count) for at in range(count)]
        corners = [(spot[0] + length * sin(angle), spot[1] - length * cos(angle)) for length, angle in points]
        sign = Path(((*corners, corners[0]),), INK)
    return layer(Rings((spot,), radius, 0.6, FOCUS_COLOUR), sign)


def _count(number: int, spot: Spot, radius: float) -> Part:
    size = (LABEL_SIZE - 2) * radius / DISC
    return layer(Rings((spot,), radius, 0.6, INK), Labels(((spot, str(number)),), size, PAPER, "bold"))


def _badge(text: str, spot: Spot, colour: str) -> Part:
    """Square, where a count is round. A longer one grows to the left."""
    (x, y), more = spot, 2.0 * (len(text) - 1)
    box = Path((rectangle(x - BADGE - more, y - BADGE, x + BADGE, y + BADGE),), colour, PAPER, 0.6)
    if text == CROSSED:
        return layer(
            box, Path(tuple(((x - 2.4, y - tilt), (x + 2.4, y + tilt)) for tilt in (2.4, -2.4)), None, PAPER, 1.4)
        )
    return layer(box, Labels((((x - more / 2, y), text),), BADGE_SIZE, PAPER, "bold"))
