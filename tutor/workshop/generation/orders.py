"""What is asked for, and whether a board delivers it."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

from msgspec import structs

from tutor.formats.pattern_files import bundled_patterns
from tutor.formats.yaml_document import suggestion
from tutor.oracle.engine import Finder
from tutor.oracle.problem import open_placements
from tutor.oracle.search import tiling_finder
from tutor.proof.grades import GRADES
from tutor.proof.model import Proof
from tutor.proof.syllabus import EVERYTHING, Syllabus
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.arguments.breaking_symmetry import choices_by_symmetry
from tutor.reasoning.grading.player import Player
from tutor.reasoning.grading.ratings import RUNS, chosen_in, on_the_scale
from tutor.reasoning.profiles.profile import load_profile
from tutor.reasoning.state.board import Board
from tutor.story.explain import USUAL, explain, prove
from tutor.story.walkthrough import idea_count, walkthrough
from tutor.support.errors import InputError
from tutor.support.reporting import Report, about
from tutor.workshop.generation import DEFAULT_BUDGET

# What a run of the player and a grading count for in a budget, in which a board that is only counted is 1.
RUN_TRIES, PROOF_TRIES = 10, 100
USUAL_CEILING = "medium"
# Counting stops here, as so hard a board is fiendish anyway.
MOST_WORK = 30_000_000


@dataclass(frozen=True)
class Order:
    frame: Puzzle  # the cells to choose from, or the board to make unique
    piece_count: int | None  # None for a board that is named
    grade: str | None = None
    needs: str | None = None
    seed: int = 0
    budget: int = DEFAULT_BUDGET
    syllabus: Syllabus = EVERYTHING
    clues: str = "placed"  # or "pieces", or "own" for those of its genre
    reshape: int = 0  # the most cells to change, in place of clues
    ideas: int | None = None  # the fewest that its walk-through may have

    def __post_init__(self) -> None:
        check_rule(self.needs)
        if self.needs and not self.syllabus.has(self.needs):
            raise InputError(f"the course has not taught {self.needs} by that lesson")
        if self.syllabus.rules == ():
            raise InputError("the first lesson teaches no rule; the earliest is only-exit")
        if self.grade and GRADES.index(self.grade) > GRADES.index(self.syllabus.ceiling):
            raise InputError(f"what is taught by that lesson solves no puzzle harder than {self.syllabus.ceiling}")


class Glance(NamedTuple):
    tilings: int  # up to a limit
    difficulty: float  # the logarithm of the oracle's work


class Trial(NamedTuple):
    """`lean` is below 0 if the board is too easy, and above if it is too hard."""

    puzzle: Puzzle | None
    lean: int
    tries: int
    is_taught: bool = True  # whether the default proof keeps to the syllabus, as the player does


def check_rule(name: str | None) -> None:
    if name is not None and name not in (
        rules := [*load_profile().rules, *bundled_patterns(), "suppose", "either-way"]
    ):
        raise InputError(f"there is no rule or pattern '{name}'{suggestion(name, rules)}")


def glance(puzzle: Puzzle, limit: int) -> Glance:
    search = _searched(puzzle, limit)
    return Glance(search.found if search.finished else limit, log(100 + search.work))


def found_quickly(puzzle: Puzzle, limit: int) -> int:
    """Tilings that there surely are."""
    return _searched(puzzle, limit).found


def _searched(puzzle: Puzzle, limit: int) -> Finder:
    search = tiling_finder(puzzle, open_placements(puzzle))
    while not search.finished and search.found < limit and search.work < MOST_WORK:
        search.advance(limit)
    return search


def lean_of(puzzle: Puzzle, order: Order, report: Report) -> float:
    """How far one run of the player misses the grade: below 0 if the board is too easy. With no grade, how far it is
    past a medium one, or past the syllabus.
    """
    ceiling = order.grade or (
        order.syllabus.ceiling if order.syllabus != EVERYTHING else GRADES[-2] if order.ideas else USUAL_CEILING
    )
    # A run need not be played out to show that it is fiendish.
    board, highest = Board(puzzle), min(ceiling, GRADES[-2], key=GRADES.index)
    run = Player(board, order.syllabus, report).play(0, highest, choices_by_symmetry(board, report))
    if run.left:
        return 0.0 if ceiling == GRADES[-1] else 0.5 + run.left
    if order.grade in (None, run.grade):
        return 0.0
    return on_the_scale(run.grade, run.work) - GRADES.index(ceiling) - 1.5


def try_out(puzzle: Puzzle, order: Order, report: Report) -> Trial:
    """Grades a board with one distinct tiling. One run of the player turns most away at a tenth of the cost."""
    if (order.grade or order.syllabus != EVERYTHING) and (lean := lean_of(puzzle, order, report)):
        return Trial(None, 1 if lean > 0 else -1, RUN_TRIES)
    proof = explain(puzzle, report=about(report, ""))
    assert proof.figures
    assert proof.grade
    lean = GRADES.index(proof.grade) - GRADES.index(order.grade or proof.grade)
    if lean or not _uses(order.needs, proof, report):
        return Trial(None, lean, PROOF_TRIES)
    if order.ideas is not None:
        ideas = idea_count(walkthrough(proof))
        if not order.ideas <= ideas <= order.ideas + order.ideas // 2:
            return Trial(None, ideas - order.ideas, PROOF_TRIES)
    if order.syllabus != EVERYTHING:
        player, chosen = Player(Board(puzzle), order.syllabus, report), chosen_in(proof)
        too_hard = GRADES.index(proof.grade) > GRADES.index(order.syllabus.ceiling)
        if too_hard or any(player.play(seed, given=chosen).left for seed in range(RUNS)):
            return Trial(None, 1, PROOF_TRIES)
    graded = puzzle.graded(proof.grade, proof.figures.load)
    return Trial(graded, 0, PROOF_TRIES, order.syllabus.covers(proof))


def _uses(rule: str | None, proof: Proof, report: Report) -> bool:
    """A pattern that the default profile leaves out is put back for this."""
    profile = load_profile()
    if rule in bundled_patterns() and rule not in profile.techniques:
        profile = structs.replace(profile, patterns=(*profile.patterns, bundled_patterns()[rule]))
        proof = prove(Board(proof.puzzle), profile, USUAL, about(report, ""))
    return rule in (None, *proof.rules())
