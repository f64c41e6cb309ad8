"""The lines of a board. Walls are heavy and links light; what is new is double, and what is tentative is dashed."""

from collections import defaultdict
from itertools import combinations, pairwise, product
from math import dist

from tutor.drawing.backends.terminal.canvas import Canvas, Spot
from tutor.drawing.backends.terminal.inks import Ink
from tutor.drawing.backends.terminal.stencils import STROKES, THIRDS, Stencil
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, Cell

# For each of the STROKES.
EDGES: dict[Ink, str] = {
    "wall": "━┃╱╲⠛⠶⣤",
    "concluded": "═║▞▚═══",
    "forced": "╍╏╏╏╍╍╍",
    "supposed": "╍╏╏╏╍╍╍",
    "pattern": "·:::···",
    "grid": "─│╱╲⠉⠒⣀",
}
WALLS: tuple[Ink, ...] = ("wall", "concluded", "forced", "supposed")
# By the arms that meet there: up 1, right 2, down 4, left 8.
UP, RIGHT, DOWN, LEFT = 1, 2, 4, 8
HEAVY, LIGHT, DOUBLE, DASHED = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " │─╰││╭├─╯─┴╮┤┬┼", " ║═╚║║╔╠═╝═╩╗╣╦╬", " ╎╌╰╎╎╭├╌╯╌┴╮┤┬┼"
LINKS: dict[Ink, str] = {"link": LIGHT, "concluded": DOUBLE, "forced": DASHED, "supposed": DASHED}
SUPPOSED, BEAD = "?", "•"

Stencils = dict[Cell, Stencil]


def draw_edges(canvas: Canvas, scene: Scene, stencils: Stencils) -> None:
    """With the corners at which they meet."""
    for cell, stencil in stencils.items():
        for other, strokes in zip(scene.lattice.neighbours(cell), stencil.edges, strict=True):
            if cell < other or other not in stencils:
                _edge(canvas, scene, cell, other, strokes)
    for stencil in stencils.values():
        for corner in stencil.corners:
            (_slanted_corner if scene.lattice is HEXAGONAL else _corner)(canvas, corner)
            is_bare = canvas.inks.ground and canvas.fills.get(corner) == canvas.inks.ground
            if is_bare and scene.lattice is SQUARE and len(stencil.rows) > 1:
                canvas.marks.setdefault(corner, ("┼", "grid"))


def _edge(canvas: Canvas, scene: Scene, cell: Cell, other: Cell, strokes: dict[Spot, str]) -> None:
    edge = scene.edge(cell, other)
    ink: Ink = "grid"
    if edge == "wall":
        ink = scene.moves.get(frozenset((cell, other)), "wall")
    elif any((cell in cells) != (other in cells) for cells in scene.outlines) or (
        edge == "open" and scene.marks_open_edges
    ):
        ink = "pattern"
    elif edge == "joined" or not canvas.inks.ground or scene.lattice is SQUARE:
        return  # Squares have just their corners marked, as a grid would be taken for links.
    for spot, stroke in strokes.items():
        canvas.marks[spot] = EDGES[ink][STROKES.index(stroke)], ink
    if ink == "supposed":
        canvas.marks[sorted(strokes)[len(strokes) // 2]] = SUPPOSED, ink


def _corner(canvas: Canvas, spot: Spot) -> None:
    (y, x), arms = spot, defaultdict[Ink, int](int)
    for arm, near in ((UP, (y - 1, x)), (RIGHT, (y, x + 1)), (DOWN, (y + 1, x)), (LEFT, (y, x - 1))):
        arms[canvas.marks.get(near, ("", ""))[1]] |= arm
    walls = [ink for ink in WALLS if arms[ink]]
    every = sum(arms[ink] for ink in walls)
    if walls:
        is_double = walls == ["concluded"]
        canvas.marks[spot] = (DOUBLE if is_double else HEAVY)[every], walls[0]
    elif arms["pattern"]:
        canvas.marks[spot] = "·", "pattern"
    elif arms["grid"]:
        canvas.marks[spot] = LIGHT[arms["grid"]], "grid"


def _slanted_corner(canvas: Canvas, spot: Spot) -> None:
    """A gentle slope runs on through it."""
    beside = [canvas.marks.get((spot[0], spot[1] + way), ("", "")) for way in (-1, 1)]
    if slopes := [mark for mark in beside if mark[1] in EDGES and mark[0] in EDGES[mark[1]][-len(THIRDS) :]]:
        canvas.marks[spot] = min(slopes, key=lambda mark: list(EDGES).index(mark[1]))


def draw_links(canvas: Canvas, scene: Scene, stencils: Stencils, unlinked: set[Cell]) -> None:
    """From middle to middle. Those of the `unlinked` cells are drawn only if they are new."""
    arms, inks, doubts = defaultdict[Spot, int](int), dict[Spot, Ink](), []
    for cell, stencil in stencils.items():
        for other, strokes in zip(scene.lattice.neighbours(cell), stencil.edges, strict=True):
            if not (cell < other and other in stencils and scene.edge(cell, other) == "joined"):
                continue
            ink: Ink = scene.moves.get(frozenset((cell, other)), "link")
            path = [] if ink == "link" and cell in unlinked else _path(stencil.middle, stencils[other].middle)
            for one, following in pairwise(path):
                arms[one] |= _arm(one, following)
                arms[following] |= _arm(following, one)
            inks |= {spot: ink for spot in path if ink != "link" or spot not in inks}
            if ink == "supposed":
                doubts.append(min(path, key=lambda spot: min(dist(spot, stroke) for stroke in strokes)))
    canvas.marks |= {spot: (LINKS[ink][arms[spot]], ink) for spot, ink in inks.items()}
    canvas.marks |= dict.fromkeys(doubts, (SUPPOSED, "supposed"))


def _path(start: Spot, end: Spot) -> list[Spot]:
    """Straight, or with two bends half-way."""
    (y, x), (to_y, to_x) = start, end
    turns = [((y + to_y) // 2, x), ((y + to_y) // 2, to_x)]
    if abs(to_y - y) == 1:
        turns = [(y, (x + to_x + 1) // 2), (to_y, (x + to_x + 1) // 2)]
    path = [start]
    for turn in (*turns, end):
        while (here := path[-1]) != turn:
            path.append((here[0] + _sign(turn[0] - here[0]), here[1] + _sign(turn[1] - here[1])))
    return path


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _arm(spot: Spot, toward: Spot) -> int:
    return {(-1, 0): UP, (0, 1): RIGHT, (1, 0): DOWN, (0, -1): LEFT}[toward[0] - spot[0], toward[1] - spot[1]]


def draw_leaps(canvas: Canvas, scene: Scene, stencils: Stencils, strings: list[list[tuple[Cell, ...]]]) -> None:
    """Beads between the parts of each string, wherever they hide nothing."""
    for parts in strings:
        for part, other in pairwise(parts):
            ends = min(product(part, other), key=lambda pair: dist(*pair))
            tones = (scene.moves.get(frozenset(pair)) for pair in combinations((*part, *other), 2))
            ink: Ink = next((tone for tone in tones if tone), "link")
            (y, x), (to_y, to_x) = (stencils[cell].middle for cell in ends)
            beads = abs(to_y - y) or abs(to_x - x) // 2
            for at in range(1, beads):
                spot = y + round((to_y - y) * at / beads), x + round((to_x - x) * at / beads)
                if canvas.marks.get(spot, ("", "grid"))[1] in ("grid", "faint"):
                    canvas.marks[spot] = BEAD, ink
