"""Sets methods and profiles side by side on the same boards."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from math import ceil, exp, log
from statistics import fmean, geometric_mean, stdev
from typing import NamedTuple

from tutor.formats.spreadsheet_lists import table_text
from tutor.proof.model import Figures
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.profile import ESSENTIAL_RULES, Profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.driver import Budget
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import PAIR
from tutor.story.explain import prove
from tutor.story.walkthrough import idea_count, walkthrough
from tutor.support.reporting import Report, no_report
from tutor.workshop.workers import Mapper

# Student's t for 95% intervals, from 1 degree of freedom up.
T_VALUES = (12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23)
# A difference of this many standard errors falls outside the 95% interval four times in five.
TELLING = 2.8
Interval = tuple[float, float] | None  # None for a single board


class Length(NamedTuple):
    """Of a walk-through."""

    ideas: int
    pictures: int


@dataclass
class Score:
    name: str
    each: list[Figures] = field(repr=False)  # for each board
    rules: Counter[str] = field(repr=False)
    lengths: list[Length] = field(repr=False)
    ratio: float = 1.0  # of its load to the first contender's
    interval: Interval = None
    boards_needed: int | None = None  # to tell that ratio from noise, if it is real
    left_out: dict[str, float] = field(default_factory=dict, repr=False)  # the share of load that each would add
    left_out_intervals: dict[str, Interval] = field(default_factory=dict, repr=False)
    unused: tuple[str, ...] = field(default=(), repr=False)  # patterns that it adds to the first contender's, in vain

    def __post_init__(self) -> None:
        self.boards, self.load = len(self.each), geometric_mean(max(1, it.load) for it in self.each)
        self.steps, self.depth = fmean(it.steps for it in self.each), max(it.depth for it in self.each)
        self.oracle_steps = sum(it.oracle_steps for it in self.each)
        self.ideas, self.pictures = (fmean(column) for column in zip(*self.lengths, strict=True))

    def against(self, first: "Score") -> "Score":
        """Board by board, which takes most of the noise out."""
        logs = [
            log(max(1, ours.load) / max(1, theirs.load)) for ours, theirs in zip(self.each, first.each, strict=True)
        ]
        if not (freedom := len(logs) - 1):
            return replace(self, ratio=exp(logs[0]))
        t = T_VALUES[freedom - 1] if freedom <= len(T_VALUES) else 1.96 + 2.5 / freedom
        middle, margin = fmean(logs), t * stdev(logs) / len(logs) ** 0.5
        needed = max(3, ceil((TELLING * stdev(logs) / middle) ** 2)) if abs(middle) > 1e-9 else None
        interval = exp(middle - margin), exp(middle + margin)
        return replace(self, ratio=exp(middle), interval=interval, boards_needed=needed)

    def is_worse_than(self, other: "Score") -> bool:
        return (self.oracle_steps, self.load) > (other.oracle_steps, other.load)


def add_costs_of_leaving_out(
    profile: Profile, whole: Score, boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report
) -> None:
    """Of each rule or pattern that the profile used, and can spare."""
    for name in profile.techniques:
        if whole.rules[name] and name not in ESSENTIAL_RULES:
            # Any other rule on pairs would bring that look back.
            gone = {
                name,
                *(other for other in profile.rules if name == "two-strings" and RULES[other].looks[0] == PAIR),
            }
            lesser = profile.keeping(lambda other: other not in gone)  # noqa: B023
            found = score(f"without {name}", lesser, boards, max_steps, mapper, report).against(whole)
            whole.left_out[name] = found.ratio - 1
            whole.left_out_intervals[name] = found.interval and (found.interval[0] - 1, found.interval[1] - 1)


def score(
    name: str, profile: Profile, boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report
) -> Score:
    return deque(scores_so_far({name: profile}, boards, max_steps, mapper, report), maxlen=1)[0][0]


def scores_so_far(
    contenders: Mapping[str, Profile], boards: list[Puzzle], max_steps: int | None, mapper: Mapper, report: Report
) -> Iterator[list[Score]]:
    """After each board, every contender's score on the boards up to it."""
    found = mapper(_measure, ((board, profile, max_steps) for board in boards for profile in contenders.values()))
    tallies = {name: (list[Figures](), Counter[str](), list[Length]()) for name in contenders}
    shared = next(iter(contenders.values())).techniques
    for done in range(1, len(boards) + 1):
        for name, (figures, rules, lengths) in tallies.items():
            report(f"Measuring {name}: board {done} of {len(boards)}")
            own, used, length = next(found)
            figures.append(own)
            rules.update(used)
            lengths.append(length)
        # On many boards, scores are made ever less often.
        if done == len(boards) or not done % (1 + done // 200):
            first, *others = (Score(name, a.copy(), b.copy(), c.copy()) for name, (a, b, c) in tallies.items())
            for it in others:
                it.unused = tuple(p.name for p in contenders[it.name].patterns if p.name not in (*shared, *it.rules))
            yield [first, *(it.against(first) for it in others)]


def rows_text(scores: list[Score], names: list[str], boards: list[Puzzle]) -> str:
    """A .csv with a row for each board and contender."""
    rows = [
        {"puzzle": name, "board": "/".join(board.board), "contender": score.name, **asdict(figures)} | length._asdict()
        for at, (name, board) in enumerate(zip(names, boards, strict=True))
        for score in scores
        for figures, length in [(score.each[at], score.lengths[at])]
    ]
    return table_text(rows)


def _measure(job: tuple[Puzzle, Profile, int | None]) -> tuple[Figures, Counter[str], Length]:
    board, profile, max_steps = job
    proof = prove(Board(board), profile, Budget(max_steps), no_report)
    assert proof.figures
    pictures = walkthrough(proof)
    return proof.figures, proof.rules(), Length(idea_count(pictures), len(pictures))
