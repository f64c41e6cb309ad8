"""Turns a scene into a drawing. Every meaning has a shape of its own, so the figure reads in grey too."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, product
from math import dist
from statistics import fmean

from tutor.drawing.cell_marks import FRESH, SUPPOSED, cell_marks, clues, is_labelled, shading
from tutor.drawing.geometry import border, centre, corner_spot, joined_lines, outline, side
from tutor.drawing.primitives import (
    GREY,
    INK,
    PAPER,
    Drawing,
    Inset,
    Labels,
    Part,
    Path,
    Rings,
    Spot,
    in_rows,
    layer,
    paragraph,
    rectangle,
    scaled,
    stacked,
    text_width,
)
from tutor.drawing.scene import FOCUS_COLOUR, Look, Scene, slanted_names
from tutor.puzzle.lattice import HEXAGONAL, Cell, Lattice, column_name
from tutor.puzzle.pool import Pool

CELL, HOLE = "#fbf9f2", "#a9a9a9"
GRID, SPENT, OPEN, WAY = "#b4b4b4", "#e2e2e2", "#117733", "#1f4477"
PALE_WAY, SECOND_WAY = "#8fa9cc", "#7fcdb4"
WALL_WIDTH, LATE_WIDTH, FRESH_WIDTH, AXIS_SIZE = 2.0, 1.15, 3.4, 9.0
MARGIN, AXIS_ROOM = 3.0, 12.0
BAND, BAND_WIDTH = "#ffd21f", 5.5
FADE_STEPS, PRINTED_WIDTH = 6, 17.0
MAP_SIZE = 44.0
PIECE_SCALE, PIECES_ACROSS = 0.26, 12


def figure(scene: Scene, axes: bool = True) -> Drawing:
    lattice, cells = scene.lattice, tuple(scene.looks)
    lit = tuple(cell for cell, look in scene.looks.items() if look.lit)
    parts: list[Part] = [
        _ground(lattice, cells, scene.beyond),
        *([_slant_guides(cells)] if axes and lattice is HEXAGONAL else []),
    ]
    if bare := [cell for cell in lit if not scene.looks[cell].colour]:
        parts.append(Path(outline(lattice, bare), FOCUS_COLOUR, opacity=0.7))
    groups, shut, beneath = _groups(scene), set(), len(parts)
    for (look, _), group in groups.items():
        walled = all(
            scene.edge(*pair) == "wall" and frozenset(pair) not in scene.late_walls for pair in border(lattice, group)
        )
        shut |= set(group) if walled else set()
        # One that draws its own walls goes on top, or its neighbours would cover half of each.
        parts.insert(len(parts) if walled else beneath, _patch(lattice, tuple(group), look.colour or PAPER, walled))
    parts += [Path(outline(lattice, cells), None, BAND, BAND_WIDTH, opacity=0.85) for cells in scene.outlines]
    parts += [*shading(scene), *_threads(scene), *_printed(scene), *_edges(scene, shut), *cell_marks(scene)]
    drawn = _framed(scene, [*parts, *_crosses(scene), *_fades(scene)], axes)
    return stacked(drawn, _map(scene), gap=2) if scene.has_map else drawn


def _map(scene: Scene) -> Drawing:
    whole = Scene(scene.lattice, scene.box, dict.fromkeys(scene.beyond.union(scene.looks), Look()))
    parts: list[Part] = [
        Path(outline(scene.lattice, whole.looks), PAPER, INK, 5.0),
        Path(outline(scene.lattice, scene.looks), FRESH, opacity=0.6),
    ]
    drawn = _framed(whole, parts, False)
    return scaled(drawn, MAP_SIZE / max(drawn.width, drawn.height))


def piece_row(pool: Pool, names: Iterable[str], across: int = PIECES_ACROSS) -> Drawing:
    """Each under its letter."""
    shapes = [_piece_figure(pool, name) for name in names]
    return in_rows(shapes, 5, min(len(shapes), across))


@lru_cache(maxsize=256)
def _piece_figure(pool: Pool, name: str) -> Drawing:
    shape = min(
        pool.pieces[pool.names.index(name)].orientations,
        key=lambda shape: (max(c for _, c in shape) + 1) // 2 * 100 + shape[-1][0],
    )
    scene = Scene(pool.handling.lattice, (0, 0), dict.fromkeys(shape, Look()))
    small = scaled(
        _framed(scene, [_patch(scene.lattice, shape, SPENT, True), _seams(scene.lattice, shape, INK)], False),
        PIECE_SCALE,
    )
    return stacked(paragraph(name, AXIS_SIZE, 60), small)


def _printed(scene: Scene) -> list[Part]:
    """Grey on a cell, and bold on the dark ground of a hole."""
    parts: list[Part] = []
    widest = {len(text): text_width(text) for text in sorted((text for _, text in scene.printed), key=text_width)}
    for cell, text in scene.legible:
        size, spot = min(AXIS_SIZE, PRINTED_WIDTH / widest[len(text)]), ((centre(scene.lattice, cell), text),)
        if cell in scene.looks:
            parts.append(Labels(spot, size, GREY))
        else:
            parts += [Path(outline(scene.lattice, [cell]), INK), Labels(spot, size, PAPER, "bold")]
    return [layer(*parts)] if parts else []


def _threads(scene: Scene) -> list[Part]:
    """A line through each string's cells, dotted where it has parts that do not touch."""
    lattice, lines, leaps = scene.lattice, [], []
    grown = {scene.looks[min(edge)].group for edge in scene.moves if scene.edge(*edge) == "joined"}
    for group in grown | {look.group for look in scene.looks.values() if look.number}:
        cells = [cell for cell, look in scene.looks.items() if look.group == group]
        pairs = ((cell, near) for cell in cells for near in lattice.neighbours(cell) if cell < near in cells)
        lines += [_link(scene, *pair) for pair in pairs if frozenset(pair) not in scene.moves]
        for part, other in pairwise(lattice.parts(cells)):
            leaps.append(min((_link(scene, *pair) for pair in product(part, other)), key=lambda line: dist(*line)))
    paths = Path(tuple(sorted(lines)), None, GREY, 1.1), Path(tuple(sorted(leaps)), None, GREY, 0.9, dash=1.6)
    return [layer(path) for path in paths if path.lines]


def way_figure(scene: Scene, is_out: bool = False) -> Drawing:
    """To be shown very small: the way is dark, and what is out of play is grey. One that is out is struck through."""
    lattice = scene.lattice
    spent = tuple(cell for cell, look in scene.looks.items() if look.faded)
    parts: list[Part] = [_ground(lattice, tuple(scene.looks), scene.beyond)]
    parts += [_patch(lattice, spent, SPENT, False)] if spent else []
    parts = [layer(*parts, *_edges(scene, set()))]
    is_coloured = any(look.shaded or look.is_clue for look in scene.looks.values())
    for at, (_, cells) in enumerate(sorted(_groups(scene).items(), key=lambda entry: entry[0][0].group or 0)):
        group = tuple(cells)
        parts += [
            _patch(lattice, group, SECOND_WAY if at else PALE_WAY if is_out or is_coloured else WAY, True),
            _seams(lattice, group, PAPER),
        ]
    broken = tuple(centre(lattice, cell) for cell, look in scene.looks.items() if look.lit)
    parts += [Rings(broken, 10, 2, PAPER)] if broken else []
    drawing = _framed(scene, [*parts, *shading(scene), *_crosses(scene), *clues(scene, 15)], False)
    stroke = Path((((2, drawing.height - 2), (drawing.width - 2, 2)),), None, FRESH, 2.4)
    return drawing._replace(parts=(*drawing.parts, *([stroke] if is_out else [])))


@lru_cache(maxsize=4096)
def _seams(lattice: Lattice, cells: tuple[Cell, ...], colour: str) -> Inset:
    """So that a piece shows its cells."""
    sides = [side(lattice, cell, other) for cell in cells for other in lattice.neighbours(cell) if other in cells]
    return layer(*([Path(joined_lines(lattice, sides), None, colour, 1.2)] if sides else []))


def _groups(scene: Scene) -> dict[tuple[Look, Cell | None], list[Cell]]:
    groups = defaultdict(list)
    for cell, look in scene.looks.items():
        if look.colour:
            groups[Look(look.group, paint=look.paint), cell if look.group is None else None].append(cell)
    return groups


@lru_cache(maxsize=16)
def _ground(lattice: Lattice, cells: tuple[Cell, ...], beyond: frozenset[Cell]) -> Inset:
    sides = [side(lattice, cell, other) for cell in cells for other in lattice.neighbours(cell)]
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    in_sight = (
        [it for it in hole if it[0] in rows and it[1] in columns] for hole in _enclosed(lattice, (*cells, *beyond))
    )
    holes = [Path(outline(lattice, hole), HOLE) for hole in in_sight if hole]
    ground = Path(outline(lattice, cells), CELL)
    return layer(*holes, ground, Path(joined_lines(lattice, sides), None, GRID, 0.5))


def _enclosed(lattice: Lattice, cells: tuple[Cell, ...]) -> list[tuple[Cell, ...]]:
    """Holes inside the board, which would look like walled cells if they were left white."""
    rows, columns = (range(min(axis) - 2, max(axis) + 3) for axis in zip(*cells, strict=True))
    parts = lattice.parts(set(product(rows, columns)) - set(cells))
    return [part for part in parts if part[0][0] > rows[0] and part[-1][0] < rows[-1]]


@lru_cache(maxsize=4096)
def _patch(lattice: Lattice, cells: tuple[Cell, ...], colour: str, walled: bool) -> Inset:
    stroke = INK if walled else GRID if colour == SPENT else GREY
    return layer(Path(outline(lattice, cells), colour, stroke, WALL_WIDTH if walled else 0.5))


@lru_cache(maxsize=64)
def _rim(lattice: Lattice, pairs: tuple[tuple[Cell, Cell], ...]) -> Inset:
    return layer(Path(joined_lines(lattice, (side(lattice, *pair) for pair in pairs)), None, INK, WALL_WIDTH))


def _edges(scene: Scene, shut: set[Cell]) -> list[Part]:
    """The cells in `shut` have drawn their own walls."""
    lattice, parts = scene.lattice, list[Part]()
    pairs = [(cell, other) for cell in scene.looks for other in lattice.neighbours(cell)]
    if scene.marks_open_edges:
        undecided = [side(lattice, *pair) for pair in pairs if scene.edge(*pair) == "open"]
        parts.append(Path(joined_lines(lattice, undecided), None, OPEN, 1.4, dash=2.5))
    parts.append(_rim(lattice, tuple((a, b) for a, b in pairs if b not in scene.looks and not scene.is_beyond(b))))
    inner = [(a, b) for a, b in pairs if frozenset((a, b)) in scene.walls and (a < b or b not in scene.looks)]
    inner = [
        (a, b) for a, b in inner if (b in scene.looks or scene.is_beyond(b)) and frozenset((a, b)) not in scene.moves
    ]
    for is_late, width in ((True, LATE_WIDTH), (False, WALL_WIDTH)):
        pairs = [pair for pair in inner if shut.isdisjoint(pair) and (frozenset(pair) in scene.late_walls) == is_late]
        parts += (
            [layer(Path(joined_lines(lattice, (side(lattice, *it) for it in pairs)), None, INK, width))]
            if pairs
            else []
        )
    for tone, colour, dash in (("concluded", FRESH, 0.0), ("forced", SUPPOSED, 0.0), ("supposed", SUPPOSED, 4.4)):
        moves = sorted((a, b) for edge, its in scene.moves.items() if its == tone for a, b in [sorted(edge)])
        joins = [(a, b) for a, b in moves if scene.edge(a, b) == "joined"]
        if built := [side(lattice, a, b) for a, b in moves if (a, b) not in joins and b in lattice.neighbours(a)]:
            parts += [Path(joined_lines(lattice, built), None, PAPER, WALL_WIDTH + 0.4)] if dash else []
            width = FRESH_WIDTH - 0.6 if dash else FRESH_WIDTH
            parts.append(Path(joined_lines(lattice, built), None, colour, width, dash=dash))
        if joins:
            links = tuple(_link(scene, a, b) for a, b in joins)
            parts.append(Path(links, None, colour, 2.0 if dash else 2.4, dash=0.7 * dash))
    return parts


def _link(scene: Scene, one: Cell, other: Cell) -> tuple[Spot, ...]:
    """From centre to centre, short of anything that is written there."""
    (x, y), (to_x, to_y) = ends = centre(scene.lattice, one), centre(scene.lattice, other)
    printed = dict(scene.printed)
    start, end = (5.5 / dist(*ends) if is_labelled(scene, cell) or cell in printed else 0 for cell in (one, other))
    return tuple((x + (to_x - x) * share, y + (to_y - y) * share) for share in (start, 1 - end))


def _crosses(scene: Scene) -> list[Part]:
    spots = [centre(scene.lattice, cell) for cell in sorted(scene.crossed)]
    strokes = tuple(((x - 5, y - tilt), (x + 5, y + tilt)) for x, y in spots for tilt in (5, -5))
    return [layer(Path(strokes, None, FRESH, 1.8))] if spots else []


@lru_cache(maxsize=16)
def _bounds(lattice: Lattice, cells: tuple[Cell, ...]) -> tuple[float, float, float, float]:
    xs, ys = zip(*(corner_spot(lattice, corner) for cell in cells for corner in lattice.corners(cell)), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _fades(scene: Scene) -> list[Part]:
    left, top, right, bottom = (
        edge + way * MARGIN
        for edge, way in zip(_bounds(scene.lattice, tuple(scene.looks)), (-1, -1, 1, 1), strict=True)
    )
    strips = [
        {
            "north": (left, top, right, top + depth),
            "south": (left, bottom - depth, right, bottom),
            "west": (left, top, left + depth, bottom),
            "east": (right - depth, top, right, bottom),
        }[way]
        for way in sorted(scene.fading)
        for depth in (MARGIN + 14 * step / FADE_STEPS for step in range(1, FADE_STEPS + 1))
    ]
    return [Path((rectangle(*strip),), PAPER, opacity=0.3) for strip in strips]


def _framed(scene: Scene, parts: list[Part], axes: bool) -> Drawing:
    places = tuple(scene.looks | dict(scene.printed))
    left, top, right, bottom = _bounds(scene.lattice, places)
    if axes:
        names = _axes(scene.lattice, places)
        xs, ys = zip(*(spot for spot, _ in names.texts), strict=True)
        left, top, parts = min(left, min(xs) - AXIS_SIZE / 2), min(top, min(ys) - AXIS_SIZE / 2), [*parts, layer(names)]
    size = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
    return Drawing(*size, (Inset(Drawing(0, 0, tuple(parts)), (MARGIN - left, MARGIN - top)),))


@lru_cache(maxsize=16)
def _axes(lattice: Lattice, cells: tuple[Cell, ...]) -> Labels:
    """Hexagons' columns slant, so each name stands just before the first cell of its column or row."""
    left, top, _, _ = _bounds(lattice, cells)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    if lattice is HEXAGONAL:
        return Labels(
            tuple((_toward(lattice, place, cell), name) for name, place, cell in slanted_names(cells)), AXIS_SIZE, GREY
        )
    texts = [
        ((centre(lattice, (rows[0], column))[0], top - AXIS_ROOM / 2 - 1), column_name(column)) for column in columns
    ]
    for row in rows:
        y = fmean(centre(lattice, (row, column))[1] for column in (0, 1))
        texts.append(((left - AXIS_ROOM / 2 - 2, y), str(row + 1)))
    return Labels(tuple(texts), AXIS_SIZE, GREY)


def _toward(lattice: Lattice, place: Cell, cell: Cell, share: float = 0.2) -> Spot:
    (x, y), (to_x, to_y) = centre(lattice, place), centre(lattice, cell)
    return x + (to_x - x) * share, y + (to_y - y) * share


@lru_cache(maxsize=16)
def _slant_guides(cells: tuple[Cell, ...]) -> Inset:
    """A short stroke from each column's letter, to show its slant. It stops at the board, where lines are strings."""
    lines = tuple(
        (_toward(HEXAGONAL, place, first, 0.38), _toward(HEXAGONAL, place, first, 0.5))
        for _, place, first in slanted_names(cells)
        if place[1] == first[1]
    )
    return layer(Path(lines, None, GREY, 0.6))
