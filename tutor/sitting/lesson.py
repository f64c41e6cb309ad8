"""A sitting at a lesson's exercises. Stored steps judge the moves, so only the lessons on supposing need the engine."""

from tutor.coaching.course import SET_IN_LESSON, Exercise, Lesson
from tutor.coaching.hints import STAGES, Hint
from tutor.coaching.progress import Progress, Result
from tutor.proof.game import Game, Move, Refused
from tutor.proof.model import Step
from tutor.sitting.puzzle import Sitting

DRILL_LENGTH = 4


class LessonSitting(Sitting):
    def __init__(self, lesson: Lesson, progress: Progress, drill: bool = False) -> None:
        """A drill goes on round the exercises that the lesson itself does not use."""
        self.lesson, self.drill, self.number = lesson, drill, 0
        self.exercises = lesson.exercises[1:][:SET_IN_LESSON]
        if drill:
            spare, done = lesson.exercises[1 + SET_IN_LESSON :], sum(progress.records().get(lesson.name, ()))
            self.exercises = [spare[(done + number) % len(spare)] for number in range(min(DRILL_LENGTH, len(spare)))]
        super().__init__(self.exercise.game(), progress, None)

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.number]

    def begin(self, game: Game) -> None:
        super().begin(game)
        self.result: Result = "alone"
        self.praise = ""  # once the exercise is done
        self.shown: Step | None = None

    def next_exercise(self) -> bool:
        """False after the last."""
        if going_on := self.number + 1 < len(self.exercises):
            self.number += 1
            self.begin(self.exercise.game())
        return going_on

    def play(self, move: Move) -> None:
        about = self.lesson.about
        if self.praise:
            raise Refused("this one is done")
        self.game.state.after(move)
        if about.depth and move.action == "state" and not self.game.state.supposed:
            raise Refused("begin with a supposition")
        if not about.depth and move.action != "erase" and not self.exercise.allows(self.game.states[0].known, move):
            self.result = "missed"
            raise Refused("that does not follow here by this technique")
        super().play(move)
        state = self.game.state
        if about.depth and state.tiling:
            self._finish("You reached the tiling.")
        elif about.depth and move.action == "refute" and not state.supposed:
            self._finish(f"{self.game.so_far().described(self.game.at - 1)}.")
        elif not about.depth and (step := self.exercise.step_made(state.known)):
            self._finish("That is how it is done." if about.told else step.text, step)

    def next_hint(self) -> None:
        if self.praise:
            return
        if not (self.hint or self.game.state.supposed):
            self.give_hint(self.lesson.hint(self.exercise), 1)
        elif self.hint and self.hint.step and self.stage == STAGES and self.exercise.is_dead_end:
            self._finish(self.hint.step.text, self.hint.step)
        else:
            super().next_hint()

    def give_hint(self, hint: Hint, stage: int) -> None:
        self.result = "helped" if stage > 1 and self.result == "alone" else self.result
        super().give_hint(hint, stage)

    def claim_dead_end(self, where: str = "") -> None:
        """`where` is a cell or a piece."""
        if not self.exercise.is_dead_end:
            super().claim_dead_end()
        elif step := self.exercise.dead_end_at(self.game.state.known, where):
            self._finish(step.text, step)
        elif not self.praise:
            self.result = "missed"
            self._answer("refused", f"This kind of dead end does not show at {where}.")

    def _finish(self, praise: str, step: Step | None = None) -> None:
        if not self.praise:
            self.progress.note([(self.lesson.name, self.result)])
            if self.number + 1 == len(self.exercises) and not self.drill:
                self.progress.finish_lesson(self.lesson.name)
        self.praise, self.shown, self.hint = praise, step, None
        self._answer("")
