"""Free choices, for boards with several tilings. The oracle vouches for each."""

from typing import NamedTuple

import numpy as np

from tutor.oracle.problem import ExactCover
from tutor.oracle.search import finder
from tutor.puzzle.facts import Fact
from tutor.puzzle.table import Mask
from tutor.reasoning.search.lines import Fork
from tutor.reasoning.search.reasoner import Reasoner, Snapshot
from tutor.reasoning.state.facts import PLACE
from tutor.reasoning.state.steps import BY_SYMMETRY, CHOICE, StepRow, step_row
from tutor.support.reporting import Report

# Slices of the oracle's work to spend on a question whose answer only makes a choice kinder.
PATIENCE = 2


class Opening(NamedTuple):
    forks: list[tuple[Snapshot, Fork]]
    position: Snapshot  # it has one tiling, or none
    tiling: Mask | None


def choose_until_unique(reasoner: Reasoner, report: Report, by_symmetry: tuple[Fact, ...] = ()) -> Opening:
    problem, position = reasoner.board.problem, reasoner.start
    forks: list[tuple[Snapshot, Fork]] = []
    for step in map(reasoner.board.choosing, by_symmetry):
        StepRow.viewing(step).rule, nothing = BY_SYMMETRY, step[None][:0]
        forks.append((position, Fork(nothing, step, nothing, nothing)))
        position = reasoner.assuming(position, step, True)
    while True:
        deduced, stalled = reasoner.deduce(position, 0)
        if stalled is None:
            refuted = bool(reasoner.view.dead_end)
            return Opening(forks, position, None if refuted else reasoner.live(reasoner.here()))
        live = reasoner.live(stalled)
        found = reasoner.board.few_tilings(live, 2, report)
        if len(found) < 2:
            return Opening(forks, position, np.isin(np.arange(len(problem)), found[0]) if found else None)
        step = step_row(CHOICE, _kindest_choice(problem, live, *found), kind=PLACE)
        forks.append((position, Fork(deduced, step, deduced[:0], deduced[:0])))
        position = reasoner.assuming(stalled, step, True)


def _kindest_choice(problem: ExactCover, live: Mask, tiling: list[int], other: list[int]) -> int:
    """Starts in the tightest spot. The choice that ends all freedom comes last, when least is left to prove."""
    ways = np.bincount(problem.entries[live[problem.owner]], minlength=problem.items)

    def tightness(placement: int) -> int:
        items = problem.option(placement)
        return int(ways[items[items < problem.primary]].min())

    free = []
    for placement in sorted(tiling, key=tightness):
        without = live.copy()
        without[placement] = False
        if placement not in other or _quickly_finds(problem, without, 1):
            if _quickly_finds(problem, problem.given(live, placement), 2):
                return placement
            free.append(placement)
    return free[0]


def _quickly_finds(problem: ExactCover, allowed: Mask, wanted: int) -> bool:
    search = finder(problem, allowed)
    for _ in range(PATIENCE):
        search.advance(wanted)
    return search.found >= wanted
