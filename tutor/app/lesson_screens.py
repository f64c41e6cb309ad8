"""A lesson's page with its worked example, and its exercises."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tutor.app.pane_screen import PaneScreen
from tutor.app.play_screen import PlayScreen
from tutor.coaching.course import SET_IN_LESSON, Exercise, Lesson, lessons
from tutor.coaching.hints import Hint
from tutor.coaching.progress import Result
from tutor.geometry.lattice import cell_name
from tutor.proof.game import Move, Refused
from tutor.proof.model import Step
from tutor.render.panels import way_lines
from tutor.render.positions import notes_on, position_scene, regrouped, tray_of

DRILL_LENGTH = 4
SHAPE_RULES = ("only-way", "common-cell", "out-of-reach", "one-shape", "piece-taken", "nothing-fits", "two-strings")
HOW = {
    "merge": "To join two cells, drag from one to the other. Or move to one with the arrows, and press j and an arrow.",
    "afar": "The two cells need not touch. Press J on each, or click one and Ctrl+click the other.",
    "split": "For a wall, click the edge between two cells. Or move to one with the arrows, and press w and an arrow.",
    "place": "Join its cells. Or take up the piece with p, turn it with r, flip it with f, and place it with Enter.",
    "is": "Move to the string, press p until that piece is in hand, and press i.",
    "contradiction": "Click a cell of it, or move there, and press d. For a piece, take it up with p and press d.",
    "suppose": "Press s and make a join or a wall. Work on from there, and press d at the dead end.",
}


class LessonScreen(PaneScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,right,space", "turn(1)", "Next", key_display="⏎", tooltip="Go on"),
        Binding("left", "turn(-1)", "Before", tooltip="The page before"),
    ]

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(f"Lesson {lessons().index(lesson) + 1}: {lesson.about.title}")
        self.lesson, self.example, self.page = lesson, lesson.exercises[0].worked(), 0

    def on_mount(self) -> None:
        self.draw()

    def action_turn(self, direction: int) -> None:
        self.page = max(0, self.page + direction)
        if self.page <= len(self.example):
            self.draw()
        else:
            self.page -= 1
            self.app.switch_screen(ExerciseScreen(self.lesson, self.lesson.exercises[1:][:SET_IN_LESSON]))

    def draw(self) -> None:
        frame = self.example[max(0, self.page - 1)]
        known = frame.after if self.page else frame.before
        groups = frame.groups if self.page else regrouped({}, known)
        self.show_board(frame.scene if self.page else position_scene(known, groups))
        self.show_tray(known.index.pool, tray_of(known, groups))
        self.show_suppositions(frame.supposed if self.page else [])
        if self.page:
            onward = "Enter: your turn." if self.page == len(self.example) else "Enter goes on."
            self.say("An example", frame.text, onward, pictures=way_lines(frame.ways, self.words_width))
        else:
            paragraphs = (" ".join(part.split()) for part in self.lesson.about.text.split("\n\n"))
            self.say(self.lesson.about.title, *paragraphs, "Enter shows an example.")


class ExerciseScreen(PlayScreen):
    """Stored steps judge the moves, so only the lessons on supposing need the engine."""

    def __init__(self, lesson: Lesson, exercises: list[Exercise], drill: bool = False) -> None:
        self.lesson, self.exercises, self.drill, self.number = lesson, exercises, drill, 0
        self.result: Result = "alone"
        self.praise = ""
        super().__init__(exercises[0].game())
        self.heading = f"{'Drill' if drill else f'Lesson {lessons().index(lesson) + 1}'}: {lesson.about.title}"

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.number]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("suppose", "abandon", "check", "go_back", "why_not", "auto", "list_steps"):
            return self.lesson.about.depth > 0
        return action not in ("review", "watch") and (
            action != "dead_end" or self.exercise.is_dead_end or self.lesson.about.depth > 0
        )

    def greet(self, news: str = "") -> None:
        about, step, count = self.lesson.about, self.exercise.steps[0], f"{self.number + 1} of {len(self.exercises)}"
        if self.praise:
            self.say("Right!", self.praise, "Enter goes on.")
            return
        if about.told:
            self.lit = step.concludes[0].cells
            self.draw()
        pool, state = self.game.puzzle.pool, self.game.state
        task = "Follow it to a dead end, and press d there." if state.supposed else about.task
        self.say(
            f"Exercise {count}",
            Text(news, "bold"),
            "Good. There is more to it."
            if self.game.at and not about.depth
            else self.lesson.instruction(self.exercise)
            if about.told
            else "",
            " ".join(
                [task, *notes_on(state.known), *[f"The pieces are {' '.join(pool.names)}."] * (len(pool.names) < 12)]
            ),
            HOW["suppose" if about.depth else "afar" if "bottleneck" in about.rules else step.concludes[0].kind]
            * (not state.supposed)
            + " h gives a hint.",
            pictures=self.shapes() if set(about.rules) & set(SHAPE_RULES) else (),
        )

    def play(self, move: Move) -> None:
        if self.praise:
            raise Refused("this one is done. Enter goes on")
        self.game.state.after(move)
        if self.lesson.about.depth and move.action == "state" and not self.game.state.supposed:
            raise Refused("begin with a supposition: press s, and then make the move")
        if (
            not self.lesson.about.depth
            and move.action != "erase"
            and not self.exercise.allows(self.game.states[0].known, move)
        ):
            self.result = "missed"
            raise Refused("that does not follow here by this technique. Try again, or press h for a hint")
        super().play(move)
        state = self.game.state
        if self.lesson.about.depth and (state.tiling or (move.action == "refute" and not state.supposed)):
            self._finish(
                "You reached the tiling." if state.tiling else f"{self.game.so_far().described(self.game.at - 1)}."
            )
        elif not self.lesson.about.depth and (step := self.exercise.step_made(state.known)):
            self._finish("That is how it is done." if self.lesson.about.told else step.text, step)

    def refuse(self, reason: str) -> None:
        self.greet(reason)

    def action_hint(self) -> None:
        if self.praise:
            return
        if self.hint or self.game.state.supposed:
            super().action_hint()
        else:
            self.show_hint(self.lesson.hint(self.exercise), 1)

    def show_hint(self, hint: Hint, stage: int) -> None:
        self.result = "helped" if stage > 1 and self.result == "alone" else self.result
        super().show_hint(hint, stage)

    def follow(self, hint: Hint) -> None:
        if hint.step and self.exercise.is_dead_end:
            self._finish(hint.step.text, hint.step)
        else:
            super().follow(hint)

    def action_dead_end(self) -> None:
        if not self.exercise.is_dead_end:
            super().action_dead_end()
            return
        name = self.hand.piece.name if self.hand.piece else cell_name(self.hand.cursor)
        if step := self.exercise.dead_end_at(self.game.state.known, name):
            self._finish(step.text, step)
        elif not self.praise:
            self.result = "missed"
            self.greet(f"This kind of dead end does not show at {name}. Try again, or press h for a hint.")

    def action_confirm(self) -> None:
        if not self.praise:
            super().action_confirm()
        elif self.number + 1 < len(self.exercises):
            self.number, self.praise, self.result = self.number + 1, "", "alone"
            self.begin(self.exercise.game())
            self.refresh_bindings()
            self.changed()
        else:
            self.app.pop_screen()
            self.notify(f"{'Drill' if self.drill else 'Lesson'} finished.")

    def _finish(self, praise: str, step: Step | None = None) -> None:
        if not self.praise:
            self.tutor.progress.note([(self.lesson.name, self.result)])
            if self.number + 1 == len(self.exercises) and not self.drill:
                self.tutor.progress.finish_lesson(self.lesson.name)
        self.praise, self.lit = praise, step.focus if step else ()
        self.hand.pick(None)
        self.draw()
        self.greet()


def drill_screen(lesson: Lesson, done_before: int) -> ExerciseScreen:
    """Goes on round the exercises that the lesson itself does not use."""
    spare = lesson.exercises[1 + SET_IN_LESSON :] or lesson.exercises
    chosen = [spare[(done_before + number) % len(spare)] for number in range(min(DRILL_LENGTH, len(spare)))]
    return ExerciseScreen(lesson, chosen, drill=True)
