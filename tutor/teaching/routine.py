"""Plays all that a walk-through would only number: clues, short counts, two ways at most, and patterns already seen."""

from collections.abc import Collection
from dataclasses import replace

from tutor.proof.checker import verify_own_steps
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.reasoning.analysis import Analysis, Direct, Facts, openings
from tutor.reasoning.rules import RULES
from tutor.reasoning.state.steps import LOOK, WAYS
from tutor.story.ideas import is_routine
from tutor.support.reporting import no_report


def routine_steps(analysis: Analysis, facts: Facts, known: Knowledge, seen: Collection[str]) -> tuple[Step, ...]:
    """In the order in which they follow, checked, and short of any dead end. `seen` has the names of patterns."""
    steps, here, patterns = list[Step](), known, OBVIOUS_PATTERNS.union(seen)
    families = {it.family for it in analysis.reasoner.patterns if it.name in patterns}
    patterns |= {it.name for it in analysis.reasoner.patterns if it.family in families}
    while step := _next_step(analysis, facts, here, patterns):
        analysis.report("Playing the routine")
        verify_own_steps(here, (step,), no_report)
        steps.append(replace(step, id=len(steps) + 1))
        facts, here = facts + step.concludes, here.after(*step.concludes)
    return tuple(steps)


def _next_step(analysis: Analysis, facts: Facts, known: Knowledge, patterns: Collection[str]) -> Step | None:
    direct = [it for it in openings(analysis.direct(facts)) if _may_be_routine(it, patterns)]
    for it in sorted(direct, key=lambda it: (not it.is_dead_end, not _reads_clues(it))):
        step = analysis.step_at(facts, it.step, len(it.found))
        if (step.rule in patterns and step.pattern) or is_routine(step, known):
            return None if it.is_dead_end else step
    return None


def _may_be_routine(direct: Direct, patterns: Collection[str]) -> bool:
    name = direct.found[0][0]
    return (
        name in patterns or direct.step[LOOK] == WAYS or _reads_clues(direct) or (name in RULES and RULES[name].routine)
    )


def _reads_clues(direct: Direct) -> bool:
    return direct.found[0][0] in RULES and RULES[direct.found[0][0]].reads_clues
