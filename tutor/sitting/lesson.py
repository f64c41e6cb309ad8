"""A sitting at exercises. Stored steps judge the moves, so only the lessons on supposing need the engine."""

from collections.abc import Sequence

from tutor.coaching.feedback import Answers, Reply, dead_end_at, no_dead_end_at
from tutor.coaching.hints import STAGES, Hint
from tutor.coaching.progress import Result
from tutor.coaching.questions import Question, question
from tutor.english import listed, sentence
from tutor.geometry.facts import Fact
from tutor.proof.game import Game, Move, Refused
from tutor.proof.model import Step
from tutor.proof.names import stated
from tutor.sitting.puzzle import Sitting
from tutor.sitting.rounds import Drill

UNNAMED_TASKS = ("Find a step that follows, and make it.", "This position is a dead end. Point to where that shows.")


class LessonSitting(Sitting):
    def __init__(self, exercises: Drill) -> None:
        self.round = exercises
        self.lesson, self.exercise = exercises.setting()
        super().__init__(self.exercise.game(), exercises.progress, None)

    def begin(self, game: Game) -> None:
        super().begin(game)
        self.place, self._answers = self.round.place, Answers(self.exercise)
        self.result: Result = "alone"
        self.praise = ""  # once the exercise is done
        self.shown: Step | None = None
        self.asked: tuple[Question, Step] | None = None  # about the dead end that was pointed to

    @property
    def task(self) -> str:
        return self.lesson.about.task if self.round.names_technique else UNNAMED_TASKS[self.exercise.is_dead_end]

    def next_exercise(self) -> bool:
        """False after the last."""
        if going_on := not self.round.is_over:
            self.lesson, self.exercise = self.round.setting()
            self.begin(self.exercise.game())
        return going_on

    def play(self, move: Move) -> None:
        if self.praise:
            raise Refused("this one is done")
        before = self.game.state
        news = before.after(move).facts[len(before.facts) :]
        if move.action == "erase":
            super().play(move)
        elif self.lesson.about.depth:
            self._play_supposing(move, news)
        elif self.exercise.is_dead_end:
            raise Refused("no move can help, as this is a dead end already. Point to where that shows")
        else:
            self._play_direct(move, news)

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
        gives_away = stage >= (STAGES if self.round.names_technique else 2)
        self.result = "helped" if gives_away and self.result == "alone" else self.result
        super().give_hint(hint, stage)

    def claim_dead_end(self, where: str = "") -> None:
        """`where` is a cell or a piece. If a dead end shows there, it asks why."""
        known, of_area = self.game.state.known, self.lesson.about.of_area

        def judge(steps: Sequence[Step]) -> None:
            if step := dead_end_at(known, steps, where):
                self.asked = question(known, step), step
                self._answer("asked")
            else:
                self._reply(no_dead_end_at(known, where, of_area))

        if self.praise:
            return
        if self.exercise.is_dead_end:
            judge(self.exercise.steps)
        elif self.game.state.supposed:
            self._consult(lambda coach, history: coach.dead_ends(history.states[-1]), judge)
        else:
            self._answer("refused", "There is no dead end: this position has a tiling.")

    def answer(self, option: str) -> None:
        assert self.asked
        (asked, step), self.asked = self.asked, None
        if option != asked.answer:
            self._reply(Reply("wrong", f"That is the place, but the answer is not '{option}'. Look again."))
        elif asked.then:
            self.asked = asked.then, step
            self._answer("asked")
        elif self.exercise.is_dead_end:
            self._finish(step.text, step)
        else:
            self.attempt(lambda: Move("refute", (), "reasoned"))

    def _play_direct(self, move: Move, news: tuple[Fact, ...]) -> None:
        reply = self._answers.to(news)
        if reply.verdict == "right":
            super().play(move)
            if step := self.exercise.step_made(self.game.state.known):
                self._finish("That is how it is done." if self.lesson.about.told else step.text, step)
        elif reply.verdict == "other" and not self.round.names_technique:
            super().play(move)
            self._finish(reply.text)
        else:
            self._reply(reply)

    def _play_supposing(self, move: Move, news: tuple[Fact, ...]) -> None:
        def judge(follows: bool) -> None:
            if not follows:
                said = sentence(listed(stated(fact, self.game.puzzle) for fact in news))
                self._reply(Reply("guess", f"{said}? No rule shows that yet."))
                return
            Sitting.play(self, move)
            if move.action == "refute" and not self.game.state.supposed:
                self._finish(f"{self.game.so_far().described(self.game.at - 1)}.")
            elif self.game.state.tiling:
                self._answer("refused", "That is the tiling, which proves nothing. Leave it, and suppose the opposite.")

        if move.action == "state" and not self.game.state.supposed:
            raise Refused("begin with a supposition")
        if move.action == "refute" and not move.helped:
            raise Refused("point to the dead end")
        if move.action == "state" and not move.helped:
            self._consult(lambda coach, history: coach.follows(history.states[-1], news), judge)
        else:
            judge(True)

    def _reply(self, reply: Reply) -> None:
        self.result = "missed" if reply.is_slip else self.result
        self._answer("refused", reply.text)

    def _finish(self, praise: str, step: Step | None = None) -> None:
        if not self.praise:
            self.round.note(self.lesson, self.result)
        self.praise, self.shown, self.hint = praise, step, None
        self._answer("")
