"""Which exercise comes next: in a lesson, a drill of one technique, or a mixed drill."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from tutor.teaching.course import SET_IN_LESSON, Lesson, lesson_named, lessons, technique_of
from tutor.teaching.exercises import Exercise
from tutor.teaching.feedback import WORDS
from tutor.teaching.progress import Progress, Record, Result

DRILL_LENGTH, MIXED_LENGTH = 4, 8
OWN_MISTAKE = "You went wrong here in a game of your own."


class Setting(NamedTuple):
    lesson: Lesson
    exercise: Exercise
    remark: str = ""


class Drill:
    names_technique, is_for_passing = True, False
    length = DRILL_LENGTH

    def __init__(self, lessons: list[Lesson], progress: Progress) -> None:
        self.lessons, self.progress, self.results = lessons, progress, list[tuple[Lesson, Result]]()

    @property
    def heading(self) -> str:
        return f"Drill: {self.lessons[0].about.title}"

    @property
    def place(self) -> str:
        return f"Exercise {len(self.results) + 1} of {self.length}"

    @property
    def clean(self) -> int:
        return sum(result == "alone" for _, result in self.results)

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.length

    @property
    def ending(self) -> str:
        return f"Drill finished: {self.clean} of {len(self.results)} with no slip."

    def met_rules(self, lesson: Lesson) -> set[str]:
        """A drill may come after later lessons."""
        done = () if self.is_for_passing else self.progress.finished_lessons()
        return lesson.met_rules | {rule for it in lessons() if it.name in done for rule in it.about.rules}

    def setting(self) -> Setting:
        """The record says how many have been set, so each comes round only after all the others."""
        lesson = self._next_lesson()
        _, *spare = lesson.exercises
        return Setting(lesson, spare[sum(self.progress.records().get(lesson.name, ())) % len(spare)])

    def note(self, lesson: Lesson, result: Result) -> None:
        self.results.append((lesson, result))
        self.progress.note([(lesson.name, result)])

    def _next_lesson(self) -> Lesson:
        return self.lessons[0]


class LessonRound(Drill):
    """An exercise with a slip, or with the reason given away, is made up for by another, up to a point."""

    is_for_passing = True

    @property
    def heading(self) -> str:
        return self.lessons[0].heading

    @property
    def place(self) -> str:
        return f"Exercise {self.clean + 1} of {SET_IN_LESSON}"

    @property
    def is_over(self) -> bool:
        return SET_IN_LESSON in (self.clean, len(self.results) - self.clean)

    @property
    def ending(self) -> str:
        if self.clean == SET_IN_LESSON:
            return WORDS["passed"]
        return WORDS["failed"].format(SET_IN_LESSON)

    def note(self, lesson: Lesson, result: Result) -> None:
        super().note(lesson, result)
        if self.clean == SET_IN_LESSON:
            self.progress.finish_lesson(lesson.name)


class AimedDrill(Drill):
    """The techniques behind some rules, in turn. It names none, as the point is to notice them."""

    names_technique = False
    length = MIXED_LENGTH

    def __init__(self, rules: list[str], progress: Progress) -> None:
        super().__init__(lessons_on(rules), progress)

    @property
    def heading(self) -> str:
        return "Drill: what you overlook"

    def _next_lesson(self) -> Lesson:
        return self.lessons[len(self.results) % len(self.lessons)]


def lessons_on(rules: list[str]) -> list[Lesson]:
    """The first few that can be drilled."""
    taught = map(lesson_named, dict.fromkeys(filter(None, map(technique_of, rules))))
    return [lesson for lesson in taught if not lesson.about.depth][:DRILL_LENGTH]


class MixedDrill(Drill):
    """Weak techniques come up most, and one that has just gone badly comes back after one other."""

    names_technique = False
    length = MIXED_LENGTH

    def __init__(self, progress: Progress, chance: random.Random, mistakes: Mapping[int, Exercise] = {}) -> None:
        """`mistakes` are the player's own, by their numbers in the record. Every second exercise is one of them."""
        direct, done = (
            [one for one in lessons() if not (one.about.told or one.about.depth)],
            progress.finished_lessons(),
        )
        super().__init__([lesson for at, lesson in enumerate(direct) if lesson.name in done or at < 2], progress)
        self.chance, self._mistakes = chance, list(mistakes.items())
        self._retried: int | None = None

    def setting(self) -> Setting:
        self._retried = None
        if len(self.results) % 2 or not self._mistakes:
            return super().setting()
        self._retried, exercise = self._mistakes.pop(0)
        lesson = lesson_named(technique_of(exercise.step.rule) or "suppose")
        return Setting(lessons()[1] if lesson.about.depth or lesson.about.dead_end else lesson, exercise, OWN_MISTAKE)

    def note(self, lesson: Lesson, result: Result) -> None:
        super().note(lesson, result)
        if self._retried is not None and result == "alone":
            self.progress.forget_mistake(self._retried)

    @property
    def heading(self) -> str:
        return "Mixed drill"

    def _next_lesson(self) -> Lesson:
        if len(self.results) > 1 and self.results[-2][1] != "alone":
            return self.results[-2][0]
        others = [lesson for lesson in self.lessons if not self.results or lesson is not self.results[-1][0]]
        records = [self.progress.records().get(lesson.name, Record()) for lesson in others]
        return self.chance.choices(others, [(1 + 2 * (one.helped + one.missed)) / (1 + one.alone) for one in records])[
            0
        ]
