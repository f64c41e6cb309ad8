"""Finding, grading, checking and saving proofs."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from tutor.api.arguments import ReadingKeywords, public, wrong_type
from tutor.api.puzzles import AnyPuzzle, Moves, puzzle_after, subject_of
from tutor.formats import proof_files
from tutor.formats.loading import puzzle_of
from tutor.proof import checker
from tutor.proof.model import Figures, Proof
from tutor.reporting import Pulse, Report, unheard

if TYPE_CHECKING:
    from tutor.reasoning.grading import MedianRun
    from tutor.reasoning.profile import Profile


@dataclass(frozen=True, kw_only=True, repr=False)
class Graded(Figures):
    puzzle: str
    outcome: str
    grade: str | None
    rules: list[str]
    rating: float | None
    player: "MedianRun | None"

    def __repr__(self) -> str:
        return f"<Grade {self.grade}: {self.outcome}, rating {self.rating}, load {self.load:,}>"


@public
def explain(
    puzzle: AnyPuzzle,
    *,
    method: str = "strings",
    heuristic: "str | Path | Profile" = "default",
    max_steps: int | None = 5000,
    think: float = 0.0,
    playouts: int = 0,
    seed: int = 0,
    threads: int | None = None,
    progress: Report | None = None,
    assume_unique: bool = False,
    move: Moves | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Proof:
    """A tiling with its reasons, or a refutation. `max_steps=None` never leaves a step to the oracle."""
    from tutor.reasoning.explain import explain as reason

    return reason(
        puzzle_after(subject_of(puzzle, reading), move),
        method=method,
        heuristic=heuristic,
        max_steps=max_steps,
        think=think,
        playouts=playouts,
        seed=seed,
        threads=threads,
        progress=progress,
        assume_unique=assume_unique,
    )


@public
def grade(
    puzzle: AnyPuzzle,
    *,
    heuristic: "str | Path | Profile" = "default",
    max_steps: int | None = 5000,
    progress: Report | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Graded:
    """How hard a puzzle is for a person, and which rules it takes."""
    from tutor.reasoning.grading import rating_of

    proof = explain(puzzle_of(subject_of(puzzle, reading)), heuristic=heuristic, max_steps=max_steps, progress=progress)
    assert proof.figures
    rated = rating_of(proof, lambda: (progress or unheard)("Playing it with no hindsight"))
    return Graded(
        puzzle=str(puzzle) if isinstance(puzzle, str | os.PathLike) else proof.puzzle.heading,
        outcome=proof.outcome,
        grade=proof.grade,
        rules=list(proof.rules()),
        rating=rated.rating if rated else None,
        player=rated.player if rated else None,
        **asdict(proof.figures),
    )


@public
def check(proof: Proof, pulse: Pulse | None = None, *, uses: bool = True) -> checker.Verdict:
    """Replays a proof, and names the first step that does not follow."""
    return checker.check(_a_proof(proof), pulse, uses=uses)


def proof_json(proof: Proof) -> str:
    """One line."""
    return proof_files.proof_json(_a_proof(proof))


def load_proofs(path: str | Path) -> list[Proof]:
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("path", "a string or a path", path)
    return proof_files.load_proofs(path)


def _a_proof(proof: object) -> Proof:
    if not isinstance(proof, Proof):
        raise wrong_type("proof", "one from tutor.explain or tutor.load_proofs", proof)
    return proof
