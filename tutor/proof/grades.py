"""Grades, each a promise about the techniques that a puzzle takes."""

from typing import NamedTuple

from tutor.proof.model import Proof, walk
from tutor.proof.tariff import HEAVIEST
from tutor.puzzle.puzzle import GRADES as GRADES

SCALE = 5  # Raised whenever a board would get another grade or load, so that stored ones are found again.
HEAVIEST_IN_INTRO = 6
MOST_SUPPOSITIONS_IN_MEDIUM = 3


class Techniques(NamedTuple):
    """What a proof or a player used. A supposition that fails at once is neither counted nor nesting."""

    only_counting: bool
    heaviest: int  # frame
    suppositions: int
    nested: bool

    @property
    def grade(self) -> str:
        if self.nested or self.heaviest > HEAVIEST:
            return "fiendish"
        if self.suppositions:
            return "medium" if self.suppositions <= MOST_SUPPOSITIONS_IN_MEDIUM else "hard"
        return "intro" if self.only_counting and self.heaviest <= HEAVIEST_IN_INTRO else "easy"


def techniques_of(proof: Proof) -> Techniques:
    assert proof.figures
    if _is_one_count(proof):
        # One count is no harder for being long. Weights of several values take finding, as a supposition does.
        values = len({weight for _, weight in proof.steps[0].weights})
        is_coloured = values > 0 or (proof.steps[0].rule == "colours" and is_long_count(proof))
        return Techniques(not is_coloured, 0, values > 2, False)
    supposed = [step for step in proof.walk() if step.is_trial]
    nested = any(inner.is_trial for step in supposed for inner in walk(step.inner))
    only_counting = all(step.by in ("counting", "clue") and not step.pattern for step in proof.steps)
    return Techniques(only_counting, proof.figures.heaviest, len(supposed), nested or proof.figures.oracle_steps > 0)


def is_long_count(proof: Proof) -> bool:
    return _is_one_count(proof) and proof.figures is not None and proof.figures.heaviest > HEAVIEST


def _is_one_count(proof: Proof) -> bool:
    return len(proof.steps) == 1 and proof.steps[0].by == "counting" and proof.outcome == "unsolvable"


def hardest(*grades: str) -> str:
    return max(grades, key=GRADES.index)
