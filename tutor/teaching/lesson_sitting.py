"""A sitting at exercises. What is stored with each judges the moves, so it needs no engine."""

from tutor.proof.game import Game, Move, Refused
from tutor.proof.model import Step
from tutor.teaching import painting
from tutor.teaching.exercises import Stage
from tutor.teaching.feedback import WORDS, Answers, Reply
from tutor.teaching.hints import STAGES
from tutor.teaching.lesson_rounds import Drill
from tutor.teaching.progress import Result
from tutor.teaching.questions import Question, question
from tutor.teaching.sitting import Sitting

UNNAMED_TASKS = ("Find a step that follows, and make it.", "This position is a dead end. Point to where that shows.")


class LessonSitting(Sitting):
    def __init__(self, exercises: Drill) -> None:
        self.round = exercises
        self._set_exercise()
        super().__init__(self.exercise.game(0), exercises.progress, None)

    def _set_exercise(self) -> None:
        self.lesson, self.exercise, self.remark = self.round.setting()
        self.place, self.at = self.round.place, 0
        self.result: Result = "alone"
        self.is_practice = False
        if self.round.is_for_passing and self.round.progress.was_just_shown(self._name):
            self.practise()

    def practise(self) -> None:
        """An answer that is still fresh in the mind proves nothing."""
        self.result, self.is_practice = "helped", True

    def begin(self, game: Game) -> None:
        super().begin(game)
        self.answers, self.painted = Answers(self.exercise, self.at, self.round.met_rules(self.lesson)), set[str]()
        self.shown: Step | None = None  # the goal, once it is reached
        self.praise = ""  # what there is to say of it, if its own caption will not do
        self.asked: tuple[Question, Step] | None = None
        self.reply: Reply | None = None

    @property
    def _name(self) -> str:
        return f"{self.lesson.name} {self.exercise.puzzle.key}"

    @property
    def part(self) -> Stage:
        return self.exercise.stages[self.at]

    @property
    def is_last_stage(self) -> bool:
        return self.at + 1 == len(self.exercise.stages)

    @property
    def task(self) -> str:
        if self.round.names_technique or self.lesson.about.paints:
            return self.lesson.task(self.exercise, self.at) + (f" {WORDS['practice']}" if self.is_practice else "")
        return " ".join(filter(None, [self.remark, self.exercise.pieces_note, UNNAMED_TASKS[self.part.is_dead_end]]))

    def go_on(self) -> bool:
        """To the next stage, or the next exercise. False after the last."""
        if self.is_last_stage and self.round.is_over:
            return False
        if self.is_last_stage:
            self._set_exercise()
        else:
            self.at += 1
        self.begin(self.exercise.game(self.at))
        return True

    def play(self, move: Move) -> None:
        self.reply = None
        if self.shown or self.asked:
            raise Refused("this one is done" if self.shown else "answer the question first")
        if self.part.is_dead_end:
            raise Refused("no move can help, as this is a dead end already")
        before = self.game.state
        self.check_reach(move)
        news = before.after(move).facts[len(before.facts) :]
        reply = self.answers.to(news) if move.action == "state" else Reply("right")
        if reply.verdict == "right":
            super().play(move)
            if goal := self.answers.goal_made(self.game.state.known):
                self._reached(goal)
        elif reply.verdict == "other" and not self.round.names_technique:
            super().play(move)
            self.praise = reply.text.partition(", so")[0] + "."
            self._finish(self.part.goals[0])
        else:
            self._reply(reply)

    def next_hint(self) -> None:
        if self.shown:
            return
        stage, self.reply = self.stage + 1, None
        if self.result == "alone" and stage > self.round.names_technique:
            self.result = "helped"
        if stage == STAGES:
            self.round.progress.note_shown(self._name)
        if stage > STAGES:
            self.asked, self.praise = None, ""
            self._finish(self.part.goals[0])
        else:
            self.give_hint(self.lesson.hint(self.part, self.exercise.puzzle), stage)

    def claim_dead_end(self, where: str = "") -> None:
        """`where` is a cell or a piece. If a dead end shows there, it asks why."""
        if self.shown or self.asked:
            self._answer("asked" if self.asked else "")
        elif self.lesson.about.paints:
            self._judge_painting()
        elif not self.part.is_dead_end:
            self._reply(Reply("other", "There is a move to make here, and no dead end to point to yet."))
        elif goal := self.answers.dead_end_at(where):
            self._reached(goal)
        else:
            self._reply(self.answers.no_dead_end_at(where, self.lesson.about.of_area))

    def paint(self, name: str, is_dark: bool | None = None) -> None:
        if not (self.shown or self.asked):
            is_dark = name not in self.painted if is_dark is None else is_dark
            self.painted, self.reply = self.painted | {name} if is_dark else self.painted - {name}, None

    def answer(self, option: str) -> None:
        """After a wrong option, the question stays."""
        if not self.asked:
            return
        asked, goal = self.asked
        if option != asked.answer and option != asked.former_answer:
            self._reply(Reply("wrong", asked.reasons.get(option, "")))
        elif asked.then:
            self.asked, self.reply = (asked.then, goal), None
            self._answer("asked")
        else:
            self.asked = None
            self._finish(goal)

    def _judge_painting(self) -> None:
        known = self.answers.start
        text, asked, defeated_by = painting.judged(known, known.index.cells(self.painted))
        if asked:
            self.asked, self.praise, self.reply = (asked, self.part.goals[0]), text, None
            self._answer("asked")
        else:
            self._reply(Reply("other", text, laid=defeated_by))

    def _reached(self, goal: Step) -> None:
        if asked := question(self.answers.start, goal):
            self.asked, self.reply = (asked, goal), None
            self._answer("asked")
        else:
            self._finish(goal)

    def _reply(self, reply: Reply) -> None:
        self.result, self.reply = "missed" if reply.is_slip else self.result, reply
        self._answer("asked" if self.asked else "refused", reply.text)

    def _finish(self, goal: Step) -> None:
        if self.is_last_stage:
            self.round.note(self.lesson, self.result)
        self.shown, self.hint, self.reply = goal, None, None
        self._answer("")
