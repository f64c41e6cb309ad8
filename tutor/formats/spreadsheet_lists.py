"""Puzzles as the rows of a .csv file, with a column for each of their keys."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from tutor.formats.puzzle_files import puzzle_data
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.formats.table_rows import rows_from
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import listed
from tutor.support.errors import InputError
from tutor.support.reporting import mention

# It names the board's column and another. A title may stand above it.
HEADER = re.compile(r'^(?=.*([,;\t]))(?=(.*[,;\t])?[ "]*board[ "]*([,;\t]|\r?$))[\w ,;\t"]+\r?$', re.I | re.M)
FIRST_COLUMNS = ("board", "grade", "load", "pieces")
AS_JSON = ("shapes", "counts", "placed", "given", "labels", "voters", "clues")
# A spreadsheet would run a text that starts so. An apostrophe before it says not to.
FORMULA = r"'*[-=+@]"


def list_text(puzzles: list[Puzzle]) -> str:
    return table_text(list(map(_row, puzzles)), FIRST_COLUMNS)


def table_text(
    rows: Sequence[Mapping[str, object]], first_columns: tuple[str, ...] = (), is_always_marked: bool = False
) -> str:
    """Excel takes a file for UTF-8 only if it opens with a byte-order mark. Scripts do better without one."""
    columns = list(dict.fromkeys([*first_columns, *(key for row in rows for key in row)]))
    writer = csv.DictWriter(sheet := io.StringIO(), columns, lineterminator="\n")
    writer.writeheader()
    for row in rows:
        writer.writerow(
            {key: f"'{it}" if isinstance(it, str) and re.match(FORMULA, it) else it for key, it in row.items()}
        )
    text = sheet.getvalue()
    return text if text.isascii() and not is_always_marked else "\ufeff" + text


def is_list(text: str) -> bool:
    return HEADER.search(text) is not None


def puzzles_listed(text: str) -> list[tuple[int, str]]:
    """Each as a puzzle in JSON, with its line."""
    header = HEADER.search(text)
    assert header
    (_, keys), *rows = rows_from(header, header[1])
    if own := [key for key in keys if key and key not in PuzzleRecord.__struct_fields__ and key != "effort"]:
        mention(f"The tutor has no use for the column {listed(map(repr, own), 'or')}, and passes over it.")
    keys = [key * (key not in own) for key in keys]
    if not rows:
        raise InputError("this list has no puzzle under its header")
    return [(line, json.dumps(_keys(dict(zip(keys, row, strict=False)), line))) for line, row in rows]


def _row(puzzle: Puzzle) -> dict[str, str]:
    data = puzzle_data(puzzle)
    # Letters cannot show where two like pieces meet.
    is_lettered = (
        all(piece.supply == len(piece.name) == 1 for piece in puzzle.pool.pieces) and len(puzzle.pool.pieces) > 1
    )
    is_lettered &= sum(len(cells) for _, cells in puzzle.placed) < len(puzzle.cells)
    data["board"] = "/".join(puzzle.picture(puzzle.placed if is_lettered else ()))
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in data.items()}
    return {key: text for key, text in texts.items() if key != "placed" or not is_lettered}


def _keys(row: dict[str, str], line: int) -> dict[str, Any]:
    texts = {key: re.sub(f"^'(?={FORMULA})", "", text) for key, text in row.items() if key and text}
    try:
        return {key: json.loads(text) if key in AS_JSON else text for key, text in texts.items()}
    except (ValueError, RecursionError):
        raise InputError(f"the columns {', '.join(AS_JSON)} hold JSON, and one in this row does not", line) from None
