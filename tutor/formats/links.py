"""Puzzles as puzz.link addresses and Palisade game IDs."""

from dataclasses import replace
from itertools import groupby

from tutor.formats.addresses import PZPR_GENRES, Address, parse_address
from tutor.genres import GENRES
from tutor.genres.genre import Genre
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.puzzle import MOST_CELLS, Puzzle
from tutor.support.english import counted, listed
from tutor.support.errors import InputError

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
HOLE, UNKNOWN = "hole", "?"
Edge = tuple[Cell, Cell]


def read_link(text: str) -> Puzzle:
    address = parse_address(text)
    kind, rows, columns = _genre_of(address), address.rows, address.columns
    if not 0 < rows * columns <= MOST_CELLS:
        raise InputError(f"a grid may have 1 to {MOST_CELLS:,} cells, and this is {columns} by {rows}")
    grid = SQUARE.parallelogram(rows, columns)
    if address.body or address.genre == "palisade":
        marks, rest = _marks(address, grid, kind)
    else:  # pzprjs opens a blank grid, with holes in its corners if the pieces could not fill it.
        corners = [(row, column) for row in (0, rows - 1) for column in (0, columns - 1)]
        marks, rest = dict.fromkeys(corners[: len(grid) % kind.pool().unit], HOLE), ""
    if not (cells := tuple(cell for cell in grid if marks.get(cell) != HOLE)):
        raise InputError("every cell of this grid is a hole")
    walls = _walls(rest, _edges(rows, columns) if kind.coding.has_walls else []) if rest else []
    given = tuple(Fact("split", tuple(map(cell_name, wall))) for wall in walls if HOLE not in map(marks.get, wall))
    clues = {cell: mark for cell, mark in marks.items() if mark not in (HOLE, UNKNOWN)}
    remarks = ("A question mark says nothing, and is left out.",) if UNKNOWN in marks.values() else ()
    return replace(kind.puzzle(cells, (rows, columns), clues), given=given, remarks=remarks)


def link_of(puzzle: Puzzle) -> str:
    """Its puzz.link address, or its Palisade game ID if pzprjs lacks the genre."""
    if not isinstance(game := puzzle.game, Genre):
        raise InputError("only a puzzle with clues, such as a Pentominous, has an address")
    edges, (rows, columns) = _edges(*puzzle.box) if game.coding.has_walls else [], puzzle.box
    walls = {frozenset(fact.cells) for fact in puzzle.given if fact.kind == "split"}
    bits = [[frozenset(map(cell_name, edge)) in walls for edge in five] for five in _in_fives(edges)]
    if puzzle.placed or sum(map(sum, bits)) < len(puzzle.given):
        raise InputError("an address cannot hold the pieces or marks that this puzzle starts with")
    digits = {cell: DIGITS[game.alphabet.index(clue)] for cell, clue in game.clues}
    marks = [
        digits.get(cell, "") if cell in puzzle.number else DIGITS[game.coding.hole]
        for cell in SQUARE.parallelogram(rows, columns)
    ]
    body, runs = "", DIGITS[game.coding.first_run :]
    for is_marked, group in groupby(marks, bool):
        whole, rest = divmod(len(some := list(group)), len(runs))
        body += "".join(some) if is_marked else runs[-1] * whole + (runs[rest - 1] if rest else "")
    if walls:
        body += "".join(DIGITS[sum(bit << 4 - at for at, bit in enumerate(five))] for five in bits)
    if game.pzpr_name:
        return f"https://puzz.link/p?{game.pzpr_name}/{columns}/{rows}/{body}"
    if len(puzzle.cells) < rows * columns:
        raise InputError("a Palisade game ID cannot hold holes")
    return f"{columns}x{rows}n{puzzle.pool.unit}:{body.rstrip(runs)}"


def _genre_of(address: Address) -> type[Genre]:
    if address.genre == "palisade":
        by_size = {kind.pool().unit: kind for kind in GENRES.values() if kind.is_in_palisade}
        if address.region_size not in by_size:
            known = listed(map(str, sorted(by_size)), "or")
            raise InputError(f"this Palisade has regions of {address.region_size} cells, and the tutor takes {known}")
        return by_size[address.region_size]
    if address.genre not in PZPR_GENRES:
        raise InputError(f"this is a {address.genre} puzzle, and the tutor reads only {listed(PZPR_GENRES)}")
    return PZPR_GENRES[address.genre]


def _marks(address: Address, grid: list[Cell], kind: type[Genre]) -> tuple[dict[Cell, str], str]:
    """The clues and holes, and the rest of the body. pzprjs writes every cell; Palisade omits the last empty ones."""
    is_palisade, coding, marks, at, read = address.genre == "palisade", kind.coding, {}, 0, 0
    meanings = dict(zip(DIGITS, kind.alphabet, strict=False))
    meanings |= {} if is_palisade else {".": UNKNOWN, DIGITS[coding.hole]: HOLE}
    while at < len(grid) and read < len(address.body):
        digit = address.body[read]
        if digit in meanings:
            marks[grid[at]] = meanings[digit]
        elif digit not in DIGITS[coding.first_run :]:
            where = cell_name(grid[at])
            raise InputError(f"this address has '{digit}' at {where}, which no {kind.spoken} can have")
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


def _in_fives(edges: list[list[Edge]]) -> list[list[Edge]]:
    return [some[first : first + 5] for some in edges for first in range(0, len(some), 5)]


def _walls(digits: str, edges: list[list[Edge]]) -> list[Edge]:
    """Five to a digit, the upright ones first. pzprjs writes all of them, or none."""
    fives = _in_fives(edges)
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
