"""What the marks of a picture mean: cells, holes and pieces already placed."""

import re
from dataclasses import dataclass

from tutor.english import counted, listed
from tutor.errors import InputError
from tutor.formats.marks import HOLES, LONGEST_SIDE, Marks, read_marks
from tutor.geometry.lattice import Cell
from tutor.geometry.pool import Pool
from tutor.geometry.puzzle import Placement

SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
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
    if MINOTAUR.fullmatch(text) and re.search("[01]{2}", text):
        return read_picture(text.replace(",", "/"), pool, cell_mark or "0")
    return read_picture(text, pool, cell_mark)


def read_picture(text: str, pool: Pool, cell_mark: str | None = None) -> DrawnBoard:
    if cell_mark is not None and (len(cell_mark) != 1 or cell_mark.isspace()):
        raise InputError(f"the cell mark must be one visible character, not '{cell_mark}'")
    lattice = pool.handling.lattice
    marks = read_marks(text, lattice, [*pool.names, cell_mark or "#"])
    open_marks, piece_marks, remarks = _reading(marks, pool, cell_mark)
    cells = tuple(sorted(cell for cell, mark in marks.at.items() if mark in open_marks or mark in piece_marks))
    if not cells:
        raise InputError(f"the picture has no cell; draw each with '{cell_mark or '#'}'")
    placed = []
    for mark, name in piece_marks.items():
        orientations = pool.pieces[pool.names.index(name)].orientations
        for part in lattice.parts(cell for cell, found in marks.at.items() if found == mark):
            if pool.handling.normal(part) not in orientations:
                cause = f"the {counted(len(part), 'cell')} marked {mark} here cannot be the piece {name}"
                raise InputError(cause, marks.lines[part[0][0]])
            placed.append(Placement(name, part))
    holes = marks.box[0] * marks.box[1] - len(cells)
    if cell_mark is None and "#" in open_marks and holes and pool.can_fill(holes) and not pool.can_fill(len(cells)):
        hole = next((mark for mark in marks.at.values() if mark in HOLES), ".")
        remarks += (
            f"The pieces cannot fill the {counted(len(cells), 'cell')} marked '#', but the other {holes} are the "
            f"right number. If '#' marks the holes, use --cell '{hole}'.",
        )
    return DrawnBoard(cells, marks.box, tuple(sorted(placed)), marks.title, marks.remarks + remarks)


def _reading(marks: Marks, pool: Pool, cell_mark: str | None) -> tuple[set[str], dict[str, str], tuple[str, ...]]:
    """The marks of empty cells, the piece for each letter, and any remark on that choice."""
    found = list(dict.fromkeys(marks.at.values()))
    others = [mark for mark in found if mark not in HOLES and mark != (cell_mark or "#")]
    pieces = {mark: name for mark in others if (name := _piece_named(mark, pool))}
    if cell_mark is not None:
        # A lone other mark is the hole, even if it is a piece's letter.
        return {cell_mark}, {} if len(set(found) - {cell_mark}) == 1 else pieces, ()
    if "#" in found or (len(pieces) == len(others) and len(set(pieces.values())) > 1):
        for mark in others:
            if mark not in pieces:
                raise InputError(
                    f"{mark!r} is no cell ('#'), hole ('.') or piece; if it marks holes, use --cell '#'",
                    marks.line_of(mark),
                )
        return {"#"}, pieces, ()
    if set(others) == {"0", "1"}:
        return _zeros_or_ones(marks, pool)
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
