"""An exercise, with all that is needed to answer any move in it."""

from typing import Any, NamedTuple

import msgspec

from tutor.drawing.positions import regrouped
from tutor.formats.fact_records import FactRecord, fact_data, read_fact
from tutor.formats.pattern_files import bundled_patterns
from tutor.formats.proof_files import read_steps, step_data
from tutor.formats.puzzle_files import build_puzzle, puzzle_data
from tutor.formats.puzzle_records import PuzzleRecord
from tutor.genres.genre import Genre
from tutor.proof.game import Game
from tutor.proof.model import CONTRADICTION, Step
from tutor.puzzle.facts import Fact
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame, step_frames
from tutor.support.english import counted, listed

Facts = tuple[Fact, ...]


class Objection(NamedTuple):
    """A wrong move. The steps play it out to a dead end, or else show its opposite."""

    fact: Fact
    steps: tuple[Step, ...]


class Stage(NamedTuple):
    """One thing to find. An exercise in supposing has a stage for each step of its line."""

    given: Facts
    goals: tuple[Step, ...]  # the easiest first. Any one of them will do.
    supposed: Facts = ()
    others: tuple[tuple[str, Facts], ...] = ()  # what each other technique shows
    objections: tuple[Objection, ...] = ()
    kept: Fact | None = None  # what a supposition has just left, by failing

    @property
    def is_dead_end(self) -> bool:
        return self.goals[0].concludes == (CONTRADICTION,)


class Exercise(NamedTuple):
    puzzle: Puzzle
    given: Facts
    step: Step  # the whole answer
    stages: tuple[Stage, ...]
    tiling: Facts = ()  # its only one, if moves are judged by that

    @property
    def pieces_note(self) -> str:
        """Nothing for the twelve pentominoes, which the course takes for granted."""
        pool = self.puzzle.pool
        if isinstance(self.puzzle.game, Genre):
            return f"The pieces may repeat. {self.puzzle.game.rule}"
        if len(pool.names) == 12:
            return ""
        if pool.distinct_pentominoes:
            return self.puzzle.task
        sizes = counted(pool.largest, "cell")
        if len(pool.names) == 1:
            return f"The only piece is the {pool.names[0]} of {sizes}, which may repeat."
        return f"The pieces are the {listed(pool.names)}, of {sizes} each, used once each."

    def game(self, stage: int | None = None) -> Game:
        return Game(self.puzzle, given=self.given if stage is None else self.stages[stage].given)

    def worked(self, full: bool = False) -> list[Frame]:
        known = self.game().state.known
        return list(step_frames((self.step,), known, regrouped({}, known), full))


def to_mark(step: Step) -> Facts:
    """What a player marks to make the step."""
    drawn = tuple(fact for fact in step.concludes if fact.kind in ("merge", "split", "place"))
    return drawn or tuple(fact for fact in step.concludes if fact.kind == "is" and len(fact.pieces) == 1)


class StageRecord(msgspec.Struct):
    given: list[FactRecord]
    goals: list[dict[str, Any]]
    supposed: list[FactRecord]
    others: list[tuple[str, list[FactRecord]]]
    objections: list[tuple[FactRecord, list[dict[str, Any]]]]
    kept: list[FactRecord]


class ExerciseRecord(msgspec.Struct):
    puzzle: PuzzleRecord
    given: list[FactRecord]
    step: dict[str, Any]
    stages: list[StageRecord]
    tiling: list[FactRecord]


def read_exercise(line: bytes) -> Exercise:
    def facts(records: list[FactRecord]) -> Facts:
        return tuple(read_fact(fact, "an exercise") for fact in records)

    def steps(records: list[dict[str, Any]]) -> tuple[Step, ...]:
        return read_steps(records, bundled_patterns())

    def stage(it: StageRecord) -> Stage:
        others = tuple((rule, facts(shown)) for rule, shown in it.others)
        objections = tuple(Objection(facts([fact])[0], steps(block)) for fact, block in it.objections)
        return Stage(facts(it.given), steps(it.goals), facts(it.supposed), others, objections, *facts(it.kept))

    record = msgspec.json.decode(line, type=ExerciseRecord)
    puzzle, stages = build_puzzle(record.puzzle), tuple(map(stage, record.stages))
    return Exercise(puzzle, facts(record.given), steps([record.step])[0], stages, facts(record.tiling))


def exercise_json(exercise: Exercise) -> bytes:
    def facts(some: Facts) -> list[Any]:
        return list(map(fact_data, some))

    stages = [
        {
            "given": facts(stage.given),
            "goals": list(map(step_data, stage.goals)),
            "supposed": facts(stage.supposed),
            "others": [(rule, facts(shown)) for rule, shown in stage.others],
            "objections": [(fact_data(fact), list(map(step_data, steps))) for fact, steps in stage.objections],
            "kept": facts((stage.kept,) if stage.kept else ()),
        }
        for stage in exercise.stages
    ]
    data = {"puzzle": puzzle_data(exercise.puzzle), "given": facts(exercise.given), "step": step_data(exercise.step)}
    return msgspec.json.encode(data | {"stages": stages, "tiling": facts(exercise.tiling)})
