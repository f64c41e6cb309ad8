"""A position laid out for drawing. Back ends know scenes, and nothing of proofs."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from tutor.puzzle.lattice import Cell, Lattice, column_name
from tutor.puzzle.pool import Pool
from tutor.puzzle.puzzle import Placement, Puzzle

Edge = Literal["wall", "open", "joined"]
Tone = Literal["supposed", "forced", "concluded"]  # What is forced holds only under a supposition.

# The first six and the eighth are from Paul Tol's light scheme for colour-blind readers. All take black labels.
# Every piece also has a letter, and every string a line or a number, so no meaning rests on colour.
PALETTE = (
    "#77aadd", "#ee8866", "#44bb99", "#ffaabb", "#bbcc33", "#99ddff",
    "#c8a2e0", "#aaaa00", "#d9b38c", "#a8e6b0", "#e07aa8", "#b0b0c8",
)  # fmt: skip
# Paler, so that no string has the colour of a piece.
STRING_COLOURS = ("#cfe2f7", "#fbd9c9", "#c9ecd9", "#ecd9f7", "#eef0b8", "#fcd6e3", "#d5f1f5", "#e6dccb")
FOCUS_COLOUR, GAP_COLOUR = "#ffe680", "#ffffff"
CROSSED, IDEA = "×", "!"
LARGEST_SHOWN_WHOLE = 128  # cells


class Look(NamedTuple):
    """Cells with one `group` lie in one string. Groups are numbered from 0, and pick their colour."""

    group: int | None = None
    label: str = ""  # its piece's name, or the game's own letter
    lit: bool = False
    faded: bool = False  # no longer in play
    paint: str | None = None  # in place of the group's colour
    mark: str = ""  # a caption's letter
    shaded: int = 0  # a bit for each shaded area that it lies in, as each has a hatching of its own
    area: int = 0  # the size of the one that a caption counts, on one of its cells
    number: int = 0  # of its string, for back ends that cannot draw a line through that
    is_clue: bool = False  # its label, which nothing may hide
    badge: str = ""  # the numbers of the moves that look here, or IDEA, or CROSSED at a dead end
    lacks: str = ""  # the letters of the shapes that it is known not to be
    is_finished: bool = False  # its string is a whole piece

    @property
    def colour(self) -> str | None:
        return self.paint or (None if self.group is None else PALETTE[self.group % len(PALETTE)])

    @property
    def text(self) -> str:
        return self.label + (str(self.number) if self.number and not self.is_clue else "")


@dataclass(frozen=True)
class Scene:
    lattice: Lattice
    box: tuple[int, int]
    looks: dict[Cell, Look]
    walls: frozenset[frozenset[Cell]] = field(default_factory=frozenset)
    moves: dict[frozenset[Cell], Tone] = field(default_factory=dict)  # joins and walls to draw the eye to
    outlines: tuple[tuple[Cell, ...], ...] = ()  # of patterns
    beyond: frozenset[Cell] = field(default_factory=frozenset)  # places that are left out, and may be cells
    crossed: frozenset[Cell] = field(default_factory=frozenset)  # cut off, or under a placement that is ruled out
    fading: frozenset[str] = field(default_factory=frozenset)  # sides, such as 'north', beyond which the board goes on
    marks_open_edges: bool = False
    cursor: Cell | None = None
    printed: tuple[tuple[Cell, str], ...] = ()  # on the board itself, so that whatever is on a cell hides it
    late_walls: frozenset[frozenset[Cell]] = field(default_factory=frozenset)  # They come of the moves shown here.
    has_map: bool = False  # It is a part of a large board, and is drawn with a small map of the whole.
    names_pieces_once: bool = False  # Among clues they always are, so that those stand out.

    def edge(self, cell: Cell, other: Cell) -> Edge:
        """Between a cell of the board and a neighbouring place on the lattice."""
        if other not in self.looks and self.is_beyond(other):
            return "wall" if frozenset((cell, other)) in self.walls else "open"
        if other not in self.looks or frozenset((cell, other)) in self.walls:
            return "wall"
        group = self.looks[cell].group
        return "joined" if group is not None and group == self.looks[other].group else "open"

    @property
    def legible(self) -> list[tuple[Cell, str]]:
        """What is printed on holes, and on cells that nothing hides."""
        looks = ((cell, text, self.looks.get(cell, Look())) for cell, text in self.printed)
        return [(cell, text) for cell, text, look in looks if not (look.label or look.mark or look.area)]

    @cached_property
    def letters(self) -> dict[Cell, str]:
        """The labels to draw, but for clues."""
        clued = {(look.group, look.label) for look in self.looks.values() if look.is_clue}
        letters, named = {}, set(clued)
        for cell, look in sorted(self.looks.items(), key=lambda entry: bool(entry[1].mark or entry[1].badge)):
            is_named = (clued or self.names_pieces_once) and look.label.isalpha() and (look.group, look.label) in named
            if look.label and not look.is_clue and not is_named:
                letters[cell] = look.label
                named.add((look.group, look.label))
        return letters

    def is_beyond(self, place: Cell) -> bool:
        """Does it lie past a side that fades?"""
        (row, column), (rows, columns) = place, self.box
        past = {"north": row < 0, "south": row >= rows, "west": column < 0, "east": column >= columns}
        return place in self.beyond or any(past[side] for side in self.fading)


def cropped(scene: Scene, cells: Collection[Cell], margin: int = 1) -> Scene:
    """To the rows and columns of those cells, with a margin."""
    if not cells:
        return scene
    rows, columns = (range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*cells, strict=True))
    looks = {cell: look for cell, look in scene.looks.items() if cell[0] in rows and cell[1] in columns}
    return replace(
        scene,
        looks=looks,
        moves={edge: tone for edge, tone in scene.moves.items() if edge <= looks.keys()},
        crossed=scene.crossed.intersection(looks),
        beyond=scene.beyond.union(scene.looks.keys() - looks.keys()),
        printed=tuple(label for label in scene.printed if label[0] in looks),
    )


def near_view(scene: Scene, cells: Collection[Cell]) -> Scene:
    """Of a large board, just the part round those cells."""
    part = cropped(scene, cells) if len(scene.looks) > LARGEST_SHOWN_WHOLE else scene
    return replace(part, has_map=True) if len(part.looks) < len(scene.looks) else scene


def placed_scene(puzzle: Puzzle, placements: Iterable[Placement] | None = None) -> Scene:
    """The board with whole pieces on it: by default, those placed beforehand."""
    looks, walls = {cell: look_of(puzzle, cell) for cell in puzzle.cells}, set[frozenset[Cell]]()
    for number, laid in enumerate(puzzle.placed if placements is None else placements):
        cells = laid.cells
        looks |= {cell: look_of(puzzle, cell, number, laid) for cell in cells}
        walls |= walls_round(puzzle.lattice, cells)
    return Scene(puzzle.lattice, puzzle.box, looks, frozenset(walls), printed=puzzle.labels)


@lru_cache(maxsize=4096)
def walls_round(lattice: Lattice, cells: tuple[Cell, ...]) -> frozenset[frozenset[Cell]]:
    """Kept, so that the thousands of tilings on a sheet share their walls."""
    return frozenset(frozenset((a, b)) for a in cells for b in lattice.neighbours(a) if b not in cells)


def piece_colour(pool: Pool, name: str) -> str:
    return GAP_COLOUR if pool.is_gap(name) else PALETTE[pool.names.index(name) % len(PALETTE)]


@lru_cache(maxsize=256)
def paler(colour: str, share: float) -> str:
    return "#" + bytes(round(255 - share * (255 - part)) for part in bytes.fromhex(colour[1:])).hex()


def sketch_name(pool: Pool, name: str) -> str:
    return "o" if pool.is_gap(name) else name


def look_of(puzzle: Puzzle, cell: Cell, group: int | None = None, laid: Placement | None = None) -> Look:
    """The game's mark goes before the number of a string, or the name of the piece there. A clue stands alone."""
    game, mark = puzzle.game, puzzle.game.mark(cell)
    is_clue = cell in game.clue_at
    if laid:
        paint = game.paint(laid.cells) or piece_colour(puzzle.pool, laid.piece)
        label = mark + laid.piece if game.has_named_pieces and not is_clue else mark
        return Look(group, label, paint=paint, is_clue=is_clue, is_finished=True)
    return Look(group, mark, number=0 if group is None else group + 1, is_clue=is_clue)


def slanted_names(cells: Collection[Cell]) -> list[tuple[str, Cell, Cell]]:
    """For hexagons: the name of each column and row, the empty place where it goes, and the cell that comes next."""
    tops, lefts = ({cell[axis]: cell for cell in sorted(cells, reverse=True)} for axis in (1, 0))
    columns = [(column_name(column), (row - 1, column), (row, column)) for row, column in tops.values()]
    taken = {place for _, place, _ in columns}
    rows = [
        (str(row + 1), (row, column - 1 - ((row, column - 1) in taken)), (row, column))
        for row, column in lefts.values()
    ]
    return columns + rows
