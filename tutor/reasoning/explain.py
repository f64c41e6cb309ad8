"""From a puzzle to a checked proof."""

from dataclasses import replace
from pathlib import Path

from tutor.errors import InputError
from tutor.formats.loading import load
from tutor.geometry.puzzle import Puzzle
from tutor.oracle.counting import count
from tutor.proof.checker import vouch_for
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.reasoning.grading import grade_of
from tutor.reasoning.profile import Profile, load_profile, whole_pieces
from tutor.reasoning.rules import NAMES
from tutor.reasoning.search.driver import DEFAULT_MAX_STEPS, Budget, find_line
from tutor.reasoning.search.reasoner import DIRECT, Reasoner
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import STRING, step_row
from tutor.reasoning.telling.narration import narrate
from tutor.reporting import Report, unheard


class Interrupted(KeyboardInterrupt):
    """Ctrl-C came while thinking. `proof` is the best found by then."""

    def __init__(self, proof: Proof) -> None:
        self.proof = proof


def explain(
    puzzle: Puzzle,
    *,
    method: str = "strings",
    heuristic: str | Path | Profile = "default",
    max_steps: int | None = DEFAULT_MAX_STEPS,
    think: float = 0.0,
    playouts: int = 0,
    seed: int = 0,
    threads: int | None = None,
    progress: Report | None = None,
) -> Proof:
    """A tiling with its reasons, or a refutation. `max_steps=None` never leaves a step to the oracle."""
    if method not in ("strings", "pieces"):
        raise InputError(f"the method must be 'strings' or 'pieces', not '{method}'")
    report, profile, board = progress or unheard, load_profile(heuristic), Board(puzzle)
    budget = Budget(max_steps, think, playouts, seed, threads)
    proof = prove(board, whole_pieces() if method == "pieces" else profile, budget, report)
    return replace(proof, grade=grade_of(proof, board, lambda: report("Grading")))


def prove(board: Board, profile: Profile, budget: Budget, report: Report) -> Proof:
    """The checked proof, with no grade."""
    reasoner, puzzle = Reasoner(board, profile), board.puzzle
    found = find_line(reasoner, budget, report)
    narration = narrate(reasoner, found.line.steps, lambda: report("Putting the proof into words"))
    proof = Proof(puzzle, _outcome(narration.steps, found.solvable), narration.steps)
    checker = vouch_for(proof, lambda: report("Checking the proof"))
    steps = narration.as_marked(checker.folded(proof.steps))
    proof = replace(proof, steps=steps, figures=checker.figures(steps))
    if found.interrupted:
        raise Interrupted(proof)
    return proof


def warm_up() -> None:
    """Compiles or loads every kernel but the census's, so that neither a worker nor the app has to compile."""
    explain(load("minotaur-split"), heuristic=Profile(tuple(NAMES)))
    reasoner = Reasoner(Board(load("1x5")), load_profile())
    reasoner.replay(reasoner.start, step_row(STRING, 0)[None], 0)
    reasoner.open_steps(reasoner.start, DIRECT)
    count(load("2x2", pieces="dominoes:DD"))
    count(load("4x15"))


def _outcome(steps: tuple[Step, ...], solvable: bool) -> Outcome:
    if not solvable:
        return "unsolvable"
    return "solved" if any(step.by == "choice" for step in walk(steps)) else "unique"
