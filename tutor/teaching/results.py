"""What a class did: each pupil on each puzzle, and where most went wrong."""

from collections import Counter
from dataclasses import dataclass, field, replace
from statistics import median
from typing import NamedTuple

from tutor.drawing.positions import start_scene
from tutor.drawing.scene import Scene
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import cell_at
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import counted, duration
from tutor.teaching.course import lesson_named, technique_of

COLUMNS = ("name", "puzzle", "solved", "seconds", "hints", "first_mistake", "stuck_on")


class Stuck(NamedTuple):
    """Where one who did not finish was left."""

    briefly: str
    detail: str = ""
    scene: Scene | None = None  # their last position, with that on it
    blocker: Fact | None = None


@dataclass(frozen=True)
class Attempt:
    name: str
    puzzle: str
    solved: bool
    seconds: int
    hints: int
    first_mistake: str | None
    mistake: Fact | None = field(default=None, repr=False)
    rule: str = ""  # that would have shown it
    stuck: Stuck | None = field(default=None, repr=False)
    mistake_scene: Scene | None = field(default=None, repr=False)  # the first mistake, among their marks at the time

    @property
    def stuck_on(self) -> str | None:
        """The move that blocks them, or the step that is open."""
        return f"{self.stuck.briefly}. {self.stuck.detail}".strip() if self.stuck else None

    @property
    def is_begun(self) -> bool:
        return bool(self.seconds or self.solved or self.hints or self.first_mistake or self.stuck_on)

    @property
    def pictures(self) -> list[tuple[Scene, str]]:
        """Each with its caption. A first mistake that still blocks them is drawn once."""
        found = [(self.stuck.scene, self.stuck_on)] if self.stuck else []
        if self.mistake and not (self.stuck and self.stuck.blocker == self.mistake):
            found.append((self.mistake_scene, f"First mistake, since taken back: {self.first_mistake}."))
        return [(scene, words) for scene, words in found if scene and words]

    @property
    def summary(self) -> str:
        if not self.is_begun:
            return "not begun"
        hints = [counted(self.hints, "hint")] if self.hints else []
        return ", ".join(
            ["solved" if self.solved else "unsolved", f"{self.seconds // 60}:{self.seconds % 60:02}", *hints]
        )


@dataclass
class SetWork:
    """One puzzle or lesson, with the whole class's attempts."""

    title: str
    puzzle: Puzzle | None
    attempts: list[Attempt] = field(default_factory=list)
    grade: str = ""
    rating: float | None = None

    @property
    def outcome(self) -> str:
        if not any(it.is_begun for it in self.attempts):
            return "Nobody began it."
        times = [it.seconds for it in self.attempts if it.solved]
        timed = f", in a median of {duration(median(times))}" if times else ""
        rated = f" Our rating is {self.rating:.2f} ({self.grade})." if self.rating else ""
        return f"{len(times)} of {len(self.attempts)} {'solved' if self.puzzle else 'passed'} it{timed}.{rated}"

    @property
    def commonest_mistakes(self) -> list[str]:
        made = Counter(it.mistake for it in self.attempts if it.mistake).most_common(3)
        return [f"{times} marked that {stated(fact, self.puzzle)}." for fact, times in made if self.puzzle]

    @property
    def advice(self) -> str:
        names = Counter(name for it in self.attempts if it.first_mistake and (name := technique_of(it.rule)))
        return "".join(
            f"Teach again: {lesson_named(name).heading}, which answers {counted(times, 'first mistake')}."
            for name, times in names.most_common(1)
        )

    @property
    def scene(self) -> Scene | None:
        """Each shaded cell has the number of pupils whose first mistake touched it."""
        touched = Counter(cell_at(name) for it in self.attempts if it.mistake for name in it.mistake.cells)
        if not (self.puzzle and touched):
            return None
        scene = start_scene(self.puzzle)
        marked = {cell: scene.looks[cell]._replace(shaded=True, area=times) for cell, times in touched.items()}
        return replace(scene, looks=scene.looks | marked)


@dataclass
class Results:
    names: list[str]
    work: list[SetWork]
    skipped: list[str]  # each with its cause

    @property
    def attempts(self) -> list[Attempt]:
        return [it for name in self.names for work in self.work for it in work.attempts if it.name == name]

    def row(self, name: str) -> list[Attempt | None]:
        return [next((it for it in work.attempts if it.name == name), None) for work in self.work]
