"""From a puzzle to a checked proof."""

from dataclasses import replace
from typing import Literal

from tutor.native.jit import load
from tutor.oracle import dancing_links, outlines, sweep
from tutor.oracle.search import Undecided
from tutor.proof.checker import vouch_for
from tutor.proof.grades import techniques_of
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.arguments.breaking_symmetry import choices_by_symmetry
from tutor.reasoning.arguments.shortcuts import cut_short
from tutor.reasoning.arguments.whole_areas import by_weights, single_steps, uniqueness_step, weights_step
from tutor.reasoning.grading.ratings import grade_of, has_grade
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.search.driver import Budget, find_line
from tutor.reasoning.search.reasoner import UNITS, Reasoner
from tutor.reasoning.state.board import Board, check_limits
from tutor.reasoning.telling.narration import Narration, narrate
from tutor.support.errors import InputError
from tutor.support.reporting import Report, about, unheard

USUAL = Budget()


class Interrupted(KeyboardInterrupt):
    """Ctrl-C came while thinking. `proof` is the best found by then."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof


def explain(
    puzzle: Puzzle,
    profile: Profile | None = None,
    budget: Budget = USUAL,
    report: Report = unheard,
    assume_unique: bool = False,
) -> Proof:
    """A tiling with its reasons, or a refutation. Its grade goes by the default proof, whichever was asked for."""
    if proof := in_one_step(puzzle, report):
        return proof
    board, profile = Board(puzzle), profile or load_profile()
    proof = prove(board, profile, budget, report, assume_unique)
    if (profile, replace(budget, seed=0, threads=None), assume_unique) == (load_profile(), USUAL, False):
        return replace(proof, grade=grade_of(proof, board, about(report, "Grading")))
    return replace(proof, grade=puzzle.grade or (explain(puzzle, report=report).grade if has_grade(proof) else None))


def in_one_step(puzzle: Puzzle, report: Report) -> Proof | None:
    """For a board past the reasoner's limits, which is refused unless one step rules it out. None for any other."""
    try:
        check_limits(puzzle)
    except InputError as error:
        for step in single_steps(Knowledge.at_start(puzzle), about(report, "Looking for a proof in one step")):
            proof = Proof(puzzle, "unsolvable", (step,))
            proof = replace(proof, figures=vouch_for(proof, report).read(proof.steps).figures)
            return replace(proof, grade=techniques_of(proof).grade)
        raise InputError(f"{error.cause}, unless one step rules them out") from None
    return None


def with_fresh_grade(puzzle: Puzzle, report: Report) -> Puzzle:
    """If its file states a grade that may be stale, that is found again."""
    if not puzzle.is_grade_due:
        return puzzle
    try:
        proof = explain(puzzle, report=report)
    except (InputError, Undecided):  # It has been edited into a board that cannot be graded.
        return puzzle.graded("")
    return puzzle.graded(proof.grade, proof.figures.load) if proof.grade and proof.figures else puzzle.graded("")


def regraded(proof: Proof, report: Report) -> Proof:
    """The same for a saved proof."""
    puzzle, grade = with_fresh_grade(proof.puzzle, report), proof.grade
    if proof.is_grade_due:
        grade = puzzle.grade or with_fresh_grade(replace(puzzle, is_grade_due=True), report).grade or None
    return replace(proof, puzzle=puzzle, grade=grade, is_grade_due=False)


def prove(board: Board, profile: Profile, budget: Budget, report: Report, assume_unique: bool = False) -> Proof:
    """The checked proof, with no grade."""
    reasoner, puzzle = Reasoner(board, profile), board.puzzle
    asking, checking = (
        about(report, "Asking the oracle how many tilings there are"),
        about(report, "Checking the proof"),
    )
    tilings = len(board.few_tilings(reasoner.live(reasoner.start), 2, asking))
    if assume_unique and tilings > 1:
        raise InputError(puzzle.game.phrase("this board has several {tilings}, so it cannot be assumed to have one"))
    interrupted = False
    if not tilings and profile.strand_ways and (step := by_weights(reasoner, about(report, "Trying colourings"))):
        narration = Narration((step,), {}, {})
    else:
        found = find_line(reasoner, budget, report, choices_by_symmetry(board, asking) if tilings > 1 else ())
        narration = narrate(reasoner, found.line.steps, about(report, "Putting the proof into words"))
        interrupted = found.interrupted
    assumes: Literal["unique"] | None = "unique" if assume_unique and tilings else None
    proof = Proof(puzzle, _outcome(narration.steps, tilings > 0), narration.steps, assumes=assumes)
    checker = vouch_for(proof, checking)

    def shortcut(known: Knowledge, most_load: float) -> Step | None:
        report("Looking for shortcuts")
        step = uniqueness_step(known, most_load) if assumes else None
        return step or (weights_step(known, checking, most_load, solving=False) if profile.weights_anywhere else None)

    if assumes or profile.weights_anywhere:
        narration = cut_short(narration, checker.start, checker.read(proof.steps, True).loads, shortcut)
        checker = vouch_for(proof := replace(proof, steps=narration.steps), checking)
    reading = checker.read(proof.steps, True)
    proof = replace(proof, steps=narration.as_marked(reading.steps), figures=reading.figures)
    if interrupted:
        raise Interrupted(proof)
    return proof


def warm_up() -> None:
    """Compiles or loads every kernel but the census's, so that neither a worker nor the app has to wait later."""
    load(*UNITS, dancing_links.__name__, outlines.__name__, sweep.__name__)


def _outcome(steps: tuple[Step, ...], solvable: bool) -> Outcome:
    if not solvable:
        return "unsolvable"
    return "solved" if any(step.by == "choice" for step in walk(steps)) else "unique"
