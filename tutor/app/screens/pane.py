"""A board with its tray, beside a pane of words. A board too wide for that stands above them."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, ScrollableContainer, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Footer, Static

from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.board_view import BESIDE, BoardView
from tutor.drawing.backends.panels import shape_lines, tray_text
from tutor.drawing.positions import TrayPiece
from tutor.drawing.scene import Scene
from tutor.puzzle.pool import Pool

NARROWEST_BOARD_PANE = 26
SHOWN_SUPPOSITIONS = 3


class PaneScreen(TutorScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "pagedown,full_stop",
            "scroll_words(1)",
            "Scroll",
            show=False,
            tooltip="Scroll the words: PgDn and PgUp, or . and ,",
        ),
        Binding("F", "full_text", "Full text", show=False, tooltip="Switch between captions and the full text"),
        Binding("pageup,comma", "scroll_words(-1)", show=False),
    ]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.board = heading, BoardView()
        self.pane_width, self.words_width, self.shapes_shown = NARROWEST_BOARD_PANE, 40, False

    def compose(self) -> ComposeResult:
        yield Static(self.heading, classes="title", markup=False)
        with Container(id="panes"):
            with Vertical(id="board-pane"):
                yield ScrollableContainer(self.board, id="board", can_focus=False)
                yield Static(id="tray")
            with Vertical(id="side"):
                yield Static(id="supposing", markup=False)
                yield VerticalScroll(Static(id="words", markup=False), id="words-pane", can_focus=False)
                yield from self.more_panes()
        yield Footer(compact=True, show_command_palette=False)

    def more_panes(self) -> Iterable[Widget]:
        return ()

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def show_board(self, scene: Scene) -> None:
        self.board.show(scene)
        width = max(self.board.extent[0] + 3, NARROWEST_BOARD_PANE, min(56, self.size.width - 54))
        stacked = width > self.size.width - BESIDE + 3
        self.set_class(stacked, "stacked")
        self.query_one("#board-pane").styles.width = "100%" if stacked else width
        self.pane_width = self.size.width if stacked else width
        self.words_width = self.size.width - (0 if stacked else width) - 4

    def show_tray(self, pool: Pool, tray: tuple[TrayPiece, ...], held: str | None = None) -> None:
        """The pieces' shapes are shown too, if there is room for them."""
        shapes = shape_lines(pool, tray, self.pane_width - 2)
        self.shapes_shown = fits = (
            not self.has_class("stacked") and self.board.extent[1] + len(shapes) + 5 <= self.size.height
        )
        self.show_below(Text("\n").join([*shapes[: len(shapes) * fits], tray_text(tray, held)]))

    def show_below(self, text: Text) -> None:
        self._update("#tray", text)

    def show_suppositions(self, lines: list[str]) -> None:
        pane, shown = self.query_one("#supposing", Static), max(SHOWN_SUPPOSITIONS, self.size.height // 6)
        pane.display = bool(lines)
        pane.border_title = f"Supposing, inside {len(lines) - shown} more" if len(lines) > shown else "Supposing"
        self._update("#supposing", Text("\n".join(lines[-shown:])))

    def say(self, heading: str, *paragraphs: str | Text, pictures: Iterable[Text] = ()) -> None:
        pane = self.query_one("#words-pane")
        pane.border_title = Text(heading)
        words = Text("\n\n").join(Text(part) if isinstance(part, str) else part for part in paragraphs if part)
        self._update("#words", Text("\n").join([words, *pictures]))
        pane.scroll_home(animate=False)

    def show_status(self, text: str) -> None:
        self.say("", text)

    def action_full_text(self) -> None:
        self.tutor.full_text = not self.tutor.full_text
        self.retell()

    def retell(self) -> None:
        self.draw()

    def action_scroll_words(self, pages: int) -> None:
        pane = self.query_one("#words-pane")
        pane.scroll_relative(y=pages * max(1, pane.size.height - 1), animate=False)

    def _update(self, name: str, text: Text) -> None:
        widget = self.query_one(name, Static)
        if widget.content != text:
            widget.update(text)
