"""Sets of cells and 64-bit words, as they lie in memory.

Words are signed, like every other integer in a kernel: numba turns a mix of uint64 and int into a float.
"""

import numpy as np
from numpy.typing import NDArray

from tutor.support.bits import Cells

# A set of cells has so many words. Kernels are compiled for each width when a board first needs it.
WIDTHS = NARROW, _, WIDEST = 2, 4, 8
NARROW_CELLS, MOST_CELLS = 64 * NARROW, 64 * WIDEST


def width_for(cells: int) -> int:
    return next(width for width in WIDTHS if cells <= 64 * width)


def pack(sets: list[int], width: int = NARROW) -> NDArray[np.int64]:
    """Sets of cells, laid out as a `Row[Cells]`."""
    raw = bytearray().join(cells.to_bytes(8 * width, "little") for cells in sets)
    return np.frombuffer(raw, np.int64).reshape(-1, width)


def unpack(words: NDArray[np.int64]) -> Cells:
    return int.from_bytes(words.tobytes(), "little")


def shift_down(word: int, places: int) -> int:
    """A right shift that brings in zeros, whatever the sign."""
    return word % 2**64 >> places
