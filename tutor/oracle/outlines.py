"""Finds the outlines of a frontier count that leave a cell which nothing can cover, before the count reaches it."""

import numpy as np

from tutor.native.jit import helper, kernel
from tutor.native.structs import Grid, Row, Struct
from tutor.puzzle.table import Mask, Numbers
from tutor.support.bits import members


class Outlook(Struct):
    """The options that start within some outlines' window, as bits of it."""

    covers: Grid[int]  # [bit]: those that hold it, and then zeros
    cells: int  # the bits that are cells of the board
    outlines: Row[int]
    sound: Row[int]  # [outline]

    def __init__(self, windows: Numbers, span: int, cells_left: int) -> None:
        holding = [windows[windows >> bit & 1 == 1] for bit in range(min(span, cells_left))]
        covers = np.zeros((span, max(map(len, holding), default=0) + 1), np.int64)
        for row, held in zip(covers, holding, strict=False):
            row[: len(held)] = held[::-1]  # Those that start furthest on are likeliest to fit.
        super().__init__(covers=covers, cells=(1 << len(holding)) - 1)

    def can_go_on(self, outlines: Numbers) -> Mask:
        self.hold("outlines", outlines)
        self.hold("sound", sound := np.empty_like(outlines))
        _test(self)
        return sound.astype(bool)


@kernel
def _test(outlook: Outlook) -> None:
    for at in range(len(outlook.outlines)):
        outline, sound = outlook.outlines[at], 1
        for bit in members(outlook.cells & ~outline):
            if not _is_coverable(outlook.covers[bit], outline):
                sound = 0
                break
        outlook.sound[at] = sound


@helper
def _is_coverable(covers: Row[int], outline: int) -> bool:
    at = 0
    while covers[at] & outline:
        at += 1
    return covers[at] != 0
