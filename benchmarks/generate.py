"""Making puzzles to order, and what each grade asks of a player with no hindsight."""

import json
import sys
from statistics import median

import tutor
from benchmarks.measure import command, in_x, report
from tutor.proof.grades import GRADES
from tutor.reasoning.grading.ratings import MedianRun, rating_of
from tutor.support.reporting import no_report

FRESH = "--box 10x10 --seed 2026 --piece-count"


def run() -> None:
    command("generate")
    for grade, options, target in (
        ("intro", "--piece-count 4 --box 7x7", "3 X"),
        ("easy", "--piece-count 12 --box 12x12", "25 X"),
        ("medium", "--piece-count 12 --box 12x12", "25 X"),
    ):
        report(f"three {grade} boards, {options}", in_x(_made(grade, options, 3)[1]), target)
    for grade in GRADES:
        made, _ = _made(grade, f"{FRESH} {6 if grade == 'intro' else 8}", 9)
        ratings = [rating_of(tutor.explain(tutor.load(line)), no_report) for line in made]
        for name in MedianRun._fields:
            figures = [getattr(rating.player, name) for rating in ratings if rating]
            report(f"nine {grade} boards: the player's {name}", f"{median(figures)} ({min(figures)} to {max(figures)})")


def _made(grade: str, options: str, boards: int) -> tuple[list[str], float]:
    process = command("generate", "--grade", grade, *options.split(), "--boards", boards, "--json")
    if [json.loads(line)["grade"] for line in process.output.splitlines()] != [grade] * boards:
        sys.exit(f"These are not {boards} {grade} boards.")
    return process.output.splitlines(), process.seconds
