"""A sitting at a puzzle: moves, hint stages, dead ends, saving and credit."""

import time
from collections.abc import Callable
from contextlib import suppress
from threading import Lock
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar

from tutor.proof.game import Game, History, Move, Refused
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.puzzle import Puzzle
from tutor.support.bits import has
from tutor.support.english import as_message, counted
from tutor.support.errors import InputError
from tutor.support.reporting import Report, no_report
from tutor.teaching.hints import STAGES, Hint, routine_move
from tutor.teaching.progress import Progress, Slot
from tutor.teaching.verdicts import Judged, results

if TYPE_CHECKING:
    from tutor.reasoning.profiles.profile import Profile
    from tutor.teaching.coach import Coach
    from tutor.teaching.refutation import Refutation

Answer = TypeVar("Answer")
# The answer to what the player last did, if that was no move and no hint.
Notice = Literal[
    "", "refused", "no tiling", "dead by mistake", "no dead end", "may insist",
    "right", "wrong", "went back", "no routine", "routine", "all routine", "asked", "refuted",
]  # fmt: skip


LONGEST_PAUSE = 300  # seconds that count as thinking


class Front(Protocol):
    """Whatever shows a sitting. With none, slow work is done on the spot."""

    def ask(self, work: Callable[[Report], Answer], then: Callable[[Answer], object]) -> None: ...

    def moved(self) -> None: ...

    def answered(self) -> None: ...


class Sitting:
    """With a `slot`, the game is saved at every move, and a win adds to the player's record."""

    def __init__(
        self, game: Game, progress: Progress, slot: Slot | None, heuristic: "str | Profile" = "default"
    ) -> None:
        self.progress, self.slot, self.heuristic = progress, slot, heuristic
        self.front: Front | None = None
        self._coach: Coach | None = None
        self._coach_in_use = Lock()
        self.begin(game)

    def begin(self, game: Game) -> None:
        self.game, self._credited = game, any(state.tiling for state in game.states)
        self.hint: Hint | None = None
        self.stage, self.detail = 0, ""  # the detail says why a move was refused, or how many were taken back
        self.notice: Notice = ""
        self.dead_end: tuple[Knowledge, Step] | None = None  # the last that was claimed, and where
        self.judged: list[Judged] = []  # once the game is won
        self._last_moved = time.monotonic()

    def attempt(self, gesture: Callable[[], Move]) -> bool:
        try:
            self.play(gesture())
        except Refused as refusal:
            self._answer("refused", as_message(refusal))
            return False
        return True

    def play(self, move: Move) -> None:
        self.check_reach(move)
        self.game.play(move)
        self._moved()

    def check_reach(self, move: Move) -> None:
        index = self.game.state.known.index
        for fact in move.facts if move.action in ("state", "suppose") and not move.helped else ():
            if fact.kind == "merge" and set(fact.cells) <= set(index.puzzle.names):
                one, other = map(index.cell, fact.cells)
                if not has(index.adjacent[one], other) and not index.over[one] & index.over[other]:
                    raise Refused(index.puzzle.game.phrase("no {piece} can reach from ") + " to ".join(fact.cells))

    def go_to(self, at: int) -> None:
        self.game.go_to(at)
        self._moved()

    def next_hint(self) -> None:
        """Each call gives more away, and the last plays the move."""
        if not (hint := self.hint):
            self._consult(lambda coach, history: coach.hint(history), lambda found: self.give_hint(found, 1))
        elif self.stage < STAGES:
            self.give_hint(hint, self.stage + 1)
        elif hint.back_to is not None:
            self.go_to(hint.back_to)
        elif move := hint.move:
            self.attempt(lambda: move)

    def give_hint(self, hint: Hint, stage: int) -> None:
        self.hint, self.stage = hint, stage
        self._answer("")

    def claim_dead_end(self, where: str = "") -> None:
        """It ends the supposition if a rule shows it. In a game, but not a lesson, a player may insist."""

        def judge(seen_and_wrong: tuple[list[Step], int | None]) -> None:
            (seen, wrong), supposing = seen_and_wrong, bool(self.game.state.supposed)
            self.dead_end = (self.game.state.known, seen[0]) if seen else None
            if seen and supposing:
                self.attempt(lambda: Move("refute"))
                self._answer("refuted", f"{self.game.so_far().described(self.game.at - 1)}.")
            elif seen:
                self._answer("no tiling" if wrong is None else "dead by mistake")
            else:
                self._answer("may insist" if supposing and self.slot else "no dead end")

        if self.notice == "may insist":
            self.attempt(lambda: Move("refute"))
        else:
            self._consult(lambda coach, past: (coach.dead_ends(past.states[-1]), coach.first_wrong_move(past)), judge)

    def check(self, going_back: bool = False) -> None:
        def judge(wrong: int | None) -> None:
            if wrong is not None and going_back:
                undone = counted(self.game.at - wrong, "move")
                self.go_to(wrong)
                self._answer("went back", undone)
            else:
                self._answer("right" if wrong is None else "wrong")

        self._consult(lambda coach, history: coach.first_wrong_move(history), judge)

    def play_routine(self) -> None:
        def play(steps: tuple[Step, ...]) -> None:
            if not steps:
                self._answer("" if self.game.state.tiling else "no routine")
            elif self.attempt(lambda: routine_move(steps)) and not self.game.state.tiling:
                self._answer("routine", counted(len(steps), "routine move"))

        self._consult(lambda coach, history: coach.routine(history), play)

    def next_idea(self) -> None:
        """It plays the routine, unless that would solve it, and gives the next hint. Further calls give more away."""

        def give(found: tuple[tuple[Step, ...], Hint]) -> None:
            steps, hint = found
            if steps and hint.kind == "solved":
                self._answer("all routine", counted(len(steps), "routine move"))
            elif not steps or self.attempt(lambda: routine_move(steps)):
                self.give_hint(hint._replace(skipped=len(steps)), 1)

        if self.hint and self.hint.skipped is not None:
            self.next_hint()
        else:
            self._consult(lambda coach, history: coach.idea(history), give)

    def open_steps(self, then: Callable[[list[Hint]], object]) -> None:
        self._consult(lambda coach, history: coach.open_steps(history), then)

    def review(self, then: Callable[[list[Judged]], object]) -> None:
        """Its mistakes are noted, to come back in the mixed drill."""

        def noting(judged: list[Judged]) -> None:
            for it in judged if self.slot else ():
                if it.verdict == "mistake":
                    with suppress(InputError):
                        self.progress.note_mistake(
                            Game(self.game.puzzle, [Move("state", facts) for facts in (it.grounds, it.claims) if facts])
                        )
            then(judged)

        self._consult(lambda coach, history: coach.review(history), noting)

    def why_not(self, then: "Callable[[Refutation | None], object]") -> None:
        """About the first wrong move, or else the open supposition, or else the last move."""

        def refute(coach: "Coach", history: History) -> "Refutation | None":
            if (number := coach.first_wrong_move(history)) is None:
                depth, number = len(history.states[-1].levels), len(history.moves) - 1
                number = max((n for n, state in enumerate(history.states) if len(state.levels) < depth), default=number)
            return coach.why_not(history, number) if number >= 0 else None

        self._consult(refute, then)

    def _moved(self) -> None:
        self.hint, self.stage, self.notice, self.judged = None, 0, "", []
        paused, self._last_moved = time.monotonic() - self._last_moved, time.monotonic()
        self.game.seconds += 0 if self._credited else min(paused, LONGEST_PAUSE)
        if self.slot:
            self.progress.save(self.game, self.slot)
        if self.front:
            self.front.moved()
        if self.slot and self.game.state.tiling and not self._credited:
            self._credited = True
            self.review(self._credit)

    def _credit(self, judged: list[Judged]) -> None:
        self.progress.note(results(judged))
        self.judged = judged
        self._answer("")

    def _answer(self, notice: Notice, detail: str = "") -> None:
        self.notice, self.detail = notice, detail
        if self.front:
            self.front.answered()

    def question(self, question: Callable[["Coach", History], Answer]) -> Callable[[Report], Answer]:
        """The work of putting it to the coach, for any thread."""
        history = self.game.so_far()

        def work(report: Report) -> Answer:
            from tutor.teaching.coach import Coach

            with self._coach_in_use:
                if not self._coach or self._coach.puzzle is not history.puzzle:
                    self._coach = Coach(history.puzzle, self.heuristic)
                return question(self._coach.reporting(report), history)

        return work

    def _consult(self, question: Callable[["Coach", History], Any], then: Callable[[Any], object]) -> None:
        work = self.question(question)
        self.front.ask(work, then) if self.front else then(work(no_report))


def sit_down(subject: Puzzle | Game, progress: Progress, heuristic: "str | Profile" = "default") -> Sitting:
    """A puzzle that was left unfinished is taken up where it was left."""
    if isinstance(subject, Game):
        return Sitting(subject, progress, Slot(), heuristic)
    key = subject.key
    saved = (progress.resume(game.id) for game in progress.unfinished() if game.puzzle == key)
    game, slot = next(filter(None, saved), None) or (Game(subject), Slot())
    return Sitting(game, progress, slot, heuristic)
