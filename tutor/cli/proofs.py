"""`tutor explain`, `tutor check` and `tutor grade`."""

import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show
from tutor.english import counted, printable
from tutor.errors import InputError

if TYPE_CHECKING:
    from tutor.formats.loading import Subject
    from tutor.proof.model import Proof


class Format(StrEnum):
    text = "text"
    json = "json"
    markdown = "markdown"
    html = "html"
    latex = "latex"
    pdf = "pdf"


class Detail(StrEnum):
    full = "full"
    brief = "brief"
    outline = "outline"


def explain(
    puzzles: shared.Puzzles,
    form: Annotated[Format | None, Option("--format", help="By default text, or what the file's ending says.")] = None,
    output: shared.Output = None,
    detail: Annotated[
        Detail, Option(help="brief folds runs of obvious steps; outline folds refutations too.")
    ] = Detail.full,
    words: shared.Wording = shared.Words.captions,
    assume_unique: Annotated[
        bool, Option("--assume-unique", help="Let the proof use the promise that there is just one tiling.")
    ] = False,
    pictures: Annotated[bool, Option("--pictures", help="Markdown with SVG pictures, in a folder beside it.")] = False,
    fragment: Annotated[bool, Option("--fragment", help="LaTeX to be read with \\input.")] = False,
    as_json: shared.Json = False,
    *,
    search: shared.SearchOptions,
    reading: shared.ReadingOptions,
) -> None:
    """Solve or refute each puzzle step by step, with the reasons. A saved proof is shown as it is."""
    from tutor.formats.files import check_writable, ending_of, write_bytes
    from tutor.render.exports import FORMS, transcript_file, write_illustrated
    from tutor.render.story import Story
    from tutor.render.transcript import WIDTH, transcript

    form = Format.json if as_json else form
    if output and not form:
        form = Format(FORMS[ending_of(output, FORMS)])
    elif output:
        check_writable(output)
        if FORMS.get(output.suffix.lower(), form) != form and output.suffix.lower() != ".txt":
            raise InputError(f"the format is {form}, but the ending of '{output}' says {FORMS[output.suffix.lower()]}")
    elif form is Format.pdf and sys.stdout.isatty():
        raise InputError("a PDF cannot be shown in the terminal; name a file with -o")
    form = form or (Format.latex if fragment else Format.text)
    if (pictures and not (output and form is Format.markdown)) or (fragment and form is not Format.latex):
        raise InputError("--pictures is for a Markdown file, named with -o, and --fragment is for LaTeX")
    loaded = [found for _, found in reading.subjects(puzzles)]
    streaming, stories = not output and form in (Format.text, Format.json), []
    with Status() as status:
        try:
            for proof in proofs_of(loaded, search, assume_unique):
                if not streaming:
                    stories.append(Story(proof, detail.value, status, words is shared.Words.full))
                elif form is Format.json:
                    print(transcript_file([Story(proof)], form).decode(), end="", flush=True)
                else:
                    width = min(WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else WIDTH
                    show(transcript(Story(proof, detail.value, full=words is shared.Words.full), width))
        finally:
            # Ctrl-C while thinking still gives a proof.
            if len(stories) == len(loaded) and output and pictures:
                write_illustrated(stories, output)
            elif len(stories) == len(loaded):
                content = transcript_file(stories, form, fragment)
                write_bytes(output, content) if output else sys.stdout.buffer.write(content)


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
    from tutor.reasoning.grading import rating_of

    loaded = reading.puzzles(puzzles)
    search = shared.SearchOptions(heuristic=heuristic, max_steps=max_steps, no_oracle=no_oracle)
    proofs = proofs_of([puzzle for _, puzzle in loaded], search)
    for (name, _), proof in zip(loaded, proofs, strict=True):
        assert proof.figures
        band, figures, rules = proof.grade, proof.figures, list(proof.rules())
        with Status() as status:
            rated = rating_of(proof, lambda: status("Playing it with no hindsight"))
        if as_json:
            emit(
                {
                    "puzzle": name,
                    "outcome": proof.outcome,
                    "grade": band,
                    **asdict(figures),
                    "rules": rules,
                    "rating": rated and rated.rating,
                    "player": rated and rated.player._asdict(),
                }
            )
            continue
        verdict = {
            "unique": band,
            "solved": f"{band} (one tiling, up to symmetry)" if band else "no grade (several tilings)",
            "unsolvable": f"{band} (no tiling)",
        }
        asked = f" and {counted(figures.oracle_steps, 'oracle step')}" if figures.oracle_steps else ""
        print(
            f"{printable(name)}: {verdict[proof.outcome]}, load {figures.load:,}, effort {figures.effort:,}{asked}, "
            f"{counted(figures.steps, 'step')}, depth {figures.depth}\n  rules: {', '.join(rules) or 'none'}",
            flush=True,
        )


def check(
    files: Annotated[list[str], Argument(metavar="PROOF...", help="Proofs saved as JSON, or - for standard input.")],
    as_json: shared.Json = False,
) -> None:
    """Replay saved proofs, and name the first step that does not follow."""
    from tutor.formats.files import source_name
    from tutor.formats.proof_files import load_proofs
    from tutor.proof import checker

    all_valid = True
    for name, proofs in [(name, load_proofs(name)) for name in files]:
        for number, proof in enumerate(proofs, 1):
            with Status() as status:
                verdict = checker.check(proof, lambda: status("Checking"))
            all_valid &= verdict.valid
            label = printable(source_name(name)) + (f", proof {number}" if len(proofs) > 1 else "")
            if as_json:
                found = {"outcome": proof.outcome, **asdict(verdict.figures)} if verdict.figures else {}
                emit({"proof": label, "valid": verdict.valid, "step": verdict.step, "reason": verdict.reason, **found})
            elif verdict.figures:
                size = f"{counted(verdict.figures.steps, 'step')}, effort {verdict.figures.effort:,}"
                size += f", load {verdict.figures.load:,}"
                print(f"{label}: valid ({proof.outcome}{', as it assumes' * bool(proof.assumes)}, {size})")
            else:
                place = "" if verdict.step is None else f" at step {verdict.step}"
                print(f"{label}: not valid{place}: {printable(verdict.reason)}")
    if not all_valid:
        raise Exit(1)


def proofs_of(
    subjects: list["Subject"], search: shared.SearchOptions, assume_unique: bool = False
) -> Iterator["Proof"]:
    """A saved proof is checked and kept. After Ctrl-C while thinking, it yields the best so far and then stops."""
    from tutor.formats.loading import puzzle_of
    from tutor.proof.checker import checked
    from tutor.proof.model import Proof
    from tutor.reasoning.explain import Interrupted
    from tutor.reasoning.explain import explain as reason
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
                if isinstance(subject, Proof):
                    proof = checked(subject, lambda: status("Checking"))
                else:
                    proof = reason(puzzle_of(subject), progress=status, assume_unique=assume_unique, **terms)
        except Interrupted as interrupted:
            remark("Stopped thinking; this is the best proof so far.")
            yield interrupted.proof
            raise
        if proof.outcome == "solved" and not proof.is_only_tiling and not isinstance(subject, Proof):
            remark(proof.puzzle.game.phrase(SEVERAL_TILINGS))
        yield proof
