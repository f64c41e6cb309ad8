"""A board, a pool of pieces, and any pieces placed beforehand."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tutor.puzzle.facts import Fact
from tutor.puzzle.game_type import TILING, GameType
from tutor.puzzle.lattice import Cell, Lattice, cell_name, column_name, looks_like_cell
from tutor.puzzle.pool import PENTOMINOES, Pool
from tutor.puzzle.table import PADDING, Mask, Table, placement_table
from tutor.support.bits import bit_set, members
from tutor.support.displays import displayed
from tutor.support.errors import InputError

GRADES = ("intro", "easy", "medium", "hard", "fiendish")
# A title such as "Easy puzzle 3", which the tutor gave for the grade of the time.
GRADED_TITLE = re.compile(rf"({'|'.join(GRADES)}) (?:(puzzle|hexagons|triangles) )?([0-9]+)", re.IGNORECASE)
MOST_CELLS = 1024
MOST_TRIALS = 2_000_000  # cells times orientations, which bounds the placements


class Placement(NamedTuple):
    piece: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, repr=False)
class Puzzle:
    cells: tuple[Cell, ...]  # in reading order, which numbers them
    box: tuple[int, int]  # rows and columns of the picture, margins included
    pool: Pool
    placed: tuple[Placement, ...] = ()
    title: str = ""
    source: str = ""
    # As the tutor found them for just this puzzle, or nothing.
    grade: str = ""
    load: int = 0
    game: GameType = TILING
    # How its picture was read, where that needs saying.
    remarks: tuple[str, ...] = field(default=(), compare=False)
    labels: tuple[tuple[Cell, str], ...] = ()  # printed on cells and holes; they change no rule
    given: tuple[Fact, ...] = ()  # joins, walls and the like that hold from the start
    is_grade_due: bool = field(default=False, compare=False)  # Its file states one that may be stale.

    def __post_init__(self) -> None:
        if len(self.cells) > MOST_CELLS:
            raise InputError(f"the board has {len(self.cells):,} cells; the limit is {MOST_CELLS:,}")
        trials = len(self.cells) * sum(len(piece.orientations) for piece in self.pool.pieces)
        if trials > MOST_TRIALS:
            raise InputError(f"cells times piece orientations come to {trials:,}; the limit is {MOST_TRIALS:,}")
        if self.placed:
            self._check_placed()

    def __repr__(self) -> str:
        about = [
            f"{len(self.cells)} cells in {self.box[0]}x{self.box[1]}",
            f"pieces {self.pieces[:40] or 'of its own'}",
        ]
        about += ([f"{len(self.placed)} placed"] if self.placed else []) + ([self.grade] if self.grade else [])
        return f"<Puzzle{f' {self.title[:40]!r}' if self.title else ''}: {', '.join(about)}>"

    def _repr_svg_(self) -> str | None:
        return displayed("puzzle", self)

    @property
    def board(self) -> list[str]:
        return self.picture()

    @property
    def pieces(self) -> str:
        """The named sets, or the letters of pentominoes."""
        pool, spec = self.pool, self.pool.spec
        if pool.distinct_pentominoes and not spec.shapes and not spec.counts and "kanoodle" not in spec.pieces.lower():
            return "".join(pool.names)
        return PENTOMINOES if spec.pieces == "pentominoes" else spec.pieces

    @property
    def lattice(self) -> Lattice:
        return self.pool.handling.lattice

    @cached_property
    def number(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def names(self) -> list[str]:
        return [cell_name(cell) for cell in self.cells]

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """The cell graph."""
        return [[near for near in row if near != PADDING] for row in self.table.neighbours.tolist()]

    @lru_cache(maxsize=8)  # noqa: B019
    def within(self, steps: int) -> list[int]:
        """For each cell, the cells that are no farther off, counting across holes too."""
        found = []
        for cell in self.cells:
            reached = {cell}
            for _ in range(steps):
                reached |= {near for place in reached for near in self.lattice.neighbours(place)}
            found.append(bit_set(self.number[place] for place in reached if place in self.number))
        return found

    def toward(self, cell: Cell, down: int, right: int) -> Cell:
        """The nearest cell in that direction, across holes too."""
        row, column = cell
        ahead = [(r, c) for r, c in self.cells if (r - row) * down + (c - column) * right > 0]
        weights = (1 if down else 3), (1 if right else 3)
        return min(ahead, key=lambda at: abs(at[0] - row) * weights[0] + abs(at[1] - column) * weights[1], default=cell)

    @property
    def namelike_labels(self) -> list[tuple[Cell, str]]:
        """Those that could be taken for the name of another cell."""
        return [
            (cell, text)
            for cell, text in self.labels
            if looks_like_cell(text.lower()) and text.lower() != cell_name(cell)
        ]

    @cached_property
    def table(self) -> Table:
        return self.game.allowed(self.cells, placement_table(self.cells, self.pool))

    @cached_property
    def dismissed(self) -> list[list[tuple[int, int]]]:
        """For each cell, the placements over it that break clues: the cells of each, and of those clues."""
        found: list[list[tuple[int, int]]] = [[] for _ in self.cells]
        if clued := [number for number, cell in enumerate(self.cells) if cell in self.game.clue_at]:
            every = placement_table(self.cells, self.pool)
            broken = self.game.broken(self.cells, every)
            for place in np.flatnonzero(broken.any(axis=1)).tolist():
                entry = bit_set(every.rows[place]), bit_set(clued[at] for at in broken[place].nonzero()[0].tolist())
                for cell in every.rows[place]:
                    found[cell].append(entry)
        return found

    @property
    def heading(self) -> str:
        return true_title(self.title, self.grade) or self.game.title(len(self.cells))

    def graded(self, grade: str, load: int = 0) -> "Puzzle":
        return replace(self, grade=grade, load=load, is_grade_due=False)

    @cached_property
    def key(self) -> str:
        """Alike for two puzzles just if a game of one is a game of the other. It is stored, so it must not change."""
        pool, marks = self.pool, [self.game.mark(cell) for cell in self.cells]
        pieces = sorted(
            [piece.name, sorted(piece.orientations), piece.supply, least]
            for piece, least in zip(pool.pieces, pool.demand(len(self.cells)), strict=True)
        )
        essence = [self.lattice.name, pool.handling.keeps_colour, self.cells, marks, pieces, self.placed, *self.given]
        essence += [self.game.genre] if self.game.genre else []
        return hashlib.sha256(json.dumps(essence).encode()).hexdigest()

    @property
    def task(self) -> str:
        return self.game.task(self.pool, len(self.cells))

    def cells_in(self, numbers: int) -> list[Cell]:
        return [self.cells[number] for number in members(numbers)]

    @cached_property
    def start(self) -> list[int]:
        """The table's numbers for the pieces placed beforehand."""
        return [self.table.find(self.number[cell] for cell in placement.cells) for placement in self.placed]

    @cached_property
    def agreeing(self) -> Mask:
        """The placements that the given facts allow."""
        table, allowed = self.table, np.ones(len(self.table), bool)
        for kind, names, pieces in self.given:
            over = [table.touching([self.names.index(name)]) for name in names]
            named = np.isin(table.piece, [self.pool.names.index(piece) for piece in pieces])
            if kind == "merge":
                allowed &= over[0] == over[1]
            elif kind == "is":
                allowed &= named | ~over[0]
            else:
                allowed &= ~(np.logical_and.reduce(over) & (named | (kind == "split")))
        return allowed

    def placement(self, number: int) -> Placement:
        cells = tuple(self.cells[cell] for cell in self.table.rows[number])
        return Placement(self.pool.names[self.table.piece[number]], cells)

    def why_misshapen(self, piece: str, cells: Sequence[Cell]) -> str:
        """Nothing if the cells make that piece."""
        shapes = [shape for it in self.pool.pieces if it.name == piece for shape in it.orientations]
        if cells and self.pool.handling.normal(cells) in shapes:
            return ""
        return f"the cells {' '.join(map(cell_name, cells))} do not make the piece {piece}"

    def why_not_allowed(self, piece: str, cells: Sequence[Cell]) -> str:
        """The clue that a piece on those cells would break, if any."""
        objection = self.game.objection(piece, cells)
        return objection and f"{self.game.the(piece)} on {' '.join(map(cell_name, cells))} {objection}"

    def picture(self, lettered: Iterable[Placement] = ()) -> list[str]:
        """Rows of '#' and '.', with the given pieces' names in their cells."""
        lettered = [laid for laid in lettered if not self.pool.is_gap(laid.piece)]
        if not self.game.has_named_pieces:
            lettered = [Placement(column_name(number).upper(), cells) for number, (_, cells) in enumerate(lettered)]
        marks = dict.fromkeys(self.cells, "#") | {cell: piece for piece, cells in lettered for cell in cells}
        width = max(map(len, marks.values()))
        gap = " " if width > 1 else ""
        rows, columns = self.box
        return [gap.join(marks.get((r, c), ".").ljust(width) for c in range(columns)).rstrip() for r in range(rows)]

    def _check_placed(self) -> None:
        pieces = {piece.name: piece for piece in self.pool.pieces}
        for name, cells in self.placed:
            if name not in pieces:
                raise InputError(
                    f"'{name}' is placed on {' '.join(map(cell_name, cells))}, but is not among the pieces"
                )
            if why := self.why_misshapen(name, cells) or self.why_not_allowed(name, cells):
                raise InputError(why)
        for cell, times in Counter(cell for _, cells in self.placed for cell in cells).items():
            if times > 1:
                raise InputError(f"two placed pieces overlap on {cell_name(cell)}")
        for name, times in Counter(name for name, _ in self.placed).items():
            if times > (pieces[name].supply or times):
                raise InputError(f"the piece {name} is placed {times} times, but the pool has {pieces[name].supply}")


def true_title(title: str, grade: str) -> str:
    """One that the tutor gave loses its grade, unless that still holds."""
    given = GRADED_TITLE.fullmatch(title)
    return f"{(given[2] or 'puzzle').title()} {given[3]}" if given and given[1].lower() != grade else title


def puzzle_on(cells: Iterable[Cell], pool: Pool) -> Puzzle:
    """The cells, slid to the top left of a box that just holds them."""
    shape = pool.handling.normal(cells)
    return Puzzle(shape, (shape[-1][0] + 1, max(column for _, column in shape) + 1), pool)
