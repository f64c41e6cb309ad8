"""A lesson's page with its worked example, and its exercises."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tutor.app.screens.pane import PaneScreen
from tutor.app.screens.play import PlayScreen
from tutor.app.widgets.dialogs import Asking
from tutor.backends.panels import way_lines
from tutor.coaching.course import Lesson
from tutor.pictures.positions import position_scene, regrouped, tray_of
from tutor.sitting.lesson import LessonSitting

HOW = {
    "merge": "To join two cells, drag from one to the other. Or move to one with the arrows, and press j and an arrow.",
    "afar": "The two cells need not touch. Press J on each, or click one and Ctrl+click the other.",
    "split": "For a wall, click the edge between two cells. Or move to one with the arrows, and press w and an arrow.",
    "place": "Join its cells. Or take it up with p and its letter. Then r turns it, f flips it, and Enter places it.",
    "is": "Move to the string, take up that piece with p and its letter, and press i.",
    "contradiction": "Click a cell of it, or move there, and press d. For a piece, take it up first, with p.",
    "suppose": "Press s and make a join or a wall. Work on from there. At a dead end, move to it and press d.",
}


class LessonScreen(PaneScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,right,space", "turn(1)", "Next", key_display="⏎", tooltip="Go on"),
        Binding("left", "turn(-1)", "Before", tooltip="The page before"),
    ]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.heading)
        self.lesson, self.example, self.page = lesson, lesson.exercises[0].worked(), 0

    def on_mount(self) -> None:
        self.draw()

    def action_turn(self, direction: int) -> None:
        self.page = max(0, self.page + direction)
        if self.page <= len(self.example):
            self.draw()
        else:
            self.page -= 1
            self.tutor.open_exercises(self.lesson)

    def draw(self) -> None:
        self.example = self.lesson.exercises[0].worked(self.tutor.full_text)
        frame = self.example[max(0, self.page - 1)]
        known = frame.after if self.page else frame.before
        groups = frame.groups if self.page else regrouped({}, known)
        self.show_board(frame.scene if self.page else position_scene(known, groups))
        self.show_tray(known.index.pool, tray_of(known))
        self.show_suppositions(frame.supposed if self.page else [])
        if self.page:
            onward = "Enter: your turn." if self.page == len(self.example) else "Enter goes on."
            self.say("An example", frame.text, onward, pictures=way_lines(frame.ways, self.words_width))
        else:
            self.say(self.lesson.about.title, *self.lesson.paragraphs, "Enter shows an example.")


class ExerciseScreen(PlayScreen):
    sitting: LessonSitting

    def __init__(self, sitting: LessonSitting) -> None:
        super().__init__(sitting)
        self.heading = sitting.round.heading

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        supposing = self.sitting.lesson.about.depth > 0
        if action in ("suppose", "abandon", "auto"):
            return supposing
        return (
            supposing or self.sitting.exercise.is_dead_end
            if action == "dead_end"
            else action not in ("review", "watch", "check", "why_not", "list_steps")
        )

    @property
    def _is_captioned(self) -> bool:
        return not (self.tutor.full_text or self.sitting.lesson.about.told)

    def answered(self) -> None:
        self.pictured = None
        if self.sitting.praise:
            shown = self.sitting.shown
            self.lit = shown.focus if shown else ()
            self.pictured = (self.game.states[0].known, shown) if shown and self._is_captioned else None
            self.hand.pick(None)
        if self.sitting.notice == "asked" and self.sitting.asked:
            prompt, options, *_ = self.sitting.asked[0]
            self.app.push_screen(Asking(prompt, options, self.sitting.answer))
        elif self.sitting.praise or self.sitting.notice == "refused":
            self.draw()
            self.greet(self.sitting.detail)
        else:
            super().answered()

    def greet(self, news: str = "") -> None:
        sitting, state = self.sitting, self.game.state
        about, step = sitting.lesson.about, sitting.exercise.steps[0]
        if sitting.praise:
            praise = sitting.shown.caption if sitting.shown and self._is_captioned else sitting.praise
            spoilt = "It does not count, though, after a slip or the whole hint." * (sitting.result != "alone")
            self.say("Right!", praise, spoilt, f"{sitting.round.ending * sitting.round.is_over} Enter goes on.".strip())
            return
        if about.told:
            self.lit = step.concludes[0].cells
            self.draw()
        task = "Follow it to a dead end. Move there, and press d. b leaves it." if state.supposed else sitting.task
        told = sitting.lesson.instruction(sitting.exercise) if about.told else ""
        how = HOW["suppose" if about.depth else "afar" if "bottleneck" in about.rules else step.concludes[0].kind]
        self.say(
            sitting.place,
            Text(news, "bold"),
            "Good. More follows from there." if self.game.at and not about.depth else told,
            f"{sitting.exercise.pieces_note} {task}".strip(),
            how * (not state.supposed and (sitting.round.names_technique or about.dead_end)) + " h gives a hint.",
            pictures=self.shapes()
            if (step.by == "ways" or not sitting.round.names_technique) and not about.told
            else (),
        )

    def action_confirm(self) -> None:
        if not self.sitting.praise:
            super().action_confirm()
        elif self.sitting.next_exercise():
            self.begin()
            self.refresh_bindings()
            self.moved()
        else:
            self.app.pop_screen()
            self.notify(self.sitting.round.ending)
