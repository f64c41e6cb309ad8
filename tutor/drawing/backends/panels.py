"""The parts of a frame as terminal text, for the app and the transcript alike."""

from functools import lru_cache
from itertools import zip_longest

from rich.text import Text

from tutor.drawing.backends.terminal import sketch_lines
from tutor.drawing.positions import TrayPiece
from tutor.drawing.scene import Look, Scene, sketch_name
from tutor.drawing.way_pictures import WayPicture
from tutor.puzzle.lattice import TRIANGULAR
from tutor.puzzle.pool import Pool

GAP = 2
MOST_SKETCHES = 48


def side_by_side(blocks: list[list[Text]], gap: int = GAP) -> list[Text]:
    widths = [max((line.cell_len for line in block), default=0) + gap for block in blocks]
    lines = []
    for parts in zip_longest(*blocks, fillvalue=Text()):
        line = Text(no_wrap=True)
        for part, width in zip(parts, widths, strict=True):
            line.append_text(part).append(" " * (width - part.cell_len))
        line.rstrip()
        lines.append(line)
    return lines


def way_lines(ways: list[WayPicture], width: int) -> list[Text]:
    """Each way as a small picture over its fate, all cropped alike, in as many rows as it takes."""
    shown = ways[:MOST_SKETCHES]
    marked = [
        cell
        for way in shown
        for cell, look in way.scene.looks.items()
        if look.group is not None or look.lit or cell in way.scene.crossed
    ]
    if not marked:
        return []
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*marked, strict=True))
    blocks = [
        [
            *sketch_lines(way.scene, (rows, columns)),
            Text(way.name, "bold strike" if way.is_out and way.pieces else "bold"),
            Text(way.fate, "italic" if way.is_out else ""),
        ]
        for way in shown
    ]
    widest = max(line.cell_len for block in blocks for line in block)
    for block in blocks:
        block[-1].pad_right(widest - block[-1].cell_len)
    across, lines = max(1, (width + GAP) // (widest + GAP)), []
    for start in range(0, len(blocks), across):
        lines += [Text(), *side_by_side(blocks[start : start + across])]
    return lines + ([Text(f"and {len(ways) - len(shown)} more")] if len(ways) > len(shown) else [])


def tray_text(tray: tuple[TrayPiece, ...], held: str | None = None) -> Text:
    """A piece that is used up is in brackets, in its colour."""
    parts = []
    for name, left, colour in tray:
        if left == 0:
            parts.append(Text(f"({name})", f"#000000 on {colour}"))
        else:
            parts.append(Text(name + ("" if left == 1 else f"×{left or '∞'}"), "bold"))
        parts[-1].stylize("reverse" if name == held else "")
        parts[-1].apply_meta({"piece": name})
    return Text(" ").join(parts)


@lru_cache(maxsize=16)
def shape_lines(pool: Pool, tray: tuple[TrayPiece, ...], width: int) -> list[Text]:
    """The pieces that are left, as small pictures."""
    blocks: list[list[Text]] = []
    for piece, (name, left, _) in list(zip(pool.pieces, tray, strict=True))[:MOST_SKETCHES]:
        shape = min(piece.orientations, key=lambda shape: shape[-1][0])
        box = shape[-1][0] + 1, max(column for _, column in shape) + 1
        look = Look(None, "·") if left == 0 else Look(len(blocks), sketch_name(pool, name)[:1])
        blocks.append(sketch_lines(Scene(pool.handling.lattice, box, dict.fromkeys(shape, look))))
        if pool.handling.lattice is TRIANGULAR or len(name) > 1:
            blocks[-1].append(Text(name, "bold" if left != 0 else "dim"))
        for line in blocks[-1]:
            line.apply_meta({"piece": name})
    rows, used = [list[list[Text]]()], 0
    for block in blocks:
        used += (needed := max(line.cell_len for line in block) + GAP)
        if used > width + GAP and rows[-1]:
            rows, used = [*rows, []], needed
        rows[-1].append(block)
    return [line for row in rows for line in [*side_by_side(row), Text()]][:-1]
