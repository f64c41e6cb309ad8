"""A scene in characters, at any size."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from rich.text import Text

from tutor.drawing.backends.terminal.canvas import BLANK, Canvas, Spot
from tutor.drawing.backends.terminal.cell_text import EMPTY, NODE, Writing, write_in_cell
from tutor.drawing.backends.terminal.inks import PLAIN, Ink, Inks
from tutor.drawing.backends.terminal.stencils import SCALES, USUAL, WIDE, Scale, Stencil, stencil
from tutor.drawing.backends.terminal.strokes import Stencils, draw_edges, draw_leaps, draw_links
from tutor.drawing.scene import CROSSED, FOCUS_COLOUR, Look, Scene, slanted_names
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, Cell, Lattice, column_name

SHADINGS = " ░▒▓"  # by the shaded areas that a cell is in: the first, the second, or others
TAGS = "αβγδεζθλμπσφψω"  # for strings whose parts do not touch
FADED, PATTERN_TINT = "#e2e2e2", "#f5efd9"


class TextBoard(NamedTuple):
    lines: list[Text]
    targets: dict[Spot, tuple[Cell, ...]]  # the cell, or the two cells of an edge, that each character belongs to
    margins: Spot  # the lines and columns that the names of columns and rows take


def scales_for(scene: Scene) -> list[Scale]:
    """From the smallest."""
    has_clues = any(look.is_clue for look in scene.looks.values())
    return [scale for scale in SCALES[scene.lattice] if scale != WIDE or has_clues]


def extent(scene: Scene, scale: Scale) -> tuple[int, int]:
    """At most so many columns and lines."""
    rows, columns = _rows_and_columns(scene)
    places = scene.looks if scene.lattice is HEXAGONAL else [(rows[0], columns[0]), (rows[-1], columns[-1])]
    ys, xs = zip(*(corner for cell in places for corner in stencil(scene.lattice, cell, scale).corners), strict=True)
    has_axes = any(scene.box)
    margin = len(str(rows[-1] + 1)) + 1 + (2 if scene.lattice is HEXAGONAL else 0)
    return max(xs) - min(xs) + 1 + (margin if has_axes else 0), max(ys) - min(ys) + 1 + has_axes


def largest_scale(scene: Scene, width: int, height: int) -> Scale | None:
    sizes = ((scale, extent(scene, scale)) for scale in reversed(scales_for(scene)))
    return next((scale for scale, (columns, lines) in sizes if columns <= width and lines <= height), None)


def text_scale(scene: Scene, width: int | None = None) -> Scale:
    """For text that is read from top to bottom: a cell has one line, or a triangle two."""
    scales = [scale for scale in scales_for(scene) if scale.lines <= USUAL[scene.lattice].lines]
    return next((it for it in reversed(scales) if width is None or extent(scene, it)[0] <= width), scales[0])


def board_lines(scene: Scene, width: int | None = None) -> list[Text]:
    return text_board(scene, text_scale(scene, width)).lines


def text_board(scene: Scene, scale: Scale, inks: Inks = PLAIN, within: Scene | None = None) -> TextBoard:
    """It takes as much room as the scene that it is `within`, so that several line up."""
    canvas, stencils = Canvas(inks), {cell: stencil(scene.lattice, cell, scale) for cell in scene.looks}
    strings = defaultdict(list)
    for cell, look in scene.looks.items():
        strings[look.group].append(cell)
    scattered = [
        parts for group, cells in strings.items() if group is not None and (parts := scene.lattice.parts(cells))[1:]
    ]
    letters = _letters(scene)
    _fill(canvas, scene, stencils)
    if scene.cursor in stencils:
        _cursor(canvas, stencils[scene.cursor])
    draw_edges(canvas, scene, stencils)
    draw_links(canvas, scene, stencils, {cell for cell in stencils if _needs_no_links(scene, cell, letters)})
    draw_leaps(canvas, scene, stencils, scattered)
    _write(canvas, scene, scale, letters, scattered)
    if scene.cursor in stencils and len(stencils[scene.cursor].rows) == 1:
        middle = stencils[scene.cursor].middle
        canvas.marks[middle] = canvas.marks.get(middle, BLANK)[0], "under cursor"
    for cell in within.looks if within else ():
        canvas.marks = dict.fromkeys(stencil(scene.lattice, cell, scale).corners, BLANK) | canvas.marks
    if any(scene.box):
        _axes(canvas, scene, scale)
    lines, corner = canvas.lines()
    has_margins = any(scene.box) and scene.lattice is not HEXAGONAL
    margins = (1, len(str(_rows_and_columns(scene)[0][-1] + 1)) + 1) if has_margins else (0, 0)
    return TextBoard(lines, _targets(scene.lattice, tuple(stencils), scale, corner), margins)


@lru_cache(maxsize=8)
def _targets(lattice: Lattice, cells: tuple[Cell, ...], scale: Scale, corner: Spot) -> dict[Spot, tuple[Cell, ...]]:
    targets: dict[Spot, tuple[Cell, ...]] = {}
    for cell in cells:
        own = stencil(lattice, cell, scale)
        targets |= dict.fromkeys(own.inside, (cell,))
        for other, strokes in zip(lattice.neighbours(cell), own.edges, strict=True):
            targets |= dict.fromkeys(strokes if other in cells else (), (cell, other))
    return {(y - corner[0], x - corner[1]): under for (y, x), under in targets.items()}


def _colour(scene: Scene, cell: Cell) -> str:
    look = scene.looks[cell]
    is_outlined = any(cell in cells for cells in scene.outlines)
    is_lit = look.lit and not look.is_clue
    return look.colour or (FOCUS_COLOUR if is_lit else PATTERN_TINT if is_outlined else FADED if look.faded else "")


def _fill(canvas: Canvas, scene: Scene, stencils: Stencils) -> None:
    """A string is one patch, across the edges and corners inside it."""
    inks, meeting = canvas.inks, defaultdict[Spot, list[Look]](list)
    for cell, own in stencils.items():
        # A slanting rim would look ragged on a ground of its own.
        sides = zip(scene.lattice.neighbours(cell), own.edges, strict=True)
        canvas.fill(
            (spot for near, it in sides if near in stencils or scene.lattice is SQUARE for spot in it), inks.ground
        )
        canvas.fill(own.corners if scene.lattice is SQUARE else (), inks.ground)
    for cell, own in stencils.items():
        look, colour = scene.looks[cell], _colour(scene, cell)
        canvas.fill(own.inside, fill := inks.fill(colour) if colour else inks.ground)
        for other, strokes in zip(scene.lattice.neighbours(cell), own.edges, strict=True):
            canvas.fill(strokes if scene.edge(cell, other) == "joined" else (), fill)
        for corner in own.corners:
            meeting[corner].append(look)
            if len(meeting[corner]) == scene.lattice.meeting:
                is_inside = look.group is not None and all(it.group == look.group for it in meeting[corner])
                canvas.fill([corner], fill if is_inside else inks.ground)
        if look.shaded:
            canvas.marks |= dict.fromkeys(own.inside, (SHADINGS[min(look.shaded, 3)], "faint"))


def _cursor(canvas: Canvas, own: Stencil) -> None:
    """A frame of blocks, just inside the cell."""
    lines = list(own.rows)
    for y, span in own.rows.items():
        level = "▀" if y == lines[0] else "▄" if y == lines[-1] else ""
        left, right = "▐▌" if len(lines) == 1 else "██"
        canvas.write(y, span[0], level * len(span) if lines[1:] else "", "cursor")
        canvas.write(y, span[0], left, "cursor")
        canvas.write(y, span[-1], right, "cursor")


def _letters(scene: Scene) -> dict[Cell, str]:
    """Among clues a piece is named once, so that those stand out. Elsewhere its letters make its shape."""
    if any(look.is_clue for look in scene.looks.values()):
        return scene.letters
    return {cell: look.label for cell, look in scene.looks.items() if look.label}


def _needs_no_links(scene: Scene, cell: Cell, letters: dict[Cell, str]) -> bool:
    look = scene.looks[cell]
    own = (other for other, its in scene.looks.items() if its.group == look.group)
    return look.is_finished and len({letters.get(other) for other in own} | {look.label}) == 1


def _write(
    canvas: Canvas, scene: Scene, scale: Scale, letters: dict[Cell, str], scattered: list[list[tuple[Cell, ...]]]
) -> None:
    tags = {cell: TAGS[at % len(TAGS)] for at, parts in enumerate(scattered) for part in parts for cell in part}
    printed, tones = dict(scene.legible), set(scene.moves.values())
    has_digits = any(look.is_clue and look.label.isdigit() for look in scene.looks.values())
    named = {look.group for cell, look in scene.looks.items() if cell in letters and not (look.mark or look.area)}
    for cell, look in scene.looks.items():
        if look.is_clue:
            middle = Writing(look.label, "clue")
        elif cell in scene.crossed:
            middle = Writing(CROSSED, "concluded")
        elif cell in letters:
            middle = Writing(letters[cell], "letter", look.group in named - {None} and letters[cell].isupper())
        elif look.lacks:
            text, room = f"{'no ' if scale.columns > 6 else '≠'}{look.lacks}", scale.columns - 1
            middle = Writing(text if len(text) <= room or room < 3 else f"{text[: room - 1]}…", "letter", True)
        elif cell in tags:
            middle = Writing(tags[cell], "link", True)
        elif cell in printed:
            middle = Writing(printed[cell], "faint" if look.group is None else "letter", True)
        elif look.group is not None:
            middle = Writing(NODE, "link", True)
        else:
            is_blank = look.shaded or look.faded
            middle = Writing("" if is_blank else EMPTY, "faint", True)
        ink: Ink = "supposed badge" if tones & {"supposed", "forced"} else "badge"
        write_in_cell(canvas, stencil(scene.lattice, cell, scale), look, middle, ink, has_digits)
    for cell in printed.keys() - scene.looks.keys():
        write_in_cell(canvas, stencil(scene.lattice, cell, scale), Look(), Writing(printed[cell], "on hole"), "", False)


def _rows_and_columns(scene: Scene) -> list[range]:
    if scene.beyond or not any(scene.box):
        return [range(min(axis), max(axis) + 1) for axis in zip(*scene.looks, strict=True)]
    places = [(0, 0), (scene.box[0] - 1, scene.box[1] - 1), *scene.looks]
    return [range(min(axis), max(axis) + 1) for axis in zip(*places, strict=True)]


def _axes(canvas: Canvas, scene: Scene, scale: Scale) -> None:
    if scene.lattice is HEXAGONAL:
        # A column's name stands up its slant from its first cell, and a row's just to the left of its own.
        for name, place, first in slanted_names(scene.looks):
            own = stencil(HEXAGONAL, first, scale)
            (top, x), is_column = own.corners[0], place[1] == first[1]
            if is_column:
                canvas.write(top - (scale.lines > 2), x - max(2, scale.columns // 4) + 1 - len(name), name, "faint")
            else:
                canvas.write(
                    own.middle[0], own.rows[own.middle[0]][0] - 1 - (scale.lines > 2) - len(name), name, "faint"
                )
        return
    rows, columns = _rows_and_columns(scene)
    top, left = scale.lines * rows[0], scale.columns * columns[0]
    for column in columns:
        x, name = stencil(scene.lattice, (0, column), scale).middle[1], column_name(column)
        canvas.write(top - 1, x, name[-1] if scale.columns < 3 else name, "faint")
    for row in rows:
        y = stencil(SQUARE, (row, 0), scale).middle[0]
        canvas.write(y, left - 1 - len(str(row + 1)), str(row + 1), "faint")
