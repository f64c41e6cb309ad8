"""`tutor explain`, `tutor check` and `tutor grade`."""

import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, show
from tutor.cli.telling import Telling
from tutor.support.english import counted, listed, printable

if TYPE_CHECKING:
    from tutor.api.proofs import Graded
    from tutor.workshop.draft_reports import DraftReport

VERIFIED = ["what each step concludes", "the outcome", "the load shown here"]
UNVERIFIED = [
    "the words",
    "the rules' names",
    "how its steps are grouped into pictures",
    "any grade or figures that the file states",
]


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
    with Status() as status:
        proofs = api.proofs_of(loaded, status, assume_unique=assume_unique, move=move, **search.terms)
        telling.tell(proofs, len(loaded), form)


def grade(
    puzzles: shared.Puzzles,
    as_json: shared.Json = False,
    heuristic: shared.Heuristic = "default",
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    clues: Annotated[bool, Option("--clues", help="For a setter: what is in doubt, spare or clashing.")] = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Say how hard each puzzle is for a person, and which rules it takes."""
    from tutor.formats.loading import puzzle_of
    from tutor.reasoning.state.board import check_limits

    loaded = reading.subjects(puzzles)
    for _, subject in loaded:
        check_limits(puzzle_of(subject))
    for name, puzzle in loaded:
        with Status() as status:
            found = api.grade(
                puzzle, heuristic=heuristic, max_steps=None if no_oracle else max_steps, clues=clues, progress=status
            )
        if as_json:
            emit({"puzzle": name} | _grade_data(found))
            continue
        if found.clues:
            _show_draft(name, found.clues)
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
            f"{counted(found.steps, 'step')}, {counted(found.ideas, 'idea')}, depth {found.depth}\n"
            f"  rules: {', '.join(found.rules) or 'none'}",
            flush=True,
        )


def _grade_data(found: "Graded") -> dict[str, Any]:
    data = vars(found) | {"player": found.player and found.player._asdict()}
    if found.clues:
        data |= vars(found.clues) | {"uses": [it._asdict() for it in found.clues.uses]}
    return {key: value for key, value in data.items() if key not in ("puzzle", "clues", "lines", "tilings")}


def _show_draft(name: str, draft: "DraftReport") -> None:
    from rich.text import Text

    from tutor.documents.transcript import WIDTH
    from tutor.drawing.backends.terminal.board import board_lines

    said = (Text(line) for text in draft.lines for line in textwrap.wrap(text, WIDTH))
    show([Text(printable(name), "bold"), *board_lines(draft.scene, WIDTH), *said, Text()])


def check(
    files: Annotated[list[str], Argument(metavar="PROOF...", help="Proofs saved as JSON, or - for standard input.")],
    as_json: shared.Json = False,
) -> None:
    """Replay saved proofs, and name the first step that does not follow."""
    from tutor.formats.files import source_name

    all_valid = True
    for name, proofs in [(name, api.load_proofs(name)) for name in files]:
        for number, proof in enumerate(proofs, 1):
            with Status() as status:
                verdict = api.check(proof, status)
            all_valid &= verdict.valid
            label = printable(source_name(name)) + (f", proof {number}" if len(proofs) > 1 else "")
            if as_json:
                found = {"outcome": proof.outcome, **asdict(verdict.figures)} if verdict.figures else {}
                found |= {"verified": VERIFIED if verdict.valid else [], "unverified": UNVERIFIED}
                emit({"proof": label, "valid": verdict.valid, "step": verdict.step, "reason": verdict.reason, **found})
            elif verdict.figures:
                size = f"{counted(verdict.figures.steps, 'step')}, load {verdict.figures.load:,}"
                print(f"{label}: valid ({proof.outcome}{', as it assumes' if proof.assumes else ''}, {size})")
            else:
                place = "" if verdict.step is None else f" at step {verdict.step}"
                print(f"{label}: not valid{place}: {printable(verdict.reason)}")
    if not all_valid:
        raise Exit(1)
    if not as_json:
        print(f"Verified: {listed(VERIFIED)}. Not verified: {listed(UNVERIFIED)}.")
