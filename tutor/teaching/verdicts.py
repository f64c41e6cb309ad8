"""The verdicts of a review, and what they add to a player's record."""

from collections import Counter
from typing import Literal, NamedTuple

from tutor.puzzle.facts import Fact
from tutor.support.english import listed
from tutor.teaching.course import technique_of
from tutor.teaching.progress import Result

Judgement = Literal[
    "deduction", "hint", "auto", "brought", "supposition", "free choice", "lucky guess", "unproven", "mistake"
]


class Judged(NamedTuple):
    number: int
    verdict: Judgement
    rule: str = ""
    grounds: tuple[Fact, ...] = ()  # what was known before it
    claims: tuple[Fact, ...] = ()
    is_undone: bool = False


def verdict_counts(judged: list[Judged]) -> str:
    counts = Counter(verdict for _, verdict, *_ in judged)
    plurals = {
        "lucky guess": "lucky guesses",
        "auto": "automatic moves",
        "unproven": "unproven moves",
        "brought": "marks brought in",
    }
    singulars = {"auto": "automatic move", "unproven": "unproven move", "brought": "mark brought in"}
    parts = (
        f"{times} {singulars.get(verdict, verdict) if times == 1 else plurals.get(verdict, verdict + 's')}"
        for verdict, times in counts.most_common()
    )
    return f"{listed(parts) or 'No moves yet'}."


def results(judged: list[Judged]) -> list[tuple[str, Result]]:
    """What a game adds to the player's record: once for each technique and result."""
    found = {(technique_of(rule), verdict) for _, verdict, rule, *_ in judged}
    return [(name, "helped" if verdict == "hint" else "alone") for name, verdict in found if name]
