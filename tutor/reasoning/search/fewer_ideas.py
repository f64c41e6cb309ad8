"""Tells a solved puzzle again with fewer ideas, where that is worth its load, and takes no harder techniques."""

from collections.abc import Callable

import numpy as np

from tutor.proof.grades import MOST_SUPPOSITIONS_IN_MEDIUM
from tutor.reasoning.search.lines import units_of
from tutor.reasoning.search.ordering import gathered, reordered
from tutor.reasoning.search.planning import Planner
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.steps import CHOICE, COUNTING, LOOK, ORACLE, Steps
from tutor.support.reporting import Report

LARGE_BEAM = 2
LONGEST_RETOLD = 400  # steps. A longer proof lies in nested suppositions, which single ideas do not replace.


def with_fewer_ideas(reasoner: Reasoner, line: Line, width: int, report: Report) -> Line:
    """The line ends in a tiling. Its free choices, and the steps before them, stay."""
    looks = line.steps[:, LOOK]
    if len(looks) > LONGEST_RETOLD or ORACLE in looks or np.isin(looks, COUNTING).all():
        return line
    fixed = 1 + max(np.flatnonzero(looks == CHOICE), default=-1)
    opening, rest, start = line.steps[:fixed], line.steps[fixed:], reasoner.start
    for unit in units_of(opening):
        start = reasoner.after_unit(start, unit)
    reasoner.vary(0)
    reasoner.view.idea_load = reasoner.profile.idea_load
    try:
        best = _weighed(reasoner, line.steps)
        assert best
        most_trials = _most_trials(reasoner)
        planned = Planner(reasoner, start, lambda _: rest, most_trials, report).lines(width)
        for found in sorted(planned, key=lambda it: it.load)[:1]:
            whole = _weighed(reasoner, np.concatenate([opening, found.steps]))
            whole = whole and _weighed(reasoner, gathered(reasoner, reordered(reasoner, whole, report)).steps)
            if whole and whole.load < best.load and reasoner.trials <= most_trials:
                line = whole
    finally:
        reasoner.view.idea_load = 0
    return _weighed(reasoner, line.steps) or line


def planned_line(reasoner: Reasoner, start: Snapshot, prove: Callable[[Snapshot], Line], report: Report) -> Line:
    """For a large board, on which a search that refutes whatever it supposes can wander for minutes."""
    borrowed: list[Steps] = []

    def lend(position: Snapshot) -> Steps:
        reasoner.view.idea_load = 0
        borrowed[:] = borrowed or [prove(position).steps]
        reasoner.view.idea_load = reasoner.profile.idea_load
        return borrowed[0]

    reasoner.view.idea_load = reasoner.profile.idea_load
    try:
        lines = Planner(reasoner, start, lend, None, report).lines(LARGE_BEAM)
    finally:
        reasoner.view.idea_load = 0
    replayed = (reasoner.replay(start, line.steps, 0) for line in sorted(lines, key=lambda it: it.load))
    return next(filter(None, replayed), None) or prove(start)


def _weighed(reasoner: Reasoner, steps: Steps) -> Line | None:
    return reasoner.replay(reasoner.start, steps, 0)


def _most_trials(reasoner: Reasoner) -> float:
    """That keep the grade of the line that was last replayed."""
    if reasoner.trials > MOST_SUPPOSITIONS_IN_MEDIUM:
        return float("inf")
    return MOST_SUPPOSITIONS_IN_MEDIUM if reasoner.trials else 0
