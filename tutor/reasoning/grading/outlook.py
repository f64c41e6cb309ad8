"""The open steps that the simulated player can see, as the model of attention sees them."""

from typing import NamedTuple

import numpy as np

from tutor.native.cells import WIDEST, unpack
from tutor.puzzle.table import Numbers
from tutor.reasoning.attention import Seen
from tutor.reasoning.search.ranking import Sight
from tutor.reasoning.search.reasoner import QUICK_TRIES, Reasoner, Snapshot
from tutor.reasoning.state.facts import KINDS
from tutor.reasoning.state.steps import FIRST
from tutor.reasoning.state.view import NOTHING
from tutor.support.bits import NO_CELLS, Cells, bit_set, members
from tutor.support.flooding import around

KINDS_SLOT, RULE_SLOT = Sight.slot("kinds"), Sight.slot("rule")


class Open(NamedTuple):
    step: Numbers
    load: float
    sight: Numbers


class Outlook:
    """On a large board it does not try again where tries found nothing, until something changes within reach."""

    def __init__(self, reasoner: Reasoner) -> None:
        self._reasoner, self._reach = reasoner, list(map(unpack, reasoner.board.array("reach")))
        self._barren, self._exits = NO_CELLS, reasoner.view.position.array("exits").copy()

    def steps(self, position: Snapshot, sort: int) -> list[Open]:
        reasoner = self._reasoner
        is_local = sort == QUICK_TRIES and reasoner.board.is_local
        if is_local:
            reasoner.ranking.passed_over = self._still_barren(position)
        steps, loads = reasoner.open_steps(position, sort)
        if is_local:
            self._barren = reasoner.board.everywhere & ~self.strings_of(bit_set(steps[:, FIRST].tolist()))
        return list(map(Open, steps, loads, reasoner.ranking.array("sights")[: len(loads)].copy()))

    def look_afresh(self) -> bool:
        """Returns whether the last look passed over anything."""
        self._barren = NO_CELLS
        return bool(self._reasoner.ranking.passed_over)

    def seen(self, found: Open) -> Seen:
        kinds, rule = int(found.sight[KINDS_SLOT]), found.sight[RULE_SLOT]
        name = "suppose" if rule == NOTHING else self._reasoner.rule_names[rule]
        return Seen(
            unpack(found.sight[:WIDEST]), found.load, name, [KINDS[it] for it in members(kinds) if it < len(KINDS)]
        )

    def strings_of(self, cells: Cells) -> Cells:
        """In the reasoner's current position."""
        return unpack(np.bitwise_or.reduce(self._reasoner.view.position.array("string")[list(members(cells))]))

    def _still_barren(self, position: Snapshot) -> Cells:
        self._reasoner.go_to(position)
        before, self._exits = self._exits, self._reasoner.view.position.array("exits").copy()
        changed = bit_set(np.flatnonzero((before != self._exits).any(axis=1)).tolist())
        return self._barren & ~around(self._reach, changed)
