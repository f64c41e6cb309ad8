"""From a puzzle to a checked proof."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from tutor.errors import InputError
from tutor.formats.loading import load
from tutor.geometry.puzzle import Puzzle
from tutor.oracle.counting import count
from tutor.proof.checker import vouch_for
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.reasoning.breaking_symmetry import choices_by_symmetry
from tutor.reasoning.grading import grade_of
from tutor.reasoning.profile import Profile, load_profile, whole_pieces
from tutor.reasoning.rules import NAMES
from tutor.reasoning.search.driver import DEFAULT_MAX_STEPS, Budget, find_line
from tutor.reasoning.search.reasoner import DIRECT, Reasoner
from tutor.reasoning.shortcuts import cut_short
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.steps import STRING, step_row
from tutor.reasoning.telling.narration import Narration, narrate
from tutor.reasoning.whole_areas import by_weights, uniqueness_step, weights_step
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
    assume_unique: bool = False,
) -> Proof:
    """A tiling with its reasons, or a refutation. `max_steps=None` never leaves a step to the oracle."""
    if method not in ("strings", "pieces"):
        raise InputError(f"the method must be 'strings' or 'pieces', not '{method}'")
    report, profile, board = progress or unheard, load_profile(heuristic), Board(puzzle)
    budget = Budget(max_steps, think, playouts, seed, threads)
    proof = prove(board, whole_pieces() if method == "pieces" else profile, budget, report, assume_unique)
    return replace(proof, grade=grade_of(proof, board, lambda: report("Grading")))


def prove(board: Board, profile: Profile, budget: Budget, report: Report, assume_unique: bool = False) -> Proof:
    """The checked proof, with no grade."""
    reasoner, puzzle = Reasoner(board, profile), board.puzzle
    asking, checking = (
        partial(report, "Asking the oracle how many tilings there are"),
        partial(report, "Checking the proof"),
    )
    tilings = len(board.few_tilings(reasoner.live(reasoner.start), 2, asking))
    if assume_unique and tilings > 1:
        raise InputError(puzzle.game.phrase("this board has several {tilings}, so it cannot be assumed to have one"))
    interrupted = False
    if not tilings and profile.strand_ways and (step := by_weights(reasoner, partial(report, "Trying colourings"))):
        narration = Narration((step,), {})
    else:
        found = find_line(reasoner, budget, report, choices_by_symmetry(board, asking) if tilings > 1 else ())
        narration = narrate(reasoner, found.line.steps, partial(report, "Putting the proof into words"))
        interrupted = found.interrupted
    assumes: Literal["unique"] | None = "unique" if assume_unique and tilings else None
    proof = Proof(puzzle, _outcome(narration.steps, tilings > 0), narration.steps, assumes=assumes)
    checker = vouch_for(proof, checking)

    def shortcut(known: Knowledge, most_load: float) -> Step | None:
        report("Looking for shortcuts")
        step = uniqueness_step(known, most_load) if assumes else None
        return step or (weights_step(known, checking, most_load, solving=False) if profile.weights_anywhere else None)

    if assumes or profile.weights_anywhere:
        narration = cut_short(narration, checker.start, checker.frame_loads(proof.steps), shortcut)
        checker = vouch_for(proof := replace(proof, steps=narration.steps), checking)
    steps = narration.as_marked(checker.folded(proof.steps))
    proof = replace(proof, steps=steps, figures=checker.figures(steps))
    if interrupted:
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
