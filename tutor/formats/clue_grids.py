"""A genre's clues as a grid of characters, however it was typed or pasted."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from tutor.formats.axes import without_axes
from tutor.formats.marks import HOLES, LONGEST_SIDE, MOST_LINES, first_title, is_prose, plain_marks
from tutor.genres import GENRES
from tutor.puzzle.lattice import SQUARE, Cell
from tutor.puzzle.puzzle import MOST_CELLS, Puzzle
from tutor.support.errors import InputError

DOT, BLOCK, EMPTY = ".", "#", ""
# Each of these says that a place has no clue. Where a grid has two kinds, one may mark its holes.
NO_CLUE = dict.fromkeys([*HOLES, "?", "•"], DOT) | dict.fromkeys("#█■*", BLOCK) | {EMPTY: EMPTY}
SPOKEN = {DOT: "dot", BLOCK: "'#'", EMPTY: "empty place"}
WIDEST_MARGIN = 3  # in cells
WIDEST_CELL = 4  # in characters, where blanks space the marks out


class Row(NamedTuple):
    line: int
    marks: list[str]


class ClueGrid(NamedTuple):
    """One way to read a grid."""

    cells: tuple[Cell, ...]
    box: tuple[int, int]
    clues: dict[Cell, str]
    lines: list[int]  # each row's line in the text
    title: str = ""
    holes: str = ""  # what marks them, in words
    is_guess: bool = False  # Its size cannot be read off, as its last rows or columns may be invisible.
    has_margins: bool = False  # Nothing is written where there is no clue, so an empty edge may be a stray margin.

    def trimmed(self) -> Iterator["ClueGrid"]:
        """Without some of the empty rows and columns at its edges."""
        if not (self.has_margins and self.clues and not self.holes):
            return
        spans = [
            product(range(min(WIDEST_MARGIN, min(used)) + 1), range(max(max(used) + 1, side - WIDEST_MARGIN), side + 1))
            for used, side in zip(zip(*self.clues, strict=True), self.box, strict=True)
        ]
        for (top, bottom), (left, right) in product(*spans):
            if (box := (bottom - top, right - left)) != self.box:
                clues = {(row - top, column - left): clue for (row, column), clue in self.clues.items()}
                yield self._replace(cells=tuple(SQUARE.parallelogram(*box)), box=box, clues=clues)

    @property
    def described(self) -> str:
        return f"{self.box[0]}x{self.box[1]}" + (f" with a hole at each {self.holes}" if self.holes else "")


def clue_grids(text: str) -> list[ClueGrid]:
    """Every way to read the text. Its clues may be any characters."""
    if text.count("\n") > MOST_LINES or len(text) > 100 * MOST_CELLS:
        raise InputError(f"the grid of clues is too large; the limit is {MOST_CELLS:,} cells")
    text = unicodedata.normalize("NFKC", plain_marks(text))
    text = without_axes(text, has_numbers=True) if _has_strange_marks(text) else text
    lines, known = list(enumerate(text.splitlines(), 1)), _known_marks()
    prose = [at for at, (_, line) in enumerate(lines) if _is_title(line, known)]
    first = prose[-1] + 1 if prose and not any(re.search(r"\w", line) for _, line in _before(lines, prose)) else 0
    title = first_title([line for _, line in lines[:first]])
    rows = [(number, row) for number, line in lines[first:] for row in _rows_of(line)]
    if not any(row.strip() for _, row in rows):
        raise InputError("the grid of clues is empty")
    grids = {}
    for table, is_guess in _tables(rows):
        if max(len(table), len(table[0].marks)) > LONGEST_SIDE:
            raise InputError(f"the grid of clues is too large; the limit is {LONGEST_SIDE} rows or columns")
        for grid in _with_holes(table):
            grids[grid.cells, *grid.clues] = grid._replace(title=title, is_guess=is_guess)
    return list(grids.values())


def clue_rows(puzzle: Puzzle) -> list[str]:
    rows, columns = map(range, puzzle.box)
    return ["".join(puzzle.game.mark((row, column)) or "." for column in columns) for row in rows if puzzle.game.genre]


def _known_marks() -> set[str]:
    return {case for kind in GENRES.values() for clue in kind.alphabet for case in (clue, clue.lower())}


def _has_strange_marks(text: str) -> bool:
    """Otherwise what looks like the numbers of its rows is a column of clues."""
    marks = set(filter(str.isalnum, text.upper()))
    return not any(marks <= set(kind.alphabet) for kind in GENRES.values())


def _is_title(line: str, known: set[str]) -> bool:
    """A row with a slip in it is none."""
    fields = [field.strip(' "') for field in re.split("[,;\t|]", line)]
    is_row = bool(fields[1:]) and (not fields[0] or any(field in known for field in fields))
    return not is_row and is_prose(line, known) and re.search(r"[^\W\d_]{2}", line) is not None


def _before(lines: list[tuple[int, str]], prose: list[int]) -> list[tuple[int, str]]:
    return [line for at, line in enumerate(lines[: prose[-1]]) if at not in prose]


def _rows_of(line: str) -> list[str]:
    """A rule between the rows of a table is none."""
    is_rule = re.fullmatch(r"\s*(?=.*[|+])(?=.*--)[-|+: ]+", line)
    return [] if is_rule else line.strip().strip("/").split("/") if "/" in line else [line]


def _tables(lines: list[tuple[int, str]]) -> Iterator[tuple[list[Row], bool]]:
    """Each way to cut the lines into even rows, with whether that is a guess."""
    text = "\n".join(line for _, line in lines)
    delimiter = max(",;|\t", key=text.count)
    if any(NO_CLUE.get(mark) == DOT for mark in re.sub(r"(?<=\d)\.0+\b", "", text)) or (
        delimiter not in text and any(mark in NO_CLUE for mark in text) and not re.search(r"\S +\S", text)
    ):
        rows = [Row(number, _fields(line, delimiter)) for number, line in lines]
        yield _even(_without_margins(rows)), False
    elif delimiter in text:
        yield from _padded([Row(number, _fields(line, delimiter)) for number, line in lines])
    else:
        spaced = [found for rows in _by_columns(lines) for found in _padded(rows)]
        yield from [(table, False) for table, _ in spaced if all(all(row.marks) for row in table)][:1] or spaced


def _fields(line: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        line = re.sub(r"^\s*\|(.*)\|\s*$", r"\1", line)
    fields = next(csv.reader([line.rstrip(" ")], delimiter=delimiter, skipinitialspace=True), [])
    # A spreadsheet may write 3 as 3.0.
    return [mark for field in fields for mark in re.sub(r"^(\d)[.,]0+$|\s", r"\1", field) or [EMPTY]]


def _by_columns(lines: list[tuple[int, str]]) -> Iterator[list[Row]]:
    """Blanks are the cells with no clue, so a cell may be of any width, and any blanks on the left an indentation."""
    columns = {at for _, line in lines for at, mark in enumerate(line) if not mark.isspace()}
    for width in range(1, WIDEST_CELL + 1):
        if len({column % width for column in columns}) == 1:
            for left in range(min(columns), -1, -width)[: WIDEST_CELL + 1]:
                yield [Row(number, [mark.strip() for mark in line[left::width]]) for number, line in lines]


def _without_margins(rows: list[Row]) -> list[Row]:
    """Where dots are the cells with no clue, empty rows and the empty columns round them are no part of the grid."""
    rows = [row for row in rows if any(row.marks)]
    filled = [at for row in rows for at, mark in enumerate(row.marks) if mark]
    return [Row(line, marks[min(filled) : max(filled) + 1]) for line, marks in rows]


def _even(rows: list[Row]) -> list[Row]:
    for at, (line, marks) in enumerate(rows):
        if len(marks) != len(rows[0].marks):
            cause = f"row {at + 1} has {len(marks)} cells, and the first {len(rows[0].marks)}; '.' is no clue"
            raise InputError(cause, line)
    return rows


def _padded(rows: list[Row]) -> Iterator[tuple[list[Row], bool]]:
    """A blank line may be a row or a slip. Short rows have lost their ends, and then so may the grid."""
    filled = [at for at, row in enumerate(rows) if row.marks]
    widths = {len(rows[at].marks) for at in filled}
    inner = rows[filled[0] : filled[-1] + 1]
    choices = [[rows[at] for at in filled], inner]
    choices += [rows, rows[filled[0] :], rows[: filled[-1] + 1]] if len(widths) > 1 else []
    for some in choices:
        yield [Row(line, marks + [EMPTY] * (max(widths) - len(marks))) for line, marks in some], len(widths) > 1


def _with_holes(table: list[Row]) -> Iterator[ClueGrid]:
    marks = {(row, column): mark for row, (_, some) in enumerate(table) for column, mark in enumerate(some)}
    clues = {cell: mark.upper() for cell, mark in marks.items() if mark not in NO_CLUE}
    box = len(table), len(table[0].marks)
    whole = ClueGrid(
        tuple(SQUARE.parallelogram(*box)), box, clues, [row.line for row in table], has_margins=EMPTY in marks.values()
    )
    yield whole
    kinds = sorted({NO_CLUE[mark] for mark in marks.values() if mark in NO_CLUE})
    for kind in kinds if len(kinds) > 1 else ():
        cells = tuple(cell for cell, mark in marks.items() if NO_CLUE.get(mark) != kind)
        yield whole._replace(cells=cells, holes=SPOKEN[kind])
