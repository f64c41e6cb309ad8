"""Finding, grading, checking and saving proofs."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Unpack

from tutor.api.arguments import (
    File,
    Moves,
    Progress,
    ReadingKeywords,
    Seconds,
    Some,
    Threads,
    Whole,
    operation,
    report_to,
)
from tutor.api.puzzles import AnyPuzzle, board_of, puzzle_after, subject_of
from tutor.documents.exports import transcript_file, write_illustrated
from tutor.formats import proof_files
from tutor.formats.files import write_bytes
from tutor.formats.loading import Subject, puzzle_of
from tutor.proof.checker import Verdict
from tutor.proof.model import Figures, Proof
from tutor.reasoning.grading.ratings import MedianRun, rating_of
from tutor.reasoning.profiles.profile import Profile, load_profile, whole_pieces
from tutor.reasoning.search.driver import Budget
from tutor.story import explain as explaining
from tutor.story import narrative
from tutor.story.narrative import Story
from tutor.story.opening import SEVERAL_TILINGS
from tutor.story.walkthrough import idea_count, walkthrough
from tutor.support.reporting import Lines, about, mention
from tutor.workshop.draft_reports import DraftReport, draft_reports, ideas_used


@dataclass(frozen=True, kw_only=True, repr=False)
class Graded(Figures):
    puzzle: str
    outcome: str
    grade: str | None
    rules: list[str]
    rating: float | None
    player: MedianRun | None
    ideas: int
    break_in: list[str] | None  # the cells of that idea
    crux: list[str] | None
    clues: DraftReport | None  # if it was asked for

    def __repr__(self) -> str:
        return f"<Grade {self.grade}: {self.outcome}, rating {self.rating}, load {self.load:,}>"


@operation
def explain(
    puzzle: AnyPuzzle,
    *,
    method: Annotated[str, Literal["strings", "pieces"]] = "strings",
    heuristic: File | Profile | Mapping[str, Any] = "default",
    max_steps: Whole | None = 5000,
    think: Seconds = 0.0,
    playouts: Some = 0,
    seed: int = 0,
    threads: Threads | None = None,
    progress: Progress = None,
    assume_unique: bool = False,
    move: Moves | None = None,
    **reading: Unpack[ReadingKeywords],
) -> Proof:
    """A tiling with its reasons, or a refutation. `max_steps=None` never leaves a step to the oracle."""
    board, profile = puzzle_after(subject_of(puzzle, reading), move), load_profile(heuristic)
    budget = Budget(max_steps, think, playouts, seed, threads)
    return explaining.explain(
        board, whole_pieces() if method == "pieces" else profile, budget, report_to(progress), assume_unique
    )


def proofs_of(every: list[Subject], progress: Lines, **terms: Any) -> Iterator[Proof]:
    """A saved proof is checked and kept. After Ctrl-C while thinking, it yields the best so far and then stops."""
    for subject in every:
        if not isinstance(subject, Proof) and every[1:]:
            explaining.in_one_step(puzzle_of(subject), progress)  # so that none is refused after others are explained
    for subject in every:
        if isinstance(subject, Proof) and not terms.get("move"):
            yield explaining.regraded(explaining.checked(subject, about(progress, "Checking")), progress)
            continue
        try:
            proof = explain(subject, progress=progress, **terms)
        except explaining.Interrupted as interrupted:
            mention("Stopped thinking; this is the best proof so far.")
            yield interrupted.proof
            raise
        if proof.outcome == "solved" and not proof.is_only_tiling:
            mention(proof.puzzle.game.phrase(SEVERAL_TILINGS))
        yield proof


def transcript(stories: list[Story], form: str, output: Path | None, pictures: bool, fragment: bool) -> bytes:
    """With no output, it gives what it would have written."""
    if output and pictures:
        write_illustrated(stories, output)
    elif output:
        write_bytes(output, transcript_file(stories, form, fragment))
    return b"" if output else transcript_file(stories, form, fragment)


@operation
def grade(
    puzzle: AnyPuzzle,
    *,
    heuristic: File | Profile | Mapping[str, Any] = "default",
    max_steps: Whole | None = 5000,
    clues: bool = False,
    progress: Progress = None,
    **reading: Unpack[ReadingKeywords],
) -> Graded:
    """How hard a puzzle is for a person, and which rules it takes. With `clues`, it answers a setter's questions."""
    proof = explain(board_of(puzzle, reading), heuristic=heuristic, max_steps=max_steps, progress=progress)
    assert proof.figures
    rating, player = (rating_of(proof, about(report_to(progress), "Playing it with no hindsight")) or (None,) * 3)[1:]
    name = str(puzzle) if isinstance(puzzle, str | os.PathLike) else proof.puzzle.heading
    rules, figures = list(proof.rules()), asdict(proof.figures)
    pictures = walkthrough(proof)
    roles = {idea.role: idea.cells for idea in ideas_used(pictures, proof.puzzle)}
    figures |= {"ideas": idea_count(pictures), "break_in": roles.get("break-in")}
    figures["crux"] = roles.get("crux", roles.get("break-in"))
    figures["clues"] = list(draft_reports(proof.puzzle, report_to(progress), proof))[-1] if clues else None
    return Graded(
        puzzle=name, outcome=proof.outcome, grade=proof.grade, rules=rules, rating=rating, player=player, **figures
    )


@operation
def check(proof: Proof, progress: Progress = None, *, uses: bool = True) -> Verdict:
    """Replays a proof, and names the first step that does not follow."""
    return explaining.check(proof, about(report_to(progress), "Checking"), uses=uses)


@operation
def proof_json(proof: Proof) -> str:
    """One line."""
    return narrative.proof_json(proof)


@operation
def load_proofs(path: File) -> list[Proof]:
    return proof_files.load_proofs(path if isinstance(path, str) else Path(path))
