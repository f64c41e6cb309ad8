"""Runs a script in the language of Minotaur's painter, which draws positions by hand."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.formats.puzzle_files import LONGEST_LABEL
from tutor.formats.yaml_document import suggestion
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.puzzle import MOST_CELLS
from tutor.support.english import printable
from tutor.support.errors import InputError

COLOURS = {
    "blue": "#77aadd",
    "green": "#44bb99",
    "red": "#ee8866",
    "brown": "#d9b38c",
    "white": "#ffffff",
    "magenta": "#e07aa8",
}
SIDES = ("north", "south", "east", "west")
MOST_PICTURES, MOST_LINES, LONGEST_NAME = 1000, 5000, 100


@dataclass
class Easel:
    """The picture in the making."""

    string: dict[Cell, Cell]  # each cell's string goes by one of its cells
    apart: set[tuple[Cell, Cell]] = field(default_factory=set)
    paints: dict[Cell, str] = field(default_factory=dict)
    labels: dict[Cell, str] = field(default_factory=dict)
    fading: set[str] = field(default_factory=set)
    marks_open_edges: bool = False


class Painting(NamedTuple):
    easel: Easel
    box: tuple[int, int]
    name: str
    suffix: str
    as_png: bool


def is_script(text: str) -> bool:
    return re.search(r"^[ \t]*board[ \t]+[01]", text, re.MULTILINE) is not None


def paint(script: str) -> list[Painting]:
    painter, lines = Painter(), re.split(r"\r\n|\r|\n", script)
    if len(lines) > MOST_LINES:
        raise InputError(f"the script has {len(lines):,} lines; the limit is {MOST_LINES:,}")
    for number, line in enumerate(lines, 1):
        command, _, rest = printable(line).partition(" ")
        try:
            if command and not command.startswith("#"):
                painter.run(command.lower(), rest)
        except InputError as error:
            raise InputError(error.cause, number) from None
    if not painter.paintings:
        raise InputError("the script draws nothing; end a picture with 'draw'")
    return painter.paintings


class Painter:
    def __init__(self) -> None:
        self.paintings: list[Painting] = []
        self.colours, self.box, self.easel = dict(COLOURS), (0, 0), Easel({})
        self.name = self.suffix = ""
        self.names: dict[str, Cell] = {}
        self.commands: dict[str, Callable[[str], None]] = {
            "board": self._board,
            "merge": self._merge,
            "split": self._split,
            "inst": self._nothing,
            "col": self._col,
            "defcol": self._defcol,
            "cell": self._label,
            "auto-name": self._auto_name,
            "fade": self._fade,
            "connectible-green": self._mark_open_edges,
            "name": self._name,
            "sub": self._sub,
            "draw": self._draw,
        }

    def run(self, command: str, rest: str) -> None:
        if command not in self.commands:
            raise InputError(f"unknown command '{command[:30]}'{suggestion(command, list(self.commands))}")
        if not self.easel.string and command not in ("board", "defcol", "name", "sub"):
            raise InputError(f"'{command}' needs a board; begin with a line such as 'board 0101,0000'")
        self.commands[command](rest)

    def _board(self, rest: str) -> None:
        rows = rest.replace(" ", "").rstrip(",").split(",")
        if not all(re.fullmatch("[01]+", row) for row in rows) or "0" not in rest:
            raise InputError("a board is rows of 0 (a cell) and 1 (a hole), joined by commas, with at least one cell")
        if len(set(map(len, rows))) > 1:
            raise InputError("the rows of the board differ in length, so a cell's index would be ambiguous")
        if len(rows) * len(rows[0]) > MOST_CELLS:
            raise InputError(f"the board has {len(rows) * len(rows[0]):,} places; the limit is {MOST_CELLS:,}")
        cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "0"]
        self.box, self.easel = (len(rows), len(rows[0])), Easel({cell: cell for cell in cells})
        self.names = {
            name: (r, c) for r, c in cells for name in (cell_name((r, c)), f"{r},{c}", str(r * self.box[1] + c))
        }

    def _cells(self, text: str, fewest: int = 1) -> list[Cell]:
        words = re.sub(r"\b0+(?=\d)", "", re.sub(" ?, ?", ",", text.lower())).split()
        if words[-1:] == ["all"]:
            return self._cells(" ".join(words[:-1]), 0) + list(self.easel.string)
        if unknown := [word for word in words if word not in self.names]:
            raise InputError(
                f"'{unknown[0][:30]}' is no cell of the board; write row,column from 0, an index, or a name such as c4"
            )
        if len(words) < fewest:
            raise InputError(f"this needs at least {'two cells' if fewest > 1 else 'one cell'}")
        return [self.names[word] for word in words]

    def _merge(self, rest: str) -> None:
        string = self.easel.string
        first, *others = (string[cell] for cell in self._cells(rest, 2))
        joined = {first, *others}
        if any(one in joined and other in joined for one, other in self.easel.apart):
            raise InputError("these strings have been split, so they cannot be merged")
        string |= {cell: first for cell, lead in string.items() if lead in joined}
        self.easel.apart = {(string[one], string[other]) for one, other in self.easel.apart}

    def _split(self, rest: str) -> None:
        first, *others = (self.easel.string[cell] for cell in self._cells(rest, 2))
        if first in others and not rest.lower().endswith("all"):
            raise InputError("these cells are in one string, so they cannot be split")
        self.easel.apart |= {(first, other) for other in others if other != first}

    def _nothing(self, rest: str) -> None:
        if rest and not rest.startswith("#"):
            raise InputError(f"nothing may follow this command, but '{rest[:30]}' does")

    def _col(self, rest: str) -> None:
        name, _, cells = rest.partition(" ")
        if name.lower() not in self.colours:
            raise InputError(f"unknown colour '{name[:30]}'{suggestion(name, list(self.colours))}")
        leads = {self.easel.string[cell] for cell in self._cells(cells)}
        self.easel.paints |= {
            cell: self.colours[name.lower()] for cell, lead in self.easel.string.items() if lead in leads
        }

    def _defcol(self, rest: str) -> None:
        if not (found := re.fullmatch(r"#?([0-9a-f]{6}) (\S+)", rest.lower())):
            raise InputError("a colour is defined by six hexadecimal digits and a name, as in 'defcol ffcc00 gold'")
        self.colours[found[2]] = f"#{found[1]}"

    def _label(self, rest: str) -> None:
        cell, _, text = rest.partition(" ")
        if not 0 < len(text) <= LONGEST_LABEL:
            raise InputError(f"a cell's label has 1 to {LONGEST_LABEL} characters, as in 'cell 0,1 A'")
        self.easel.labels |= dict.fromkeys(self._cells(cell), text)

    def _auto_name(self, rest: str) -> None:
        self._nothing(rest)
        self.easel.labels = {(row, column): str(row * self.box[1] + column) for row, column in self.easel.string}

    def _fade(self, rest: str) -> None:
        if not rest or not set(rest.lower().split()) <= set(SIDES):
            raise InputError(f"the side to fade is one of {', '.join(SIDES)}")
        self.easel.fading |= set(rest.lower().split())

    def _mark_open_edges(self, rest: str) -> None:
        self._nothing(rest)
        self.easel.marks_open_edges = True

    def _name(self, rest: str) -> None:
        self.name, self.suffix = _file_name(rest), ""

    def _sub(self, rest: str) -> None:
        self.suffix, self.easel = _file_name(rest), Easel({cell: cell for cell in self.easel.string})

    def _draw(self, rest: str) -> None:
        if rest.lower() not in ("", "png"):
            raise InputError("write 'draw' or 'draw png'")
        if len(self.paintings) == MOST_PICTURES:
            raise InputError(f"a script may draw up to {MOST_PICTURES:,} pictures")
        self.paintings.append(Painting(deepcopy(self.easel), self.box, self.name, self.suffix, bool(rest)))


def _file_name(text: str) -> str:
    if not re.fullmatch(r"[\w-][\w .,()+-]*", text) or ".." in text or len(text.encode()) > LONGEST_NAME:
        raise InputError(
            f"'{text[:40]}' cannot name a picture, which must stay in the output folder: "
            f"use up to {LONGEST_NAME} letters, digits, blanks, '-', '_' or '.'"
        )
    return text
