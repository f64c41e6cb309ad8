"""Puzzles as puzz.link addresses and Palisade game IDs."""

from itertools import groupby
from typing import NamedTuple

from tutor.formats.addresses import Address, parse_address
from tutor.puzzle.facts import Fact
from tutor.puzzle.genres import POOL, FiveCells, Genre, Pentominous
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.pool import make_pool
from tutor.puzzle.puzzle import MOST_CELLS, Puzzle
from tutor.support.english import counted
from tutor.support.errors import InputError

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
HOLE, UNKNOWN = "hole", "?"
Edge = tuple[Cell, Cell]


class Coding(NamedTuple):
    """As pzprjs writes it: a digit for each clue or hole, and later ones for runs of cells with neither."""

    kind: type[Genre]
    hole: int
    first_run: int
    has_walls: bool


CODINGS = {"pentominous": Coding(Pentominous, 12, 16, True), "fivecells": Coding(FiveCells, 7, 10, False)}


def read_link(text: str) -> Puzzle:
    address = parse_address(text)
    coding, rows, columns = _coding_of(address), address.rows, address.columns
    if not 0 < rows * columns <= MOST_CELLS:
        raise InputError(f"a grid may have 1 to {MOST_CELLS:,} cells, and this is {columns} by {rows}")
    pool, grid = make_pool(POOL), SQUARE.parallelogram(rows, columns)
    if address.body or address.genre == "palisade":
        marks, rest = _marks(address, grid, coding)
    else:  # pzprjs opens a blank grid, with holes in its corners if the pieces could not fill it.
        corners = [(row, column) for row in (0, rows - 1) for column in (0, columns - 1)]
        marks, rest = dict.fromkeys(corners[: len(grid) % pool.unit], HOLE), ""
    if not (cells := tuple(cell for cell in grid if marks.get(cell) != HOLE)):
        raise InputError("every cell of this grid is a hole")
    walls = _walls(rest, _edges(rows, columns) if coding.has_walls else []) if rest else []
    given = tuple(Fact("split", tuple(map(cell_name, wall))) for wall in walls if HOLE not in map(marks.get, wall))
    clues = tuple((cell, mark) for cell, mark in marks.items() if mark not in (HOLE, UNKNOWN))
    remarks = ("A question mark says nothing, and is left out.",) if UNKNOWN in marks.values() else ()
    return Puzzle(cells, (rows, columns), pool, game=coding.kind(clues), given=given, remarks=remarks)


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


def _coding_of(address: Address) -> Coding:
    if address.genre == "palisade" and address.region_size != 5:
        raise InputError(f"this Palisade has regions of {address.region_size} cells, and Five Cells has regions of 5")
    if not (coding := CODINGS.get(address.genre.replace("palisade", "fivecells"))):
        raise InputError(f"this is a {address.genre} puzzle, and the tutor reads only pentominous and fivecells")
    return coding


def _marks(address: Address, grid: list[Cell], coding: Coding) -> tuple[dict[Cell, str], str]:
    """The clues and holes, and the rest of the body. pzprjs writes every cell; Palisade omits the last empty ones."""
    is_palisade, marks, at, read = address.genre == "palisade", {}, 0, 0
    meanings = dict(zip(DIGITS, coding.kind.alphabet, strict=False))
    meanings |= {} if is_palisade else {".": UNKNOWN, DIGITS[coding.hole]: HOLE}
    while at < len(grid) and read < len(address.body):
        digit = address.body[read]
        if digit in meanings:
            marks[grid[at]] = meanings[digit]
        elif digit not in DIGITS[coding.first_run :]:
            where = cell_name(grid[at])
            raise InputError(f"this address has '{digit}' at {where}, which no {coding.kind.spoken} can have")
        at, read = at + max(1, DIGITS.find(digit) - coding.first_run + 1), read + 1
    if at > len(grid):
        raise _too_long(address.body[read - 1 :])
    if at < len(grid) and not is_palisade:
        raise InputError(f"this address is cut short: it has {at} of its {counted(len(grid), 'cell')}")
    return marks, address.body[read:]


def _too_long(rest: str) -> InputError:
    return InputError(f"this address goes on past its grid, with '{rest[:20]}'; is its size right?")


def _edges(rows: int, columns: int) -> list[list[Edge]]:
    return [
        [
            ((row, column), (row + down, column + right))
            for row, column in SQUARE.parallelogram(rows - down, columns - right)
        ]
        for down, right in ((0, 1), (1, 0))
    ]


def _walls(digits: str, edges: list[list[Edge]]) -> list[Edge]:
    """Five to a digit, the upright ones first. pzprjs writes all of them, or none."""
    fives = [some[first : first + 5] for some in edges for first in range(0, len(some), 5)]
    if len(digits) > len(fives):
        raise _too_long(digits[len(fives) :])
    if len(digits) < len(fives):
        raise InputError(
            f"this address has {counted(len(digits), 'character')} over after its cells, where walls would take "
            f"{len(fives)}; is its size right, and was all of it copied?"
        )
    walls = []
    for digit, five in zip(digits, fives, strict=True):
        if not 0 <= (bits := DIGITS.find(digit)) < 32 or bits % (1 << 5 - len(five)):
            raise InputError(f"this address has '{digit}' among its walls, which cannot be")
        walls += [edge for at, edge in enumerate(five) if bits >> 4 - at & 1]
    return walls
