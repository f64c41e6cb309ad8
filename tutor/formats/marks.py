"""Finds the grid of marks in a picture, however it was typed or exported."""

import csv
import re
import textwrap
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tutor.formats.axes import without_axes
from tutor.puzzle.lattice import HEXAGONAL, Cell, Lattice
from tutor.support.errors import InputError

# Word processors turn '-' into the longer dashes.
HOLES = set("._-–—·")
COMMON_MARKS = set("01xXoO")
LONGEST_SIDE = 300
MOST_LINES = 20_000  # A spreadsheet may export many blank rows.


@dataclass(frozen=True)
class Marks:
    at: dict[Cell, str]  # everything but blanks
    lines: list[int]  # each row's line in the text
    title: str
    blank: list[int]  # the rows that were blank lines

    @cached_property
    def box(self) -> tuple[int, int]:
        return len(self.lines), 1 + max(column for _, column in self.at)

    @cached_property
    def hole(self) -> str:
        """The first mark that is usually one."""
        return next((mark for mark in self.at.values() if mark in HOLES), "")

    def closed_up(self) -> "Marks":
        """Without its blank lines."""
        at = {(row - sum(gap < row for gap in self.blank), column): mark for (row, column), mark in self.at.items()}
        return Marks(at, [line for row, line in enumerate(self.lines) if row not in self.blank], self.title, [])

    def cells_of(self, mark: str) -> list[Cell]:
        return [cell for cell, found in self.at.items() if found == mark]

    def line_of(self, mark: str) -> int:
        return next(self.lines[row] for (row, _), found in self.at.items() if found == mark)


def read_marks(text: str, lattice: Lattice, names: Collection[str] = ()) -> Marks:
    """`names` are marks that may stand in the picture, and so do not make a line a title."""
    if text.count("\n") > MOST_LINES:
        raise InputError(f"the picture has over {MOST_LINES:,} lines; the limit is {LONGEST_SIDE} rows")
    text = without_axes(plain_marks(text))
    known = COMMON_MARKS | set("".join(names)) | _lettering(text)
    numbered = list(enumerate(re.split(r"\r*\n|\r", text), 1))
    above = list(takewhile(lambda line: _is_blank(line) or is_prose(line, known), (line for _, line in numbered)))
    numbered = numbered[len(above) :]
    for line, text in enumerate(above, 1):
        if re.match(r"\W*#([,;\t._-]+#|[._])", text):
            raise InputError(f"'{text.strip()[:30]}' has text beside its marks; text may stand only above them", line)
    while numbered and _is_blank(numbered[-1][1]):
        numbered.pop()
    if not numbered:
        raise InputError("the picture has no cell; draw each with '#'")
    if len(numbered) == 1:
        numbered = [(numbered[0][0], row) for row in numbered[0][1].split("/")]
    if len(numbered) > LONGEST_SIDE:
        raise InputError(f"the picture has {len(numbered):,} rows; the limit is {LONGEST_SIDE}")
    for line, row in numbered:
        if len(row) > 100 * LONGEST_SIDE:
            raise InputError(f"this row has {len(row):,} characters; the limit is {LONGEST_SIDE} columns", line)
        if is_prose(row, known):
            raise InputError(f"'{row.strip()[:30]}' is no row of a picture; text may stand only above it", line)
    lines = [line for line, _ in numbered]
    rows = [unicodedata.normalize("NFKC", row) for _, row in numbered]
    if len(rows) >= 5 and all(map(_is_blank, rows[1::2])):
        raise InputError("every second line is blank; remove them, or draw rows of holes with '.'", lines[1])
    at = _in_spreadsheet(rows, lines, names) or _typed(rows, lattice)
    if not at:
        raise InputError("the picture has no cell; draw each with '#'")
    left = min(column for _, column in at)
    blank = [number for number, row in enumerate(rows) if _is_blank(row)]
    marks = Marks(
        {(r, c - left): mark for (r, c), mark in at.items()} if left else at, lines, first_title(above), blank
    )
    if marks.box[1] > LONGEST_SIDE:
        raise InputError(f"the picture has {marks.box[1]:,} columns; the limit is {LONGEST_SIDE}")
    return marks


def plain_marks(text: str) -> str:
    """Without what takes no room, such as the selector that makes a square an emoji."""
    return re.sub("[\u200b\ufe0e\ufe0f]", "", text)


def _lettering(text: str) -> set[str]:
    """The letters of a solution in someone's own lettering: even rows at the end, with like letters in runs."""
    rows = ["".join(row.split()) for row in re.split(r"[\r\n/]+", text.strip())][::-1]
    rows = list(takewhile(lambda row: len(row) == len(rows[0]) and re.fullmatch(r"[A-Z0-9._]+|[a-z0-9._]+", row), rows))
    letters = "".join(rows)
    return set(letters) if len(rows) > 1 and 3 * len(set(letters)) <= len(letters) else set()


def first_title(lines: list[str]) -> str:
    titles = (line.strip().strip(',;\t"#').strip() for line in lines)
    # Excel's 'sep=;' line names the delimiter.
    return next((title for title in titles if title and not title.startswith(("sep=", "```"))), "")


def _is_blank(line: str) -> bool:
    """The fence round a picture pasted from Markdown counts as blank."""
    return re.fullmatch(r'[\s,;"\x1a]*|\s*```\w*\s*', line) is not None


def is_prose(line: str, known: set[str]) -> bool:
    letters = list(filter(str.isalnum, line))
    if len(set(letters)) < 2 or known.issuperset(letters):
        return False
    return len(letters) > sum(mark == "#" or mark in HOLES for mark in line)


def _in_spreadsheet(rows: list[str], lines: list[int], names: Collection[str]) -> dict[Cell, str] | None:
    inner = textwrap.dedent("\n".join(map(str.rstrip, rows)))
    delimiter = next((mark for mark in ",;\t" if mark in inner), "," if '"' in inner else None)
    if delimiter is None:
        return None
    at = {}
    for number, row in enumerate(rows):
        try:
            fields = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), [])
        except csv.Error as error:
            raise InputError(f"this is no row of a spreadsheet: {error}", lines[number]) from None
        for column, field in enumerate(map(str.strip, fields)):
            mark = re.sub(r"^([01])[.,]0+$", r"\1", field)
            if len(mark) > 1 and mark not in names:
                between = "tab" if delimiter == "\t" else f"'{delimiter}'"
                raise InputError(
                    f"a {between} makes this a spreadsheet, with one mark in each cell, but one holds '{mark[:20]}'",
                    lines[number],
                )
            if mark:
                at[number, column] = mark
    return at


def _typed(rows: list[str], lattice: Lattice) -> dict[Cell, str]:
    at = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row) if not mark.isspace()}
    if any(all(not row[first::2].strip() for row in rows) for first in (0, 1)):
        return {(row, column // 2): mark for (row, column), mark in at.items()}
    if lattice is HEXAGONAL and len({(row + column) % 2 for row, column in at}) == 1:
        return {(row, (column - row) // 2): mark for (row, column), mark in at.items()}
    return at
