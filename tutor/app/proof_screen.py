"""Steps through a proof."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, ScrollableContainer, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from tutor.app.board_view import BESIDE, BoardView
from tutor.app.engine import Engine, Explanation
from tutor.app.outline import Outline
from tutor.english import printable, sentence
from tutor.errors import InputError
from tutor.geometry.puzzle import Puzzle
from tutor.native.notice import NOTICE
from tutor.proof.model import Proof, Step
from tutor.render.frames import Frame
from tutor.render.panels import tray_text, way_lines
from tutor.render.scene import placed_scene
from tutor.render.summary import title

SHOWN_SUPPOSITIONS = 3
NARROWEST_BOARD_PANE = 26


class ProofScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter,n", "step(1)", "Next", key_display="→"),
        Binding("left,backspace,p", "step(-1)", "Back", key_display="←"),
        Binding("down", "over(1)", "Over", key_display="↓"),
        Binding("up", "over(-1)", show=False),
        Binding("o", "out", "Out"),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        Binding("pagedown", "scroll_reason(1)", show=False),
        Binding("pageup", "scroll_reason(-1)", show=False),
        Binding("shift+right", "scroll_board(8, 0)", show=False),
        Binding("shift+left", "scroll_board(-8, 0)", show=False),
        Binding("shift+down", "scroll_board(0, 4)", show=False),
        Binding("shift+up", "scroll_board(0, -4)", show=False),
        Binding("escape", "app.pop_screen", "Library"),
    ]

    def __init__(self, subject: Puzzle | Proof, engine: Engine) -> None:
        super().__init__()
        self.puzzle = subject.puzzle if isinstance(subject, Proof) else subject
        self.engine, self.work = engine, engine.open(subject)
        self.frames: list[Frame] = []
        self.at = self.step_count = 0

    @property
    def frame(self) -> Frame:
        return self.frames[self.at]

    def compose(self) -> ComposeResult:
        yield Static(title(self.puzzle), classes="title", markup=False)
        with Container(id="panes"):
            with Vertical(id="board-pane"):
                with ScrollableContainer(id="board", can_focus=False):
                    yield BoardView()
                yield Static(id="tray")
            with Vertical(id="side"):
                yield Static(id="supposing", markup=False)
                with VerticalScroll(id="reason-pane", can_focus=False):
                    yield Static(id="reason", markup=False)
                yield Outline()
        yield Footer()

    def on_mount(self) -> None:
        self.query_one("#supposing").border_title = "Supposing"
        self.query_one(Outline).border_title = "Outline"
        self._poller = self.set_interval(0.05, self._poll)
        self._draw()

    def on_unmount(self) -> None:
        self.work.cancel()

    def on_resize(self) -> None:
        self._draw()

    def on_tree_node_selected(self, event: Outline.NodeSelected[Step]) -> None:
        self.action_jump(next(at for at, frame in enumerate(self.frames) if frame.step is event.node.data))

    def action_jump(self, at: int) -> None:
        if self.frames:
            self.at = at % len(self.frames)
            self._draw()
            self.query_one("#reason-pane").scroll_home(animate=False)
            self.query_one(Outline).follow(self.frame)

    def action_step(self, direction: int) -> None:
        self._first_of(self._ahead(direction))

    def action_over(self, direction: int) -> None:
        """A supposition counts as one step: from its opening to its closing, or back."""
        if (
            self.frames
            and self.frame.step
            and self.frame.step.suppose
            and (self.frame.kind == "step") == (direction > 0)
        ):
            self._first_of(at for at in self._ahead(direction) if self.frames[at].step is self.frame.step)
        else:
            self.action_step(direction)

    def action_out(self) -> None:
        if self.frames and self.frame.supposing:
            self._first_of(at for at in self._ahead(1) if self.frames[at].step is self.frame.supposing[-1])

    def action_scroll_reason(self, pages: int) -> None:
        pane = self.query_one("#reason-pane")
        pane.scroll_relative(y=pages * max(1, pane.size.height - 1), animate=False)

    def action_scroll_board(self, right: int, down: int) -> None:
        self.query_one("#board").scroll_relative(right, down, animate=False)

    def _ahead(self, direction: int) -> range:
        return range(self.at + direction, len(self.frames) if direction > 0 else -1, direction)

    def _first_of(self, places: Iterable[int]) -> None:
        at = next(iter(places), None)
        if at is not None:
            self.action_jump(at)

    def _poll(self) -> None:
        result, reason = self.work.result, self.query_one("#reason", Static)
        if result is None:
            reason.update(NOTICE if self.engine.compiling else f"{self.work.status}…")
            return
        self._poller.stop()
        if isinstance(result, Explanation):
            self.frames, self.step_count = result.frames, len(list(result.proof.walk()))
            self.query_one(Outline).load(result.proof)
            self.action_jump(0)
        elif isinstance(result, InputError):
            reason.update(f"{sentence(printable(str(result)))}. Press Esc for the library.")
        else:
            raise result

    def _draw(self) -> None:
        board = self.query_one(BoardView)
        board.show(self.frame.scene if self.frames else placed_scene(self.puzzle))
        pane_width = max(board.extent[0] + 3, NARROWEST_BOARD_PANE)
        stacked = pane_width > self.size.width - BESIDE + 3
        self.set_class(stacked, "stacked")
        self.query_one("#board-pane").styles.width = "100%" if stacked else pane_width
        supposing = self.query_one("#supposing", Static)
        supposing.display = bool(self.frames and self.frame.supposing)
        if not self.frames:
            return
        lines = self.frame.supposed
        shown = max(SHOWN_SUPPOSITIONS, self.size.height // 6)
        outer = [line.split(".")[0] for line in lines[:-shown]]
        supposing.border_title = f"Supposing, inside {', '.join(outer)}" if outer else "Supposing"
        supposing.update("\n".join(lines[-shown:]))
        self.query_one("#tray", Static).update(tray_text(self.frame.tray))
        self._draw_reason(self.size.width - (0 if stacked else pane_width) - 4)

    def _draw_reason(self, width: int) -> None:
        frame, pane = self.frame, self.query_one("#reason-pane")
        pane.border_title = Text(frame.heading)
        pane.border_subtitle = f"of {self.step_count:,} steps" if frame.step else ""
        asides = [*self.puzzle.remarks, "Press → to begin, or ? for help."] if frame.kind == "start" else frame.notes
        lines = [Text(frame.text), *way_lines(frame.ways, width), *(Text(f"\n{aside}", "italic") for aside in asides)]
        self.query_one("#reason", Static).update(Text("\n").join(lines))
