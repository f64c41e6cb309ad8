"""Solving with a coach. It turns keys into calls on a sitting, and shows its answers."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from tutor.app.screens.exporting import export_game
from tutor.app.screens.marking import MarkingScreen
from tutor.app.widgets.dialogs import Choice
from tutor.bits import lowest, size
from tutor.coaching.hints import STAGES, Hint
from tutor.coaching.verdicts import Judged, verdict_counts
from tutor.english import counted, printable
from tutor.geometry.lattice import HEXAGONAL, cell_name
from tutor.proof.knowledge import Flaw
from tutor.proof.model import CONTRADICTION, Step, technique
from tutor.proof.names import stated
from tutor.proof.ways import ways_of
from tutor.render.frames import hint_frame
from tutor.render.panels import way_lines
from tutor.render.positions import notes_on
from tutor.render.tallies import area_lines, open_areas
from tutor.render.way_pictures import way_picture
from tutor.sitting.puzzle import Notice, Sitting

if TYPE_CHECKING:
    from tutor.coaching.refutation import Refutation

CRIB = (
    "Drag, or press j and an arrow, to join cells. Click an edge, or press w and an arrow, for a wall. h gives a hint."
)
STAGE_NAMES = ("where to look", "the technique", "the reason")
MISTAKE_NAMES = ("a wrong move", "more about it", "what to take back")
NOTICES: dict[Notice, tuple[str, ...]] = {
    "refused": ("Not possible", "{detail}"),
    "no tiling": ("No {tiling}", "This dead end rests on no supposition, so the board has no {tiling}."),
    "dead by mistake": ("A dead end", "Yes, and nothing is supposed, so a move was wrong. g goes back to before it."),
    "no dead end": ("No dead end yet", "No rule shows a dead end here."),
    "may insist": ("No dead end yet", "No rule shows a dead end here.", "d again keeps the opposite anyway."),
    "right": ("Still right", "No mistake so far.", "{caveat}"),
    "wrong": (
        "Not any more",
        "One of your moves was wrong.",
        "g goes back to before the first, and n shows why it fails.",
    ),
    "went back": ("Back on track", "That took back {detail}. y would redo the wrong one."),
    "not trivial": ("Nothing trivial", "No only exit, pocket or just enough room is left to play."),
}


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
        super().__init__(puzzle.heading + f" ({puzzle.grade})" * bool(puzzle.grade), sitting)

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
        puzzle, state = self.game.puzzle, self.game.state
        if state.tiling:
            counts = verdict_counts(self.sitting.judged) * bool(self.sitting.judged)
            self.say(
                "Solved!", counts, "N gives your next puzzle. Enter reviews this game, and t shows the tutor's proof."
            )
        else:
            slants = "9 and 1 are a hexagon's other two directions." * (puzzle.lattice is HEXAGONAL)
            opening = (
                ["h gives a hint, and c checks your marks."]
                if self.game.at > 2
                else [puzzle.task, *puzzle.remarks, CRIB, slants]
            )
            self.say("Your move", *notes_on(state.known), *opening, pictures=self.shapes())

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
        sitting, nouns, self.pictured = self.sitting, self.game.puzzle.game.nouns._asdict(), None
        if sitting.hint and not sitting.notice:
            self._show_hint(sitting.hint, sitting.stage)
            return
        self.draw()
        if sitting.notice:
            caveat = "That says nothing about what you are supposing." * bool(self.game.state.supposed)
            self.say(*(part.format(detail=sitting.detail, caveat=caveat, **nouns) for part in NOTICES[sitting.notice]))
        else:
            self.greet()

    def action_confirm(self) -> None:
        self.action_review() if self.game.state.tiling else super().action_confirm()

    def action_hint(self) -> None:
        if self.sitting.hint or not self.task_in_hand:
            self.sitting.next_hint()

    def _show_hint(self, hint: Hint, stage: int) -> None:
        known = self.game.state.known
        self.lit = hint.focus[: 0 if hint.kind == "mistake" and stage < STAGES else 1 if stage == 1 else None]
        step, text = hint.step if stage == STAGES else None, hint.stages[stage - 1]
        self.labels, self.pictured = {}, None
        if step and hint.caption and not self.tutor.full_text:
            self.pictured, text = (known, step), hint.caption
        self.hand.pick(None)
        self.draw()
        last = "h plays it." if hint.move else "h goes back to before it." * (hint.kind == "mistake")
        names = MISTAKE_NAMES if hint.kind == "mistake" else STAGE_NAMES
        onward = f"h again gives {names[stage]}." if stage < STAGES and hint.kind != "solved" else last
        pictures = way_lines(hint_frame(known, step).ways if step else [], self.words_width)
        self.say(
            f"Hint: {names[stage - 1]}",
            text,
            onward,
            pictures=pictures,
        )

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
        agrees = self.game.puzzle.game.phrase("Nothing refutes your move: a {tiling} agrees with it.")

        def show(refutation: "Refutation | None") -> None:
            if refutation and not refutation.steps:
                move = f"Your move says that {stated(refutation.fact, self.game.puzzle)}."
                self.say("Why not?", f"{move} {refutation.idea}", "h says how to go on.")
            elif refutation:
                self.greet()
                self.tutor.open_refutation(refutation)
            else:
                self.say("Why not?", agrees if self.game.at else "Make a move first.")

        self.sitting.why_not(show)

    def action_areas(self) -> None:
        known, puzzle = self.game.state.known, self.game.puzzle
        self.pictured = None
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
        self.sitting.play_trivial_steps()

    def action_review(self) -> None:
        def show(judged: list[Judged]) -> None:
            self.greet()
            self.tutor.open_review(self.game.so_far(), judged)

        self.sitting.review(show)

    def action_watch(self) -> None:
        self.tutor.open(self.game.puzzle, watch=True)

    def action_export(self) -> None:
        export_game(self, self.game)
