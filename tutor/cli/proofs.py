"""`tutor explain`, `tutor check` and `tutor grade`."""

import shutil
import sys
from collections.abc import Iterator
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show
from tutor.english import counted, printable
from tutor.errors import InputError

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle
    from tutor.proof.model import Proof


class Format(StrEnum):
    text = "text"
    json = "json"


ENDINGS = {".txt": Format.text, ".json": Format.json, ".jsonl": Format.json}


def explain(
    puzzles: shared.Puzzles,
    form: Annotated[Format | None, Option("--format", help="By default text, or what the file's ending says.")] = None,
    output: shared.Output = None,
    as_json: shared.Json = False,
    method: shared.MethodName = shared.Method.strings,
    heuristic: shared.Heuristic = "default",
    think: shared.Think = 0,
    playouts: shared.Playouts = 0,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    all_pieces: shared.AllPieces = False,
    cell: shared.CellMark = None,
    lattice: shared.LatticeName = None,
) -> None:
    """Solve or refute each puzzle step by step, with the reasons."""
    from tutor.formats.files import check_writable, write_text
    from tutor.formats.proof_files import proof_json
    from tutor.render.transcript import WIDTH, plain_transcript, transcript

    form = Format.json if as_json else form or _format_of(output)
    if output:
        check_writable(output)
    loaded = list(map(shared.Reading(pieces, repeat, all_pieces, cell, lattice).load, puzzles))
    search = {"method": method.value, "heuristic": heuristic, "max_steps": None if no_oracle else max_steps}
    parts = []
    try:
        for proof in _proofs(loaded, think=think, playouts=playouts, seed=seed, threads=threads, **search):
            if output:
                parts.append(proof_json(proof) if form is Format.json else plain_transcript(proof))
            elif form is Format.json:
                print(proof_json(proof), flush=True)
            else:
                show(
                    transcript(proof, min(WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else WIDTH)
                )
    finally:
        if output and len(parts) == len(loaded):
            write_text(output, "\n".join(parts) + "\n")


def grade(
    puzzles: shared.Puzzles,
    as_json: shared.Json = False,
    heuristic: shared.Heuristic = "default",
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    all_pieces: shared.AllPieces = False,
    cell: shared.CellMark = None,
    lattice: shared.LatticeName = None,
) -> None:
    """Say how hard each puzzle is for a person, and which rules it takes."""
    from tutor.proof import grades

    loaded = list(map(shared.Reading(pieces, repeat, all_pieces, cell, lattice).load, puzzles))
    proofs = _proofs(loaded, heuristic=heuristic, max_steps=None if no_oracle else max_steps)
    for name, proof in zip(puzzles, proofs, strict=True):
        assert proof.figures
        band, figures, rules = grades.grade(proof.outcome, proof.figures), proof.figures, list(proof.rules())
        if as_json:
            emit({"puzzle": name, "outcome": proof.outcome, "grade": band, **asdict(figures), "rules": rules})
            continue
        verdict = {"unique": band, "solved": "no grade (several tilings)", "unsolvable": f"{band} (no tiling)"}
        asked = f" and {counted(figures.oracle_steps, 'oracle step')}" if figures.oracle_steps else ""
        print(
            f"{printable(name)}: {verdict[proof.outcome]}, effort {figures.effort:,}{asked}, "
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
                print(f"{label}: valid ({proof.outcome}, {size})")
            else:
                place = "" if verdict.step is None else f" at step {verdict.step}"
                print(f"{label}: not valid{place}: {printable(verdict.reason)}")
    if not all_valid:
        raise Exit(1)


def _format_of(output: Path | None) -> Format:
    if output is None:
        return Format.text
    if output.suffix.lower() not in ENDINGS:
        raise InputError(f"the ending of '{output}' names no format; use {', '.join(ENDINGS)}, or give --format")
    return ENDINGS[output.suffix.lower()]


def _proofs(puzzles: list["Puzzle"], heuristic: Any, **search: Any) -> Iterator["Proof"]:
    """After Ctrl-C during thinking, it yields the best proof so far and then stops the command."""
    from tutor.reasoning.board import check_limits
    from tutor.reasoning.explain import Interrupted
    from tutor.reasoning.explain import explain as reason
    from tutor.reasoning.profile import load_profile
    from tutor.render.summary import SEVERAL_TILINGS

    profile = load_profile(heuristic)
    for puzzle in puzzles:
        check_limits(puzzle)
    for puzzle in puzzles:
        try:
            with Status() as status:
                proof = reason(puzzle, heuristic=profile, progress=status, **search)
        except Interrupted as interrupted:
            remark("Stopped thinking; this is the best proof so far.")
            yield interrupted.proof
            raise
        if proof.outcome == "solved":
            remark(SEVERAL_TILINGS)
        yield proof
