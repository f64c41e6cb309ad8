"""`tutor advice`, `tutor compare` and `tutor tune`."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show_table
from tutor.english import counted, printable
from tutor.errors import InputError, Unmet
from tutor.processes import cores

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle
    from tutor.reasoning.profile import Profile
    from tutor.workshop.comparison import Score
    from tutor.workshop.workers import Mapper

OwnBoards = Annotated[list[str] | None, Argument(metavar="[PUZZLE]...", help="Your boards; by default, random ones.")]
Boards = Annotated[int, Option(min=2, max=100_000, metavar="N", help="How many random boards to make.")]


def advice(heuristic: Annotated[str, Argument(metavar="[NAME|FILE]")] = "by-eye", as_json: shared.Json = False) -> None:
    """Print a profile as ranked advice to a player."""
    from tutor.reasoning.profile import load_profile
    from tutor.workshop import advice as advising

    profile = load_profile(heuristic)
    if as_json:
        emit({"habits": advising.habits(profile), "advice": advising.advice(profile)})
    else:
        _print_advice(profile)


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
    from tutor.reasoning.profile import bundled_profiles, load_profile, whole_pieces
    from tutor.workshop import comparison

    names = heuristic or (["default"] if method else sorted(bundled_profiles(), key=lambda name: name != "default"))
    contenders = {printable(name): load_profile(name) for name in names}
    if shared.Method.pieces in (method or []) or not (heuristic or method):
        contenders["pieces"] = whole_pieces()
    scores, costs, most_steps = dict[str, "Score"](), dict[str, float](), None if no_oracle else max_steps
    try:
        with _boards_and_workers(puzzles, reading, boards, seed, threads) as (chosen, mapper, status):
            scores.update(comparison.scores(contenders, chosen, most_steps, mapper, status))
            if leave_out:
                first = contenders[first_name := next(iter(scores))]
                costs.update(
                    comparison.costs_of_leaving_out(first, scores[first_name], chosen, most_steps, mapper, status)
                )
    except KeyboardInterrupt:
        remark("Stopped early" + ", so this is only what was finished." * bool(scores))
        raise
    finally:
        if scores:
            _print_comparison(contenders, len(chosen), scores, costs, leave_out, as_json)


def _print_comparison(
    contenders: dict[str, "Profile"],
    boards: int,
    scores: dict[str, "Score"],
    costs: dict[str, float],
    leave_out: bool,
    as_json: bool,
) -> None:
    first_name = next(iter(scores))
    rules = list(dict.fromkeys(rule for name in scores for rule in (*contenders[name].rules, "suppose")))
    if as_json:
        for name, found in scores.items():
            left_out = costs if name == first_name else {}
            emit({"name": name, "boards": boards, **found._asdict(), "left_out": left_out})
        return
    print(f"{counted(boards, 'board')}. Load is a geometric mean, and leaves out oracle steps.\n")
    show_table(_score_rows(scores))
    print(
        "\nSteps that apply each rule"
        + (f", and what {first_name} pays without each that it used and can spare" * leave_out)
        + ".\n"
    )
    rows = [["rule", *scores, "left out" * leave_out]]
    for rule in rules:
        cost = f"{costs[rule]:+.1%}" if rule in costs else ""
        rows.append([rule, *(f"{found.rules[rule]:,}" for found in scores.values()), cost])
    show_table(rows)


def tune(
    output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="The profile to write.", show_default=False)],
    puzzles: OwnBoards = None,
    heuristic: Annotated[str, Option(metavar="NAME|FILE", help="The profile to start from.")] = "plain",
    generations: Annotated[int, Option(min=1, max=100_000, metavar="N", help="A larger number resumes a run.")] = 30,
    boards: Boards = 200,
    seed: shared.Seed = 0,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Fit a profile's numbers with CMA-ES. A fifth of the boards is held back to test it on."""
    from msgspec.structs import replace

    from tutor.formats.files import check_writable, write_text
    from tutor.reasoning.profile import load_profile, profile_text
    from tutor.render.chart import chart_lines
    from tutor.workshop import tuning

    base, journal = load_profile(heuristic), output.with_name(f"{output.name}.journal")
    check_writable(output)
    with _boards_and_workers(puzzles, reading, boards, seed, threads) as (chosen, mapper, status):
        tuned, held_back, before, after, curve = tuning.tune(
            base, chosen, seed, generations, journal, mapper, status, remark
        )
    tuned = replace(tuned, description=f"Tuned from {Path(heuristic).stem}.")
    if not (is_worse := after.is_worse_than(before)):
        write_text(output, profile_text(tuned, f"Made by: {printable(shlex.join(['tutor', *sys.argv[1:]]))}"))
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
            f"started from, so {output} is not written. {journal} is kept: more --generations go on from there"
        )
    if not as_json:
        print()
        _print_advice(tuned)


@contextmanager
def _boards_and_workers(
    names: list[str] | None, reading: shared.ReadingOptions, boards: int, seed: int, threads: int | None
) -> Iterator[tuple[list["Puzzle"], "Mapper", Status]]:
    """The boards to work on, and the workers."""
    from tutor.reasoning.state.board import check_limits
    from tutor.workshop.samples import sample_boards
    from tutor.workshop.workers import workers

    if not names and reading != shared.ReadingOptions():
        raise InputError("the random boards are for pentominoes; for other pieces, give boards of your own")
    own = list(dict.fromkeys(puzzle for _, puzzle in reading.puzzles(names or [])))
    for puzzle in own:
        check_limits(puzzle)
    with workers(cores(threads)) as mapper, Status() as status:
        yield own or sample_boards(boards, seed, mapper, status), mapper, status


def _score_rows(scores: dict[str, "Score"]) -> list[list[str]]:
    yardstick = next(iter(scores.values())).load
    return [["", "load", "ratio", "mean steps", "deepest", "oracle steps"]] + [
        [
            name,
            f"{load:,.1f}",
            f"{load / yardstick:.2f}",
            f"{steps:,.1f}",
            str(depth),
            str(oracle_steps),
        ]
        for name, (load, steps, depth, oracle_steps, _) in scores.items()
    ]


def _print_advice(profile: "Profile") -> None:
    from tutor.workshop import advice as advising

    print("Deduce first.", *advising.habits(profile), sep="\n  ")
    ranked = advising.advice(profile)
    if ranked:
        print("Choosing what to suppose, the most important first:")
        print(*(f"{number:3}. {line}" for number, line in enumerate(ranked, 1)), sep="\n")
