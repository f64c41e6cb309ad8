"""Rows of small pictures: a step's ways, and the pieces of a set."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.text import Text

from tutor.drawing.backends.terminal.board import extent, scales_for, text_board
from tutor.drawing.backends.terminal.inks import PLAIN, Inks
from tutor.drawing.backends.terminal.sketches import block_lines, sketch_lines, window_of
from tutor.drawing.backends.terminal.stencils import USUAL, WIDE
from tutor.drawing.positions import TrayPiece
from tutor.drawing.scene import Look, Scene, cropped, piece_colour, sketch_name
from tutor.drawing.way_pictures import WayPicture
from tutor.puzzle.lattice import SQUARE, TRIANGULAR
from tutor.puzzle.pool import Piece, Pool
from tutor.puzzle.shapes import Shape

GAP = 2
MOST_SKETCHES = 48
WAY_LINES = 26  # in text. More ways than fit in so many lines are only sketched.
LARGEST_WAY = 4  # lines to a cell

Block = list[Text]


class Room(NamedTuple):
    """What there is to draw in. Pictures grow to its height, and run on past it if they must."""

    width: int
    height: int = WAY_LINES
    inks: Inks = PLAIN


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def side_by_side(blocks: list[Block], gap: int = GAP) -> Block:
    widths = [width_of(block) + gap for block in blocks]
    lines = []
    for parts in zip_longest(*blocks, fillvalue=Text()):
        line = Text(no_wrap=True)
        for part, width in zip(parts, widths, strict=True):
            line.append_text(part).append(" " * (width - part.cell_len))
        last = max((at for at, part in enumerate(parts) if part.plain), default=0)
        line.truncate(sum(widths[:last]) + parts[last].cell_len)
        lines.append(line)
    return lines


def in_rows(blocks: list[Block], width: int, gap: int = GAP) -> list[Block]:
    """Side by side, in as many rows as it takes."""
    return [side_by_side(row, gap) for row in _broken(blocks, width, gap) if row]


def _broken(blocks: list[Block], width: int, gap: int) -> list[list[Block]]:
    rows, used = [list[Block]()], 0
    for block in blocks:
        used += (needed := width_of(block) + gap)
        if used > width + gap and rows[-1]:
            rows, used = [*rows, []], needed
        rows[-1].append(block)
    return rows


def way_lines(ways: Sequence[WayPicture], room: Room) -> Block:
    """Each way over its fate, all cropped alike, and as large as the room allows."""
    (width, height, inks), shown = room, ways[:MOST_SKETCHES]
    marked = [
        cell
        for way in shown
        for cell, look in way.scene.looks.items()
        if look.group is not None or look.lit or cell in way.scene.crossed
    ]
    if not marked:
        return []
    window = window_of(marked)
    scenes = [_bare(cropped(way.scene, marked, margin=0)) for way in shown]
    whole = replace(scenes[0], looks={cell: Look() for scene in scenes for cell in scene.looks})
    captions = list(map(_caption, shown))
    widest, most_lines = max(map(width_of, captions)), LARGEST_WAY if inks.is_screen else USUAL[whole.lattice].lines
    for scale in reversed(scales_for(whole)):
        columns, lines = extent(whole, scale)
        rows = -(-len(shown) // max(1, (width + GAP) // (max(columns, widest) + GAP)))
        is_legible = USUAL[whole.lattice] <= scale != WIDE and scale.lines <= most_lines
        if is_legible and columns <= width and rows * (lines + 2) <= height:
            drawn = [text_board(scene, scale, inks, whole).lines for scene in scenes]
            break
    else:
        drawn = [sketch_lines(_bare(way.scene) if inks.is_screen else way.scene, window, inks) for way in shown]
    blocks = [[*picture, *caption] for picture, caption in zip(drawn, captions, strict=True)]
    widest = max(map(width_of, blocks))
    for block in blocks:
        block[-1].pad_right(widest - block[-1].cell_len)
    more = [Text(f"and {len(ways) - len(shown)} more")] if len(ways) > len(shown) else []
    return [line for row in in_rows(blocks, width) for line in [Text(), *row]] + more


def _bare(scene: Scene) -> Scene:
    """With no names of rows and columns, and with links in place of a stand-in for a letter."""
    looks = {
        cell: look._replace(label="") if look.label in ("o", "#") and not look.is_clue else look
        for cell, look in scene.looks.items()
    }
    return replace(scene, box=(0, 0), looks=looks)


def _caption(way: WayPicture) -> Block:
    name = Text(f"{way.name} " if way.ways > 1 else f"{way.name}: " if way.name else "", "bold")
    fate = Text(way.fate, "italic" if way.is_out else "bold")
    return [name, fate] if way.ways > 1 else [Text.assemble(name, fate)]


def tray_text(tray: tuple[TrayPiece, ...], held: str | None = None) -> Text:
    """For a set with too many pieces to draw. One that is used up is in brackets."""
    parts = [_piece_name(piece, held) for piece in tray]
    for part, piece in zip(parts, tray, strict=True):
        part.apply_meta({"piece": piece.name})
    return Text(" ").join(parts)


def _piece_name(piece: TrayPiece, held: str | None) -> Text:
    name, left, _ = piece
    text = f"({name})" if left == 0 else name + ("" if left in (1, None) else f"×{left}")
    return Text.assemble((text, "bold reverse" if name == held else "dim" if left == 0 else "bold"))


@lru_cache(maxsize=64)
def tray_lines(pool: Pool, tray: tuple[TrayPiece, ...], held: str | None, width: int, is_large: bool) -> Block:
    """Each piece in its colour, over its name. Every character of it says which piece it is, for the mouse."""
    blocks = []
    for piece, entry in zip(pool.pieces, tray, strict=False):
        shape = min(piece.orientations, key=lambda shape: shape[-1][0])
        blocks.append(_piece_lines(pool, piece.name, shape, is_large, entry.left == 0))
    tallest = max(map(len, blocks))
    for block, entry in zip(blocks, tray, strict=True):
        block[:] = [*(Text() for _ in range(tallest - len(block))), *block, _piece_name(entry, held)]
        block[:] = _clickable(block, len(entry.name) + 2, piece=entry.name)  # so that nothing moves when it goes
    gap = GAP if is_large else 1
    count = len(_broken(blocks, width, gap))
    least = next(it for it in range(width // 2, width + 1) if len(_broken(blocks, it, gap)) <= count)
    return [line for row in in_rows(blocks, least, gap) for line in row]


def orientation_lines(pool: Pool, piece: Piece, held: Shape, room: Room) -> Block:
    """Each way that the piece can lie, for the mouse to choose. The one that is held is underscored."""
    for is_large in (True, False):
        blocks = [_piece_lines(pool, piece.name, shape, is_large) for shape in piece.orientations]
        for at, block in enumerate(blocks):
            rule = Text("▔" * width_of(block) if piece.orientations[at] == held else "", "bold")
            blocks[at] = _clickable([*block, rule], 3, orientation=at)
        if len(lines := [Text(), *(line for row in in_rows(blocks, room.width) for line in row)]) <= room.height:
            break
    return lines


def _piece_lines(pool: Pool, name: str, shape: Shape, is_large: bool, is_gone: bool = False) -> Block:
    colour = piece_colour(pool, name)
    if pool.handling.lattice is SQUARE:
        return block_lines(shape, "dim" if is_gone or pool.is_gap(name) else colour, is_large, is_gone)
    look = Look() if is_gone else Look(0, name[:1], paint=colour)
    return sketch_lines(Scene(pool.handling.lattice, (0, 0), dict.fromkeys(shape, look)))


def _clickable(block: Block, least_width: int, **meta: str | int) -> Block:
    width = max(width_of(block), least_width)
    lines = [Text.assemble(line, " " * (width - line.cell_len)) for line in block]
    for line in lines:
        line.apply_meta(meta)
    return lines


def shape_lines(pool: Pool, tray: tuple[TrayPiece, ...], width: int) -> Block:
    """For text: the pieces that are left, made of their letters."""
    blocks: list[Block] = []
    for piece, (name, left, colour) in list(zip(pool.pieces, tray, strict=True))[:MOST_SKETCHES]:
        shape = min(piece.orientations, key=lambda shape: shape[-1][0])
        look = Look(None, "·") if left == 0 else Look(0, sketch_name(pool, name)[:1], paint=colour)
        blocks.append(sketch_lines(Scene(pool.handling.lattice, (0, 0), dict.fromkeys(shape, look))))
        if pool.handling.lattice is TRIANGULAR or len(name) > 1:
            blocks[-1].append(Text(name, "bold" if left != 0 else "dim"))
    return [line for row in in_rows(blocks, width) for line in [*row, Text()]][:-1]
