"""The colourings that a textbook would try, the plainest first. Each is a way to make some cells dark."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from tutor.oracle.colouring.area import OpenArea
from tutor.puzzle.table import Mask, Numbers

LONGEST_PERIOD = 8
ORDINALS = dict(enumerate(("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"), 2))


def patterns(area: OpenArea) -> Iterator[tuple[str, Numbers]]:
    """Each with the words for its dark cells. None is repeated."""
    seen = set()
    for words, dark in _every(area):
        if dark.any() and not dark.all() and (key := np.packbits(dark).tobytes()) not in seen:
            seen.add(key)
            yield words, dark.astype(np.int64)


def _every(area: OpenArea) -> Iterator[tuple[str, Mask]]:
    puzzle = area.puzzle
    rows, columns = np.array(puzzle.cells)[area.cells].T
    periods = range(2, min(LONGEST_PERIOD, max(3, puzzle.pool.largest + 1)) + 1)
    if puzzle.lattice.two_coloured:
        yield from (("every second cell, as on a checkerboard", (rows + columns) % 2 == first) for first in (0, 1))
    for period in periods:
        lines = {"row": rows, "column": columns, "rising diagonal": rows + columns, "falling diagonal": rows - columns}
        for (line, numbers), first in product(lines.items(), range(period)):
            yield f"every {ORDINALS[period]} {line}", numbers % period == first
    beside = np.isin(puzzle.table.neighbours[area.cells], area.cells)
    yield "the cells on the border", beside.sum(axis=1) < beside.shape[1]
    yield "the tips and corners", beside.sum(axis=1) <= beside.shape[1] // 2
    for period in periods:
        for down, right in product(range(period), repeat=2):
            dots = (rows % period == down) & (columns % period == right)
            yield f"every {ORDINALS[period]} cell of every {ORDINALS[period]} row", dots
    for side in (2, 3):
        for down, right in product(range(side), repeat=2):
            blocks = ((rows + down) // side + (columns + right) // side) % 2 == 0
            yield f"{side}x{side} blocks, as on a checkerboard", blocks
    for period in periods:
        for shift, first in product(range(2, period - 1), range(period)):
            yield (
                f"every {ORDINALS[period]} cell, moved on by {shift} in each row",
                (columns - shift * rows) % period == first,
            )
