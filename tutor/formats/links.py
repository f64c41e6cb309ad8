"""Puzzles as puzz.link addresses and Palisade game IDs. An address is only text, and is never fetched."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple
from urllib.parse import unquote

from tutor.errors import InputError
from tutor.geometry.facts import Fact
from tutor.geometry.genres import POOL, FiveCells, Genre, Pentominous
from tutor.geometry.lattice import SQUARE, Cell, cell_name
from tutor.geometry.pool import make_pool
from tutor.geometry.puzzle import MOST_CELLS, Puzzle

HOST = r"(?:https?://)?[\w.:/-]*\?(?:(?:type=\w+|m\+)&?)?"
ADDRESS = re.compile(
    rf"(?:{HOST})?([a-z][\w-]+?)(?:_edit|_play|_test)?/(?:v:/)?([0-9]+)/([0-9]+)(?:/(\S*))?", re.IGNORECASE
)
GAME_ID = re.compile(r"([0-9]+)x([0-9]+)n([0-9]+)([:#])(\S*)")
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Coding(NamedTuple):
    """As pzprjs writes it: a digit for each clue or hole, and later ones for runs of cells with neither."""

    kind: type[Genre]
    hole: int
    first_run: int
    has_walls: bool


CODINGS = {"pentominous": Coding(Pentominous, 12, 16, True), "fivecells": Coding(FiveCells, 7, 10, False)}


def is_link(text: str) -> bool:
    text = _plain(text)
    found = ADDRESS.fullmatch(text)
    is_address = found and ("?" in text or found[1].lower() in CODINGS)
    return bool(is_address or GAME_ID.fullmatch(text) or re.match(r"https?://|(puzz\.link|pzv\.jp)/", text))


def read_link(text: str) -> Puzzle:
    if game := GAME_ID.fullmatch(text := _plain(text)):
        if game[4] == "#":
            raise InputError("this is a random seed; Palisade shows the game ID under Game, Specific")
        if game[3].lstrip("0") != "5":
            raise InputError(f"this Palisade has regions of {game[3][:9]} cells, and Five Cells has regions of 5")
        text = f"fivecells/{game[1]}/{game[2]}/{game[5]}"
    if not (found := ADDRESS.fullmatch(text)):
        raise InputError("this address has no genre, width and height, as in puzz.link/p?pentominous/5/5/g4g2h4g4o4l")
    if not (coding := CODINGS.get(found[1].lower())):
        raise InputError(f"this is a {found[1][:30]} puzzle, and the tutor reads only pentominous and fivecells")
    columns, rows = (int(side.lstrip("0")[:9] or 0) for side in (found[2], found[3]))
    if not 0 < rows * columns <= MOST_CELLS:
        raise InputError(f"a grid may have 1 to {MOST_CELLS:,} cells, and this is {columns} by {rows}")
    body, grid = iter((found[4] or "").rstrip("/").lower()), SQUARE.parallelogram(rows, columns)
    marks = dict(_marks(body, grid, coding))
    if not (cells := tuple(cell for cell in grid if marks.get(cell) != "hole")):
        raise InputError("every cell of this grid is a hole")
    walls = [edge for edges in _edges(rows, columns) * coding.has_walls for edge in _walls(body, edges)]
    if rest := "".join(body):
        raise InputError(f"this address goes on past its grid, with '{rest[:20]}'; is its size right?")
    given = tuple(Fact("split", tuple(map(cell_name, wall))) for wall in walls if "hole" not in map(marks.get, wall))
    clues = tuple((cell, mark) for cell, mark in marks.items() if mark not in ("hole", "?"))
    remarks = ("A question mark says nothing, and is left out.",) * ("?" in marks.values())
    return Puzzle(cells, (rows, columns), make_pool(POOL), game=coding.kind(clues), given=given, remarks=remarks)


def link_of(puzzle: Puzzle) -> str:
    name, coding = next(((name, it) for name, it in CODINGS.items() if isinstance(puzzle.game, it.kind)), ("", None))
    if not coding:
        raise InputError("only a Pentominous or a Five Cells puzzle has an address")
    edges = _edges(*puzzle.box) * coding.has_walls
    walls = {frozenset(fact.cells) for fact in puzzle.given if fact.kind == "split"}
    bits = [[frozenset(map(cell_name, edge)) in walls for edge in some] for some in edges]
    if puzzle.placed or sum(map(sum, bits)) < len(puzzle.given):
        raise InputError("an address cannot hold the pieces or marks that this puzzle starts with")
    marks = [
        DIGITS[coding.hole]
        if cell not in puzzle.number
        else (clue := puzzle.game.mark(cell)) and DIGITS[coding.kind.alphabet.index(clue)]
        for cell in SQUARE.parallelogram(*puzzle.box)
    ]
    body, longest = "", len(DIGITS) - coding.first_run
    for is_marked, run in groupby(marks, bool):
        whole, rest = divmod(len(some := list(run)), longest)
        body += "".join(some) if is_marked else "z" * whole + DIGITS[coding.first_run + rest - 1] * bool(rest)
    for drawn in bits * bool(walls):
        fives = (drawn[first : first + 5] for first in range(0, len(drawn), 5))
        body += "".join(DIGITS[sum(bit << 4 - at for at, bit in enumerate(five))] for five in fives)
    return f"https://puzz.link/p?{name}/{puzzle.box[1]}/{puzzle.box[0]}/{body}"


def _plain(text: str) -> str:
    """Without what a browser or a mail program puts round it."""
    return re.sub(r"[=&]$|&\w+=.*", "", unquote(text.strip().strip("<>\"'")))


def _marks(body: Iterator[str], grid: list[Cell], coding: Coding) -> Iterator[tuple[Cell, str]]:
    at, alphabet = 0, coding.kind.alphabet
    while at < len(grid) and (mark := next(body, "")):
        value = DIGITS.find(mark)
        if value < coding.first_run:
            if not (mark == "." or value == coding.hole or 0 <= value < len(alphabet)):
                raise InputError(
                    f"this address has '{mark}' at {cell_name(grid[at])}, which no {coding.kind.spoken} can have"
                )
            yield grid[at], "?" if mark == "." else "hole" if value == coding.hole else alphabet[value]
        at += max(1, value - coding.first_run + 1)


def _edges(rows: int, columns: int) -> list[list[tuple[Cell, Cell]]]:
    return [
        [
            ((row, column), (row + down, column + right))
            for row, column in SQUARE.parallelogram(rows - down, columns - right)
        ]
        for down, right in ((0, 1), (1, 0))
    ]


def _walls(body: Iterator[str], edges: list[tuple[Cell, Cell]]) -> Iterator[tuple[Cell, Cell]]:
    """Five to a digit."""
    for at, mark in enumerate(islice(body, (len(edges) + 4) // 5)):
        if not 0 <= (value := DIGITS.find(mark)) < 32:
            raise InputError(f"this address has '{mark}' among its walls, which cannot be")
        yield from (edge for bit, edge in enumerate(edges[5 * at :][:5]) if value >> 4 - bit & 1)
