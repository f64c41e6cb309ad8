"""Lessons and their exercises, which are data in puzzles/lessons."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec

from tutor.coaching.hints import Hint, step_hint
from tutor.english import sentence
from tutor.errors import InputError
from tutor.formats.fact_records import FactRecord, fact_data, read_fact
from tutor.formats.loading import load
from tutor.formats.pattern_files import bundled_patterns
from tutor.formats.proof_files import read_steps, step_data
from tutor.formats.puzzle_files import PuzzleRecord, build_puzzle, puzzle_data
from tutor.formats.yaml_document import Document, suggestion
from tutor.geometry.facts import Fact
from tutor.geometry.puzzle import Puzzle
from tutor.pictures.positions import regrouped
from tutor.proof.game import Game, holds
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.names import stated
from tutor.proof.syllabus import EVERYTHING, Syllabus
from tutor.story.frames import Frame, step_frames

FORMAT, VERSION = "tutor-lesson", 1
# A lesson works its first exercise as an example. To pass it, so many others must be done with no slip.
SET_IN_LESSON = 3


class LessonRecord(msgspec.Struct, frozen=True):
    title: str
    rules: tuple[str, ...]
    idea: str  # in one sentence
    text: str
    task: str
    told: bool = False  # each exercise says what to do
    dead_end: bool = False  # an exercise asks where one shows
    of_area: bool = False  # that is in an area, and not a string or a piece
    depth: int = 0  # how many suppositions an exercise needs, one inside the other
    after: str = ""  # the last lesson that is easier, if this is a shortcut through those that come later
    group: str = ""  # the title of the group that it opens
    puzzle: str = ""  # the bundled one that ends the group, if this is its last lesson
    format: str = ""


class OtherStep(NamedTuple):
    """What follows in an exercise by some other technique."""

    rule: str
    text: str
    concludes: tuple[Fact, ...]


class ExerciseRecord(msgspec.Struct):
    puzzle: PuzzleRecord
    given: list[FactRecord]
    steps: list[dict[str, Any]]
    tiling: list[FactRecord] = []
    others: list[tuple[str, str, list[FactRecord]]] = []


class Exercise(NamedTuple):
    """A position, and every step that the technique allows in it, the easiest first. Any one of them will do."""

    puzzle: Puzzle
    given: tuple[Fact, ...]
    steps: tuple[Step, ...]
    tiling: tuple[Fact, ...] = ()  # its only one
    others: tuple[OtherStep, ...] = ()

    @property
    def is_dead_end(self) -> bool:
        return self.steps[0].concludes == (CONTRADICTION,)

    @property
    def pieces_note(self) -> str:
        """Nothing for the twelve pentominoes, which the course takes for granted."""
        return self.puzzle.task if len(self.puzzle.pool.names) < 12 else ""

    def game(self) -> Game:
        return Game(self.puzzle, given=self.given)

    def worked(self, full: bool = False) -> list[Frame]:
        known = self.game().state.known
        return list(step_frames(self.steps[:1], known, regrouped({}, known), (), full))

    def step_made(self, known: Knowledge) -> Step | None:
        made = (step for step in self.steps if all(holds(known, fact) for fact in step.concludes))
        return None if self.is_dead_end else next(made, None)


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
        return [_exercise(msgspec.json.decode(line, type=ExerciseRecord)) for line in lines]

    @property
    def syllabus(self) -> Syllabus:
        """All that the course has taught by the end of this lesson."""
        taught = [lesson.about for lesson in lessons()[: self.number] if not lesson.about.told]
        rules = tuple(dict.fromkeys(rule for about in taught for rule in about.rules))
        return Syllabus(rules, max((about.depth for about in taught), default=0))

    @property
    def easier_rules(self) -> tuple[str, ...]:
        """None of them does its exercises."""
        last = lesson_named(self.about.after) if self.about.after else lessons()[max(0, self.number - 2)]
        return tuple(rule for rule in last.syllabus.rules or () if rule not in ("suppose", "weights"))

    def instruction(self, exercise: Exercise) -> str:
        """For a lesson that tells the player what to do."""
        fact = exercise.steps[0].concludes[0]
        verb = {"merge": "Join them", "split": "Put a wall between them"}.get(fact.kind, "Place it")
        return f"{sentence(stated(fact, exercise.puzzle))}. {verb}."

    def hint(self, exercise: Exercise) -> Hint:
        hint = step_hint(exercise.steps[0], self.about.idea, False, exercise.puzzle)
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


def lesson_named(name: str) -> Lesson:
    """By its name, its number, or a rule that it teaches."""
    known = {key: lesson for lesson in lessons() for key in (str(lesson.number), lesson.name)}
    if (key := name if name in known else technique_of(name)) is None:
        raise InputError(f"there is no lesson '{name}'{suggestion(name, [lesson.name for lesson in lessons()])}")
    return known[key]


def syllabus_for(puzzle: Puzzle) -> Syllabus:
    """Hints on the puzzle that ends a group keep to what has been taught by then."""
    return _group_puzzles().get((puzzle.cells, puzzle.pool.names, puzzle.placed), EVERYTHING)


@cache
def _group_puzzles() -> dict[object, Syllabus]:
    puzzles = {load(lesson.about.puzzle): lesson.syllabus for lesson in lessons() if lesson.about.puzzle}
    return {(puzzle.cells, puzzle.pool.names, puzzle.placed): syllabus for puzzle, syllabus in puzzles.items()}


def _exercise(record: ExerciseRecord) -> Exercise:
    def facts(records: list[FactRecord]) -> tuple[Fact, ...]:
        return tuple(read_fact(fact, "an exercise") for fact in records)

    others = tuple(OtherStep(rule, text, facts(concludes)) for rule, text, concludes in record.others)
    puzzle, steps = build_puzzle(record.puzzle), read_steps(record.steps, bundled_patterns())
    return Exercise(puzzle, facts(record.given), steps, facts(record.tiling), others)


def exercise_json(exercise: Exercise) -> str:
    data = {"puzzle": puzzle_data(exercise.puzzle), "steps": list(map(step_data, exercise.steps))}
    facts = {"given": list(map(fact_data, exercise.given)), "tiling": list(map(fact_data, exercise.tiling))}
    others = [(rule, text, list(map(fact_data, concludes))) for rule, text, concludes in exercise.others]
    return json.dumps(data | facts | {"others": others}, separators=(",", ":"))
