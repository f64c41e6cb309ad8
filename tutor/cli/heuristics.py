"""The commands about profiles and patterns, and `tutor soak`."""

import shlex
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show, show_table
from tutor.cli.experiments import Interim, print_advice, print_agreements, print_attention, print_comparison, score_rows
from tutor.support.english import counted, listed, printable
from tutor.support.errors import InputError, Unmet

if TYPE_CHECKING:
    from tutor.api.heuristics import Listed
    from tutor.workshop.attention_fitting import Agreement, Fitted
    from tutor.workshop.comparison import Score

OwnBoards = Annotated[list[str] | None, Argument(metavar="[PUZZLE]...", help="Your boards; by default, random ones.")]
ProfileOutput = Annotated[
    Path, Option("--output", "-o", metavar="FILE", help="The profile to write.", show_default=False)
]
Solves = Annotated[
    list[Path] | None, Option(metavar="FILE|FOLDER", help="Recorded solves: saved games, hand-ins or a table.")
]
Boards = Annotated[int, Option(metavar="N", help="How many random boards to make.")]
Genre = Annotated[str | None, Option(metavar="NAME", help="Make them puzzles with clues, such as pentominous.")]


def advice(heuristic: Annotated[str, Argument(metavar="[NAME|FILE]")] = "by-eye", as_json: shared.Json = False) -> None:
    """Print a profile as ranked advice to a player."""
    found = api.advice(heuristic)
    emit(found._asdict()) if as_json else print_advice(found)


def compare(
    puzzles: OwnBoards = None,
    heuristic: Annotated[
        list[str] | None, Option(metavar="NAME|FILE", help="A profile; give it once for each.")
    ] = None,
    method: Annotated[list[shared.Method] | None, Option(help="'pieces' adds whole-piece backtracking.")] = None,
    leave_out: Annotated[
        bool, Option("--leave-out/--no-leave-out", help="Measure the first profile without each rule that it used.")
    ] = False,
    solves: Solves = None,
    boards: Boards = 16,
    genre: Genre = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE.csv", help="A row for each board and contender.")
    ] = None,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Compare methods and profiles on the same boards, or their hints with recorded solves. By default, all."""

    def stopped(found: list["Score"]) -> None:
        remark("Stopped early" + (", so this is only what was finished." if found else ""))
        print_comparison(found, as_json)

    terms: dict[str, Any] = {"heuristic": heuristic or (), "method": method, "leave_out": leave_out, "boards": boards}
    terms |= {"seed": seed, "threads": threads, "max_steps": None if no_oracle else max_steps, **reading._asdict()}
    with Status() as status:
        terms |= {} if as_json else {"so_far": Interim(status)}
        found = api.compare(
            puzzles or (), output, progress=status, stopped=stopped, genre=genre, solves=solves, **terms
        )
    if solves:
        print_agreements(cast(list["Agreement"], found), as_json)
    else:
        print_comparison(cast(list["Score"], found), as_json)


def patterns(
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Just these, each with its proof.")] = None,
    heuristic: Annotated[str, Option(metavar="NAME|FILE", help="The profile.")] = "default",
    as_json: shared.Json = False,
) -> None:
    """Draw the patterns that a profile knows by sight."""
    every = {found.name: found for found in [*(api.patterns("plain") if names else ()), *api.patterns(heuristic)]}
    if unknown := [name for name in names or () if name not in every]:
        raise InputError(f"there is no pattern '{unknown[0]}'; the choices are {listed(every)}")
    _print_patterns([every[name] for name in names or every], as_json, bool(names))


def mine(
    output: ProfileOutput,
    puzzles: OwnBoards = None,
    heuristic: Annotated[str, Option(metavar="NAME|FILE", help="The profile to start from.")] = "default",
    boards: Boards = 120,
    genre: Genre = None,
    limit: Annotated[int, Option(metavar="N", help="The most patterns to add.")] = 10,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Find new patterns in proofs, ranked by the load that they save on a third of the boards, which is held back."""
    terms: dict[str, Any] = {"heuristic": heuristic, "boards": boards, "limit": limit, "seed": seed, "threads": threads}
    with Status() as status:
        found = api.mine(
            puzzles or (), output, progress=status, made_by=_made_by(), genre=genre, **terms, **reading._asdict()
        )
    _print_patterns(found, as_json, False)
    if found:
        remark(f"{output} has {counted(len(found), 'new pattern')}. Give each a name and a sentence there.")
    else:
        remark(f"No new pattern saved anything on the boards held back, so {output} has none. More boards may help.")


def tune(
    output: ProfileOutput,
    puzzles: OwnBoards = None,
    heuristic: Annotated[
        str | None, Option(metavar="NAME|FILE", help="The profile to start from: plain, or with --solves default.")
    ] = None,
    solves: Solves = None,
    generations: Annotated[int, Option(metavar="N", help="A larger number resumes a run.")] = 30,
    boards: Boards = 200,
    genre: Genre = None,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Fit a profile's numbers to boards, or its attention to recorded solves. A fifth is held back to test it on."""
    from tutor.drawing.backends.chart import chart_lines
    from tutor.workshop.attention_fitting import Fitted

    terms: dict[str, Any] = {"heuristic": heuristic, "generations": generations, "boards": boards, "seed": seed}
    terms |= {"threads": threads, "made_by": _made_by(), **reading._asdict()}
    with Status() as status:
        found = api.tune(puzzles or (), output, progress=status, genre=genre, solves=solves, **terms)
    if isinstance(found, Fitted):
        return _print_fit(found, output, as_json)
    if as_json:
        figures = {key: getattr(found, key) for key in ("unseen", "load_before", "load_after", "curve")}
        for when, score in zip(("before", "after"), found.scores, strict=True):
            figures |= {f"ideas_{when}": score.ideas, f"pictures_{when}": score.pictures}
        emit({"profile": found.profile and str(output), **figures})
    else:
        print("Load on the training boards, against the starting profile:\n")
        print(*chart_lines(found.curve, "generation"), sep="\n")
        print(f"\nOn {counted(found.unseen, 'board')} that it did not train on:\n")
        show_table(score_rows(found.scores))
    if not found.profile:
        raise Unmet(
            f"on the {counted(found.unseen, 'board')} held back, the tuned profile did worse than the one that it "
            f"started from, so {output} is not written. Its journal is kept: more --generations go on from there"
        )
    if not as_json:
        print()
        print_advice(api.advice(found.profile))


def soak(
    boards: Annotated[int, Option(metavar="N", help="How many boards.")] = 10_000,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """Explain random boards of every kind, and hold each proof to the checker and the oracle."""
    outcomes, steps, failures = Counter[str](), 0, list[str]()
    try:
        with Status() as status, closing(api.soak(boards, seed, threads, status)) as soaking:
            for found in soaking:
                for failure in found.failures[len(failures) :]:
                    status.clear()
                    remark(failure) if as_json else print(failure, flush=True)
                outcomes, steps, failures = found
    finally:  # Ctrl-C too gives what is finished.
        done = outcomes.total()
        if as_json:
            emit({"boards": done, **outcomes, "steps": steps, "failures": failures, "complete": done == boards})
        else:
            spread = "{unsolvable:,} with no tiling, {unique:,} with one and {solved:,} with several"
            stopped = "" if done == boards else "Stopped after "
            print(f"{stopped}{counted(done, 'board')}: {spread.format_map(outcomes)}.")
            print(f"{counted(steps, 'step')} checked, and {counted(len(failures), 'failure')}.")
    if failures:
        raise Unmet("some proofs failed")


def _print_fit(found: "Fitted", output: Path, as_json: bool) -> None:
    before, after = found.scores
    if as_json:
        figures = {key: getattr(after, key) for key in ("solves", "positions", "gain_interval", "any_open")}
        figures |= {"agreement_before": before.agreement, "interval_before": before.interval}
        figures |= {"agreement_after": after.agreement, "interval_after": after.interval}
        emit({"profile": found.profile and str(output), **figures, "overlooked": found.overlooked})
    else:
        print("Each solve is scored by a fit that did not see it.")
        print_agreements(found.scores, False)
    if not found.profile:
        raise Unmet(f"on the solves held back, the fit did worse than its start, so {output} is not written")
    if not as_json:
        print()
        print_attention(api.advice(found.profile))
        if found.overlooked:
            print(f"Most often open and passed over: {listed(found.overlooked[:5])}.")


def _made_by() -> str:
    return f"Made by: {printable(shlex.join(['tutor', *sys.argv[1:]]))}"


def _print_patterns(every: list["Listed"], as_json: bool, with_proofs: bool) -> None:
    from tutor.documents.transcript import pattern_lines
    from tutor.formats.pattern_files import pattern_data

    for found in every:
        worth = {} if found.uses is None else {"uses": found.uses, "saving": found.saving}
        if as_json:
            emit(pattern_data(found.pattern) | worth)
        else:
            note = (
                f"It would do for {counted(found.uses, 'argument')}, and save a load of {found.saving}."
                if found.uses
                else ""
            )
            show(pattern_lines(found.pattern, note, with_proofs))
