"""Solving with a coach. It turns keys into calls on a sitting, and shows its answers."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from tutor.app.screens.exporting import export_game
from tutor.app.screens.marking import MarkingScreen
from tutor.app.screens.pane import Pictures
from tutor.app.widgets.dialogs import Choice
from tutor.documents.text_panels import beside_lines, panel_lines
from tutor.drawing.backends.terminal.panels import Block, Room, way_lines
from tutor.proof.model import technique
from tutor.puzzle.lattice import cell_name
from tutor.story.tallies import area_lines, open_areas
from tutor.support.bits import lowest, size
from tutor.support.english import printable
from tutor.teaching import sitting_words as words
from tutor.teaching.hints import STAGES, Hint
from tutor.teaching.sitting import Sitting

if TYPE_CHECKING:
    from tutor.teaching.refutation import Refutation


FEWEST_MOVES_SHOWN = 6  # lines, with their frame


class PlayScreen(MarkingScreen):
    HELP = """\
A string is a set of cells known to lie in one piece. Join cells and put up walls until only whole pieces \
are left. Any tiling wins. The arrows move the cursor; on hexagons, 9 and 1 are the other two directions."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint", tooltip="Hint: where to look, the technique, the reason, and then play it"),
        Binding("H", "idea", "Idea", tooltip="Play the routine, and hint at the next idea"),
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
        Binding("a", "auto", "Auto", show=False, tooltip="Play the routine moves"),
        Binding("R", "review", "Review", show=False, tooltip="Review the game: deductions and guesses"),
        Binding("N", "app.next_puzzle", "Next puzzle", show=False, tooltip="Go to the next puzzle at your level"),
        Binding("t", "watch", "Tutor's proof", show=False, tooltip="Step through the tutor's own proof"),
        Binding("e", "export", "Export", show=False, tooltip="Export the game, a picture or a worksheet"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        puzzle, sitting.front = sitting.game.puzzle, self
        super().__init__(puzzle.heading + (f" ({puzzle.grade})" if puzzle.grade else ""), sitting)
        self.moves, self._has_pictures = Static(id="moves", markup=False), False

    def more_panes(self) -> Iterable[Widget]:
        yield self.moves

    def list_size(self) -> tuple[int, int]:
        """The moves give way to pictures."""
        if self._has_pictures and self.shares.is_stacked:
            self.moves.display = False
            return 0, 0
        return self.share_with_list(self.moves, 0 if self._has_pictures else self.side[1] // 5, FEWEST_MOVES_SHOWN)

    def on_mount(self) -> None:
        self.moves.border_title = "Moves"
        self.draw()
        self.greet()

    def greet(self) -> None:
        heading, paragraphs, *_ = words.greeting(self.sitting)
        self.say(heading, *paragraphs, pictures=None if self.game.state.tiling else self.shapes)

    def tell(self, said: words.Said) -> None:
        def pictures(room: Room) -> Block:
            more = beside_lines(said.frame, room) if said.frame else []
            return [*way_lines(said.ways, room), *panel_lines(list(said.panels), room), *more]

        self.say(said.heading, *said.paragraphs, pictures=pictures if said.ways or said.frame or said.panels else None)

    def say(self, heading: str, *paragraphs: str | Text, pictures: Pictures | None = None) -> None:
        self._has_pictures = pictures not in (None, self.shapes)
        super().say(heading, *paragraphs, pictures=pictures)

    def draw(self) -> None:
        super().draw()
        lines = (self.side[1] if self.shares.is_stacked else self.side[1] // 5) - 2
        history, shown = self.game.so_far(), range(max(0, self.game.at - lines), self.game.at)
        listed = "\n".join(f"{number + 1}. {printable(history.described(number))}" for number in shown)
        if self.moves.content != listed:
            self.moves.update(listed, layout=False)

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
        if sitting.notice in ("no tiling", "dead by mistake"):
            self.pictured = sitting.dead_end
        self.draw()
        self.tell(words.notice(sitting, self.tutor.full_text)) if sitting.notice else self.greet()

    def action_confirm(self) -> None:
        self.action_review() if self.game.state.tiling else super().action_confirm()

    def action_hint(self) -> None:
        if self.sitting.hint or not self.task_in_hand:
            self.sitting.next_hint()

    def action_idea(self) -> None:
        if not self.task_in_hand:
            self.sitting.next_idea()

    def _show_hint(self, hint: Hint, stage: int) -> None:
        known, full = self.game.state.known, self.tutor.full_text
        is_withheld = stage < STAGES if hint.kind == "mistake" else hint.is_in_lesson and stage == 1
        self.lit = hint.focus[: 0 if is_withheld else 1 if stage == 1 + hint.is_in_lesson else None]
        self.areas = {}
        self.pictured = (known, hint.step) if hint.step and hint.caption and stage == STAGES and not full else None
        self.hand.pick(None)
        self.draw()
        self.tell(words.hint_stage(hint, stage, known, full))

    def retell(self) -> None:
        self.answered()

    def action_list_steps(self) -> None:
        def offer(hints: list[Hint]) -> None:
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
                self.tutor.open_refutation(refutation)
            else:
                self.tell(words.why_not(self.game, refutation))

        self.sitting.why_not(show)

    def action_areas(self) -> None:
        known, puzzle = self.game.state.known, self.game.puzzle
        self.pictured = None
        self.areas = {puzzle.cells[lowest(area)]: size(area) for area in open_areas(known)}
        self.draw()
        self.say("Areas", *area_lines(known, puzzle.number[self.hand.cursor]))

    def action_ways(self) -> None:
        self.tell(words.ways_at(self.game.state.known, cell_name(self.hand.cursor)))

    def action_auto(self) -> None:
        self.sitting.play_routine()

    def action_review(self) -> None:
        self.sitting.review(partial(self.tutor.open_review, self.sitting))

    def action_watch(self) -> None:
        self.tutor.open(self.game.puzzle, watch=True)

    def action_export(self) -> None:
        export_game(self, self.game)
