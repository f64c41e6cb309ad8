"""A genre's clues as a grid of characters."""

import re

from tutor.errors import InputError
from tutor.geometry.genres import Genre
from tutor.geometry.lattice import Cell, cell_name
from tutor.geometry.puzzle import Puzzle

NO_CLUE = ".-_#·"


def read_clues(text: str, kind: type[Genre]) -> tuple[dict[Cell, str], tuple[int, int]]:
    """With the grid's size. Blanks and commas between marks do not count."""
    lines = enumerate((re.sub(r"[\s,]", "", line) for line in text.splitlines()), 1)
    if not (rows := [(line, row) for line, several in lines for row in several.split("/") if row]):
        raise InputError("the grid of clues is empty")
    clues, width = dict[Cell, str](), len(rows[0][1])
    for at, (line, row) in enumerate(rows):
        if len(row) != width:
            raise InputError(f"row {at + 1} has {len(row)} cells, and the first {width}; '.' is no clue", line)
        for column, mark in ((column, mark.upper()) for column, mark in enumerate(row) if mark not in NO_CLUE):
            if mark not in list(kind.alphabet):
                known = f"{kind.spoken} has {' '.join(kind.alphabet)}"
                raise InputError(f"'{mark}' at {cell_name((at, column))} is no clue: {known}", line)
            clues[at, column] = mark
    return clues, (len(rows), width)


def clue_rows(puzzle: Puzzle) -> list[str]:
    rows, columns = map(range, puzzle.box)
    return ["".join(puzzle.game.mark((row, column)) or "." for column in columns) for row in rows if puzzle.game.genre]
