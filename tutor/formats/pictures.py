"""What the marks of a picture mean: cells, holes and pieces already placed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tutor.english import counted, listed
from tutor.errors import InputError
from tutor.formats.marks import HOLES, LONGEST_SIDE, Marks, plain_marks, read_marks
from tutor.geometry.lattice import Cell
from tutor.geometry.pool import Pool
from tutor.geometry.puzzle import Placement

SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
BLOCKS = "█▓▒░"
MINOTAUR = re.compile(r"\s*[01]+(,[01]+)+\s*")


@dataclass(frozen=True)
class DrawnBoard:
    cells: tuple[Cell, ...]
    box: tuple[int, int]
    placed: tuple[Placement, ...] = ()
    title: str = ""
    remarks: tuple[str, ...] = ()


def read_board(text: str, pool: Pool, cell_mark: str | None = None) -> DrawnBoard:
    """A size, Minotaur's board string, or a picture."""
    if size := SIZE.fullmatch(text):
        rows, columns = map(int, size.groups())
        if not (1 <= rows <= LONGEST_SIDE and 1 <= columns <= LONGEST_SIDE):
            raise InputError(f"each side of a board must be from 1 to {LONGEST_SIDE}")
        cells = pool.handling.lattice.parallelogram(rows, columns)
        return DrawnBoard(tuple(cells), (rows, 1 + max(column for _, column in cells)))
    if re.fullmatch(r"\s*[0-9]+(\s*[xX×]\s*[0-9]+){2}\s*", text):
        raise InputError("three dimensions are not supported; a size is rows x columns, such as 6x10")
    if MINOTAUR.fullmatch(text) and re.search("[01]{2}", text):
        return read_picture(text.replace(",", "/"), pool, cell_mark or "0")
    return read_picture(text, pool, cell_mark)


def read_picture(text: str, pool: Pool, cell_mark: str | None = None) -> DrawnBoard:
    cell_mark = cell_mark and plain_marks(cell_mark)
    if cell_mark and len(cell_mark) == 2 and cell_mark in text and not cell_mark.isspace():
        text, cell_mark = re.sub(rf"{re.escape(cell_mark)}|([^\w\r\n]|_)\1", lambda pair: pair[1] or "#", text), "#"
    if cell_mark is not None and (len(cell_mark) != 1 or cell_mark.isspace()):
        raise InputError(
            f"the cell mark must be one visible character, or a pair that is in the picture, not '{cell_mark}'"
        )
    lattice = pool.handling.lattice
    marks = read_marks(text, lattice, [*pool.names, cell_mark or "#"])
    if cell_mark is None and _is_kanoodle_start(marks, pool):
        cell_mark = _hole(marks)
    open_marks, piece_marks, remarks = _reading(marks, pool, cell_mark)
    cells = tuple(sorted(cell for cell, mark in marks.at.items() if mark in open_marks or mark in piece_marks))
    if not cells:
        other = f", or if {hole!r} marks them, use --cell {hole!r}" if (hole := _hole(marks)) else ""
        raise InputError(f"the picture has no cell; draw each with '{cell_mark or '#'}'{other}")
    placed = []
    for mark, name in piece_marks.items():
        if part := _misfit(marks, mark, pool):
            cause = f"the {counted(len(part), 'cell')} marked {mark} here cannot be the piece {name}"
            raise InputError(cause, marks.lines[part[0][0]])
        placed += [Placement(name, part) for part in lattice.parts(marks.cells_of(mark))]
    if cell_mark is None:
        remarks += tuple(islice(_other_readings(marks, pool, cells), 1))
    return DrawnBoard(cells, marks.box, tuple(sorted(placed)), marks.title, marks.remarks + remarks)


def _is_kanoodle_start(marks: Marks, pool: Pool) -> bool:
    """Its cards show the pieces that are laid, among dots for the empty cells."""
    others = set(marks.at.values()) - {_hole(marks)}
    is_whole = pool.spec.pieces.lower() == "kanoodle" and len(marks.at) == pool.area
    return is_whole and bool(_hole(marks)) and all(_piece_named(mark, pool) for mark in others)


def _other_readings(marks: Marks, pool: Pool, cells: tuple[Cell, ...]) -> Iterator[str]:
    """Remarks on what else the picture may mean, the likeliest first."""
    drawn, hole = {marks.at[cell] for cell in cells}, _hole(marks)
    holes, mark = marks.cells_of(hole), marks.at[cells[0]]
    if holes and pool.can_fill(len(cells) + len(holes)) and all(_is_laid(marks, letter, pool) for letter in drawn):
        yield f"The {hole!r} are read as holes. If they are empty cells beside placed pieces, use --cell {hole!r}."
    parts_fit = all(len(part) % (pool.unit or 1) == 0 for part in pool.handling.lattice.parts(holes))
    if len(holes) >= len(cells) / 2 and parts_fit and pool.can_fill(len(holes)) and not pool.can_fill(len(cells)):
        yield (
            f"The pieces cannot fill the {counted(len(cells), 'cell')} marked {mark!r}, but the other {len(holes)} "
            f"are the right number. If {mark!r} marks the holes, use --cell {hole!r}."
        )
    in_pairs = all((row, column ^ 1) in marks.at for row, column in cells)
    if len(drawn) == 1 and mark in BLOCKS and in_pairs and pool.can_fill(len(cells) // 2):
        size = f"{marks.box[0]}x{marks.box[1] // 2}"
        yield f"Each {mark} is read as a cell. If this is a {size} drawn two characters wide, use --cell {mark * 2!r}."


def _hole(marks: Marks) -> str:
    return next((mark for mark in marks.at.values() if mark in HOLES), "")


def _misfit(marks: Marks, mark: str, pool: Pool) -> tuple[Cell, ...]:
    """Cells with a piece's letter that do not have its shape."""
    orientations = pool.pieces[pool.names.index(_piece_named(mark, pool) or "")].orientations
    parts = pool.handling.lattice.parts(marks.cells_of(mark))
    return next((part for part in parts if pool.handling.normal(part) not in orientations), ())


def _is_laid(marks: Marks, mark: str, pool: Pool) -> bool:
    return _piece_named(mark, pool) is not None and not _misfit(marks, mark, pool)


def _reading(marks: Marks, pool: Pool, cell_mark: str | None) -> tuple[set[str], dict[str, str], tuple[str, ...]]:
    """The marks of empty cells, the piece for each letter, and any remark on that choice."""
    found = list(dict.fromkeys(marks.at.values()))
    others = [mark for mark in found if mark not in HOLES and mark != (cell_mark or "#")]
    pieces = {mark: name for mark in others if (name := _piece_named(mark, pool))}
    if cell_mark is not None and len(set(found) - {cell_mark}) == 1 and pieces:
        # A lone other mark is the hole, unless it draws its piece among dots.
        if cell_mark not in HOLES or not _is_laid(marks, others[0], pool):
            return {cell_mark}, {}, ()
        return {cell_mark}, pieces, (f"{others[0]} is read as a placed piece. To make holes, draw them with '#'.",)
    if cell_mark is not None:
        return {cell_mark}, pieces, ()
    if "#" in found or (len(pieces) == len(others) and len(set(pieces.values())) > 1):
        for mark in others:
            if mark not in pieces:
                raise InputError(
                    f"{mark!r} is no cell ('#'), hole ('.') or piece; "
                    "name its set with --pieces, or if it marks holes, use --cell '#'",
                    marks.line_of(mark),
                )
        return {"#"}, pieces, ()
    if len(found) == 1 and not others and pool.can_fill(len(marks.at)):
        return set(found), {}, (f"There is no other mark, so each {found[0]!r} is read as a cell.",)
    if set(others) == {"0", "1"}:
        return _zeros_or_ones(marks, pool)
    if len(others) > 2 and all(map(str.isalnum, others)):
        strange = listed([mark for mark in others if mark not in pieces][:6])
        return set(others), {}, (f"These letters are no pieces ({strange}), so every letter is read as an empty cell.",)
    if len({mark.lower() for mark in others}) > 1:
        choices = listed(map(repr, others[:6]), "or")
        raise InputError(f"the cells could be {choices}; say which with --cell", marks.line_of(others[1]))
    return set(others), {}, ()


def _piece_named(mark: str, pool: Pool) -> str | None:
    return next((name for name in (mark, mark.upper()) if name in pool.names), None)


def _zeros_or_ones(marks: Marks, pool: Pool) -> tuple[set[str], dict[str, str], tuple[str, ...]]:
    areas = {digit: list(marks.at.values()).count(digit) for digit in "01"}
    fillable = [digit for digit, area in areas.items() if pool.can_fill(area)]
    if len(fillable) != 1:
        verdict = "either" if fillable else "neither"
        raise InputError(
            f"the grid has {areas['0']} zeros and {areas['1']} ones, and the pieces could fill {verdict} area; "
            "say which are cells with --cell 0 or --cell 1"
        )
    digit = fillable[0]
    return {digit}, {}, (f"Reading {digit} as a cell, since the pieces can fill {areas[digit]} cells.",)


def pictures_in(text: str) -> list[tuple[int, str]]:
    """The stretches that may each be a board, with the number of lines above each: one a line, or between blanks."""
    lines = re.split(r"\r*\n|\r", text)
    filled = [(above, line) for above, line in enumerate(lines) if line.strip()]
    if all("/" in line or SIZE.fullmatch(line) for _, line in filled):
        return filled
    found, start = [], 0
    for end, line in enumerate([*lines, ""]):
        if not line.strip() and end - start > 1 and lines[end - 1].strip() and lines[end - 2].strip():
            found.append((start, "\n".join(lines[start:end])))
            start = end + 1
    return [] if "".join(lines[start:]).strip() else found
