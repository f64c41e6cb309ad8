"""From a puzzle to a checked proof."""

from dataclasses import replace
from pathlib import Path

from tutor.english import listed
from tutor.errors import InputError, Unmet
from tutor.formats.loading import load
from tutor.geometry.puzzle import Puzzle
from tutor.native.jit import warmth_marker
from tutor.oracle.counting import count
from tutor.proof.checker import check
from tutor.proof.model import Outcome, Proof, Step, walk
from tutor.reasoning.board import Board
from tutor.reasoning.narration import narrate
from tutor.reasoning.profile import Profile, load_profile, whole_pieces
from tutor.reasoning.search import DEFAULT_MAX_STEPS, Budget, Report, find_line
from tutor.reasoning.workbench import Workbench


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
    report = progress or (lambda _: None)
    profile = heuristic if isinstance(heuristic, Profile) else load_profile(heuristic)
    bench = Workbench(Board(puzzle), whole_pieces() if method == "pieces" else profile)
    found = find_line(bench, Budget(max_steps, think, playouts, seed, threads), report)
    steps = narrate(bench, found.line.steps, lambda: report("Putting the proof into words"))
    proof = Proof(puzzle, _outcome(steps, found.solvable), steps)
    verdict = check(proof, lambda: report("Checking the proof"))
    if not verdict.valid:
        step = next((step for step in proof.walk() if step.id == verdict.step), None)
        culprit = f"the rule {listed([step.rule, *step.also], 'or')} says '{step.text}'" if step else "the proof ends"
        raise Unmet(f"unsound reasoning on {'/'.join(puzzle.picture(puzzle.placed))}: {culprit}, but {verdict.reason}")
    proof = replace(proof, figures=verdict.figures)
    if found.interrupted:
        raise Interrupted(proof)
    return proof


def warm_up() -> None:
    """Compiles or loads every kernel that a proof needs, so that workers need not each compile them."""
    explain(load("minotaur-split"))
    count(load("3x5"))
    if marker := warmth_marker():
        marker.touch()


def _outcome(steps: tuple[Step, ...], solvable: bool) -> Outcome:
    if not solvable:
        return "unsolvable"
    return "solved" if any(step.by == "choice" for step in walk(steps)) else "unique"
