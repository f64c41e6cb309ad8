"""Aims for few ideas: plays the routine to its end, and chooses each idea for how much it opens up.

It is a beam search, with a level for each idea. Where no idea is open, it borrows a step from a proof that is known.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tutor.reasoning.search.ideas import LOAD_WEIGHT, Idea, Scouting, lightest_ideas
from tutor.reasoning.search.lines import units_of
from tutor.reasoning.search.reasoner import Line, Reasoner, Snapshot
from tutor.reasoning.state.steps import LOOK, STATING, StepRow, Steps
from tutor.support.reporting import Report

PROSPECTS_WEIGHED = 12
MOST_WORK = 3_000_000


Lender = Callable[[Snapshot], Steps]  # It gives steps that solve a position.


class Plan(NamedTuple):
    steps: tuple[Steps, ...]
    position: Snapshot
    freedom: float
    load: int
    trials: int

    @property
    def promise(self) -> float:
        """Lower is better."""
        return self.freedom + LOAD_WEIGHT * self.load


class Planner:
    def __init__(
        self, reasoner: Reasoner, start: Snapshot, lend: Lender, most_trials: float | None, report: Report
    ) -> None:
        """The start has one tiling. With no `most_trials`, it makes one only where nothing else is open."""
        self.reasoner, self.start, self.lend = reasoner, start, lend
        self.most_trials, self.report = most_trials, report
        self.scouting = Scouting(reasoner, reasoner.profile.either_way)

    def lines(self, width: int, most_work: int = MOST_WORK) -> list[Line]:
        """Whole ones, trimmed. The beam narrows once it has done so much work."""
        reasoner, until = self.reasoner, self.reasoner.work + most_work
        beam, solved = [self._extended(Plan((), self.start, 0, 0, 0), Idea(StepRow.blanks(0), 0, False))], list[Plan]()
        while beam := [plan for plan in beam if not self._is_solved(plan, solved)]:
            if solved and beam[0].load + reasoner.view.idea_load >= min(plan.load for plan in solved):
                break
            children = [child for plan in beam for child in self._children(plan)] or list(self._borrowing(beam[0]))
            distinct = {plan.freedom: plan for plan in sorted(children, key=lambda plan: -plan.promise)}
            beam = sorted(distinct.values(), key=lambda plan: plan.promise)[: width if reasoner.work < until else 1]
        lines = (self._trimmed(np.concatenate(plan.steps)) for plan in solved)
        return [line for line in lines if line]

    def _is_solved(self, plan: Plan, solved: list[Plan]) -> bool:
        solved += [] if plan.freedom else [plan]
        return not plan.freedom

    def _children(self, plan: Plan) -> list[Plan]:
        self.report(f"Looking for idea {len(plan.steps) // 2}")
        self.scouting.scout(plan.position)
        for may_try in (False, True) if self.most_trials is None else (plan.trials < self.most_trials,):
            if ideas := lightest_ideas(self.scouting.prospects(may_try), PROSPECTS_WEIGHED):
                break
        return [self._extended(plan, idea) for _, idea in ideas]

    def _borrowing(self, plan: Plan) -> list[Plan]:
        line = self.reasoner.replay(plan.position, self.lend(plan.position), 0)
        if not line or not len(line.steps):
            return []
        first = units_of(line.steps)[0]
        return [self._extended(plan, Idea(first, self.reasoner.load_of(plan.position, first), len(first) > 1))]

    def _extended(self, plan: Plan, idea: Idea) -> Plan:
        position = self.reasoner.after_unit(plan.position, idea.steps) if len(idea.steps) else plan.position
        routine, position, freedom = self.scouting.after_routine(position)
        return Plan(
            (*plan.steps, idea.steps, routine), position, freedom, plan.load + idea.load, plan.trials + idea.is_trial
        )

    def _trimmed(self, steps: Steps) -> Line | None:
        """From the end, a stretch at a time, as trimming reaches only to the first step that states a fact."""
        reasoner, starts, position = self.reasoner, [(0, self.start)], self.start
        at = 0
        for unit in units_of(steps):
            at, position = at + len(unit), reasoner.after_unit(position, unit)
            starts += [(at, position)] if unit[0, LOOK] in STATING and at < len(steps) else []
        line = None
        for at, position in reversed(starts):
            self.report("Trimming the proof")
            if not (line := reasoner.trim(position, steps[at:], 0)):
                return None
            steps = np.concatenate([steps[:at], line.steps])
        return line
