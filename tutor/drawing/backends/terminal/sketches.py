"""Pictures with one line to a row of cells, for where a whole board has no room."""

from rich.text import Text

from tutor.drawing.backends.terminal.board import FADED, SHADINGS
from tutor.drawing.backends.terminal.cell_text import EMPTY, LOWERED
from tutor.drawing.backends.terminal.inks import PLAIN, Ink, Inks
from tutor.drawing.backends.terminal.strokes import SUPPOSED
from tutor.drawing.scene import CROSSED, FOCUS_COLOUR, Scene
from tutor.puzzle.lattice import HEXAGONAL, SQUARE, TRIANGULAR, Cell, is_dark
from tutor.puzzle.shapes import Shape

Window = tuple[range, range]  # rows and columns


def window_of(cells: list[Cell]) -> Window:
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    return rows, columns


def sketch_lines(scene: Scene, window: Window | None = None, inks: Inks = PLAIN) -> list[Text]:
    """On a screen, squares have their walls too. Those are underlines, which plain text would lose."""
    window = window or window_of(list(scene.looks))
    return (
        _outlined(scene, window, inks) if inks.is_screen and scene.lattice is SQUARE else _lettered(scene, window, inks)
    )


def _lettered(scene: Scene, window: Window, inks: Inks) -> list[Text]:
    (rows, columns), lines, width = window, [], 1 if scene.lattice is TRIANGULAR else 2
    for row in rows:
        line = Text(" " * (row - rows[0]) if scene.lattice is HEXAGONAL else "", no_wrap=True)
        for cell in ((row, column) for column in columns):
            look = scene.looks.get(cell)
            if cell in scene.crossed:
                line.append(CROSSED.ljust(width), "bold")
            elif look is None or look.faded:
                line.append(" " * width)
            elif scene.lattice is TRIANGULAR:
                line.append(("△▽" if look.group is None else "▲▼")[is_dark(cell)], look.colour or "dim")
            else:
                # Without colour, a clue beside a way would seem to be part of it.
                text = look.label.lower().translate(LOWERED) if look.is_clue and look.group is None else look.label
                colour = look.colour or (FOCUS_COLOUR if look.lit else "")
                style = inks.style("letter", inks.fill(colour)) if colour else "dim"
                line.append((text[:2] or EMPTY).ljust(2, SHADINGS[min(look.shaded, 3)]), style)
        lines.append(line)
    return lines


def _outlined(scene: Scene, window: Window, inks: Inks) -> list[Text]:
    """Each cell draws its left wall and its bottom one."""
    rows, columns = window
    looks = {cell: look for cell, look in scene.looks.items() if cell[0] in rows and cell[1] in columns}
    supposed = {max(edge) for edge, tone in scene.moves.items() if tone == "supposed"}

    def wall(cell: Cell, other: Cell) -> Ink:
        one, near = (cell, other) if cell in looks else (other, cell)
        is_wall = one in looks and scene.edge(one, near) == "wall"
        return scene.moves.get(frozenset((cell, other)), "wall") if is_wall else ""

    lines = []
    for row in range(rows[0] - 1, rows[-1] + 1):
        lines.append(line := Text(no_wrap=True))
        for cell in ((row, column) for column in range(columns[0], columns[-1] + 2)):
            left, below, look = wall(cell, (row, cell[1] - 1)), wall(cell, (row + 1, cell[1])), looks.get(cell)
            colour = look and (look.colour or (FOCUS_COLOUR if look.lit else FADED if look.faded else ""))
            fill, underline = (
                inks.fill(colour) if colour else inks.ground if look else "",
                " underline" if below else "",
            )
            text = look.label[:1] if look and (look.is_clue or cell in scene.letters) else ""
            text = CROSSED if cell in scene.crossed else text or (SUPPOSED if cell in supposed else "")
            text = text or (SHADINGS[min(look.shaded, 3)] if look else " ")
            line.append("▏" if left else " ", inks.style(left or below or "wall", fill) + underline)
            if cell[1] in columns:
                line.append(text, inks.style(below or "letter", fill) + underline)
    return lines


def block_lines(shape: Shape, style: str, is_large: bool, is_gone: bool = False) -> list[Text]:
    """A piece made of squares. A small one has two rows of them to a line, and leaves a blank when it goes."""
    rows, columns = window_of(list(shape))
    if is_large:
        mark = "░░" if is_gone else "██"
        return [Text("".join(mark if (row, at) in shape else "  " for at in columns), style) for row in rows]
    marks = "    " if is_gone else " ▀▄█"
    return [
        Text("".join(marks[((row, at) in shape) + 2 * ((row + 1, at) in shape)] for at in columns), style)
        for row in rows[::2]
    ]
