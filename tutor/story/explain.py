"""From a puzzle, or a file, to a proof that is checked and told."""

from dataclasses import replace
from typing import Literal

from msgspec import structs

from tutor.oracle.search import Undecided
from tutor.proof.checker import Checker, Verdict, replay, verify_own_proof
from tutor.proof.grades import GRADES, techniques_of
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.arguments.breaking_symmetry import choices_by_symmetry
from tutor.reasoning.arguments.shortcuts import cut_short
from tutor.reasoning.arguments.whole_areas import by_weights, single_steps, uniqueness_step, weights_step
from tutor.reasoning.grading.player import Player
from tutor.reasoning.grading.ratings import chosen_in, grade_of, has_grade
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.proof_steps.conversion import proof_steps
from tutor.reasoning.rules import RULES
from tutor.reasoning.search.driver import Budget, find_line
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.board import Board, check_limits
from tutor.reasoning.state.steps import COUNTING
from tutor.story.framing import framed
from tutor.story.telling import tell
from tutor.support.errors import InputError, Unmet
from tutor.support.reporting import Report, about, no_report

USUAL = Budget()


class Interrupted(KeyboardInterrupt):
    """Ctrl-C came while thinking. `proof` is the best found by then."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof


def explain(
    puzzle: Puzzle,
    profile: Profile | None = None,
    budget: Budget = USUAL,
    report: Report = no_report,
    assume_unique: bool = False,
) -> Proof:
    """A tiling with its reasons, or a refutation. Its grade goes by the default proof, whichever was asked for."""
    if proof := in_one_step(puzzle, report):
        return proof
    board, profile = Board(puzzle), profile or load_profile()
    proof = prove(board, profile, budget, report, assume_unique)
    if (profile, replace(budget, seed=0, threads=None), assume_unique) == (load_profile(), USUAL, False):
        proof = _by_counting(proof, board, profile, report) or proof
        return replace(proof, grade=grade_of(proof, board, about(report, "Grading")))
    return replace(proof, grade=puzzle.grade or (explain(puzzle, report=report).grade if has_grade(proof) else None))


def _by_counting(proof: Proof, board: Board, profile: Profile, report: Report) -> Proof | None:
    """A puzzle that a beginner can do gets a beginner's proof, though a pattern or a list would be lighter."""
    if not has_grade(proof) or techniques_of(proof).grade != GRADES[1]:
        return None
    if Player(board, report=about(report, "Grading")).play(0, GRADES[0], chosen_in(proof)).left:
        return None
    counting = profile.keeping(lambda it: it in RULES and (RULES[it].essential or RULES[it].looks[0] in COUNTING))
    plain = prove(board, structs.replace(counting, patience=0, sole_patience=1, beam=0), USUAL, report)
    return plain if techniques_of(plain).grade == GRADES[0] else None


def in_one_step(puzzle: Puzzle, report: Report) -> Proof | None:
    """For a board past the reasoner's limits, which is refused unless one step rules it out. None for any other."""
    try:
        check_limits(puzzle)
    except InputError as error:
        start = Knowledge.at_start(puzzle)
        for step in single_steps(start, about(report, "Looking for a proof in one step")):
            proof = _told(Proof(puzzle, "unsolvable", (step,)), start, report)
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
    asking, start = about(report, "Asking the oracle how many tilings there are"), Knowledge.at_start(puzzle)
    tilings = len(board.few_tilings(reasoner.live(reasoner.start), 2, asking))
    if assume_unique and tilings > 1:
        raise InputError(puzzle.game.phrase("this board has several {tilings}, so it cannot be assumed to have one"))
    interrupted = False
    if not tilings and profile.strand_ways and (step := by_weights(reasoner, about(report, "Trying colourings"))):
        steps: tuple[Step, ...] = (step,)
    else:
        found = find_line(reasoner, budget, report, choices_by_symmetry(board, asking) if tilings > 1 else ())
        steps = proof_steps(reasoner, found.line.steps, about(report, "Trimming the proof"), may_reorder=True)
        interrupted = found.interrupted
    assumes: Literal["unique"] | None = "unique" if assume_unique and tilings else None
    proof = Proof(puzzle, _outcome(steps, tilings > 0), steps, assumes=assumes)
    looking = about(report, "Looking for shortcuts")

    def shortcut(known: Knowledge, most_load: float) -> Step | None:
        looking()
        step = uniqueness_step(known, most_load) if assumes else None
        return step or (weights_step(known, looking, most_load, solving=False) if profile.weights_anywhere else None)

    if assumes or profile.weights_anywhere:
        loads = tell(verify_own_proof(proof, start, looking), steps, looking).loads
        proof = replace(proof, steps=cut_short(steps, start, loads, shortcut))
    proof = _told(proof, start, report)
    if interrupted:
        raise Interrupted(proof)
    return proof


def check(proof: Proof, report: Report | None = None, *, uses: bool = True) -> Verdict:
    """The checker's verdict, with the figures of a valid proof. With `uses`, a step must follow from just those."""
    verdict = replay(proof, checker := Checker(Knowledge.at_start(proof.puzzle), report, uses))
    return replace(verdict, figures=framed(checker, proof.steps, False).figures) if verdict.valid else verdict


def checked(proof: Proof, report: Report | None = None) -> Proof:
    """A proof from a file, ready to be shown. A sound one always opens, even if its `uses` leave something out."""
    verdict = replay(proof, checker := Checker(Knowledge.at_start(proof.puzzle), report, uses=False))
    if not verdict.valid:
        place = "" if verdict.step is None else f" at step {verdict.step}"
        raise Unmet(f"this proof is not valid{place}: {verdict.reason}")
    steps, _, figures = framed(checker, proof.steps, False)
    return replace(proof, steps=steps, figures=figures)


def _told(proof: Proof, start: Knowledge, report: Report) -> Proof:
    checker = verify_own_proof(proof, start, about(report, "Checking the proof"))
    steps, _, figures = tell(checker, proof.steps, about(report, "Putting the proof into words"))
    return replace(proof, steps=steps, figures=figures)


def _outcome(steps: tuple[Step, ...], solvable: bool) -> Outcome:
    if not solvable:
        return "unsolvable"
    return "solved" if any(step.by == "choice" for step in walk(steps)) else "unique"
