"""The user's own pieces, drawn as pictures."""

import re
from collections import Counter
from string import ascii_uppercase

from tutor.formats.marks import HOLES, read_marks
from tutor.puzzle.lattice import Lattice
from tutor.puzzle.pool import LARGEST_PIECE
from tutor.puzzle.shapes import Handling, Shape
from tutor.support.errors import InputError


def read_shape(text: str, lattice: Lattice) -> Shape:
    marks = read_marks(text, lattice)
    drawn = {cell: mark for cell, mark in marks.at.items() if mark not in HOLES}
    if len(set(drawn.values())) != 1:
        raise InputError("draw a piece with '#' for its cells and '.' for gaps", marks.lines[0])
    return tuple(sorted(drawn))


def shape_rows(shape: Shape) -> list[str]:
    rows, columns = (1 + max(axis) for axis in zip(*shape, strict=True))
    return ["".join("#" if (row, column) in shape else "." for column in range(columns)) for row in range(rows)]


def read_piece_sheet(text: str, handling: Handling) -> tuple[dict[str, Shape], dict[str, int]]:
    """Each connected group of one mark is a piece, with its letter or the name above it. Like shapes are counted."""
    groups: list[tuple[str, Shape]] = []
    names, text = _names_in(re.sub(r"\r*\n|\r", "\n", text))
    text = _without_labels(text)
    for block in re.finditer(r"(?:[^\n]*[^\s,;][^\n]*\n?)+", text):
        above = text.count("\n", 0, block.start())
        _refuse_headers(block[0], above)
        marks = read_marks("\n" * above + block[0], handling.lattice, ascii_uppercase)
        for mark in dict.fromkeys(mark for mark in marks.at.values() if mark not in HOLES):
            if mark != "#" and "#" in text and len(marks.cells_of(mark)) == 1:
                cause = f"{mark!r} could be a label or a piece of one cell; remove it, or draw it as '#'"
                raise InputError(cause, marks.line_of(mark))
            for part in handling.lattice.parts(marks.cells_of(mark)):
                if len(part) > LARGEST_PIECE:
                    cause = f"a piece has {len(part)} cells; the limit is {LARGEST_PIECE}"
                    raise InputError(cause, marks.lines[part[0][0]])
                groups.append((mark, handling.normal(part)))
    if len(names) == len(groups):
        groups = [(name, shape) for name, (_, shape) in zip(names, groups, strict=True)]
    letters = {mark for mark, _ in groups if mark.isalpha()}
    spare = (name for name in (*ascii_uppercase, *map("P{}".format, range(len(groups)))) if name not in letters)
    name_of: dict[Shape, str] = {}
    shapes: dict[str, Shape] = {}
    counts: Counter[str] = Counter()
    for mark, shape in groups:
        canonical = handling.canonical(shape)
        if canonical not in name_of:
            name_of[canonical] = mark if mark.isalpha() and mark not in shapes else next(spare)
            shapes[name_of[canonical]] = shape
        counts[name_of[canonical]] += 1
    return shapes, {name: number for name, number in counts.items() if number > 1}


def _names_in(text: str) -> tuple[list[str], str]:
    """If every picture is drawn with '#' under one word: those words, and the text with blanks for them."""
    heading = re.compile(r"^[ \t]*([^\W\d_]{1,20}):?[ \t,;]*$(?=\n[^\n]*#)", re.MULTILINE)
    blocks = [block.strip("\n") for block in re.split(r"\n[\s,;]*\n", text) if "#" in block]
    if not blocks or not all(heading.match(block) and len(heading.findall(block)) == 1 for block in blocks):
        return [], text
    return heading.findall(text), heading.sub("", text)


def _without_labels(text: str) -> str:
    """Labels such as '1:' or 'Piece B)' go, and where the pieces are drawn with '#', so do numbers that count up."""
    label = r"(?<![^\s,;])(?:[Pp]iece +)?(\w{1,20}) ?[:)]" + (
        r"|(?<![^\s,;])([0-9]+)\.?(?![^\s,;])" if "#" in text else ""
    )
    numbers = [found for found in re.finditer(label, text) if (found[found.lastindex or 0]).isdecimal()]
    for at, found in enumerate(numbers):
        if found[found.lastindex or 0] != str(at + (numbers[0][0][0] != "0")):
            line = text.count("\n", 0, found.start()) + 1
            raise InputError(
                f"'{found[0]}' could be a piece's number or its count; draw each copy, with no number", line
            )
    return re.sub(label, lambda found: " " * len(found[0]), text)


def _refuse_headers(block: str, above: int) -> None:
    """A line of counts, or a word, would become pieces of one cell."""
    for number, line in enumerate(block.splitlines()):
        marks = [mark for mark in line if mark.isalnum()]
        lone = [mark for mark in marks if block.count(mark) == 1]
        counts = re.fullmatch(r"\s*[0-9]+(\s+[0-9]+)*\s*", line) and (lone or block.strip() == line.strip())
        if (counts and len(marks) > 1) or (len(lone) > 2 and line.strip().isalpha() and line.isupper()):
            raise InputError(
                f"'{line.strip()[:30]}' looks like a header, and not pieces; remove it", above + number + 1
            )
