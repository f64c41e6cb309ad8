"""Prints what comparing and tuning found."""

import time
from dataclasses import asdict
from typing import TYPE_CHECKING

from tutor.cli.console import Status, emit, show_table
from tutor.support.english import counted, listed

if TYPE_CHECKING:
    from tutor.api.heuristics import Advice
    from tutor.workshop.attention_fitting import Agreement
    from tutor.workshop.comparison import Score

SCORE_KEYS = (
    *("name", "boards", "load", "ideas", "pictures", "steps", "depth", "oracle_steps", "rules"),
    *("ratio", "interval", "boards_needed", "left_out", "left_out_intervals"),
)
FIRST_TABLE_SECONDS = 4


class Interim:
    """Prints a table once a comparison has run for a moment, and again each time that it has run twice as long."""

    def __init__(self, status: Status) -> None:
        self._status, self._began, self._due = status, time.monotonic(), float(FIRST_TABLE_SECONDS)

    def __call__(self, scores: list["Score"]) -> None:
        if scores[0].boards > 1 and (spent := time.monotonic() - self._began) >= self._due:
            self._due = 2 * spent
            self._status.clear()
            print(f"So far, on {counted(scores[0].boards, 'board')}:\n")
            show_table(score_rows(scores))
            print(flush=True)


def print_comparison(scores: list["Score"], as_json: bool) -> None:
    for score in scores if as_json else ():
        emit({key: getattr(score, key) for key in SCORE_KEYS})
    if as_json or not scores:
        return
    first, costs = scores[0], scores[0].left_out
    print(f"{counted(first.boards, 'board')}. Load is a geometric mean, and leaves out oracle steps. Counts are means.")
    print("Intervals are of 95%. A difference whose interval takes in 1, or 0%, may be noise.\n")
    show_table(score_rows(scores))
    if noise := list(filter(None, map(_noise_words, scores))):
        print("", *noise, sep="\n")
    for score in scores[1:]:
        if score.unused:
            print(f"\n{score.name} differs in having {listed(score.unused)}, but made no use of that here.")
    paid = f", and what {first.name} pays without each that it used and can spare" if costs else ""
    print(f"\nSteps that apply each rule or pattern{paid}.\n")
    rows = [["", *(score.name for score in scores), *(["left out", "interval"] if costs else [])]]
    for rule in dict.fromkeys(rule for score in scores for rule, _ in score.rules.most_common()):
        cost = [f"{costs[rule]:+.1%}", _between(first.left_out_intervals[rule], "+.1%")] if rule in costs else ["", ""]
        rows.append([rule, *(f"{score.rules[rule]:,}" for score in scores), *(cost if costs else [])])
    show_table(rows)


def score_rows(scores: list["Score"]) -> list[list[str]]:
    return [["", "load", "ratio", "interval", "ideas", "pictures", "steps", "deepest", "oracle steps"]] + [
        [
            it.name,
            f"{it.load:,.1f}",
            f"{it.ratio:.2f}",
            _between(it.interval, ".2f"),
            *(f"{mean:,.1f}" for mean in (it.ideas, it.pictures, it.steps)),
            str(it.depth),
            str(it.oracle_steps),
        ]
        for it in scores
    ]


def _between(interval: tuple[float, float] | None, form: str) -> str:
    return f"{interval[0]:{form}} to {interval[1]:{form}}" if interval else ""


def _noise_words(score: "Score") -> str:
    if not (score.interval and score.interval[0] <= 1 <= score.interval[1]):
        return ""
    if not score.boards_needed:
        return f"{score.name} has just the same load."
    more = max(score.boards_needed, score.boards + 1)
    return (
        f"{score.name} may differ by noise alone. About {more:,} boards would tell a ratio of {score.ratio:.2f} from 1."
    )


def print_agreements(scores: list["Agreement"], as_json: bool) -> None:
    for score in scores if as_json else ():
        emit(asdict(score))
    if as_json:
        return
    first, rows = scores[0], [["", "agreement", "interval", "gain", "interval", "any open step"]]
    print(f"{counted(first.positions, 'position')} of {counted(first.solves, 'solve')}.", end=" ")
    print("A hint agrees if it decides one of the next three moves.\nIntervals are of 95%.\n")
    for it in scores:
        gain = ["", ""] if it is first else [f"{it.gain:+.1%}", _between(it.gain_interval, "+.1%")]
        rows.append([it.name, f"{it.agreement:.1%}", _between(it.interval, ".1%"), *gain, f"{it.any_open:.1%}"])
    show_table(rows)


def print_advice(found: "Advice") -> None:
    print("Deduce first.", *found.habits, sep="\n  ")
    if found.advice:
        print("Choosing what to suppose, the most important first:")
        print(*(f"{number:3}. {line}" for number, line in enumerate(found.advice, 1)), sep="\n")
    print_attention(found)


def print_attention(found: "Advice") -> None:
    if found.seen_first:
        print("The solvers that it models see first:", *found.seen_first, sep="\n  ")
    if found.overlooked:
        print("They overlook, so look there when you are stuck:", *found.overlooked, sep="\n  ")
