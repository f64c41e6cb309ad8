"""When choices hold by symmetry: whatever the tiling, some turned or flipped copy of it agrees with them all."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tutor.proof.knowledge import Index, Knowledge
from tutor.puzzle.facts import Fact
from tutor.puzzle.symmetry import symmetries
from tutor.puzzle.table import Mask
from tutor.support.bits import bit_set
from tutor.support.reporting import Report


def lose_nothing(start: Knowledge, facts: Sequence[Fact], report: Report) -> bool:
    """It looks at no tiling. If each copy broke one of the facts, a cell or a piece would have no placement left."""
    index = start.index
    needs = [*index.over, *(homes for name, homes in index.homes.items() if index.demand[name])]
    denials = [start.after(fact.opposite(index.pool.names)).allowed for fact in facts]
    orders = [np.arange(len(index.footprint)), *(move.placements for move in symmetries(index.puzzle))]
    images = [[_as_bits(denial[order]) for denial in denials] for order in orders]

    @cache
    def could_all_break(usable: int, done: int) -> bool:
        report()
        if not all(usable & need for need in needs):
            return False
        return done == len(images) or any(could_all_break(usable & denial, done + 1) for denial in images[done])

    return not could_all_break(start.usable, 0)


def copies(tiling: list[int], index: Index) -> set[int]:
    """Each as a set of placements."""
    return {bit_set(tiling), *(bit_set(move.placements[tiling].tolist()) for move in symmetries(index.puzzle))}


def _as_bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
