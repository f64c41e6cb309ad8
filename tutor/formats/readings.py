"""What the marks of a picture mean. It takes the reading that leaves a puzzle to solve, and refuses if two do."""

from collections.abc import Collection
from typing import NamedTuple

from tutor.formats.marks import HOLES, Marks
from tutor.puzzle.lattice import Cell
from tutor.puzzle.pool import Pool
from tutor.support.english import counted, listed
from tutor.support.errors import InputError, option

BLOCKS = "█▓▒░"


class Meaning(NamedTuple):
    empty: set[str]  # the marks of empty cells
    pieces: dict[str, str]  # the piece that each letter lays. Any other mark is a hole
    remark: str = ""


def as_told(marks: Marks, pool: Pool, cell_mark: str) -> Meaning:
    others = set(marks.at.values()) - {cell_mark}
    pieces = _pieces(marks, pool, others - HOLES)
    # A lone other mark is the hole, unless it draws its piece among dots.
    if len(others) == 1 and pieces and (cell_mark not in HOLES or misfit(marks, others.pop(), pool)):
        pieces = {}
    return Meaning({cell_mark}, pieces)


def likeliest(marks: Marks, pool: Pool, is_bare: bool) -> Meaning:
    found = list(dict.fromkeys(marks.at.values()))
    others = [mark for mark in found if mark not in HOLES and mark != "#"]
    pieces = _pieces(marks, pool, others)
    if "#" in found:
        return _with_hashes(marks, pool, others, pieces, is_bare)
    if not others:
        fills = len(found) == 1 and pool.can_fill(len(marks.at))
        return Meaning(set(found if fills else ()), {}, f"There is no other mark, so each {found[0]!r} is a cell.")
    if len(pieces) == len(others) and (meaning := _with_pieces_laid(marks, pool, pieces)):
        return meaning
    if set(others) == {"0", "1"}:
        return _zeros_or_ones(marks, pool)
    if len(others) > 2 and all(map(str.isalnum, others)):
        strange = listed([mark for mark in others if mark not in pieces][:6])
        if _is_puzzle(_dots(marks), pool) or (_dots(marks) and not pool.can_fill(len(marks.at) - len(_dots(marks)))):
            raise InputError(
                f"these letters are no pieces: {strange}. If they are pieces laid among empty cells, name their set "
                f"with {option('pieces')}; if they only mark cells, draw those with '#'",
                marks.line_of(next(mark for mark in others if mark not in pieces)),
            )
        return Meaning(set(others), {}, f"These letters are no pieces ({strange}), so each is an empty cell.")
    if len({mark.lower() for mark in others}) > 1:
        choices = listed(map(repr, others[:6]), "or")
        raise InputError(f"the cells could be {choices}; say which with {option('cell')}", marks.line_of(others[1]))
    return _marked_or_dotted(marks, pool, others)


def doubled_mark(marks: Marks, pool: Pool) -> str:
    """A pair of blocks, if that is what stands for a cell."""
    drawn = {cell: mark for cell, mark in marks.at.items() if mark not in HOLES}
    block, *others = set(drawn.values()) or {"#"}
    if others or block not in BLOCKS or not all((row, column ^ 1) in drawn for row, column in drawn):
        return ""
    if pool.can_fill(len(drawn)) and pool.can_fill(len(drawn) // 2):
        rows, columns = marks.box
        raise InputError(
            f"this could be a {rows}x{columns // 2} board drawn two characters wide, or a {rows}x{columns} one; "
            f"say which with {_either(2 * block, block)}"
        )
    return 2 * block if pool.can_fill(len(drawn) // 2) else ""


def with_blank_lines_read(marks: Marks, pool: Pool, cell_marks: set[str]) -> tuple[Marks, str]:
    """A blank line may be a row of holes, or a slip."""
    if not marks.blank:
        return marks, ""
    closed, line = marks.closed_up(), marks.lines[marks.blank[0]]
    as_holes, as_slip = (
        parts_fit([cell for cell, mark in reading.at.items() if mark in cell_marks], pool)
        for reading in (marks, closed)
    )
    if as_slip and not as_holes:
        return closed, f"Line {line} is blank, and is passed over: as a row of holes it would leave no puzzle."
    return marks, f"Line {line} of the picture is blank, and is read as a row of holes."


def misfit(marks: Marks, mark: str, pool: Pool) -> tuple[Cell, ...]:
    """Cells with a piece's letter that do not have its shape."""
    orientations = pool.pieces[pool.names.index(_pieces(marks, pool, [mark])[mark])].orientations
    parts = pool.handling.lattice.parts(marks.cells_of(mark))
    return next((part for part in parts if pool.handling.normal(part) not in orientations), ())


def _with_hashes(marks: Marks, pool: Pool, others: list[str], pieces: dict[str, str], is_bare: bool) -> Meaning:
    for mark in others:
        if mark not in pieces:
            raise InputError(
                f"{mark!r} is no cell ('#'), hole ('.') or piece; "
                f"name its set with {option('pieces')}, or if it marks holes, use {option('cell', '#')}",
                marks.line_of(mark),
            )
    hashes, dots = marks.cells_of("#"), _dots(marks)
    laid = len(marks.at) - len(hashes) - len(dots)
    could_be_walls = is_bare and 2 * len(dots) >= len(hashes) and _is_puzzle(dots, pool, laid)
    if could_be_walls and not pool.can_fill(len(hashes) + laid):
        raise InputError(
            f"the pieces cannot fill the {counted(len(hashes), 'cell')} marked '#', but could fill the {len(dots)} "
            f"marked {marks.hole!r}; say which are the cells with {_either('#', marks.hole)}"
        )
    return Meaning({"#"}, pieces)


def _with_pieces_laid(marks: Marks, pool: Pool, pieces: dict[str, str]) -> Meaning | None:
    """Nothing but pieces' letters and dots. None if one letter is only a mark."""
    dots, is_one = _dots(marks), len(set(pieces.values())) == 1
    letters = [cell for cell, mark in marks.at.items() if mark in pieces]
    are_laid = not any(misfit(marks, mark, pool) for mark in pieces)
    if not (dots and pool.can_fill(len(marks.at)) and (are_laid or not is_one)):
        return None if is_one else Meaning(set(), pieces)
    # A tiling with holes, as `solve` prints it, is in one part and reaches every side of its picture.
    spans = tuple(1 + max(axis) - min(axis) for axis in zip(*letters, strict=True))
    could_be_whole = not is_one and spans == marks.box and len(pool.handling.lattice.parts(letters)) == 1
    if could_be_whole and len(marks.at) != pool.area and not parts_fit(dots, pool):
        raise InputError(
            f"this could be a finished tiling in which {marks.hole!r} marks holes, or a stuck position in which it "
            f"marks empty cells; say which with {_either('#', marks.hole)}"
        )
    return Meaning(HOLES, pieces, f"The letters are pieces that are laid, and each {marks.hole!r} is an empty cell.")


def _marked_or_dotted(marks: Marks, pool: Pool, others: list[str]) -> Meaning:
    """One mark among dots, which is either the cells or what blocks them."""
    marked, dots = [cell for cell, mark in marks.at.items() if mark in others], _dots(marks)
    if not _is_puzzle(dots, pool):
        return Meaning(set(others), {})
    if _is_puzzle(marked, pool):
        raise InputError(
            f"the pieces could fill the {len(marked)} cells marked {others[0]!r}, or the {len(dots)} marked "
            f"{marks.hole!r}; say which are the cells with {_either(others[0], marks.hole)}"
        )
    return Meaning(HOLES, {}, f"Each {others[0]!r} blocks a cell, and the {len(dots)} marked {marks.hole!r} are empty.")


def _zeros_or_ones(marks: Marks, pool: Pool) -> Meaning:
    areas = {digit: len(marks.cells_of(digit)) for digit in "01"}
    fillable = [digit for digit, area in areas.items() if pool.can_fill(area)]
    if len(fillable) > 1:
        fillable = [digit for digit in fillable if _is_puzzle(marks.cells_of(digit), pool)] or fillable
    if len(fillable) != 1:
        raise InputError(
            f"the grid has {areas['0']} zeros and {areas['1']} ones, and the pieces could fill "
            f"{'either' if fillable else 'neither'} area; say which are cells with {_either('0', '1')}"
        )
    (digit,) = fillable
    return Meaning({digit}, {}, f"Reading {digit} as a cell, since the pieces can fill {areas[digit]} cells.")


def _is_puzzle(cells: list[Cell], pool: Pool, laid: int = 0) -> bool:
    """Are these cells of a size that pieces could fill, and more than scraps that each hold a piece or less?"""
    is_roomy = any(len(part) > pool.largest for part in pool.handling.lattice.parts(cells))
    return is_roomy and pool.can_fill(len(cells) + laid) and parts_fit(cells, pool)


def parts_fit(cells: list[Cell], pool: Pool) -> bool:
    sizes = map(len, pool.handling.lattice.parts(cells))
    return all(size >= pool.smallest and size % (pool.unit or 1) == 0 for size in sizes)


def _either(one: str, other: str) -> str:
    return f"{option('cell', one)} or {option('cell', other)}"


def _dots(marks: Marks) -> list[Cell]:
    return [cell for cell, mark in marks.at.items() if mark in HOLES]


def _pieces(marks: Marks, pool: Pool, among: Collection[str]) -> dict[str, str]:
    named = ((mark, mark if mark in pool.names else mark.upper()) for mark in dict.fromkeys(marks.at.values()))
    return {mark: name for mark, name in named if mark in among and name in pool.names}
