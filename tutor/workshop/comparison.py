"""Sets methods and profiles side by side on the same boards."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean, geometric_mean
from typing import NamedTuple

from msgspec.structs import replace

from tutor.geometry.puzzle import Puzzle
from tutor.proof.model import Figures
from tutor.reasoning.explain import prove
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import PAIR
from tutor.reporting import Report, unheard
from tutor.workshop.workers import Mapper


class Score(NamedTuple):
    load: float  # a geometric mean
    steps: float
    depth: int
    oracle_steps: int
    rules: Counter[str]

    def is_worse_than(self, other: "Score") -> bool:
        return (self.oracle_steps, self.load) > (other.oracle_steps, other.load)


def scores(
    contenders: dict[str, Profile], boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report
) -> Iterator[tuple[str, Score]]:
    for name, profile in contenders.items():
        yield name, score(profile, boards, max_steps, mapper, report, f"Trying {name}")


def costs_of_leaving_out(
    profile: Profile, whole: Score, boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report
) -> Iterator[tuple[str, float]]:
    """The extra load without each rule that the profile used, and can spare."""
    for rule in profile.rules:
        if whole.rules[rule] and not RULES[rule].essential:
            # Any other rule on pairs would bring that look back.
            gone = {
                rule,
                *(other for other in profile.rules if rule == "two-strings" and RULES[other].looks[0] == PAIR),
            }
            lesser = replace(profile, rules=tuple(other for other in profile.rules if other not in gone))
            yield rule, score(lesser, boards, max_steps, mapper, report, f"Leaving out {rule}").load / whole.load - 1


def score(
    profile: Profile, boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report, doing: str
) -> Score:
    figures, rules = [], Counter[str]()
    for found, used in mapper(_measure, ((board, profile, max_steps) for board in boards)):
        figures.append(found)
        rules += used
        report(f"{doing}: board {len(figures)} of {len(boards)}")
    return Score(
        geometric_mean(max(1, found.load) for found in figures),
        fmean(found.steps for found in figures),
        max(found.depth for found in figures),
        sum(found.oracle_steps for found in figures),
        rules,
    )


def _measure(job: tuple[Puzzle, Profile, int | None]) -> tuple[Figures, Counter[str]]:
    board, profile, max_steps = job
    proof = prove(Board(board), profile, Budget(max_steps), unheard)
    assert proof.figures
    return proof.figures, proof.rules()
