"""Shares the screen out between a board and the words that go with it."""

from typing import NamedTuple

from tutor.drawing.backends.terminal.board import extent, largest_scale, scales_for
from tutor.drawing.backends.terminal.stencils import USUAL, Scale
from tutor.drawing.scene import Scene
from tutor.puzzle.lattice import TRIANGULAR

NARROWEST_SIDE, LOWEST_SIDE = 30, 8
MARGIN = 2  # columns, on the two sides of a board together
AMPLE = 16  # Once a cell takes one column in so many, the words give up no more room to it.


class Layout(NamedTuple):
    scale: Scale
    is_stacked: bool  # The words are under the board, and not beside it.
    width: int  # of the board's pane
    height: int


def arranged(scene: Scene, width: int, height: int) -> Layout:
    """The words keep a good third of the width, unless the cells would be larger with less, or with them below."""
    roomy, tight = (width - max(NARROWEST_SIDE, share) for share in (3 * width // 8, width // 5))
    panes = (False, roomy, height), (False, tight, height), (True, width, height - max(LOWEST_SIDE, height // 5))
    # A cell of one character has no room for a mark beside its clue.
    least = USUAL[scene.lattice] if any(look.is_clue for look in scene.looks.values()) else Scale(0, 0)
    options = [
        Layout(scale, is_stacked, columns, lines)
        for is_stacked, columns, lines in panes
        if (scale := largest_scale(scene, columns - MARGIN, lines)) and scale >= least
    ]
    if not options:
        scale = USUAL[scene.lattice]
        return Layout(scale, False, min(tight, extent(scene, scale)[0] + MARGIN), height)
    ample, spread = max(4, 2 * (width // (2 * AMPLE))), 2 if scene.lattice is TRIANGULAR else 1
    best = max(options, key=lambda it: (it.scale >= USUAL[scene.lattice], min(spread * it.scale.columns, ample)))
    columns, lines = extent(scene, best.scale)
    if best.is_stacked:
        return best._replace(height=min(best.height, lines + height // 8))
    is_smallest = best.scale == scales_for(scene)[0]
    return best._replace(width=min(best.width, max(columns + MARGIN * (1 if is_smallest else 3), 2 * width // 5)))
