"""The app, and the ways from one screen to another. Those with slow imports are loaded when first opened."""

import random
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tutor import api
from tutor.app.navigation import PLACES
from tutor.app.screens.base import TutorScreen
from tutor.app.screens.classes import ClassesScreen
from tutor.app.screens.course import CourseScreen
from tutor.app.screens.editor import EditorScreen
from tutor.app.screens.home import HomeScreen, LessonsScreen, MoreScreen, OwnScreen
from tutor.app.screens.lessons import ExerciseScreen, LessonScreen
from tutor.app.screens.library import LibraryScreen
from tutor.app.screens.order import OrderScreen
from tutor.app.screens.play import PlayScreen
from tutor.app.screens.proof import ProofScreen
from tutor.app.screens.review import ReviewScreen
from tutor.app.themes import DAY, NIGHT
from tutor.app.widgets.dialogs import HelpPage, Palette, Prompt
from tutor.documents.text_panels import key_lines
from tutor.formats.loading import Subject, load, subject_typed
from tutor.proof.game import Game
from tutor.proof.model import Proof
from tutor.puzzle.game_type import TILING
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.story.key import IN_APP, samples
from tutor.story.narrative import Story
from tutor.support.english import printable
from tutor.support.reporting import Lines, Report
from tutor.teaching.course import Lesson
from tutor.teaching.daily import puzzle_of_the_day
from tutor.teaching.engine_thread import Engine
from tutor.teaching.exercises import Exercise
from tutor.teaching.lesson_rounds import MIXED_LENGTH, AimedDrill, Drill, LessonRound, MixedDrill
from tutor.teaching.lesson_sitting import LessonSitting
from tutor.teaching.library import next_puzzle
from tutor.teaching.progress import Progress
from tutor.teaching.sitting import Sitting, sit_down
from tutor.teaching.tracks import Track
from tutor.teaching.verdicts import Judged
from tutor.teaching.watching import Stop, watch_refutation

if TYPE_CHECKING:
    from tutor.reasoning.profiles.profile import Profile
    from tutor.teaching.refutation import Refutation


class TutorApp(App[None]):
    TITLE = "Pentomino Tutor"
    CSS_PATH = "tutor.tcss"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", "Help"),
        Binding(
            "ctrl+t,T",
            "toggle_dark",
            "Light or dark",
            key_display="T",
            show=False,
            tooltip="Switch between the light and the dark theme",
        ),
        Binding("q,ctrl+c", "quit", "Quit", show=False, tooltip="Quit; your game is saved"),
    ]

    def __init__(self, subject: Subject | None = None, heuristic: str = "default", start: str = "") -> None:
        """`start` may be 'watch', for the tutor's proof of the subject, or 'gerrymander'."""
        super().__init__()
        self.subject, self.start, self.engine = subject, start, Engine()
        self.heuristic: str | Profile = heuristic
        self.full_text = False
        self.progress = Progress(self.warn)
        self.register_theme(DAY)
        self.register_theme(NIGHT)
        self.theme = NIGHT.name

    def warn(self, text: str) -> None:
        self.notify(printable(text), severity="warning", timeout=20, markup=False)

    def on_mount(self) -> None:
        self.push_screen(HomeScreen())
        if self.subject:
            self.open(self.subject, self.start == "watch")
        elif self.start == "gerrymander":
            self.call_after_refresh(self.action_gerrymander)
        self.call_after_refresh(self.engine.start)

    def on_unmount(self) -> None:
        self.engine.stop()
        self.progress.close()

    def open(self, subject: Subject, watch: bool = False) -> None:
        if watch or isinstance(subject, Proof):
            self.push_screen(ProofScreen(subject.puzzle if isinstance(subject, Game) else subject))
        else:
            for remark in subject.puzzle.remarks if isinstance(subject, Game) and subject.moves else ():
                self.warn(remark)
            self.push_screen(PlayScreen(sit_down(subject, self.progress, self.heuristic)))

    def open_named(self, typed: str) -> None:
        self.open(subject_typed(typed))

    def resume(self, number: int) -> None:
        if saved := self.progress.resume(number):
            self.push_screen(PlayScreen(Sitting(saved[0], self.progress, saved[1], self.heuristic)))

    def open_lesson(self, lesson: Lesson) -> None:
        self.push_screen(LessonScreen(lesson))

    def open_exercises(self, lesson: Lesson, drill: bool = False) -> None:
        """A lesson's exercises take the place of its page."""
        screen = ExerciseScreen(LessonSitting((Drill if drill else LessonRound)([lesson], self.progress)))
        (self.push_screen if drill else self.switch_screen)(screen)

    def open_refutation(self, refutation: "Refutation") -> None:
        self.push_screen(ProofScreen(refutation.start.index.puzzle, watch_refutation(refutation)))

    def open_review(self, sitting: Sitting, judged: list[Judged]) -> None:
        self.push_screen(ReviewScreen(sitting, judged))

    def open_tree(self, story: Story, stop: Stop, jump: Callable[[Frame], None]) -> None:
        from tutor.app.screens.tree import TreeScreen

        self.push_screen(TreeScreen(story, stop, jump))

    def open_classes(self, puzzle: Puzzle) -> None:
        self.push_screen(ClassesScreen(puzzle))

    def open_track(self, track: Track) -> None:
        self.push_screen(CourseScreen(track))

    def action_lessons(self) -> None:
        self.push_screen(LessonsScreen())

    def action_own(self) -> None:
        self.push_screen(OwnScreen())

    def action_more(self) -> None:
        self.push_screen(MoreScreen())

    def action_toggle_dark(self) -> None:
        self.theme = (DAY if self.current_theme.dark else NIGHT).name

    def action_mixed_drill(self) -> None:
        def set_again(report: Report) -> Mapping[int, Exercise | None]:
            from tutor.teaching.exercise_making import second_tries

            return second_tries(mistakes, report)

        def begin(found: Mapping[int, Exercise | None]) -> None:
            for number in (number for number, exercise in found.items() if not exercise):
                self.progress.forget_mistake(number)
            own = {number: exercise for number, exercise in found.items() if exercise}
            self.push_screen(ExerciseScreen(LessonSitting(MixedDrill(self.progress, random.Random(), own))))

        self._when_ready(set_again, begin) if (mistakes := self.progress.mistakes(MIXED_LENGTH // 2)) else begin({})

    def drill_rules(self, rules: list[str]) -> None:
        self.push_screen(ExerciseScreen(LessonSitting(AimedDrill(rules, self.progress))))

    def action_next_puzzle(self) -> None:
        if isinstance(self.screen, PlayScreen):
            self.pop_screen()
        self.open(puzzle) if (puzzle := next_puzzle(self.progress.wins())) else self.action_new_puzzle()

    def action_daily(self) -> None:
        self.open(puzzle_of_the_day(date.today()))

    def action_library(self) -> None:
        self.push_screen(LibraryScreen())

    def action_new_puzzle(self) -> None:
        self.push_screen(OrderScreen())

    def action_open_other(self) -> None:
        self.push_screen(
            Prompt(
                "A file, an address, a size such as 6x10, or a picture with / between rows",
                "",
                lambda typed: partial(self.open, subject_typed(typed)),
            )
        )

    def action_editor(self) -> None:
        self.push_screen(EditorScreen())

    def action_gerrymander(self) -> None:
        seed = random.randrange(10**6)
        self._when_ready(lambda report: api.new_elections(report, unique=True, seed=seed)[0], self.open)

    def action_classes(self) -> None:
        self.open_classes(load("scott"))

    def action_heuristics(self) -> None:
        def screen_type(_: Report) -> Callable[[Any], Screen[None]]:
            from tutor.app.screens.heuristics import HeuristicsScreen

            return HeuristicsScreen

        self._when_ready(screen_type, lambda screen: self.push_screen(screen(self.heuristic)))

    def action_command_palette(self) -> None:
        if isinstance(self.screen, TutorScreen):
            self.push_screen(Palette(id="--command-palette"))

    def action_help(self) -> None:
        if isinstance(self.screen, TutorScreen):
            keys = [f"{self.get_key_display(binding):>8}  {binding.tooltip}" for binding in self._described_keys()]
            marks = [line.plain for line in key_lines(samples(IN_APP, TILING), 0)] if self.screen.HAS_KEY else []
            self.push_screen(HelpPage("\n\n".join(filter(None, [self.screen.HELP, "\n".join(keys), "\n".join(marks)]))))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for binding in self._described_keys(screen):
            if binding.action == "command_palette":
                continue
            run = partial(
                self.call_later, self.run_action, binding.action, screen if binding not in self.BINDINGS else self
            )
            yield SystemCommand(binding.description, f"{binding.tooltip} ({self.get_key_display(binding)})", run)
        yield from (
            SystemCommand(it.name, it.about, getattr(self, f"action_{action}")) for action, it in PLACES.items()
        )
        yield SystemCommand("Theme", "Choose another theme", self.action_change_theme)

    def _described_keys(self, screen: Screen[Any] | None = None) -> list[Binding]:
        active = (screen or self.screen).active_bindings.values()
        described: dict[str, Binding] = {}
        for _, binding, *_ in active:
            if binding.tooltip and binding.description:
                described.setdefault(binding.action, binding)
        return sorted(described.values(), key=lambda binding: binding.key in ("pagedown", "escape", "ctrl+t", "q"))

    def _when_ready(self, work: Callable[[Lines], Any], then: Callable[[Any], object]) -> None:
        screen = next(screen for screen in reversed(self.screen_stack) if isinstance(screen, TutorScreen))
        screen.ask(work, then)
