"""`tutor advice`, `tutor compare`, `tutor tune` and `tutor soak`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show_table
from tutor.english import counted, printable
from tutor.errors import Unmet

if TYPE_CHECKING:
    from tutor.api.heuristics import Comparison
    from tutor.workshop.comparison import Score

OwnBoards = Annotated[list[str] | None, Argument(metavar="[PUZZLE]...", help="Your boards; by default, random ones.")]
Boards = Annotated[int, Option(metavar="N", help="How many random boards to make.")]


def advice(heuristic: Annotated[str, Argument(metavar="[NAME|FILE]")] = "by-eye", as_json: shared.Json = False) -> None:
    """Print a profile as ranked advice to a player."""
    found = api.advice(heuristic)
    emit(found._asdict()) if as_json else _print_advice(*found)


def compare(
    puzzles: OwnBoards = None,
    heuristic: Annotated[
        list[str] | None, Option(metavar="NAME|FILE", help="A profile; give it once for each.")
    ] = None,
    method: Annotated[list[shared.Method] | None, Option(help="'pieces' adds whole-piece backtracking.")] = None,
    leave_out: Annotated[
        bool, Option("--leave-out/--no-leave-out", help="Measure the first profile without each rule that it used.")
    ] = True,
    boards: Boards = 16,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    max_steps: shared.MaxSteps = 5000,
    no_oracle: shared.NoOracle = False,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Compare methods and profiles on the same boards, with what each rule is worth. By default, all of them."""

    def stopped(found: "Comparison") -> None:
        remark("Stopped early" + ", so this is only what was finished." * bool(found.scores))
        _print_comparison(found, as_json)

    terms: dict[str, Any] = {"heuristic": heuristic or (), "method": method, "leave_out": leave_out, "boards": boards}
    terms |= {"seed": seed, "threads": threads, "max_steps": None if no_oracle else max_steps, **reading._asdict()}
    with Status() as status:
        found = api.compare(puzzles or (), progress=status, stopped=stopped, **terms)
    _print_comparison(found, as_json)


def tune(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The profile to write.", show_default=False)],
    puzzles: OwnBoards = None,
    heuristic: Annotated[str, Option(metavar="NAME|FILE", help="The profile to start from.")] = "plain",
    generations: Annotated[int, Option(metavar="N", help="A larger number resumes a run.")] = 30,
    boards: Boards = 200,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Fit a profile's numbers with CMA-ES. A fifth of the boards is held back to test it on."""
    from tutor.backends.chart import chart_lines

    terms: dict[str, Any] = {"heuristic": heuristic, "generations": generations, "boards": boards, "seed": seed}
    terms |= {"threads": threads, "made_by": _made_by(), **reading._asdict()}
    with Status() as status:
        tuned, held_back, before, after, curve = api.tune(puzzles or (), output, progress=status, **terms)
    is_worse = after.is_worse_than(before)
    if as_json:
        loads = {"load_before": before.load, "load_after": after.load}
        emit({"profile": None if is_worse else str(output), "unseen": held_back, **loads, "curve": curve})
    else:
        print("Load on the training boards, against the starting profile:\n")
        print(*chart_lines(curve, "generation"), sep="\n")
        print(f"\nOn {counted(held_back, 'board')} that it did not train on:\n")
        show_table(_score_rows({"before": before, "after": after}))
    if is_worse:
        raise Unmet(
            f"on the {counted(held_back, 'board')} held back, the tuned profile did worse than the one that it "
            f"started from, so {output} is not written. Its journal is kept: more --generations go on from there"
        )
    if not as_json:
        print()
        _print_advice(*api.advice(tuned))


def soak(
    boards: Annotated[int, Option(metavar="N", help="How many boards.")] = 10_000,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
) -> None:
    """Explain random boards of every kind, and hold each proof to the checker and the oracle."""
    with Status() as status:
        outcomes, steps, failures = api.soak(boards, seed, threads, status)
    if as_json:
        emit({"boards": boards, **outcomes, "steps": steps, "failures": failures})
    else:
        spread = "{unsolvable:,} with no tiling, {unique:,} with one and {solved:,} with several".format_map(outcomes)
        print(*failures, f"{counted(boards, 'board')}: {spread}.", sep="\n")
        print(f"{counted(steps, 'step')} checked, and {counted(len(failures), 'failure')}.")
    if failures:
        raise Unmet("some proofs failed")


def _made_by() -> str:
    return f"Made by: {printable(shlex.join(['tutor', *sys.argv[1:]]))}"


def _print_comparison(found: "Comparison", as_json: bool) -> None:
    scores, costs = found.scores, found.left_out
    for at, (name, score) in enumerate(scores.items() if as_json else ()):
        emit({"name": name, "boards": found.boards, **score._asdict(), "left_out": {} if at else costs})
    if as_json or not scores:
        return
    print(f"{counted(found.boards, 'board')}. Load is a geometric mean, and leaves out oracle steps.\n")
    show_table(_score_rows(scores))
    paid = f", and what {next(iter(scores))} pays without each that it used and can spare" * bool(costs)
    print(f"\nSteps that apply each rule{paid}.\n")
    rows = [["rule", *scores, "left out" * bool(costs)]]
    for rule in dict.fromkeys(rule for name in scores for rule in (*found.contenders[name].rules, "suppose")):
        cost = f"{costs[rule]:+.1%}" if rule in costs else ""
        rows.append([rule, *(f"{score.rules[rule]:,}" for score in scores.values()), cost])
    show_table(rows)


def _score_rows(scores: dict[str, "Score"]) -> list[list[str]]:
    yardstick = next(iter(scores.values())).load
    return [["", "load", "ratio", "mean steps", "deepest", "oracle steps"]] + [
        [name, f"{load:,.1f}", f"{load / yardstick:.2f}", f"{steps:,.1f}", str(depth), str(oracle_steps)]
        for name, (load, steps, depth, oracle_steps, _) in scores.items()
    ]


def _print_advice(habits: list[str], ranked: list[str]) -> None:
    print("Deduce first.", *habits, sep="\n  ")
    if ranked:
        print("Choosing what to suppose, the most important first:")
        print(*(f"{number:3}. {line}" for number, line in enumerate(ranked, 1)), sep="\n")
