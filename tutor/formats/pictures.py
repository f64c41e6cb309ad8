"""A board from its size or its picture."""

import re
from dataclasses import dataclass

from tutor.formats.marks import LONGEST_SIDE, plain_marks, read_marks
from tutor.formats.readings import as_told, doubled_mark, likeliest, misfit, with_blank_lines_read
from tutor.puzzle.lattice import Cell
from tutor.puzzle.pool import Pool
from tutor.puzzle.puzzle import MOST_CELLS, Placement
from tutor.support.english import counted
from tutor.support.errors import InputError, option

SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
ALMOST_A_SIZE = re.compile(r"\s*([1-9][0-9]{0,2})(?: *[,;*] *| by | +)([1-9][0-9]{0,2})\s*")
MINOTAUR = re.compile(r"\s*[01]+(,[01]+)+\s*")


@dataclass(frozen=True)
class DrawnBoard:
    cells: tuple[Cell, ...]
    box: tuple[int, int]
    placed: tuple[Placement, ...] = ()
    title: str = ""
    remarks: tuple[str, ...] = ()


def read_board(text: str, pool: Pool, cell_mark: str | None = None, is_bare: bool = False) -> DrawnBoard:
    """A size, Minotaur's board string, or a picture. Only in one that `is_bare` might '#' be meant for holes."""
    if size := SIZE.fullmatch(text):
        rows, columns = map(int, size.groups())
        if not (1 <= rows <= LONGEST_SIDE and 1 <= columns <= LONGEST_SIDE):
            raise InputError(f"each side of a board must be from 1 to {LONGEST_SIDE}")
        cells = pool.handling.lattice.parallelogram(rows, columns)
        return DrawnBoard(tuple(cells), (rows, 1 + max(column for _, column in cells)))
    if re.fullmatch(r"\s*[0-9]+(\s*[xX×]\s*[0-9]+){2}\s*", text):
        raise InputError("three dimensions are not supported; a size is rows x columns, such as 6x10")
    if (size := ALMOST_A_SIZE.fullmatch(text)) and not cell_mark and int(size[1]) * int(size[2]) <= MOST_CELLS:
        raise InputError(f"'{text.strip()}' looks like a size; write that as {size[1]}x{size[2]}")
    if MINOTAUR.fullmatch(text) and re.search("[01]{2}", text):
        return read_picture(text.replace(",", "/"), pool, cell_mark or "0")
    return read_picture(text, pool, cell_mark, is_bare)


def read_picture(text: str, pool: Pool, cell_mark: str | None = None, is_bare: bool = False) -> DrawnBoard:
    cell_mark = cell_mark and plain_marks(cell_mark)
    if cell_mark and len(cell_mark) == 2 and cell_mark in text and not cell_mark.isspace():
        text, cell_mark = re.sub(rf"{re.escape(cell_mark)}|([^\w\r\n]|_)\1", lambda pair: pair[1] or "#", text), "#"
    if cell_mark is not None and (len(cell_mark) != 1 or cell_mark.isspace()):
        raise InputError(
            f"the cell mark must be one visible character, or a pair that is in the picture, not '{cell_mark}'"
        )
    marks = read_marks(text, pool.handling.lattice, [*pool.names, cell_mark or "#"])
    if cell_mark is None and (pair := doubled_mark(marks, pool)):
        return read_picture(text, pool, pair)
    empty, pieces, remark = as_told(marks, pool, cell_mark) if cell_mark else likeliest(marks, pool, is_bare)
    marks, about_blanks = with_blank_lines_read(marks, pool, empty | set(pieces))
    cells = tuple(sorted(cell for cell, mark in marks.at.items() if mark in empty or mark in pieces))
    if not cells:
        other = f", or if {marks.hole!r} marks them, use {option('cell', marks.hole)}" if marks.hole else ""
        raise InputError(f"the picture has no cell; draw each with '{cell_mark or '#'}'{other}")
    placed = []
    for mark, name in pieces.items():
        if part := misfit(marks, mark, pool):
            cause = f"the {counted(len(part), 'cell')} marked {mark} here cannot be the piece {name}"
            if "#" not in marks.at.values() and pool.distinct_pentominoes:
                cause += (
                    ". If they are the clues of a Pentominous, write 'genre: pentominous' and 'clues: |' above them"
                )
            raise InputError(cause, marks.lines[part[0][0]])
        placed += [Placement(name, part) for part in pool.handling.lattice.parts(marks.cells_of(mark))]
    return DrawnBoard(cells, marks.box, tuple(sorted(placed)), marks.title, tuple(filter(None, (about_blanks, remark))))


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
