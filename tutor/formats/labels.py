"""Boards whose cells have labels, as a calendar's do, and leaving some cells uncovered."""

import csv
import re
from dataclasses import replace

from tutor.formats.puzzle_records import PuzzleRecord
from tutor.formats.yaml_document import suggestion
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError, option

FEWEST_LABELS = 6


def labels_in(text: str) -> dict[Cell, str]:
    """Nothing unless it is a spreadsheet whose entries nearly all differ. Those of a picture repeat."""
    if (delimiter := max(",;\t", key=text.count)) not in text:
        return {}
    try:
        lines = [line for line in text.splitlines() if not re.match(r"# ?[^\W\d]", line)]  # comments
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return {}
    found = {(r, c): label.strip() for r, row in enumerate(rows) for c, label in enumerate(row) if label.strip()}
    if len(set(found.values())) < max(FEWEST_LABELS, 0.9 * len(found)) or any("#" in it for it in found.values()):
        return {}
    top, left = (min(axis) for axis in zip(*found, strict=True))
    return {(row - top, column - left): label for (row, column), label in found.items()}


def without_title(labels: dict[Cell, str]) -> dict[Cell, str]:
    """A lone entry in the first row and column may be a title. Nothing if there is none such."""
    if [cell for cell in labels if cell[0] == 0] != [(0, 0)]:
        return {}
    top, left = (min(axis) for axis in zip(*(cell for cell in labels if cell[0]), strict=True))
    return {(row - top, column - left): label for (row, column), label in labels.items() if row}


def labelled_record(labels: dict[Cell, str]) -> PuzzleRecord:
    """An empty row is a slip of the spreadsheet, and does not cut the board in two."""
    filled = sorted({row for row, _ in labels})
    labels = {(filled.index(row), column): label for (row, column), label in labels.items()}
    rows, columns = (range(1 + max(axis)) for axis in zip(*labels, strict=True))
    board = ["".join(".#"[(row, column) in labels] for column in columns) for row in rows]
    return PuzzleRecord(board=board, cell="#", labels={cell_name(cell): label for cell, label in labels.items()})


def left_open(puzzle: Puzzle, typed: tuple[str, ...]) -> Puzzle:
    """Each is a label or, failing that, a cell's name. Several may be given as one."""
    labelled = [(label.casefold(), cell) for cell, label in puzzle.labels]
    opened = set[Cell]()
    for entry in typed:
        for word in [entry] if entry.strip().casefold() in dict(labelled) else re.findall(r"[^\s,]+", entry):
            key = word.strip().casefold()
            keys = (key, key.lstrip("0"), key[:3] if key.isalpha() else key)  # '05' is 5, and 'March' is Mar.
            cells = next(filter(None, ([cell for label, cell in labelled if label == it] for it in keys)), [])
            cells = cells or [cell for cell in puzzle.cells if cell_name(cell) == key]
            if len(cells) != 1:
                hint = suggestion(word, [label for _, label in puzzle.labels])
                cause = (
                    f"labels {len(cells)} cells; give one by its name" if cells else f"is no label and no cell{hint}"
                )
                raise InputError(f"{option('open')} '{word[:30]}' {cause}")
            if cells[0] in opened:
                raise InputError(f"{option('open')} names '{word[:30]}' twice")
            opened.add(cells[0])
    used = {cell for _, cells in puzzle.placed for cell in cells} | {cell for cell in opened if puzzle.game.mark(cell)}
    if opened & used or opened >= set(puzzle.cells):
        raise InputError(f"{option('open')} must leave some cells, and cannot take one that has a piece or a clue")
    return replace(puzzle, cells=tuple(cell for cell in puzzle.cells if cell not in opened))
