"""Which idea makes a puzzle hard: one that is hard to find, and on which much of the rest depends."""

from tutor.proof.clues import needed_clues
from tutor.proof.model import SHADED, Proof, Step, told
from tutor.story.ideas import Beat
from tutor.support.bits import size

ALWAYS_COUNTED = 0.3  # the share of its hardness that an idea keeps if nothing depends on it
BREAK_IN_HANDICAP = 1.3  # Nearly all depends on the first idea, only because it is the first.
ORACLE_HARDNESS = 30.0


def crux_of(ideas: dict[int, Beat], proof: Proof) -> int:
    """They are the outermost ones, by the numbers of their pictures."""

    def weight(number: int) -> float:
        share = _depending(ideas[number].step, proof) / len(proof.steps)
        return _hardness(ideas[number]) * (ALWAYS_COUNTED + share) / (BREAK_IN_HANDICAP if number == min(ideas) else 1)

    return max(ideas, key=weight)


def _depending(idea: Step, proof: Proof) -> int:
    """How many of the outermost steps rest on it, directly or not."""
    found = {idea.id}
    for step in proof.steps:
        if found.intersection(step.uses) or step.told_with == idea.id:
            found.add(step.id)
    return len(found) - 1


def _hardness(idea: Beat) -> float:
    """A small count is seen at a glance, a list of ways has to be worked out, and a supposition has to be followed."""
    step, known = idea.step, idea.frame.before
    if step.supposes or step.cases:
        return 4 + len(step.cases) + 3 * len(list(told(step.inner)))
    if step.by == "oracle":
        return ORACLE_HARDNESS
    if step.pattern:
        return 2 + len(idea.steps)
    if step.by != "ways":
        return 1.5 + sum(len(mark.cells) for mark in step.marks if mark.name == SHADED) / 8
    index = known.index
    rivals = [index.homes[it] if it in index.homes else index.over[index.cell(it)] for it in step.focus]
    ways = min(size(known.fitting & some) for some in rivals) + min(6, len(needed_clues(known, step).ways))
    return 1 + len(step.focus) + min(ways, 12) / 2
