"""Pictures of voters: G for a green one, and '.' or P for a purple one."""

import re
from math import isqrt

from tutor.formats.marks import HOLES, read_marks
from tutor.puzzle.election import Election
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.pool import DISTRICT, PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError, option


def shows_voters(text: str) -> bool:
    return "G" in text and re.fullmatch(r"[GP.\s/,;]+", text) is not None


def read_voters(text: str, pieces: str | None = None) -> Puzzle:
    """By default there are as many districts as a district has voters."""
    marks = read_marks(text, SQUARE, "GPgp")
    for mark in marks.at.values():
        if mark not in HOLES and mark not in "GPgp":
            raise InputError(f"{mark!r} is no voter; write G for green, and '.' or P for purple", marks.line_of(mark))
    cells = SQUARE.parallelogram(*marks.box)
    if missing := [cell for cell in cells if cell not in marks.at]:
        raise InputError("this row lacks a voter; write '.' or P for a purple one", marks.lines[missing[0][0]])
    if pieces is None and isqrt(len(cells)) ** 2 != len(cells):
        raise InputError(f"say how large a district of these {len(cells)} voters is, with {option('district_size')}")
    pool = make_pool(PoolSpec(pieces or districts_of(isqrt(len(cells))), SQUARE.name))
    if pool.names != (DISTRICT,):
        raise InputError(f"voters form districts, so the pieces must be like '{districts_of(5)}'")
    greens = tuple(cell for cell in cells if marks.at[cell] in "Gg")
    return Puzzle(tuple(cells), marks.box, pool, title=marks.title, game=Election(len(cells), pool.largest, greens))


def voter_rows(puzzle: Puzzle) -> list[str]:
    """Nothing for a puzzle of another game."""
    rows, columns = map(range, puzzle.box if isinstance(puzzle.game, Election) else (0, 0))
    return ["".join("G" if puzzle.game.mark((row, column)) == "G" else "." for column in columns) for row in rows]


def districts_of(size: int) -> str:
    return f"districts of {size}"
