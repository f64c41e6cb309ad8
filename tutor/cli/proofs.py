"""`tutor explain`, `tutor check` and `tutor grade`."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

import tutor
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark
from tutor.cli.telling import Telling
from tutor.english import counted, listed, printable

if TYPE_CHECKING:
    from tutor.formats.loading import Subject
    from tutor.proof.model import Proof


VERIFIED = ["what each step concludes", "the outcome", "the load shown here"]
UNVERIFIED = ["the words", "the rules' names", "any grade or figures that the file states"]


def explain(
    puzzles: shared.Puzzles,
    move: shared.Moves = None,
    assume_unique: Annotated[
        bool, Option("--assume-unique", help="Let the proof use the promise that there is just one tiling.")
    ] = False,
    as_json: shared.Json = False,
    *,
    telling: Telling,
    search: shared.SearchOptions,
    reading: shared.ReadingOptions,
) -> None:
    """Solve or refute each puzzle step by step, from the start or after some moves. A saved proof is shown as it is."""
    form, loaded = telling.format_for(as_json), [found for _, found in reading.subjects(puzzles)]
    telling.tell(proofs_of(loaded, search, assume_unique, move), len(loaded), form)


def grade(
    puzzles: shared.Puzzles,
    as_json: shared.Json = False,
    heuristic: shared.Heuristic = "default",
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Say how hard each puzzle is for a person, and which rules it takes."""
    from tutor.reasoning.state.board import check_limits

    loaded = reading.puzzles(puzzles)
    for _, puzzle in loaded:
        check_limits(puzzle)
    for name, puzzle in loaded:
        with Status() as status:
            found = tutor.grade(
                puzzle, heuristic=heuristic, max_steps=None if no_oracle else max_steps, progress=status
            )
        if as_json:
            emit({"puzzle": name} | asdict(found) | {"puzzle": name, "player": found.player and found.player._asdict()})
            continue
        band = found.grade
        verdict = {
            "unique": band,
            "solved": f"{band} (one tiling, up to symmetry)" if band else "no grade (several tilings)",
            "unsolvable": f"{band} (no tiling)",
        }
        asked = f" and {counted(found.oracle_steps, 'oracle step')}" if found.oracle_steps else ""
        print(
            f"{printable(name)}: {verdict[found.outcome]}, load {found.load:,}{asked}, "
            f"{counted(found.steps, 'step')}, depth {found.depth}\n  rules: {', '.join(found.rules) or 'none'}",
            flush=True,
        )


def check(
    files: Annotated[list[str], Argument(metavar="PROOF...", help="Proofs saved as JSON, or - for standard input.")],
    as_json: shared.Json = False,
) -> None:
    """Replay saved proofs, and name the first step that does not follow."""
    from tutor.formats.files import source_name

    all_valid = True
    for name, proofs in [(name, tutor.load_proofs(name)) for name in files]:
        for number, proof in enumerate(proofs, 1):
            with Status() as status:
                verdict = tutor.check(proof, lambda: status("Checking"))
            all_valid &= verdict.valid
            label = printable(source_name(name)) + (f", proof {number}" if len(proofs) > 1 else "")
            if as_json:
                found = {"outcome": proof.outcome, **asdict(verdict.figures)} if verdict.figures else {}
                found |= {"verified": VERIFIED * verdict.valid, "unverified": UNVERIFIED}
                emit({"proof": label, "valid": verdict.valid, "step": verdict.step, "reason": verdict.reason, **found})
            elif verdict.figures:
                size = f"{counted(verdict.figures.steps, 'step')}, load {verdict.figures.load:,}"
                print(f"{label}: valid ({proof.outcome}{', as it assumes' * bool(proof.assumes)}, {size})")
            else:
                place = "" if verdict.step is None else f" at step {verdict.step}"
                print(f"{label}: not valid{place}: {printable(verdict.reason)}")
    if not all_valid:
        raise Exit(1)
    if not as_json:
        print(f"Verified: {listed(VERIFIED)}. Not verified: {listed(UNVERIFIED)}.")


def proofs_of(
    subjects: list["Subject"], search: shared.SearchOptions, assume_unique: bool = False, move: list[str] | None = None
) -> Iterator["Proof"]:
    """A saved proof is checked and kept. After Ctrl-C while thinking, it yields the best so far and then stops."""
    from tutor.formats.loading import puzzle_of
    from tutor.proof.checker import checked
    from tutor.proof.model import Proof
    from tutor.reasoning.explain import Interrupted, regraded
    from tutor.reasoning.profile import load_profile
    from tutor.reasoning.state.board import check_limits
    from tutor.render.summary import SEVERAL_TILINGS

    terms: dict[str, Any] = search._asdict()
    terms |= {"method": search.method.value, "heuristic": load_profile(search.heuristic)}
    terms |= {"max_steps": None} if terms.pop("no_oracle") else {}
    for subject in subjects:
        if not isinstance(subject, Proof):
            check_limits(puzzle_of(subject))
    for subject in subjects:
        try:
            with Status() as status:
                if isinstance(subject, Proof) and not move:
                    proof = regraded(checked(subject, lambda: status("Checking")), status)
                else:
                    proof = tutor.explain(subject, move=move, progress=status, assume_unique=assume_unique, **terms)
        except Interrupted as interrupted:
            remark("Stopped thinking; this is the best proof so far.")
            yield interrupted.proof
            raise
        if proof.outcome == "solved" and not proof.is_only_tiling and not isinstance(subject, Proof):
            remark(proof.puzzle.game.phrase(SEVERAL_TILINGS))
        yield proof
