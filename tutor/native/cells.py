"""Sets of cells and 64-bit words, as they lie in memory.

Words are signed, like every other integer in a kernel: numba turns a mix of uint64 and int into a float.
"""

import numpy as np
from numpy.typing import NDArray

from tutor.support.bits import Cells

MOST_CELLS = 128


def pack(sets: list[int]) -> NDArray[np.int64]:
    """Sets of cells, laid out as a `Row[Cells]`."""
    raw = bytearray().join(cells.to_bytes(16, "little") for cells in sets)
    return np.frombuffer(raw, np.int64).reshape(-1, 2)


def unpack(pair: NDArray[np.int64]) -> Cells:
    return int.from_bytes(pair.tobytes(), "little")


def shift_down(word: int, places: int) -> int:
    """A right shift that brings in zeros, whatever the sign."""
    return word % 2**64 >> places
