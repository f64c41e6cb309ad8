"""Lessons and their exercises, which are data in puzzles/lessons."""

import hashlib
import lzma
import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

import msgspec

from tutor.formats.loading import load
from tutor.formats.pattern_files import bundled_patterns
from tutor.formats.yaml_document import Document, suggestion
from tutor.proof.model import Step, concluded
from tutor.proof.statements import stated
from tutor.proof.syllabus import EVERYTHING, Syllabus
from tutor.puzzle.pattern import Pattern
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.story.techniques import focus_of, technique_words
from tutor.support.english import listed, sentence
from tutor.support.errors import InputError
from tutor.teaching.exercises import Exercise, Stage, read_exercise, to_mark
from tutor.teaching.hints import Hint, step_hint

FORMAT, VERSION = "tutor-lesson", 1
FOLDER = files("tutor.puzzles.lessons")
# A lesson works its first exercise as an example. To pass it, so many others must be done with no slip.
SET_IN_LESSON = 3
TOLD = {
    "merge": "The two marked cells are in one piece. Join them.",
    "split": "The two marked cells are in different pieces. Put a wall between them.",
    "place": "The five marked cells are one piece. Join them all.",
}
TOLD_IN_PENCIL = {"merge": "Link them by a line.", "split": "Draw a wall between them.", "place": "Draw round it."}


class LessonRecord(msgspec.Struct, frozen=True):
    title: str
    rules: tuple[str, ...]
    idea: str  # in one sentence
    text: str
    task: str
    told: bool = False  # each exercise says what to do
    dead_end: bool = False  # an exercise asks where one shows
    of_area: bool = False  # that is in an area, and not a string or a piece
    genre: str = ""
    paints: bool = False  # the player shows it by painting cells
    depth: int = 0  # how many suppositions an exercise needs, one inside the other
    by_cases: bool = False  # an exercise follows a join and the wall there
    of_reach: bool = False  # its step is told as a straight piece's reach
    of_twins: bool = False  # its step strikes out a way that would touch a twin
    after: str = ""  # the last lesson that is easier, if this is a shortcut through those that come later
    group: str = ""  # the title of the group that it opens
    puzzle: str = ""  # the bundled one that ends the group, if this is its last lesson
    format: str = ""


@dataclass(frozen=True)
class Lesson:
    name: str
    stem: str
    about: LessonRecord
    former_edition: str = ""  # if it has the exercises of a release, and not today's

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
        return list(map(read_exercise, lzma.decompress(self._stored).splitlines()))

    @property
    def edition(self) -> str:
        """It changes whenever the exercises do."""
        return hashlib.sha256(self._stored).hexdigest()[:12]

    @property
    def _stored(self) -> bytes:
        name = f"editions/{self.name}-{self.former_edition}" if self.former_edition else self.stem
        return (FOLDER / f"{name}.jsonl.xz").read_bytes()

    def in_edition(self, edition: str) -> "Lesson | None":
        """Hand-ins name the exercises that they answer."""
        is_kept = f"{self.name}-{edition}.jsonl.xz" in (entry.name for entry in (FOLDER / "editions").iterdir())
        return self if edition == self.edition else replace(self, former_edition=edition) if is_kept else None

    @property
    def example(self) -> Exercise:
        """The first exercise. A lesson that only tells its moves shows the one with the plainest reason."""
        plainest = (it for it in self.exercises if self.about.told and it.step.rule == self.about.rules[0])
        return next(plainest, self.exercises[0])

    @property
    def patterns(self) -> list[Pattern]:
        return [bundled_patterns()[rule] for rule in self.about.rules if rule in bundled_patterns()]

    def worked(self) -> list[Frame]:
        """Its example, followed by the proofs of its patterns."""
        *lead, last = self.example.worked()
        return [*lead, replace(last, introduces=tuple(self.patterns))]

    @property
    def syllabus(self) -> Syllabus:
        """All that the course has taught by the end of this lesson."""
        taught = [lesson.about for lesson in lessons()[: self.number] if not lesson.about.told]
        rules = tuple(dict.fromkeys(rule for about in taught for rule in about.rules))
        return Syllabus(rules, max((about.depth for about in taught), default=0))

    @property
    def met_rules(self) -> set[str]:
        """Those that a learner who keeps to its track knows by name."""
        met = (it.about for it in lessons()[: self.number] if it.about.genre == self.about.genre and not it.about.told)
        return {rule for about in met for rule in about.rules}

    def kinds_for(self, goal: Step) -> set[str]:
        """Of mark, as instructions may name them. Where exercises differ in that, it is part of the answer."""
        goals = [goal] if self.about.told else [it for exercise in self.exercises for it in exercise.stages[0].goals]
        kinds, own = ({str(fact.kind) for it in some for fact in to_mark(it)} for some in (goals, [goal]))
        return own | {"merge", "split"} if kinds >= {"merge", "split"} else own

    @property
    def easier_rules(self) -> tuple[str, ...]:
        """None of them does its exercises."""
        last = lesson_named(self.about.after) if self.about.after else lessons()[max(0, self.number - 2)]
        return tuple(rule for rule in last.syllabus.rules or () if rule not in ("suppose", "weights", "either-way"))

    def task(self, exercise: Exercise, at: int) -> str:
        """For one stage. It never says where the answer is, though the board may ring some cells."""
        stage, puzzle = exercise.stages[at], exercise.puzzle
        if self.about.told:
            return TOLD[stage.goals[0].concludes[0].kind]
        if not self.about.depth:
            return f"{exercise.pieces_note} {self.about.task}".strip()
        if stage.goals[0].cases:
            found = (
                f"{case.text} Then {listed(stated(it, puzzle) for it in concluded(case.steps))}."
                for case in exercise.step.cases
            )
            return f"{' '.join(found)} Mark what holds either way."
        outcome = f"That supposition failed, so {stated(stage.kept, puzzle)}." if stage.kept else ""
        supposed = listed((stated(fact, puzzle) for fact in stage.supposed), "and also that")
        ask = "Now there is a dead end. Point to it." if stage.is_dead_end else "Find what follows at the marked cell."
        case = f"Case {1 + (stage.supposed != exercise.stages[0].supposed)}." if self.about.by_cases else ""
        return f"{exercise.pieces_note} {outcome or case} We suppose that {supposed}. {ask}".replace("  ", " ").strip()

    def ringed(self, stage: Stage, puzzle: Puzzle) -> tuple[str, ...]:
        if self.about.told:
            return stage.goals[0].concludes[0].cells
        if not self.about.depth or stage.is_dead_end or stage.goals[0].cases:
            return ()
        named = (*focus_of(stage.goals[0]), *stage.goals[0].concludes[0].cells)
        return (next(name for name in named if name in puzzle.names),)

    def pencil_task(self, exercise: Exercise | None = None) -> str:
        """On paper: the lesson's task, or what one exercise adds to it."""
        if not exercise:
            return self.about.task.replace("Point to", "Ring").replace("Paint", "Shade")
        if self.about.told:
            fact = exercise.step.concludes[0]
            return f"{sentence(stated(fact, exercise.puzzle))}. {TOLD_IN_PENCIL[fact.kind]}"
        if exercise.step.cases:
            return f"{exercise.pieces_note} {exercise.step.text}".strip()
        supposed = exercise.step.suppose if self.about.depth else None
        return (
            f"{exercise.pieces_note} {f'Suppose that {stated(supposed, exercise.puzzle)}.' if supposed else ''}".strip()
        )

    def hint(self, stage: Stage, puzzle: Puzzle) -> Hint:
        """The technique comes first, and is free. Where to look would all but give the answer away."""
        goal = stage.goals[0]
        idea = technique_words(goal, puzzle.game) if self.about.depth else self.about.idea
        hint = step_hint(goal, idea, False, puzzle)
        look = f"Try {said[1]}." if (said := re.match(r"Colour these dark: (.*?), from", goal.text)) else hint.stages[0]
        return hint._replace(
            stages=(idea, look, goal.at_length),
            caption=goal.closing_caption if goal.cases else goal.caption,
            is_in_lesson=True,
        )


@cache
def lessons() -> list[Lesson]:
    found = []
    for entry in sorted(FOLDER.iterdir(), key=lambda entry: entry.name):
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
    return _group_puzzles().get(_likeness(puzzle), EVERYTHING)


@cache
def _group_puzzles() -> dict[object, Syllabus]:
    return {_likeness(load(lesson.about.puzzle)): lesson.syllabus for lesson in lessons() if lesson.about.puzzle}


def _likeness(puzzle: Puzzle) -> object:
    return puzzle.cells, puzzle.pool.names, puzzle.placed, tuple(map(puzzle.game.mark, puzzle.cells))
