"""Fitting and comparing profiles against recorded solves."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from math import ceil
from os import PathLike
from pathlib import Path

from tutor.api.arguments import File
from tutor.api.classroom import files_in
from tutor.formats.files import read_text
from tutor.formats.game_files import is_game, read_game
from tutor.formats.hand_ins import MAIL_HEADER, MOST_MEGABYTES, hand_in_texts, read_hand_in
from tutor.formats.puzzle_files import build_puzzle
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.formats.solve_tables import is_solve_table, recorded_moves, solves_listed
from tutor.proof.game import Game
from tutor.reasoning.profiles.profile import Profile
from tutor.reasoning.state.board import check_limits
from tutor.support.errors import InputError
from tutor.support.processes import cores
from tutor.support.reporting import Report, about, mention
from tutor.teaching.progress import stored_games
from tutor.teaching.solves import Solve, choices_in, logged_moves, solve_of
from tutor.workshop import attention_fitting
from tutor.workshop.attention_fitting import Agreement, Choice, Fitted
from tutor.workshop.workers import workers

Recorded = File | Iterable[File | Game]
# More would narrow the intervals little, as those depend on the number of solves.
MOST_FITTED, MOST_COMPARED = 2000, 1000


def fit(base: Profile, recorded: Recorded, seed: int, threads: int | None, report: Report) -> Fitted:
    choices = _choices(read_solves(recorded, report), base, MOST_FITTED, threads, report)
    return attention_fitting.fit(base, choices, seed, report)


def agreements(
    contenders: Mapping[str, Profile], recorded: Recorded, threads: int | None, report: Report
) -> list[Agreement]:
    solves, found, first = read_solves(recorded, report), [], None
    known: dict[object, list[list[Choice]]] = {}
    for name, profile in contenders.items():
        opening = profile.techniques, profile.most_ways, profile.patience, profile.pair_patience, profile.strand_ways
        if opening not in known:
            known[opening] = _choices(solves, profile, MOST_COMPARED, threads, about(report, name))
        if not any(known[opening]):
            raise InputError("the solves have no move that was right and unaided, after a first one")
        hits = [attention_fitting.hits(solve, profile.attention) for solve in known[opening]]
        found.append(attention_fitting.agreement(name, known[opening], hits, first))
        first = first or hits
    return found


def read_solves(recorded: Recorded, report: Report) -> list[Solve]:
    """One that is given twice counts once. What cannot be read is mentioned, unless nothing can."""
    solves, skipped = list[Solve](), list[InputError]()
    for given in [recorded] if isinstance(recorded, str | PathLike) else recorded:
        if isinstance(given, Game):
            solves.append(_played(given))
            continue
        for path in files_in(Path(given)):
            try:
                for solve in _solves_in(path):
                    report(f"Reading solve {len(solves) + 1}")
                    check_limits(solve.puzzle)
                    solves.append(solve)
            except InputError as error:
                skipped.append(error.within(str(path)))
                if path == Path(given):
                    raise skipped[-1] from None
    if not solves:
        raise skipped[0] if skipped else InputError("there is no solve of a puzzle here")
    for problem in skipped:
        mention(f"Skipped {problem}")
    return list({(solve.puzzle.key, solve.moves): solve for solve in solves}.values())


def _solves_in(path: Path) -> Iterator[Solve]:
    if path.suffix == ".db":
        yield from map(_played, stored_games(path))
    elif is_game(text := read_text(path, MOST_MEGABYTES)):
        yield _played(read_game(text))
    elif "TUTOR-" in text or "tutor-hand-in" in text or MAIL_HEADER.search(text):
        for part in (part for one in hand_in_texts(text) for part in read_hand_in(one).parts):
            if part.puzzle and part.log:
                yield solve_of(build_puzzle(part.puzzle), logged_moves(part.log))
    elif is_solve_table(text):
        for line, link, moves in solves_listed(text):
            try:
                yield solve_of(build_puzzle(PuzzleRecord(link=link)), recorded_moves(moves))
            except InputError as error:
                raise InputError(error.cause, line) from None
    else:
        raise InputError("this is no saved game, no hand-in, and no table with the columns link and moves")


def _played(game: Game) -> Solve:
    return Solve(game.puzzle, tuple(game.moves[: game.at]))


def _choices(
    solves: list[Solve], profile: Profile, most: int, threads: int | None, report: Report
) -> list[list[Choice]]:
    stride, found, count = ceil(sum(len(it.moves) for it in solves) / most) or 1, [], cores(threads)
    with workers(count) as mapper:
        work = partial(choices_in, report=about(report, "Replaying the solves")) if count == 1 else choices_in
        for choices in mapper(work, ((solve, profile, stride) for solve in solves)):
            found.append(choices)
            report(f"Replaying solve {len(found)} of {len(solves)}")
    return found
