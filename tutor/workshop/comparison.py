"""Sets methods and profiles side by side on the same boards."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean, geometric_mean
from typing import NamedTuple

from msgspec.structs import replace

from tutor.geometry.puzzle import Puzzle
from tutor.proof.model import Figures
from tutor.reasoning.explain import explain
from tutor.reasoning.profile import ESSENTIAL_RULES, Profile
from tutor.workshop.workers import Mapper


class Score(NamedTuple):
    effort: float  # the geometric mean
    steps: float
    depth: int
    oracle_steps: int
    rules: Counter[str]


def score(
    profile: Profile, boards: list[Puzzle], max_steps: int | None, mapper: Mapper, tick: Callable[[], None]
) -> Score:
    figures, rules = [], Counter[str]()
    for found, used in mapper(_measure, ((board, profile, max_steps) for board in boards)):
        figures.append(found)
        rules += used
        tick()
    return Score(
        geometric_mean(max(1, found.effort) for found in figures),
        fmean(found.steps for found in figures),
        max(found.depth for found in figures),
        sum(found.oracle_steps for found in figures),
        rules,
    )


def without(profile: Profile, rule: str) -> Profile | None:
    """None for a rule that no profile can do without."""
    if rule in ESSENTIAL_RULES:
        return None
    # A claim looks at two strings too, and would bring that look back.
    dropped = {rule, "claim"} if rule == "two-strings" else {rule}
    return replace(profile, rules=tuple(name for name in profile.rules if name not in dropped))


def _measure(job: tuple[Puzzle, Profile, int | None]) -> tuple[Figures, Counter[str]]:
    board, profile, max_steps = job
    proof = explain(board, heuristic=profile, max_steps=max_steps)
    assert proof.figures
    return proof.figures, proof.rules()
