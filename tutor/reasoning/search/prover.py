"""Plays a position out: deduces, supposes whatever scores best, and trims on the way back."""

from collections.abc import Callable

import numpy as np

from tutor.oracle.problem import ENDLESS
from tutor.reasoning.search.lines import Fork, cell_of, deeper, end_of_block, joined, opposite, trimmed
from tutor.reasoning.search.prices import supposition_price
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.steps import DEPTH, LOOK, ORACLE, SUPPOSE, Steps
from tutor.reasoning.state.view import NOTHING

# Blocks are counted before the steps above them are trimmed, which may still shorten them.
SLACK = 1.25


class TooLong(Exception):
    """The blocks finished so far already pass a bound."""


class Prover:
    def __init__(self, reasoner: Reasoner, pulse: Callable[[int], None]) -> None:
        """`pulse` hears how many steps are in hand, and may raise to stop the work."""
        self.reasoner, self.pulse = reasoner, pulse
        self.most_steps: float = ENDLESS
        self.most_price: float = ENDLESS
        self._steps = self._price = 0

    def within_steps(self, start: Snapshot, solving: bool, limit: int) -> Line:
        """Settles the puzzle, leaving its hardest suppositions to the oracle if it would take too many steps."""
        allowance = SLACK * limit

        def refute_or_ask(position: Snapshot, recent: int) -> Line | None:
            nonlocal allowance
            self.most_steps = self._steps + max(min(allowance, 2 * limit - self._steps), limit / 50)
            try:
                return self.settle(position, 1, False, recent)
            except TooLong:
                # The proof has an oracle step now, so later attempts deserve less time.
                allowance /= 2
                return None
            finally:
                self.most_steps = ENDLESS

        line = self.settle(start, 0, solving, refute=refute_or_ask)
        while len(line.steps) > limit and (shorter := self._without_hardest(line.steps)) is not None:
            line = trimmed(self.reasoner, start, shorter, 0)
        return line

    def settle(
        self,
        position: Snapshot,
        depth: int,
        solving: bool,
        recent: int = NOTHING,
        first_choice: int = 0,
        refute: Callable[[Snapshot, int], Line | None] | None = None,
    ) -> Line:
        """Refutes the position or, if `solving`, finishes its one tiling."""
        reasoner, in_hand = self.reasoner, (self._steps, self._price)
        chain: list[tuple[Snapshot, Fork]] = []
        try:
            while True:
                self.pulse(self._steps)
                deduced, stalled = reasoner.deduce(position, depth)
                if stalled is None:
                    break
                reasoner.ranking.solving, reasoner.ranking.recent = solving, recent
                ranked = reasoner.rank(stalled, depth)
                step, first_choice = ranked[first_choice % len(ranked)], 0
                recent, supposed = cell_of(reasoner, step), reasoner.assuming(stalled, step, True)
                block = refute(supposed, recent) if refute else self.settle(supposed, depth + 1, False, recent)
                chain.append((position, self._fork(deduced, step, block)))
                if block and not solving and (direct := reasoner.replay(stalled, deeper(block.steps, -1), depth)):
                    # The refutation never needed the supposition.
                    chain.pop()
                    deduced = np.concatenate([deduced, direct.steps])
                    break
                position = reasoner.assuming(stalled, step, False)
        finally:
            self._steps, self._price = in_hand
        line = trimmed(reasoner, position, deduced, depth)
        for start, fork in reversed(chain):
            self.pulse(self._steps + len(line.steps))
            line = joined(reasoner, start, fork._replace(after=line.steps), solving)
        return line

    def _fork(self, deduced: Steps, step: Steps, block: Line | None) -> Fork:
        if block is None:
            return Fork(deduced, self._as_oracle(step), deduced[:0], deduced[:0])
        self._steps += len(block.steps) + 1
        self._price += block.price + supposition_price(int(step[DEPTH]))
        if self._steps > self.most_steps or self._price > self.most_price:
            raise TooLong
        return Fork(deduced, step, block.steps, deduced[:0])

    def _as_oracle(self, supposition: Steps) -> Steps:
        step = opposite(self.reasoner, supposition)
        step[LOOK] = ORACLE
        return step

    def _without_hardest(self, steps: Steps) -> Steps | None:
        outermost = np.flatnonzero((steps[:, LOOK] == SUPPOSE) & (steps[:, DEPTH] == 0)).tolist()
        if not outermost:
            return None
        at = max(outermost, key=lambda at: end_of_block(steps, at) - at)
        return np.concatenate([steps[:at], self._as_oracle(steps[at])[None], steps[end_of_block(steps, at) :]])
