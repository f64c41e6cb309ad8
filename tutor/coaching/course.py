"""Lessons and their exercises, which are data in puzzles/lessons."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

import msgspec

from tutor.coaching.hints import Hint, step_hint
from tutor.english import sentence
from tutor.formats.proof_files import FactRecord, StepRecord, fact_data, read_fact, read_steps, step_data
from tutor.formats.puzzle_files import PuzzleRecord, build_puzzle, puzzle_data
from tutor.formats.yaml_document import Document
from tutor.geometry.game_type import TILING
from tutor.geometry.puzzle import Puzzle
from tutor.proof.game import Game, Move, holds
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Fact, Step
from tutor.proof.names import stated
from tutor.render.frames import Frame, step_frames
from tutor.render.positions import regrouped

FORMAT, VERSION = "tutor-lesson", 1
# A lesson works its first exercise as an example, and sets the next few. Drills take the rest.
SET_IN_LESSON = 3


class LessonRecord(msgspec.Struct, frozen=True):
    title: str
    rules: tuple[str, ...]
    idea: str  # in one sentence
    text: str
    task: str
    told: bool = False  # each exercise says what to do
    dead_end: bool = False  # an exercise asks where one shows
    depth: int = 0  # how many suppositions an exercise needs, one inside the other
    format: str = ""


class ExerciseRecord(msgspec.Struct):
    puzzle: PuzzleRecord
    given: list[FactRecord]
    steps: list[StepRecord]


class Exercise(NamedTuple):
    """A position, and every step that the technique allows in it, the easiest first. Any one of them will do."""

    puzzle: Puzzle
    given: tuple[Fact, ...]
    steps: tuple[Step, ...]

    @property
    def is_dead_end(self) -> bool:
        return self.steps[0].concludes == (CONTRADICTION,)

    def game(self) -> Game:
        return Game(self.puzzle, given=self.given)

    def worked(self, full: bool = False) -> list[Frame]:
        known = self.game().state.known
        return list(step_frames(self.steps[:1], known, regrouped({}, known), (), full))

    def allows(self, start: Knowledge, move: Move) -> bool:
        reached = [start.after(*step.concludes) for step in self.steps]
        return move.action == "state" and all(any(holds(known, fact) for known in reached) for fact in move.facts)

    def step_made(self, known: Knowledge) -> Step | None:
        made = (step for step in self.steps if all(holds(known, fact) for fact in step.concludes))
        return None if self.is_dead_end else next(made, None)

    def dead_end_at(self, known: Knowledge, name: str) -> Step | None:
        """`name` is a cell or a piece."""
        index = known.index
        for step in self.steps if self.is_dead_end else ():
            strings = (known.string[index.cell(cell)] for cell in step.focus if cell not in index.homes)
            if name in step.focus or (
                name not in index.homes and any(index.cells([name]) & cells for cells in strings)
            ):
                return step
        return None


@dataclass(frozen=True)
class Lesson:
    name: str
    stem: str
    about: LessonRecord

    @property
    def number(self) -> int:
        return int(self.stem[:2])

    @property
    def heading(self) -> str:
        return f"Lesson {self.number}: {self.about.title}"

    @property
    def paragraphs(self) -> list[str]:
        return [" ".join(part.split()) for part in self.about.text.split("\n\n")]

    @cached_property
    def exercises(self) -> list[Exercise]:
        lines = (files("tutor.puzzles.lessons") / f"{self.stem}.jsonl").read_text("utf-8").splitlines()
        records = (msgspec.json.decode(line, type=ExerciseRecord) for line in lines)
        return [
            Exercise(build_puzzle(r.puzzle), tuple(read_fact(fact, self.stem) for fact in r.given), read_steps(r.steps))
            for r in records
        ]

    def instruction(self, exercise: Exercise) -> str:
        """For a lesson that tells the player what to do."""
        fact = exercise.steps[0].concludes[0]
        verb = {"merge": "Join them", "split": "Put a wall between them"}.get(fact.kind, "Place it")
        return f"{sentence(stated(fact, exercise.puzzle))}. {verb}."

    def hint(self, exercise: Exercise) -> Hint:
        hint = step_hint(exercise.steps[0], self.about.idea, False, TILING)
        if self.about.told:
            return hint._replace(stages=(*hint.stages[:2], self.instruction(exercise)), caption="")
        return hint._replace(stages=(*hint.stages[:2], exercise.steps[0].text), caption=exercise.steps[0].caption)


@cache
def lessons() -> list[Lesson]:
    found = []
    for entry in sorted(files("tutor.puzzles.lessons").iterdir(), key=lambda entry: entry.name):
        stem, _, ending = entry.name.partition(".")
        if ending == "yaml":
            about = Document(entry.read_text("utf-8")).record(LessonRecord, FORMAT, VERSION)
            found.append(Lesson(stem.partition("-")[2], stem, about))
    return found


def technique_of(rule: str) -> str | None:
    """The name of the lesson that teaches a rule."""
    return next((lesson.name for lesson in lessons() if rule in lesson.about.rules and not lesson.about.told), None)


def exercise_json(exercise: Exercise) -> str:
    given, steps = list(map(fact_data, exercise.given)), list(map(step_data, exercise.steps))
    return json.dumps({"puzzle": puzzle_data(exercise.puzzle), "given": given, "steps": steps})
