"""Comparing, tuning and trying profiles."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple, Unpack

from msgspec import Meta, structs

from tutor.api.arguments import (
    File,
    Progress,
    ReadingKeywords,
    Threads,
    Whole,
    operation,
    report_to,
)
from tutor.api.puzzles import AnyPuzzle, subjects
from tutor.audit import soak as soaking
from tutor.english import printable
from tutor.errors import InputError
from tutor.formats.files import check_writable, write_text
from tutor.formats.loading import puzzle_of
from tutor.geometry.puzzle import Puzzle
from tutor.processes import cores
from tutor.reasoning.profiles.profile import Profile, bundled_profiles, load_profile, profile_text, whole_pieces
from tutor.reasoning.state.board import check_limits
from tutor.reporting import Lines, Report, unheard
from tutor.workshop import advice as advising
from tutor.workshop import comparison, tuning
from tutor.workshop.comparison import Score
from tutor.workshop.samples import sample_boards
from tutor.workshop.workers import Mapper, workers

Sample = Annotated[int, Meta(ge=2, le=100_000)]


class Advice(NamedTuple):
    habits: list[str]
    advice: list[str]


@dataclass
class Comparison:
    contenders: dict[str, Profile]
    boards: int = 0
    scores: dict[str, Score] = field(default_factory=dict)
    left_out: dict[str, float] = field(default_factory=dict)  # what the first pays without each rule


@operation
def advice(heuristic: File | Profile = "by-eye") -> Advice:
    return Advice(advising.habits(profile := load_profile(heuristic)), advising.advice(profile))


@operation
def compare(
    puzzles: Iterable[AnyPuzzle] = (),
    *,
    heuristic: Iterable[File | Profile] = (),
    method: list[str] | None = None,
    leave_out: bool = True,
    boards: Sample = 16,
    seed: int = 0,
    threads: Threads | None = 1,
    max_steps: Whole | None = 5000,
    progress: Progress = None,
    stopped: Callable[[Comparison], object] = unheard,
    **reading: Unpack[ReadingKeywords],
) -> Comparison:
    """Methods and profiles on the same boards. If it is interrupted, `stopped` gets what was finished."""
    usual = ["default"] if method else sorted(bundled_profiles(), key=lambda name: name != "default")
    found = Comparison({_named(name, at): load_profile(name) for at, name in enumerate(heuristic or usual, 1)})
    if "pieces" in (method or []) or not (heuristic or method):
        found.contenders["pieces"] = whole_pieces()
    try:
        with _boards(puzzles, reading, boards, seed, threads, report := report_to(progress)) as (chosen, mapper):
            found.boards, terms, first = len(chosen), (chosen, max_steps, mapper, report), next(iter(found.contenders))
            found.scores.update(comparison.scores(found.contenders, *terms))
            if leave_out:
                found.left_out.update(
                    comparison.costs_of_leaving_out(found.contenders[first], found.scores[first], *terms)
                )
    except KeyboardInterrupt:
        stopped(found)
        raise
    return found


@operation
def tune(
    puzzles: Iterable[AnyPuzzle] = (),
    output: File | None = None,
    *,
    heuristic: File | Profile = "plain",
    generations: Annotated[int, Meta(ge=1, le=100_000)] = 30,
    boards: Sample = 200,
    seed: int = 0,
    threads: Threads | None = 1,
    progress: Progress = None,
    made_by: str = "",
    **reading: Unpack[ReadingKeywords],
) -> tuning.Tuned:
    """Fits a profile's numbers. It is written to any `output`, unless it did worse on the boards held back."""
    base, journal = load_profile(heuristic), Path(f"{output}.journal") if output else None
    if output:
        check_writable(Path(output))
    with _boards(puzzles, reading, boards, seed, threads, report := report_to(progress)) as (chosen, mapper):
        tuned = tuning.tune(base, chosen, seed, generations, journal, mapper, report)
    if output and not tuned.after.is_worse_than(tuned.before):
        source = "a profile" if isinstance(heuristic, Profile) else Path(heuristic).stem
        write_text(
            Path(output), profile_text(structs.replace(tuned.profile, description=f"Tuned from {source}."), made_by)
        )
    return tuned


@operation
def soak(
    boards: Annotated[int, Meta(ge=1, le=10**7)], seed: int, threads: Threads | None, progress: Lines
) -> soaking.Soaked:
    with workers(cores(threads)) as mapper:
        return soaking.soak(boards, seed, mapper, progress)


def _named(heuristic: object, number: int) -> str:
    return printable(str(heuristic)) if isinstance(heuristic, str | Path) else f"profile {number}"


@contextmanager
def _boards(
    puzzles: Iterable[AnyPuzzle], reading: ReadingKeywords, boards: int, seed: int, threads: int | None, report: Report
) -> Iterator[tuple[list[Puzzle], Mapper]]:
    """The boards to work on, and the workers."""
    own = list(dict.fromkeys(puzzle_of(subject) for _, subject in subjects(puzzles, **reading)))
    if not own and any(reading.values()):
        raise InputError("the random boards are for pentominoes; for other pieces, give boards of your own")
    for puzzle in own:
        check_limits(puzzle)
    with workers(cores(threads)) as mapper:
        yield own or sample_boards(boards, seed, mapper, report), mapper
