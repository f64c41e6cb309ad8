"""A lesson's page with its worked example, and its exercises."""

from dataclasses import replace
from functools import partial
from textwrap import wrap
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from tutor.app.screens.pane import PaneScreen
from tutor.app.screens.play import PlayScreen
from tutor.app.widgets.dialogs import Asking
from tutor.documents.text_panels import beside_lines, panel_lines
from tutor.drawing.backends.terminal.panels import Block, Room
from tutor.drawing.marking import with_moves
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.positions import position_scene, regrouped, tray_to_show
from tutor.drawing.scene import Scene
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.puzzle.pattern import Pattern
from tutor.story.frames import hint_frame
from tutor.story.panels import Panel, cropped_alike, proof_panels
from tutor.story.strips import played_out
from tutor.support.reporting import Report
from tutor.teaching.course import Lesson
from tutor.teaching.exercises import Objection, to_mark
from tutor.teaching.feedback import WORDS, Reply
from tutor.teaching.lesson_sitting import LessonSitting

HOW = {
    "merge": "To join two cells, drag from one to the other. Or move to one with the arrows, and press j and an arrow.",
    "split": "For a wall, click the edge between two cells. Or move to one with the arrows, and press w and an arrow.",
    "place": "Join its cells. Or take it up with p and its letter. Then r turns it, f flips it, and Enter places it.",
    "is": "Move to the string, take up that piece with p and its letter, and press i.",
    "contradiction": "Click a cell of it, or move there, and press d.",
    "piece": "Take the piece up, with p and its letter, and press d.",
    "paint": "Space or a click paints a cell, and so does dragging. Press d to have your colouring judged.",
    "either": "Press j and an arrow to join, w and an arrow for a wall, or p and a letter and then i to name a piece.",
}


class LessonScreen(PaneScreen):
    HAS_KEY = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,right,space", "turn(1)", "Next", key_display="⏎", tooltip="Go on"),
        Binding("left", "turn(-1)", "Before", tooltip="The page before"),
    ]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.heading)
        self.lesson, self.example, self.page = lesson, lesson.example.worked(), 0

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
        self.example = self.lesson.example.worked(self.tutor.full_text)
        frame = self.example[max(0, self.page - 1)]
        known = frame.after if self.page else frame.before
        groups = frame.groups if self.page else regrouped({}, known)
        self.show_board(frame.scene if self.page else position_scene(known, groups))
        self.show_tray(known.index.pool, tray_to_show(known))
        self.show_suppositions(frame.supposed if self.page else [])
        if self.page:
            onward = "Enter: your turn." if self.page == len(self.example) else "Enter goes on."
            note = self.lesson.example.pieces_note if self.page == 1 else ""
            self.say("An example", note, frame.text, onward, pictures=partial(beside_lines, frame))
        else:
            about = self.lesson.about
            keys = (
                "In a whole puzzle, s makes your next move a supposition, and d claims its dead end."
                if about.depth
                else ""
            )
            self.say(
                about.title,
                Text(about.idea, "bold"),
                *self.lesson.paragraphs,
                keys,
                "Enter shows an example.",
                pictures=lambda room: [line for it in self.lesson.patterns for line in _pattern_lines(it, room)],
            )


def _pattern_lines(pattern: Pattern, room: Room) -> Block:
    itself, half = (
        Panel(f"“{pattern.title}”. {pattern.says}", pattern_scene(pattern), [], []),
        room._replace(height=room.height // 2),
    )
    return [*panel_lines([itself], half), Text(), Text("Why:", "bold"), *panel_lines(proof_panels(pattern), half)]


def _with_task(strip: list[Panel], task: str, room: Room) -> Block:
    """The reason comes first, as a small screen shows no more."""
    return [*panel_lines(strip, room), Text(), *map(Text, wrap(task, room.width))]


class ExerciseScreen(PlayScreen):
    sitting: LessonSitting

    def __init__(self, sitting: LessonSitting) -> None:
        super().__init__(sitting)
        self.heading = sitting.round.heading

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "dead_end":
            return self.sitting.part.is_dead_end
        return action not in ("suppose", "abandon", "auto", "idea", "review", "watch", "check", "why_not", "list_steps")

    def answered(self) -> None:
        sitting, self.pictured = self.sitting, None
        if sitting.shown:
            self.lit, self.pictured = (), None if sitting.praise else (sitting.answers.start, sitting.shown)
            self.hand.pick(None)
        if sitting.hint and not sitting.notice:
            super().answered()
            return
        self.draw()
        self.greet(sitting.detail)
        if sitting.reply and (fact := sitting.reply.unexplained):
            self._find_reason(sitting.reply, fact)
        if sitting.notice == "asked" and sitting.asked:
            prompt = f"{sitting.detail}\n\n{sitting.asked[0].prompt}".strip()
            self.app.push_screen(Asking(prompt, sitting.asked[0].options, sitting.answer))

    def _find_reason(self, reply: Reply, fact: Fact) -> None:
        sitting, (puzzle, given) = self.sitting, (self.game.puzzle, self.sitting.part.given)

        def refute(_: Report) -> tuple[Step, ...]:
            from tutor.teaching.exercise_making import Setter

            setter = Setter(puzzle, sitting.lesson.syllabus)
            return setter.refuted(given, fact) if reply.verdict == "wrong" else setter.failing_at_once(given, fact)

        def show(steps: tuple[Step, ...]) -> None:
            if sitting.reply is reply and (steps or reply.verdict == "wrong"):
                text, objection = WORDS["played out" if steps else "far"], Objection(fact, steps) if steps else None
                sitting.reply = Reply("wrong", text, objection)
                self.greet(text)

        self.ask(refute, show)

    def draw(self) -> None:
        sitting = self.sitting
        self.lights_strings = not sitting.lesson.about.told  # Its task counts the marked cells.
        self.lit = self.lit or (() if sitting.shown else sitting.lesson.ringed(sitting.part, self.game.puzzle))
        super().draw()
        self.show_suppositions(
            [f"{at}. {stated(it, self.game.puzzle)}" for at, it in enumerate(sitting.part.supposed, 1)]
        )

    def _with_tones(self, scene: Scene) -> Scene:
        """The game starts inside the exercise's suppositions, so it does not know of them."""
        given, supposed = self.sitting.part.given, self.sitting.part.supposed
        if supposed:
            outside = Knowledge.at_start(self.game.puzzle).after(*given[: given.index(supposed[0])])
            scene = with_moves(scene, outside, given[given.index(supposed[0]) :], "forced")
            scene = with_moves(scene, outside, supposed, "supposed")
        return super()._with_tones(scene)

    def _with_hand(self, scene: Scene) -> Scene:
        laid = self.sitting.reply.laid if self.sitting.reply else None
        looks = {
            cell: look._replace(shaded=look.shaded or (cell_name(cell) in self.sitting.painted and not self.pictured))
            for cell, look in scene.looks.items()
        }
        for cell in map(cell_at, laid.cells if laid else ()):
            looks[cell] = looks[cell]._replace(mark=laid.pieces[0][0] if laid else "")
        outlined = tuple(map(cell_at, self.sitting.asked[0].outlined)) if self.sitting.asked else ()
        outlines = (*scene.outlines, outlined) if outlined else scene.outlines
        return super()._with_hand(replace(scene, looks=looks, outlines=outlines))

    def greet(self, news: str = "") -> None:
        sitting = self.sitting
        if goal := sitting.shown:
            frame = hint_frame(sitting.answers.start, goal)
            reason = frame.full_text if self.tutor.full_text else frame.text
            is_over, is_told = sitting.is_last_stage and sitting.round.is_over, sitting.lesson.about.told
            spoilt = WORDS["spoilt"] if sitting.is_last_stage and sitting.result != "alone" else ""
            spoilt = "" if sitting.is_practice else spoilt
            kept = (
                f"So {stated(sitting.exercise.step.concludes[0], self.game.puzzle)}."
                if sitting.is_last_stage and sitting.part.supposed
                else ""
            )
            onward = f"{sitting.round.ending * is_over} Enter goes on.".strip()
            pictures = None if sitting.praise or is_told else partial(beside_lines, frame)
            self.say(
                WORDS["done"], sitting.praise or ("" if is_told else reason), kept, spoilt, onward, pictures=pictures
            )
            return
        objection = sitting.reply.objection if sitting.reply else None
        if objection:
            strip = cropped_alike(played_out(sitting.answers.start, *objection))
            self.say(sitting.place, Text(news, "bold"), pictures=partial(_with_task, strip, sitting.task))
            return
        step = sitting.part.goals[0]
        self.say(
            sitting.place,
            Text(news, "bold"),
            WORDS["more"] if self.game.at and not news else "",
            sitting.task,
            f"{self._how} h gives a hint.".strip(),
            pictures=self.shapes
            if step.by != "counting" or step.weights or not sitting.round.names_technique
            else None,
        )

    @property
    def _how(self) -> str:
        sitting, step = self.sitting, self.sitting.part.goals[0]
        if sitting.part.is_dead_end:
            return HOW[
                "paint" if sitting.lesson.about.paints else "piece" if step.rule == "no-home" else "contradiction"
            ]
        return HOW[
            "either"
            if sitting.part.supposed or len(sitting.lesson.kinds_for(step)) > 1 or not sitting.round.names_technique
            else to_mark(step)[0].kind
        ]

    def action_ready(self, mark: str) -> None:
        if self.sitting.lesson.about.paints:
            self._paint(self.hand.cursor)
        else:
            super().action_ready(mark)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.sitting.lesson.about.paints:
            event.prevent_default()
            if len(target := self.board.under(event)) == 1:
                self._paint(target[0])

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self.board.under(event)
        if self.sitting.lesson.about.paints and event.button and len(target) == 1 and target[0] != self.hand.cursor:
            self._paint(target[0], cell_name(self.hand.cursor) in self.sitting.painted)

    def _paint(self, cell: Cell, is_dark: bool | None = None) -> None:
        self.hand.cursor = cell
        self.sitting.paint(cell_name(cell), is_dark)
        self.draw()

    def action_confirm(self) -> None:
        if self.sitting.asked:
            self.sitting.claim_dead_end()
        elif not self.sitting.shown:
            super().action_confirm()
        elif self.sitting.go_on():
            self.begin()
            self.refresh_bindings()
            self.moved()
        else:
            self.app.pop_screen()
            self.notify(self.sitting.round.ending, timeout=3)
