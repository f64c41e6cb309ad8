"""Plays a position out: deduces, supposes whatever scores best, and trims on the way back."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import RECALL
from tutor.puzzle.table import Numbers
from tutor.reasoning.search.lines import Fork, cell_of, deeper, end_of_block, joined, mirrored, opposite, trimmed
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.facts import PLACE
from tutor.reasoning.state.steps import DEPTH, LOOK, ORACLE, SUPPOSE, StepRow, Steps
from tutor.reasoning.state.view import NOTHING
from tutor.support.reporting import Report, about

# Blocks are counted before the steps above them are trimmed, which may still shorten them.
SLACK = 1.25


Refuter = Callable[[Snapshot, int], Line | None]


class WaitingFork(NamedTuple):
    """A fork that waits for what comes after it."""

    start: Snapshot
    fork: Fork
    told: tuple[int, int]


class TooLong(Exception):
    """The blocks finished so far already pass a bound, or those that are open do."""


class Prover:
    def __init__(self, reasoner: Reasoner, report: Report) -> None:
        self.reasoner, self.report = reasoner, report
        self.most_steps: float = ENDLESS
        self.most_load: float = ENDLESS
        self.most_depth = ENDLESS
        self._steps = self._load = 0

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
        refute: Refuter | None = None,
    ) -> Line:
        """Refutes the position or, if `solving`, finishes its one tiling."""
        reasoner, in_hand, told = self.reasoner, (self._steps, self._load), self.reasoner.told
        chain: list[WaitingFork] = []
        try:
            while True:
                self.report(f"Reasoning: {self._steps:,} steps so far")
                deduced, stalled = reasoner.deduce(position, depth)
                if stalled is None:
                    break
                if depth > self.most_depth:
                    raise TooLong
                reasoner.ranking.solving, reasoner.ranking.recent = solving, recent
                reasoner.ranking.only_best = not first_choice
                ranked, mark = reasoner.rank(stalled, depth), reasoner.told
                chosen, first_choice = ranked[first_choice % len(ranked)], 0
                forks, ending = self._branch(stalled, chosen, solving, refute)
                for fork in forks:
                    chain.append(WaitingFork(position, fork._replace(before=deduced), mark))
                    position = stalled = reasoner.after(stalled, fork.step)
                    deduced, recent = deduced[:0], cell_of(reasoner, fork.step)
                if ending is not None:
                    deduced = np.concatenate([deduced, ending])
                    break
            line = trimmed(reasoner, position, deduced, depth)
            for start, fork, reasoner.told in reversed(chain):
                self.report()
                line = joined(reasoner, start, fork._replace(after=line.steps), solving)
            return line
        finally:
            (self._steps, self._load), reasoner.told = in_hand, told

    def _branch(
        self, position: Snapshot, chosen: Numbers, solving: bool, refute: Refuter | None
    ) -> tuple[list[Fork], Steps | None]:
        """Refutes a join or a wall, or goes through cases. It also gives the steps that end it all, if that does."""
        reasoner, depth, told = self.reasoner, int(chosen[DEPTH]), self.reasoner.told
        sides = chosen[None] if chosen[LOOK] == SUPPOSE else reasoner.cases(position, chosen)
        # The last case is left open if it is the true one, or if it may need the oracle, which works only outermost.
        closing = [] if chosen[LOOK] == SUPPOSE or not (solving or refute) else self._closing(position, sides, chosen)
        weighed = []
        for side in sides[: len(sides) - len(closing)]:
            block = self._refuted(position, side, cell_of(reasoner, sides[0]), refute)
            if block is None and solving:
                return [self._asking_for_a_piece(position)], None
            if block and not solving and (direct := reasoner.replay(position, deeper(block.steps, -1), depth)):
                return [], direct.steps  # The refutation never needed the supposition.
            weighed.append((block.load if block else ENDLESS, self._fork(side, block)))
        # The lightest case opens the others cheaply, and the heaviest is not nested at all.
        forks = [fork for _, fork in sorted(weighed, key=lambda pair: pair[0])]
        if chosen[LOOK] == SUPPOSE or closing:
            return forks + closing, None
        if refute:
            return forks, chosen[None]
        last, reasoner.told = forks.pop(), told
        for fork in forks:
            position = reasoner.after(position, fork.step)
        endings = [chosen[None], deeper(last.block, -1)], [last.step[None], last.block, chosen[None]]
        lines = (reasoner.replay(position, np.concatenate(parts), depth) for parts in endings)
        return forks, min(filter(None, lines), key=lambda line: line.load).steps

    def _asking_for_a_piece(self, position: Snapshot) -> Fork:
        """A search by computer is no easier to follow for giving less, so it lays the piece that opens most."""
        reasoner = self.reasoner
        (tiling,) = reasoner.board.few_tilings(reasoner.live(position), 1, about(self.report, "Asking the oracle"))
        steps = [StepRow(look=ORACLE, kind=PLACE, first=laid).numbers for laid in tiling]
        step = min(steps, key=lambda it: reasoner.live(reasoner.assuming(position, it, True)).sum())
        return Fork(step[None][:0], step, step[None][:0], step[None][:0])

    def _closing(self, position: Snapshot, cases: Steps, step: Numbers) -> list[Fork]:
        """The step that lays the last case once the others are out, unless it would not."""
        for case in cases[:-1]:
            position = self.reasoner.after(position, case)
        self.reasoner.go_to(position)
        lays = self.reasoner.take(step) and not self.reasoner.view.dead_end
        return [Fork(cases[:0], step, cases[:0], cases[:0])] if lays else []

    def _refuted(self, position: Snapshot, step: Numbers, recent: int, refute: Refuter | None) -> Line | None:
        reasoner = self.reasoner
        if (steps := reasoner.recall(position, step)) is not None:
            return Line(steps, RECALL)
        supposed = reasoner.assuming(position, step, True)
        block = refute(supposed, recent) if refute else self.settle(supposed, step[DEPTH] + 1, False, recent)
        if block and block.load > RECALL:
            steps = np.concatenate([step[None], block.steps])
            for image in [steps, *(mirrored(steps, *mirror) for mirror in reasoner.board.mirrors)]:
                reasoner.remember(position, image)
        return block

    def _fork(self, step: Numbers, block: Line | None) -> Fork:
        nothing = step[None][:0]
        if block is None:
            return Fork(nothing, self._as_oracle(step), nothing, nothing)
        self._steps += len(block.steps) + 1
        self._load += block.load
        if self._steps > self.most_steps or self._load > self.most_load:
            raise TooLong
        return Fork(nothing, step, block.steps, nothing)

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
