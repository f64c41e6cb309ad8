"""Free choices, for boards with several tilings. The oracle vouches for each."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import numpy as np

from tutor.geometry.table import Mask
from tutor.oracle.problem import ExactCover
from tutor.oracle.search import finder, solutions
from tutor.reasoning.desk import CHOICE
from tutor.reasoning.lines import Fork
from tutor.reasoning.position import PLACE
from tutor.reasoning.workbench import Snapshot, Workbench, stating

# Slices of the oracle's work to spend on a question whose answer only makes a choice kinder.
PATIENCE = 2


class Opening(NamedTuple):
    forks: list[tuple[Snapshot, Fork]]
    position: Snapshot  # it has one tiling, or none
    tiling: Mask | None


def choose_until_unique(bench: Workbench, pulse: Callable[[], None]) -> Opening:
    problem, position = bench.board.problem, bench.start
    forks: list[tuple[Snapshot, Fork]] = []
    while True:
        deduced, stalled = bench.deduce(position, 0)
        if stalled is None:
            refuted = bool(bench.desk.broken)
            return Opening(forks, position, None if refuted else bench.live(bench.here()))
        live = bench.live(stalled)
        found = list(islice(solutions(finder(problem, live), lambda _: pulse()), 2))
        if len(found) < 2:
            return Opening(forks, position, np.isin(np.arange(len(problem)), found[0]) if found else None)
        step = stating(CHOICE, PLACE, _kindest_choice(problem, live, *found))
        forks.append((position, Fork(deduced, step, deduced[:0], deduced[:0])))
        position = bench.assuming(stalled, step, True)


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
