"""A table of recorded solves: a puzzle's address in the column `link`, and in `moves` joins and walls, in order."""

import re
from collections.abc import Iterator

from tutor.formats.table_rows import rows_from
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
    (line, keys), *rows = rows_from(header, max("\t;,", key=header[0].count))
    if not set(COLUMNS) <= set(keys):
        raise InputError("a table of solves needs the columns link and moves, parted by tabs or commas", line)
    for line, row in rows:
        cells = dict(zip(keys, row, strict=False))
        yield line, cells.get("link", ""), cells.get("moves", "")


def recorded_moves(text: str) -> Iterator[Move]:
    for word in text.lower().split():
        if not (found := MOVE.fullmatch(word)):
            raise InputError(f"'{word[:40]}' is no join such as a1+a2, and no wall such as a1|a2")
        yield Move("state", (Fact("merge" if found[2] == "+" else "split", (found[1], found[3])),))
