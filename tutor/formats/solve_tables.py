"""A table of recorded solves: a puzzle's address in the column `link`, and in `moves` joins and walls, in order."""

import csv
import io
import re
from collections.abc import Iterator

from tutor.proof.game import Move
from tutor.puzzle.facts import Fact
from tutor.support.errors import InputError

COLUMNS = ("link", "moves")
# A title may stand above it.
HEADER = re.compile(r"^(?=.{0,200}\blink\b)(?=.{0,200}\bmoves\b).*[\t;,].*$", re.IGNORECASE | re.MULTILINE)
MOVE = re.compile(r"([a-z]+\d+)([+|])([a-z]+\d+)")


def is_solve_table(text: str) -> bool:
    return HEADER.search(text) is not None


def solves_listed(text: str) -> Iterator[tuple[int, str, str]]:
    """Each one's line, address and moves."""
    header = HEADER.search(text)
    assert header
    below = "\n" * text.count("\n", 0, header.start()) + text[header.start() :]
    reader = csv.reader(io.StringIO(below, newline=None), delimiter=max("\t;,", key=header[0].count))
    try:
        rows = (row for row in reader if any(map(str.strip, row)))
        keys = [key.strip().lower() for key in next(rows)]
        if not set(COLUMNS) <= set(keys):
            raise InputError(
                "a table of solves needs the columns link and moves, parted by tabs or commas", reader.line_num
            )
        for row in rows:
            cells = dict(zip(keys, map(str.strip, row), strict=False))
            yield reader.line_num, cells.get("link", ""), cells.get("moves", "")
    except csv.Error as error:
        raise InputError(f"this is no row of a table: {error}", reader.line_num) from None


def recorded_moves(text: str) -> Iterator[Move]:
    for word in text.lower().split():
        if not (found := MOVE.fullmatch(word)):
            raise InputError(f"'{word[:40]}' is no join such as a1+a2, and no wall such as a1|a2")
        yield Move("state", (Fact("merge" if found[2] == "+" else "split", (found[1], found[3])),))
