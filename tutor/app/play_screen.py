"""Solving with a coach: hints, checks, aids, and a game that is saved at every move."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from tutor.app.dialogs import Choice
from tutor.app.engine import Report
from tutor.app.exporting import export_game
from tutor.app.marking_screen import MarkingScreen
from tutor.app.proof_screen import ProofScreen, refutation_frames
from tutor.app.review_screen import ReviewScreen
from tutor.bits import lowest, size
from tutor.coaching.hints import STAGES, Hint
from tutor.coaching.progress import Slot
from tutor.coaching.review import Judged, results, review, verdict_counts
from tutor.english import counted, printable
from tutor.geometry.lattice import HEXAGONAL, cell_name
from tutor.proof.game import Game, History, Move
from tutor.proof.knowledge import Flaw
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.ways import ways_of
from tutor.render.frames import way_picture
from tutor.render.panels import way_lines
from tutor.render.positions import notes_on
from tutor.render.summary import task, title
from tutor.render.tallies import area_lines, open_areas

if TYPE_CHECKING:
    from tutor.coaching.coach import Coach, Refutation

Answer = TypeVar("Answer")

CRIB = (
    "Drag, or press j and an arrow, to join cells. Click an edge, or press w and an arrow, for a wall. h gives a hint."
)
STAGE_NAMES = ("where to look", "the technique", "the reason")


class PlayScreen(MarkingScreen):
    HELP = """\
A string is a set of cells known to lie in one piece. Join cells and put up walls until only whole pieces \
are left. Any tiling wins. The arrows move the cursor; on hexagons, Home and End are the other two directions.

  >·<  the cursor      1 2 3  strings      F L P  finished pieces
  [ ]  where to look   │ ─    walls"""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint", tooltip="Hint: where to look, the technique, the reason, and then play it"),
        Binding("l", "list_steps", "List", show=False, tooltip="List every step that is open"),
        Binding(
            "d,exclamation_mark",
            "dead_end",
            "Dead end",
            key_display="d",
            tooltip="Dead end: keep the opposite of the supposition",
        ),
        Binding("c", "check", "Check", show=False, tooltip="Am I still right?"),
        Binding("g", "go_back", "Go back", show=False, tooltip="Go back to before the first wrong move"),
        Binding("n", "why_not", "Why not?", show=False, tooltip="Why not? Play out what is wrong with a move"),
        Binding("m", "areas", "Areas", show=False, tooltip="Measure each area and its remainder"),
        Binding("v", "ways", "Ways", show=False, tooltip="View the ways in which this string can still grow"),
        Binding("a", "auto", "Auto", show=False, tooltip="Play the trivial steps"),
        Binding("R", "review", "Review", show=False, tooltip="Review the game: deductions and guesses"),
        Binding("t", "watch", "Tutor's proof", show=False, tooltip="Step through the tutor's own proof"),
        Binding("e", "export", "Export", show=False, tooltip="Export the game, a picture or a worksheet"),
    ]

    def __init__(self, game: Game, slot: Slot | None = None) -> None:
        self.slot, self._turn = slot, Lock()
        super().__init__(title(game.puzzle) + f" ({game.puzzle.grade})" * bool(game.puzzle.grade), game)

    def begin(self, game: Game) -> None:
        super().begin(game)
        self._coach: Coach | None = None
        self.hint: Hint | None = None
        self.stage, self.insisting, self._credited = 0, False, any(state.tiling for state in game.states)

    def more_panes(self) -> Iterable[Widget]:
        yield Static(id="moves", markup=False)

    def on_mount(self) -> None:
        self.query_one("#moves").border_title = "Moves"
        self.draw()
        self.greet()

    def on_resize(self) -> None:
        if not self.hint:
            self.call_next(self.greet)

    def greet(self) -> None:
        puzzle, state = self.game.puzzle, self.game.state
        if state.tiling:
            self.say("Solved!", "Enter reviews your game, and t shows the tutor's proof.")
        else:
            slants = "Home and End are a hexagon's other two directions." * (puzzle.lattice is HEXAGONAL)
            opening = (
                ["h gives a hint, and c checks your marks."]
                if self.game.at > 2
                else [task(puzzle), *puzzle.remarks, CRIB, slants]
            )
            self.say("Your move", *notes_on(state.known), *opening, pictures=self.shapes())

    def draw(self) -> None:
        super().draw()
        moves = self.query_one("#moves", Static)
        moves.display = self.size.height >= 32 and not self.has_class("stacked")
        if moves.display:
            history, shown = self.game.so_far(), range(max(0, self.game.at - self.size.height // 4), self.game.at)
            moves.update("\n".join(f"{number + 1}. {printable(history.described(number))}" for number in shown))

    def changed(self) -> None:
        self.drop_task()
        self.hint, self.stage, self.insisting = None, 0, False
        if self.slot:
            self.tutor.progress.save(self.game, self.slot)
        super().changed()
        self.greet()
        if self.slot and self.game.state.tiling and not self._credited:
            self._credited = True
            self.consult(lambda coach, history: review(history, coach.lookout), self._credit)

    def _credit(self, judged: list[Judged]) -> None:
        self.tutor.progress.note(results(judged))
        self.say("Solved!", verdict_counts(judged), "Enter reviews your game, and t shows the tutor's proof.")

    def consult(self, question: Callable[["Coach", History], Answer], then: Callable[[Answer], None]) -> None:
        history, heuristic = self.game.so_far(), self.tutor.heuristic

        def work(report: Report) -> Answer:
            from tutor.coaching.coach import Coach

            with self._turn:
                if not self._coach or self._coach.puzzle is not history.puzzle:
                    self._coach = Coach(history.puzzle, heuristic)
                return question(self._coach.reporting(report), history)

        self.ask(work, then)

    def action_confirm(self) -> None:
        self.action_review() if self.game.state.tiling else super().action_confirm()

    def action_hint(self) -> None:
        if self.hint and self.stage < STAGES:
            self.show_hint(self.hint, self.stage + 1)
        elif self.hint:
            self.follow(self.hint)
        elif not self.task_in_hand:
            self.consult(lambda coach, history: coach.hint(history), lambda hint: self.show_hint(hint, 1))

    def show_hint(self, hint: Hint, stage: int) -> None:
        self.hint, self.stage, known = hint, stage, self.game.state.known
        self.lit = hint.focus[: 0 if hint.kind == "mistake" and stage < STAGES else 1 if stage == 1 else None]
        self.labels = {}
        self.hand.pick(None)
        self.draw()
        ways = ways_of(known, hint.step) if hint.step and hint.step.by == "ways" and stage == STAGES else []
        last = "h goes back to before it." if hint.kind == "mistake" else "h plays it." if hint.move else ""
        onward = f"h again gives {STAGE_NAMES[stage]}." if stage < STAGES and hint.kind != "solved" else last
        pictures = way_lines([way_picture(known, way) for way in ways], self.words_width)
        self.say(f"Hint: {STAGE_NAMES[stage - 1]}", hint.stages[stage - 1], onward, pictures=pictures)

    def follow(self, hint: Hint) -> None:
        if hint.back_to is not None:
            self.action_rewind(hint.back_to - self.game.at)
        elif move := hint.move:
            self.supposing = False
            self.attempt(lambda: move)

    def action_list_steps(self) -> None:
        def offer(hints: list[Hint]) -> None:
            self.greet()
            lines = [f"{hint.rule.replace('-', ' '):17}{hint.stages[0]}" for hint in hints]
            self.app.push_screen(
                Choice("Open steps, the easiest first", lines, lambda at: self.show_hint(hints[at], STAGES))
            )

        self.consult(lambda coach, history: coach.open_steps(history), offer)

    def action_dead_end(self) -> None:
        if self.insisting:
            self.attempt(lambda: Move("refute"))
        else:
            self.consult(
                lambda coach, history: (coach.sees_dead_end(history.states[-1]), coach.first_wrong_move(history)),
                self._judge_dead_end,
            )

    def _judge_dead_end(self, found: tuple[bool, int | None]) -> None:
        (seen, wrong), supposing = found, bool(self.game.state.supposed)
        if seen and supposing:
            self.attempt(lambda: Move("refute"))
        elif seen and wrong is None:
            self.say("No tiling", "This dead end rests on no supposition, so the board has no tiling.")
        elif seen:
            self.say(
                "A dead end", "Yes, and nothing is supposed, so one of your moves was wrong. g goes back to before it."
            )
        else:
            self.insisting = supposing and self.slot is not None
            self.say(
                "No dead end yet",
                "No rule shows a dead end here.",
                "d again keeps the opposite anyway." * self.insisting,
            )

    def action_check(self) -> None:
        def tell(wrong: int | None) -> None:
            if wrong is None:
                self.say(
                    "Still right",
                    "No mistake so far."
                    + " That says nothing about what you are supposing." * bool(self.game.state.supposed),
                )
            else:
                self.say(
                    "Not any more",
                    "One of your moves was wrong.",
                    "g goes back to before the first wrong one, and n shows why it fails.",
                )

        self.consult(lambda coach, history: coach.first_wrong_move(history), tell)

    def action_go_back(self) -> None:
        def go(wrong: int | None) -> None:
            if wrong is None:
                self.say("Still right", "There is no wrong move to go back to.")
                return
            undone = self.game.at - wrong
            self.action_rewind(-undone)
            self.say("Back on track", f"That took back {counted(undone, 'move')}. y would redo the wrong one.")

        self.consult(lambda coach, history: coach.first_wrong_move(history), go)

    def action_why_not(self) -> None:
        """About the first wrong move, or else the open supposition, or else the last move."""

        def refute(coach: "Coach", history: History) -> "Refutation | None":
            number = coach.first_wrong_move(history)
            if number is None:
                depth, number = len(history.states[-1].levels), len(history.moves) - 1
                number = max((n for n, state in enumerate(history.states) if len(state.levels) < depth), default=number)
            return coach.why_not(history, number) if number >= 0 else None

        def show(refutation: "Refutation | None") -> None:
            self.greet()
            if refutation is None:
                self.say(
                    "Why not?",
                    "Nothing refutes your move: a tiling agrees with it." if self.game.at else "Make a move first.",
                )
            else:
                self.app.push_screen(ProofScreen(self.game.puzzle, refutation_frames(*refutation)))

        self.consult(refute, show)

    def action_areas(self) -> None:
        known, puzzle = self.game.state.known, self.game.puzzle
        self.labels = {puzzle.cells[lowest(area)]: f"={size(area)}" for area in open_areas(known)}
        self.draw()
        self.say("Areas", *area_lines(known, puzzle.number[self.hand.cursor]))

    def action_ways(self) -> None:
        known, name = self.game.state.known, cell_name(self.hand.cursor)
        try:
            ways = ways_of(known, Step(0, "ways", "", "", (), (CONTRADICTION,), (name,)))
        except Flaw:
            self.say(f"Ways at {name}", "There are too many to list.")
            return
        ways.sort(key=lambda way: way.fate != "unexplained")
        still = sum(way.fate == "unexplained" for way in ways)
        count = f"{counted(len(ways), 'way')} to cover {name}, and {still} still open."
        self.say(
            f"Ways at {name}",
            count,
            pictures=way_lines([way_picture(known, way) for way in ways[:200]], self.words_width),
        )

    def action_auto(self) -> None:
        def play(move: Move | None) -> None:
            self.supposing = False
            self.attempt(lambda: move) if move else self.say(
                "Nothing trivial", "No only exit, pocket or just enough room is left to play."
            )

        self.consult(lambda coach, history: coach.trivial_move(history.states[-1]), play)

    def action_review(self) -> None:
        def show(judged: list[Judged]) -> None:
            self.greet()
            self.app.push_screen(ReviewScreen(self.game.so_far(), judged))

        self.consult(lambda coach, history: review(history, coach.lookout), show)

    def action_watch(self) -> None:
        self.app.push_screen(ProofScreen(self.game.puzzle))

    def action_export(self) -> None:
        export_game(self, Game(self.game.puzzle, self.game.moves, self.game.at, self.game.state.given))
