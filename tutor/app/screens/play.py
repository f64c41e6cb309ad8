"""Solving with a coach. It turns keys into calls on a sitting, and shows its answers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from tutor.app.screens.exporting import export_game
from tutor.app.screens.marking import MarkingScreen
from tutor.app.widgets.dialogs import Choice
from tutor.documents.transcript import beside_lines
from tutor.drawing.backends.panels import way_lines
from tutor.proof.model import technique
from tutor.puzzle.lattice import cell_name
from tutor.story.tallies import area_lines, open_areas
from tutor.support.bits import lowest, size
from tutor.support.english import printable
from tutor.teaching import sitting_words as words
from tutor.teaching.hints import STAGES, Hint
from tutor.teaching.sitting import Sitting
from tutor.teaching.verdicts import Judged

if TYPE_CHECKING:
    from tutor.teaching.refutation import Refutation


class PlayScreen(MarkingScreen):
    HELP = """\
A string is a set of cells known to lie in one piece. Join cells and put up walls until only whole pieces \
are left. Any tiling wins. The arrows move the cursor; on hexagons, 9 and 1 are the other two directions.

  >·<  the cursor      1 2 3  strings      F L P  which piece it is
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
        Binding("g", "check(True)", "Go back", show=False, tooltip="Go back to before the first wrong move"),
        Binding("n", "why_not", "Why not?", show=False, tooltip="Why not? Play out what is wrong with a move"),
        Binding("m", "areas", "Areas", show=False, tooltip="Measure each area and its remainder"),
        Binding("v", "ways", "Ways", show=False, tooltip="View the ways in which this string can still grow"),
        Binding("a", "auto", "Auto", show=False, tooltip="Play the trivial steps"),
        Binding("R", "review", "Review", show=False, tooltip="Review the game: deductions and guesses"),
        Binding("N", "app.next_puzzle", "Next puzzle", show=False, tooltip="Go to the next puzzle at your level"),
        Binding("t", "watch", "Tutor's proof", show=False, tooltip="Step through the tutor's own proof"),
        Binding("e", "export", "Export", show=False, tooltip="Export the game, a picture or a worksheet"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        puzzle, sitting.front = sitting.game.puzzle, self
        super().__init__(puzzle.heading + (f" ({puzzle.grade})" if puzzle.grade else ""), sitting)

    def more_panes(self) -> Iterable[Widget]:
        yield Static(id="moves", markup=False)

    def on_mount(self) -> None:
        self.query_one("#moves").border_title = "Moves"
        self.draw()
        self.greet()

    def on_resize(self) -> None:
        if not self.sitting.hint:
            self.call_next(self.greet)

    def greet(self) -> None:
        heading, paragraphs, *_ = words.greeting(self.sitting)
        self.say(heading, *paragraphs, pictures=[] if self.game.state.tiling else self.shapes())

    def tell(self, said: words.Said) -> None:
        more = beside_lines(said.frame, self.words_width) if said.frame else []
        self.say(said.heading, *said.paragraphs, pictures=[*way_lines(list(said.ways), self.words_width), *more])

    def draw(self) -> None:
        super().draw()
        moves = self.query_one("#moves", Static)
        moves.display = self.size.height >= 32 and not self.has_class("stacked")
        if moves.display:
            history, shown = self.game.so_far(), range(max(0, self.game.at - self.size.height // 4), self.game.at)
            moves.update("\n".join(f"{number + 1}. {printable(history.described(number))}" for number in shown))

    def moved(self) -> None:
        self.drop_task()
        self.clear_marks()
        self.draw()
        self.greet()

    def answered(self) -> None:
        sitting, self.pictured = self.sitting, None
        if sitting.hint and not sitting.notice:
            self._show_hint(sitting.hint, sitting.stage)
            return
        self.draw()
        self.tell(words.notice(sitting)) if sitting.notice else self.greet()

    def action_confirm(self) -> None:
        self.action_review() if self.game.state.tiling else super().action_confirm()

    def action_hint(self) -> None:
        if self.sitting.hint or not self.task_in_hand:
            self.sitting.next_hint()

    def _show_hint(self, hint: Hint, stage: int) -> None:
        known, full = self.game.state.known, self.tutor.full_text
        is_withheld = stage < STAGES if hint.kind == "mistake" else hint.is_in_lesson and stage == 1
        self.lit = hint.focus[: 0 if is_withheld else 1 if stage == 1 + hint.is_in_lesson else None]
        self.labels = {}
        self.pictured = (known, hint.step) if hint.step and hint.caption and stage == STAGES and not full else None
        self.hand.pick(None)
        self.draw()
        self.tell(words.hint_stage(hint, stage, known, full))

    def retell(self) -> None:
        self.answered()

    def action_list_steps(self) -> None:
        def offer(hints: list[Hint]) -> None:
            self.greet()
            lines = [f"{technique(hint.rule):17}{hint.stages[0]}" for hint in hints]
            give = self.sitting.give_hint
            self.app.push_screen(Choice("Open steps, the easiest first", lines, lambda at: give(hints[at], STAGES)))

        self.sitting.open_steps(offer)

    def action_dead_end(self) -> None:
        self.sitting.claim_dead_end(self.hand.piece.name if self.hand.piece else cell_name(self.hand.cursor))

    def action_check(self, going_back: bool = False) -> None:
        self.sitting.check(going_back)

    def action_why_not(self) -> None:
        def show(refutation: "Refutation | None") -> None:
            if refutation and refutation.steps:
                self.greet()
                self.tutor.open_refutation(refutation)
            else:
                self.tell(words.why_not(self.game, refutation))

        self.sitting.why_not(show)

    def action_areas(self) -> None:
        known, puzzle = self.game.state.known, self.game.puzzle
        self.pictured = None
        self.labels = {puzzle.cells[lowest(area)]: f"={size(area)}" for area in open_areas(known)}
        self.draw()
        self.say("Areas", *area_lines(known, puzzle.number[self.hand.cursor]))

    def action_ways(self) -> None:
        self.tell(words.ways_at(self.game.state.known, cell_name(self.hand.cursor)))

    def action_auto(self) -> None:
        self.sitting.play_trivial_steps()

    def action_review(self) -> None:
        def show(judged: list[Judged]) -> None:
            self.greet()
            self.tutor.open_review(self.sitting, judged)

        self.sitting.review(show)

    def action_watch(self) -> None:
        self.tutor.open(self.game.puzzle, watch=True)

    def action_export(self) -> None:
        export_game(self, self.game)
