"""A puzzle's grade is the lowest whose promise both its proof and the player's median run keep."""

from contextlib import suppress
from statistics import fmean, median_low
from typing import NamedTuple

from tutor.proof.grades import GRADES, hardest, is_long_count, techniques_of
from tutor.proof.model import Proof
from tutor.puzzle.facts import Fact
from tutor.reasoning.grading.player import Player
from tutor.reasoning.state.board import Board, check_limits
from tutor.support.errors import InputError
from tutor.support.reporting import Report

RUNS = 5
# For each grade, the player's work on a board from the middle of it.
USUAL_WORK = (40, 200, 300, 800, 8000)


class MedianRun(NamedTuple):
    load: int
    suppositions: int
    open_steps: float  # how many steps about as light as the lightest it could choose from, on average


class Rating(NamedTuple):
    grade: str
    rating: float  # the grade's number from 1, plus a fraction that grows with the player's work
    player: MedianRun


def grade_of(proof: Proof, board: Board, report: Report) -> str | None:
    """Of a default proof's puzzle, from no more play than it takes."""
    if not has_grade(proof):
        return None
    least, player, grades = techniques_of(proof).grade, None, list[str]()
    while (
        least != GRADES[-1]
        and not _is_coloured(proof)
        and len(grades) < RUNS
        and max(map(grades.count, GRADES)) <= RUNS // 2
    ):
        player = player or Player(board, report=report)
        grades.append(hardest(least, player.play(len(grades), GRADES[-2], chosen_in(proof)).grade))
    return sorted(grades, key=GRADES.index)[len(grades) // 2] if grades else least


def rating_of(proof: Proof, report: Report) -> Rating | None:
    if not proof.grade:
        return None
    if _is_coloured(proof):
        assert proof.figures
        grade, load = proof.grade, proof.figures.load
        return Rating(grade, round(on_the_scale(grade, load), 3), MedianRun(load, 0, 1))
    player = Player(Board(proof.puzzle), report=report)
    runs = [player.play(seed, given=chosen_in(proof)) for seed in range(RUNS)]
    grade = proof.grade
    rating = int(1000 * on_the_scale(grade, fmean(run.work for run in runs))) / 1000
    open_steps = round(sum(run.open_steps for run in runs) / max(1, sum(run.steps for run in runs)), 1)
    load, suppositions = median_low(run.load for run in runs), median_low(run.suppositions for run in runs)
    return Rating(grade, rating, MedianRun(load, suppositions, open_steps))


def on_the_scale(grade: str, work: float) -> float:
    number = GRADES.index(grade)
    return 1 + number + work / (work + USUAL_WORK[number])


def has_grade(proof: Proof) -> bool:
    """With tilings that are no copies of each other, lucky choices would set it."""
    return proof.outcome == "unsolvable" or proof.is_only_tiling


def _is_coloured(proof: Proof) -> bool:
    """The player knows no weights, makes no long count, and takes no board past the limits. Those go by their step."""
    with suppress(InputError):
        check_limits(proof.puzzle)
        return is_long_count(proof) or (len(proof.steps) == 1 and bool(proof.steps[0].weights))
    return True


def chosen_in(proof: Proof) -> tuple[Fact, ...]:
    return tuple(step.concludes[0] for step in proof.steps if step.by == "choice")
