"""Comparing, tuning and trying profiles."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Unpack

from msgspec import Meta, structs

from tutor.api import solves as recorded
from tutor.api.arguments import File, Progress, ReadingKeywords, Threads, Whole, operation, report_to
from tutor.api.puzzles import AnyPuzzle, board_of, subjects
from tutor.audit import soak as soaking
from tutor.drawing.figures import figure
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.formats.files import check_writable, ending_of, write_text
from tutor.formats.loading import puzzle_of
from tutor.formats.pattern_files import pattern_data
from tutor.genres import genre_named
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.profile import (
    MOST_PATTERNS,
    Profile,
    attention_text,
    bundled_profiles,
    load_profile,
    profile_text,
    whole_pieces,
)
from tutor.reasoning.state.board import check_limits
from tutor.support.english import counted, printable
from tutor.support.errors import InputError, option
from tutor.support.processes import cores
from tutor.support.reporting import Lines, Report, no_report
from tutor.workshop import advice as advising
from tutor.workshop import comparison, tuning
from tutor.workshop.attention_fitting import Agreement, Fitted
from tutor.workshop.comparison import Score
from tutor.workshop.mining import ranking
from tutor.workshop.samples import sample_boards
from tutor.workshop.workers import Mapper, workers

Heuristic = File | Profile | Mapping[str, Any]
Sample = Annotated[int, Meta(ge=2, le=100_000)]


class Advice(NamedTuple):
    habits: list[str]
    advice: list[str]
    seen_first: list[str]
    overlooked: list[str]


@operation
def advice(heuristic: Heuristic = "by-eye") -> Advice:
    profile = load_profile(heuristic)
    return Advice(advising.habits(profile), advising.advice(profile), *advising.seen_and_overlooked(profile))


@dataclass(frozen=True)
class Listed:
    """A pattern. `uses` and `saving` are those of a mined one, on the boards that were held back."""

    name: str
    picture: list[str]
    says: str
    pattern: Pattern = field(repr=False)
    uses: int | None = None
    saving: int | None = None

    @classmethod
    def of(cls, pattern: Pattern, *worth: int) -> "Listed":
        return cls(pattern.name, pattern_data(pattern)["picture"], pattern.says, pattern, *worth)

    def _repr_svg_(self) -> str:
        from tutor.documents.notebook import inline_svg

        return inline_svg(figure(pattern_scene(self.pattern), axes=False))


@operation
def patterns(heuristic: Heuristic = "default") -> list[Listed]:
    return list(map(Listed.of, load_profile(heuristic).patterns))


@operation
def compare(
    puzzles: Iterable[AnyPuzzle] = (),
    output: File | None = None,
    *,
    heuristic: Heuristic | Iterable[Heuristic] = (),
    method: str | list[str] | None = None,
    solves: recorded.Recorded | None = None,
    leave_out: bool = False,
    boards: Sample = 16,
    genre: str | None = None,
    seed: int = 0,
    threads: Threads | None = 1,
    max_steps: Whole | None = 5000,
    progress: Progress = None,
    so_far: Callable[[list[Score]], object] = no_report,
    stopped: Callable[[list[Score]], object] = no_report,
    **reading: Unpack[ReadingKeywords],
) -> list[Score] | list[Agreement]:
    """Methods and profiles on the same boards, or their hints against recorded `solves`.

    `so_far` gets the scores after each board but the last. If it is interrupted, `stopped` gets what was finished.
    """
    if output:
        ending_of(Path(output), (".csv",))
    methods = [method] if isinstance(method, str) else method or []
    if strange := set(methods) - {"strings", "pieces"}:
        raise InputError(f"{option('method')} must be 'strings' or 'pieces', not {strange.pop()[:40]!r}")
    given: list[Any] = [heuristic] if isinstance(heuristic, str | os.PathLike | Profile | Mapping) else list(heuristic)
    usual = ["default"] if methods else sorted(bundled_profiles(), key=lambda name: name != "default")
    contenders = {_named(name, at): load_profile(name) for at, name in enumerate(given or usual, 1)}
    if solves is not None:
        _refuse_with_solves(puzzles=puzzles, output=output, method=method, leave_out=leave_out, genre=genre, **reading)
        return recorded.agreements(contenders, solves, threads, report_to(progress))
    contenders |= {"pieces": whole_pieces()} if "pieces" in methods or not (given or methods) else {}
    scores = list[Score]()
    with _boards(puzzles, reading, genre, boards, seed, threads, report := report_to(progress)) as (chosen, mapper):
        terms = list(chosen.values()), max_steps, mapper, report
        try:
            for scores in comparison.scores_so_far(contenders, *terms):
                if scores[0].boards < len(chosen):
                    so_far(scores)
            if output:
                write_text(Path(output), comparison.rows_text(scores, list(chosen), terms[0]))
            if leave_out:
                comparison.add_costs_of_leaving_out(contenders[scores[0].name], scores[0], *terms)
        except KeyboardInterrupt:
            stopped(scores)
            raise
    return scores


@operation
def mine(
    puzzles: Iterable[AnyPuzzle] = (),
    output: File | None = None,
    *,
    heuristic: Heuristic = "default",
    boards: Sample = 120,
    genre: str | None = None,
    limit: Annotated[int, Meta(ge=1, le=MOST_PATTERNS)] = 10,
    seed: int = 0,
    threads: Threads | None = 1,
    progress: Progress = None,
    made_by: str = "",
    **reading: Unpack[ReadingKeywords],
) -> list[Listed]:
    """New patterns, the best first. Any `output` gets the profile with them in it."""
    base = load_profile(heuristic)
    if output:
        check_writable(Path(output))
    with _boards(puzzles, reading, genre, boards, seed, threads, report := report_to(progress)) as (chosen, mapper):
        found = ranking.mine(
            base, list(chosen.values()), min(limit, MOST_PATTERNS - len(base.patterns)), mapper, report
        )
    if output:
        profile = structs.replace(base, patterns=(*base.patterns, *(it.pattern for it in found)))
        about_it = f"{Path(_named(heuristic, 1)).stem}, with {counted(len(found), 'mined pattern')}."
        write_text(Path(output), profile_text(structs.replace(profile, description=about_it), made_by))
    return [Listed.of(it.pattern, it.uses, it.saving) for it in found]


@operation
def tune(
    puzzles: Iterable[AnyPuzzle] = (),
    output: File | None = None,
    *,
    heuristic: Heuristic | None = None,
    solves: recorded.Recorded | None = None,
    generations: Annotated[int, Meta(ge=1, le=100_000)] = 30,
    boards: Sample = 200,
    genre: str | None = None,
    seed: int = 0,
    threads: Threads | None = 1,
    progress: Progress = None,
    made_by: str = "",
    **reading: Unpack[ReadingKeywords],
) -> tuning.Tuned | Fitted:
    """Fits a profile's numbers, by default `plain`'s. With `solves` it fits the attention, by default of `default`.

    It is written to any `output`, unless it did worse on the boards or solves that were held back.
    """
    heuristic = heuristic or ("plain" if solves is None else "default")
    base, journal = load_profile(heuristic), Path(f"{output}.journal") if output else None
    if output:
        check_writable(Path(output))
    if solves is not None:
        _refuse_with_solves(puzzles=puzzles, genre=genre, **reading)
        fitted = recorded.fit(base, solves, seed, threads, report_to(progress))
        if output and fitted.profile:
            write_text(Path(output), _fitted_text(fitted.profile, heuristic, fitted.scores[0].solves, made_by))
        return fitted
    with _boards(puzzles, reading, genre, boards, seed, threads, report := report_to(progress)) as (chosen, mapper):
        chosen_boards = list(chosen.values())
        tuned = tuning.tune(base, chosen_boards, seed, generations, journal, mapper, report)
    if output and tuned.profile:
        source = Path(_named(heuristic, 1)).stem
        write_text(
            Path(output), profile_text(structs.replace(tuned.profile, description=f"Tuned from {source}."), made_by)
        )
    return tuned


@operation
def soak(
    boards: Annotated[int, Meta(ge=1, le=10**7)], seed: int, threads: Threads | None, progress: Lines
) -> Generator[soaking.Soaked]:
    with workers(cores(threads)) as mapper:
        yield from soaking.soak(boards, seed, mapper, progress)


def _refuse_with_solves(**options: object) -> None:
    for name in (name for name, value in options.items() if value):
        other = "other boards" if name == "puzzles" else option(name)
        raise InputError(f"{option('solves')} holds hints to the moves that were recorded, so it takes no {other}")


def _fitted_text(profile: Profile, base: Heuristic, solves: int, made_by: str) -> str:
    about_it = f"{Path(_named(base, 1)).stem}, with its attention fitted to {counted(solves, 'solve')}."
    profile = structs.replace(profile, description=about_it)
    return attention_text(profile, str(base), made_by) if base in bundled_profiles() else profile_text(profile, made_by)


def _named(heuristic: object, number: int) -> str:
    return printable(str(heuristic)) if isinstance(heuristic, str | os.PathLike) else f"profile {number}"


@contextmanager
def _boards(
    puzzles: Iterable[AnyPuzzle],
    reading: ReadingKeywords,
    genre: str | None,
    boards: int,
    seed: int,
    threads: int | None,
    report: Report,
) -> Iterator[tuple[dict[str, Puzzle], Mapper]]:
    """The boards to work on, each once and by a name of its own, and the workers."""
    named = {puzzle_of(subject): name for name, subject in reversed(subjects(puzzles, **reading))}
    for puzzle in named:
        check_limits(puzzle)
    own = {
        name + (f" ({at})" if list(named.values()).count(name) > 1 else ""): it
        for at, (it, name) in enumerate(reversed(named.items()), 1)
    }
    if genre and (own or any(reading.values())):
        raise InputError(f"{option('genre')} makes random puzzles, so it takes no board or pieces")
    with workers(cores(threads)) as mapper:
        like = genre_named(genre).puzzle([(0, 0)], (1, 1)) if genre else None
        made = [] if own else sample_boards(boards, seed, mapper, report, like or board_of("1x1", reading))
        yield own or {f"random {number}": board for number, board in enumerate(made, 1)}, mapper
