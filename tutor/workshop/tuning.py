"""Fits a profile's numbers with CMA-ES.

Each generation is scored on a fresh handful of the training boards, by its first proofs, before any playouts.
The points and their scores are saved as they come; replaying them brings the optimiser back to where it stopped.
"""

import hashlib
import json
import random
import warnings
from dataclasses import dataclass, field
from itertools import count
from math import exp, log
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from tutor.formats.files import check_version, read_text, sparing_inputs, write_text
from tutor.puzzle.puzzle import Puzzle
from tutor.reasoning.profiles.features import FEATURES
from tutor.reasoning.profiles.profile import FORMAT as PROFILE_FORMAT
from tutor.reasoning.profiles.profile import VERSION as PROFILE_VERSION
from tutor.reasoning.profiles.profile import Profile, profile_text
from tutor.reasoning.search.driver import DEFAULT_MAX_STEPS, Budget, find_line
from tutor.reasoning.search.loads import for_tuning
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.board import Board
from tutor.support.errors import InputError
from tutor.support.reporting import Report, about, mention, no_report
from tutor.workshop.comparison import Score, score
from tutor.workshop.workers import Mapper

FORMAT, VERSION = "tutor-tuning", 4
SINCE_VERSION_3 = ("between-twins", "letter-shape", "idea_load", "beam", "either_way")
POPULATION = 14
HANDFUL = 32
# The whole numbers that are tuned, each with its least value and its first step size.
WHOLE = {
    "patience": (0, 2.0),
    "sole_patience": (1, 2.0),
    "pair_patience": (0, 2.0),
    "count_patience": (0, 2.0),
    "case_ways": (0, 2.0),
}
MOST = 12
NESTING_STEP = 0.1
WEIGHT_STEP = 0.08


class Generation(msgspec.Struct):
    """Mean logarithms of load on one handful of boards."""

    base: float
    candidates: list[float]
    points: list[list[float]] = []  # Another BLAS kernel would draw others from the same seed.


class Journal(msgspec.Struct):
    format: str
    setup: str
    generations: list[Generation]

    def curve(self) -> list[float]:
        """Each generation's mean load, as a share of the starting profile's on the same boards."""
        return [exp(fmean(generation.candidates) - generation.base) for generation in self.generations]


@dataclass(frozen=True)
class Tuned:
    profile: Profile | None = field(repr=False)  # None if it did worse on the boards that were held back
    unseen: int
    load_before: float
    load_after: float
    curve: list[float] = field(repr=False)
    scores: list[Score] = field(repr=False)


def tune(
    base: Profile,
    boards: list[Puzzle],
    seed: int,
    generations: int,
    journal: Path | None,
    mapper: Mapper,
    report: Report,
) -> Tuned:
    if len(boards) < 2:
        raise InputError("tuning needs at least two boards, so that one can be held back")
    unseen = boards[: max(1, len(boards) // 5)]
    tuner = Tuner(base, boards[len(unseen) :], seed, journal)
    if tuner.journal.generations:
        mention(f"Resuming after generation {len(tuner.journal.generations)}, from {journal}.")
    before = score("before", base, unseen, DEFAULT_MAX_STEPS, mapper, report)
    tuned = tuner.run(generations, mapper, report)
    after = score("after", tuned, unseen, DEFAULT_MAX_STEPS, mapper, report).against(before)
    kept, curve = None if after.is_worse_than(before) else tuned, tuner.journal.curve()[:generations]
    return Tuned(kept, len(unseen), before.load, after.load, curve, [before, after])


class Tuner:
    def __init__(self, base: Profile, boards: list[Puzzle], seed: int, journal_path: Path | None) -> None:
        self.base, self.boards, self.seed, self.journal_path = base, boards, seed, journal_path
        self.size = len(WHOLE) + 1 + len(base.weights)
        searching = replace(base, format="", description="", playouts=0, beam=0, idea_load=0, either_way=False)
        searching = replace(searching, attention={})
        self.journal = Journal(
            f"{FORMAT}/{VERSION}",
            self._setup(msgspec.json.encode(searching, order="sorted", enc_hook=repr).decode()),
            [],
        )
        if journal_path and journal_path.exists():
            self.journal = self._resumed(journal_path)

    def _setup(self, profile: str) -> str:
        return hashlib.sha256(json.dumps([profile, [it.key for it in self.boards], self.seed]).encode()).hexdigest()

    def run(self, generations: int, mapper: Mapper, report: Report) -> Profile:
        optimiser, done = self._optimiser(), self.journal.generations
        for number in range(generations):
            points = [optimiser.ask().tolist() for _ in range(POPULATION)]
            if number == len(done):
                so_far = f", at {self.journal.curve()[-1]:.0%} of the starting load" if number else ""
                doing = about(report, f"Generation {number + 1} of {generations}{so_far}")
                base, *candidates = self._scores(number, [self.base, *map(self._profile, points)], mapper, doing)
                done.append(Generation(base, candidates, points))
                if self.journal_path:
                    write_text(self.journal_path, msgspec.json.encode(self.journal).decode() + "\n")
            optimiser.tell(list(zip(map(np.array, done[number].points), done[number].candidates, strict=True)))
        return self._profile(optimiser.mean.tolist())

    def _optimiser(self) -> Any:
        with warnings.catch_warnings(action="ignore"):  # It mentions optional extras when imported.
            from cmaes import CMA

        return CMA(np.zeros(self.size), sigma=1.0, population_size=POPULATION, seed=self.seed % 2**32)

    def _scores(self, number: int, profiles: list[Profile], mapper: Mapper, heartbeat: Report) -> list[float]:
        chance = random.Random(f"generation {self.seed} {number}")
        handful, losses = chance.sample(self.boards, min(HANDFUL, len(self.boards))), []
        for loss in mapper(_losses, ((board, profiles) for board in handful)):
            losses.append(loss)
            heartbeat()
        return list(map(fmean, zip(*losses, strict=True)))

    def _profile(self, point: list[float]) -> Profile:
        """The point measures each number from the starting profile's, in first steps."""
        base, offsets = self.base, iter(point)
        whole: dict[str, Any] = {
            key: min(MOST, max(least, round(getattr(base, key) + step * next(offsets))))
            for key, (least, step) in WHOLE.items()
        }
        nesting = round(abs(base.nesting + NESTING_STEP * next(offsets)), 3)
        weights = {
            name: round(weight + WEIGHT_STEP / FEATURES[name].spread * next(offsets), 3)
            for name, weight in base.weights.items()
        }
        return replace(base, nesting=nesting, weights=weights, **whole)

    def _resumed(self, path: Path) -> Journal:
        try:
            with sparing_inputs(False):
                data = json.loads(read_text(path, 50))
            version = check_version(str(data["format"]), FORMAT, VERSION)
            saved = msgspec.convert(data, Journal)
            if any(len(generation.candidates) != POPULATION for generation in saved.generations):
                raise InputError("a generation in it has the wrong number of scores")
            if version == 3 and saved.setup == self._setup(_as_version_3_wrote(self.base)):
                saved = replace(saved, format=self.journal.format, setup=self.journal.setup)
            elif version < VERSION:
                kept = self._set_aside(path)
                mention(f"The journal scores an earlier search. It is kept as {kept}, and tuning starts afresh.")
                return self.journal
            if saved.setup != self.journal.setup:
                raise InputError("it belongs to a run with other boards, seed or profile; remove it to start afresh")
            if any(np.shape(generation.points) != (POPULATION, self.size) for generation in saved.generations):
                raise InputError("a generation in it has the wrong number of points")
        except InputError as error:
            raise error.within(str(path)) from None
        except (ValueError, KeyError, TypeError, RecursionError):
            raise InputError("this is no tuning journal; remove it to start afresh", source=str(path)) from None
        return saved

    def _set_aside(self, path: Path) -> Path:
        names = (path.with_name(f"{path.name}.old-{number}") for number in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            raise InputError(f"cannot rename it: {error.strerror}") from None


def _as_version_3_wrote(profile: Profile) -> str:
    """Its journals name their profile by a hash of this."""
    text = profile_text(replace(profile, attention={}))
    lines = text.replace(f"{PROFILE_FORMAT}/{PROFILE_VERSION}", f"{PROFILE_FORMAT}/3").splitlines(True)
    return "".join(line for line in lines if line.strip(" -\n").partition(":")[0] not in SINCE_VERSION_3)


def _losses(job: tuple[Puzzle, list[Profile]]) -> list[float]:
    puzzle, profiles = job
    board, losses = Board(puzzle), []
    for profile in profiles:
        line = find_line(Reasoner(board, replace(profile, playouts=0, beam=0)), Budget(), no_report).line
        losses.append(log(max(1, for_tuning(line.load))))
    return losses
