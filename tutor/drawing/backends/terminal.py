"""Draws scenes with characters, in colour or without."""

from collections import defaultdict
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from tutor.drawing.backends.canvas import Canvas, Spot
from tutor.drawing.scene import CROSSED, FOCUS_COLOUR, Look, Scene, slanted_names
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, TRIANGULAR, Cell, column_name, is_dark

# For each tone: its walls in place of the plain ones, the mark of its joins, and its colour.
PLAIN_WALLS = "│─╱╲"
TONES = {"concluded": ("┃━▞▚", "+", "red"), "forced": ("║═▞▚", "~", "blue"), "supposed": ("┊┈??", "?", "blue")}
EMPTY, SHADINGS = "·", " ░▒▓"  # by the shaded areas that a cell is in: the first, the second, or others
# Strings from the tenth on, which have one character like the rest.
MORE_DIGITS = "αβγδεζθλμπσφψω"
RAISED_DIGITS = str.maketrans("0123456789,", "⁰¹²³⁴⁵⁶⁷⁸⁹˙")
SMALL_DIGITS = str.maketrans("0123", "₀₁₂₃")
# By the walls that meet there: up 1, right 2, down 4, left 8.
JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


class Stencil(NamedTuple):
    """Where a cell's label and inside go, and the strokes of its edges in the order of the lattice's neighbours."""

    label: Spot
    inside: list[Spot]
    edges: list[dict[Spot, str]]
    corners: list[Spot]


def _run(y: int, first: int, last: int) -> list[Spot]:
    return [(y, x) for x in range(first, last + 1)]


def _square(cell: Cell, half: int) -> Stencil:
    y, x = 2 * cell[0] + 1, half * (2 * cell[1] + 1)
    top, bottom = (dict.fromkeys(_run(line, x - half + 1, x + half - 1), "─") for line in (y - 1, y + 1))
    corners = [(y + down, x + right) for down in (-1, 1) for right in (-half, half)]
    edges = [top, {(y, x + half): "│"}, bottom, {(y, x - half): "│"}]
    return Stencil((y, x), _run(y, x - half + 1, x + half - 1), edges, corners)


def _hexagon(cell: Cell) -> Stencil:
    y, x = 2 * cell[0] + 1, 4 * cell[1] + 2 * cell[0] + 2
    strokes = ((-1, -1, "╱"), (-1, 1, "╲"), (0, 2, "│"), (1, 1, "╱"), (1, -1, "╲"), (0, -2, "│"))
    edges = [{(y + down, x + right): mark} for down, right, mark in strokes]
    return Stencil(
        (y, x), _run(y, x - 1, x + 1), edges, [(y + down, x + right) for down in (-1, 1) for right in (-2, 0, 2)]
    )


def _triangle(cell: Cell) -> Stencil:
    top, x = 3 * cell[0], 3 * cell[1] + 3
    tip, narrow, wide, base = range(top + 3, top - 1, -1) if is_dark(cell) else range(top, top + 4)
    left, right = "╲╱" if is_dark(cell) else "╱╲"
    edges = [
        {(narrow, x - 1): left, (wide, x - 2): left},
        {(narrow, x + 1): right, (wide, x + 2): right},
        dict.fromkeys(_run(base, x - 2, x + 2), "─"),
    ]
    return Stencil((wide, x), [(narrow, x), *_run(wide, x - 1, x + 1)], edges, [(tip, x), (base, x - 3), (base, x + 3)])


def _small_triangle(cell: Cell) -> Stencil:
    y, x = 2 * cell[0] + 1, 2 * cell[1] + 2
    tip, base = (y + 1, y - 1) if is_dark(cell) else (y - 1, y + 1)
    left, right = "╲╱" if is_dark(cell) else "╱╲"
    edges = [{(y, x - 1): left}, {(y, x + 1): right}, dict.fromkeys(_run(base, x - 1, x + 1), "─")]
    return Stencil((y, x), [(y, x)], edges, [(tip, x), (base, x - 2), (base, x + 2)])


def _stencil(scene: Scene, cell: Cell, narrow: bool) -> Stencil:
    if scene.lattice is SQUARE:
        return _square(cell, 1 if narrow else 2)
    if scene.lattice is HEXAGONAL:
        return _hexagon(cell)
    return _small_triangle(cell) if narrow else _triangle(cell)


def _is_narrow(scene: Scene, width: int | None, height: int | None) -> bool:
    rows, columns = scene.box
    if scene.lattice is TRIANGULAR:
        return (width is not None and 3 * columns + 7 > width) or (height is not None and 3 * rows + 2 > height)
    return scene.lattice is SQUARE and width is not None and 4 * columns + 4 > width


def _shading(look: Look) -> str:
    return SHADINGS[min(look.shaded, 3)]


def _fill(look: Look) -> str:
    colour = look.colour or (FOCUS_COLOUR if look.lit else None)
    return f"#000000 on {colour}" if colour else ""


class Picture(NamedTuple):
    lines: list[Text]
    targets: dict[Spot, tuple[Cell, ...]]  # the cell, or the two cells of an edge, that each character belongs to


def board_lines(scene: Scene, width: int | None = None, height: int | None = None) -> list[Text]:
    return board_picture(scene, width, height).lines


def board_picture(scene: Scene, width: int | None, height: int | None) -> Picture:
    """With coordinates. Walls are lines, a string is one patch of colour with one label, and [ ] marks the focus."""
    narrow = _is_narrow(scene, width, height)
    canvas, around, targets = Canvas(), defaultdict(list), dict[Spot, tuple[Cell, ...]]()
    has_numbers = any(look.is_clue and look.label.isdigit() for look in scene.looks.values())
    for cell, look in scene.looks.items():
        stencil = _stencil(scene, cell, narrow)
        look = look._replace(number=10 + look.number % len(MORE_DIGITS)) if has_numbers and look.number else look
        for y, x in stencil.inside:
            canvas.write(y, x, _shading(look), _fill(look))
            targets[y, x] = (cell,)
        _label(
            canvas,
            stencil.label,
            look._replace(label=CROSSED, number=0) if cell in scene.crossed and not look.is_clue else look,
            narrow,
            cell == scene.cursor,
        )
        if any(cell in cells for cells in scene.outlines) and not narrow and len(look.text) < 2 and not look.lit:
            for side, bracket in zip((-1, 1), "()", strict=True):
                canvas.write(stencil.label[0], stencil.label[1] + side, bracket, f"bold {_fill(look)}")
        if look.badge:
            _badge(canvas, stencil.label, look, narrow)
        for other, strokes in zip(scene.lattice.neighbours(cell), stencil.edges, strict=True):
            edge = scene.edge(cell, other)
            targets |= dict.fromkeys(strokes if other in scene.looks else (), (cell, other))
            for (y, x), mark in strokes.items():
                if tone := scene.moves.get(frozenset((cell, other))):
                    is_middle = (y, x) == sorted(strokes)[len(strokes) // 2]
                    _move(canvas, (y, x), mark if edge == "wall" else "", tone, _fill(look), is_middle)
                elif edge == "open" and scene.marks_open_edges:
                    canvas.write(y, x, ":", "green")
                else:
                    canvas.write(y, x, mark if edge == "wall" else " ", _fill(look) if edge == "joined" else "")
        for corner in stencil.corners:
            around[corner].append(look)
    for cell, text in scene.legible:
        look = scene.looks.get(cell, Look())
        if cell not in (scene.cursor, *scene.crossed) and not (look.lit or look.number or look.shaded or look.badge):
            _printed(canvas, _stencil(scene, cell, narrow).label, text, narrow, cell not in scene.looks)
    for (y, x), looks in around.items():
        _corner(canvas, scene, y, x, looks)
    if any(scene.box):
        _axes(canvas, scene, narrow)
    top, left = canvas.corner
    return Picture(canvas.lines(), {(y - top, x - left): cells for (y, x), cells in targets.items()})


def _move(canvas: Canvas, spot: Spot, wall: str, tone: str, fill: str, is_middle: bool) -> None:
    walls, join, colour = TONES[tone]
    if wall:
        canvas.write(*spot, walls[PLAIN_WALLS.index(wall)], f"bold {colour}")
    else:
        canvas.write(*spot, join if is_middle else " ", f"bold {fill}")


def _label(canvas: Canvas, spot: Spot, look: Look, narrow: bool, pointed: bool) -> None:
    label, style = look.text[: 1 if narrow else 3] or EMPTY, _fill(look) or ("" if look.text else "dim")
    if not look.label and 9 < look.number < 10 + len(MORE_DIGITS):
        label = MORE_DIGITS[look.number - 10]
    if look.is_clue:
        style = f"bold underline {style}"
        beside = f"{look.mark}:{label}" if look.mark else f"{label}={look.area}"[:3] if look.area else label
        if beside == label and look.number and not (look.lit or pointed):
            beside += MORE_DIGITS[(look.number - 10) % len(MORE_DIGITS)] if look.number > 9 else str(look.number)
        label = label if narrow else f"{look.mark}[{label}" if look.mark and look.lit else beside
    elif look.mark or look.shaded or look.area:
        label = look.mark or (f"={look.area}"[-3:] if look.area and not narrow else _shading(look))
        label = f"{look.mark}:{look.label[0]}" if look.mark and look.label and not narrow else label
        look, style = look._replace(lit=bool(look.mark)), f"bold {_fill(look._replace(lit=bool(look.mark)))}"
    if (look.lit or pointed) and len(label) < 3 and not narrow:
        before, after = list("><" if pointed else 2 * _shading(look) if look.shaded else "[]")
        label = f"{before}{label}{after}"[:3]
    if look.lit and look.colour:
        style = f"bold {FOCUS_COLOUR} on #000000" if narrow else f"bold {style}"
    style = "bold #ffffff on #b00020" if pointed and not narrow else "bold reverse underline" if pointed else style
    canvas.write(spot[0], spot[1] - (len(label) > 1), label, style)


def _badge(canvas: Canvas, spot: Spot, look: Look, narrow: bool) -> None:
    """Raised, so that it is neither a clue nor the number of a string."""
    badge, own = look.badge.translate(RAISED_DIGITS), look.mark + (look.label if look.is_clue or not look.mark else "")
    room = 1 if narrow else 3
    badge = badge.replace("˙", "") if len(own + badge) > room else badge
    kept = own[: max(room - len(badge), bool(look.mark or look.is_clue))]
    text = (kept + badge)[:room].rjust(room)
    canvas.write(spot[0], spot[1] - room // 2, text, f"bold {_fill(look)}")


def _printed(canvas: Canvas, spot: Spot, text: str, narrow: bool, on_hole: bool) -> None:
    """As much as fits. A wide letter takes two places on the canvas."""
    shown = set_cell_size(text, 1 if narrow else 3).rstrip()
    style, x = "bold reverse" if on_hole else "dim italic", spot[1] - (cell_len(shown) > 1)
    canvas.marks |= {(spot[0], x + at): ("" if at else shown, style) for at in range(cell_len(shown))}


def _corner(canvas: Canvas, scene: Scene, y: int, x: int, looks: list[Look]) -> None:
    beside = ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1))
    arms = sum(
        1 << n for n, spot in enumerate(beside) if canvas.marks.get(spot, " ")[0] in list(("│┃║┊", "─━═┈")[n % 2])
    )
    if len(looks) == scene.lattice.meeting and len({look.group for look in looks}) == 1 and looks[0].colour:
        canvas.write(y, x, " ", _fill(looks[0]))
    elif scene.lattice is SQUARE:
        canvas.write(y, x, JUNCTIONS[arms])
    elif scene.lattice is TRIANGULAR:
        canvas.write(y, x, "─" if arms == 10 else "+", "" if arms == 10 else "dim")


def _axes(canvas: Canvas, scene: Scene, narrow: bool) -> None:
    if scene.lattice is HEXAGONAL:
        # A column's name stands up its slant from its first cell, and a row's just to the left of its own.
        for name, place, first in slanted_names(scene.looks):
            y, x = _hexagon(place).label
            canvas.write(y, x + (1 if place[1] == first[1] else 2) - len(name), name, "dim")
        return
    rows, columns = (range(length) for length in scene.box)
    if scene.beyond:
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*scene.looks, strict=True))
    top, left = canvas.corner if scene.beyond else (0, 0)
    for column in columns:
        x, name = _stencil(scene, (0, column), narrow).label[1], column_name(column)
        canvas.write(top - 1, x, name[-1] if narrow else name, "dim")
    for row in rows:
        y = 3 * row + 2 if scene.lattice is TRIANGULAR and not narrow else 2 * row + 1
        canvas.write(y, left - 1 - len(str(row + 1)), str(row + 1), "dim")


def sketch_lines(scene: Scene, window: tuple[range, range] | None = None) -> list[Text]:
    """A small picture, one line a row, of the rows and columns in the window."""
    rows, columns = window or (range(scene.box[0]), range(scene.box[1]))
    lines = []
    for row in rows:
        line = Text(" " * (row - rows[0]) if scene.lattice is HEXAGONAL else "", no_wrap=True)
        for column in columns:
            look = scene.looks.get((row, column))
            if (row, column) in scene.crossed:
                line.append(CROSSED.ljust(1 if scene.lattice is TRIANGULAR else 2), "bold")
            elif look is None or look.faded:
                line.append(" " if scene.lattice is TRIANGULAR else "  ")
            elif scene.lattice is TRIANGULAR:
                mark = ("△▽" if look.group is None else "▲▼")[is_dark((row, column))]
                line.append(mark, look.colour or "dim")
            else:
                # Without colour, a clue beside a way would seem to be part of it.
                text = look.text.lower().translate(SMALL_DIGITS) if look.is_clue and look.group is None else look.text
                line.append((text[:2] or EMPTY).ljust(2, _shading(look)), _fill(look) or "dim")
        lines.append(line)
    return lines
