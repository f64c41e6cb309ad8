"""A board that fills its pane, with its tray and a pane of words."""

from collections.abc import Callable, Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Container, Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import Footer, Static

from tutor.app.layout import Layout, arranged
from tutor.app.screens.base import TutorScreen
from tutor.app.themes import inks_of
from tutor.app.widgets.board_view import BoardView
from tutor.app.widgets.lines import Lines
from tutor.drawing.backends.terminal.panels import MOST_SKETCHES, Block, Room, tray_lines, tray_text
from tutor.drawing.backends.terminal.stencils import Scale
from tutor.drawing.positions import TrayPiece
from tutor.drawing.scene import Scene
from tutor.puzzle.pool import Pool

SHOWN_SUPPOSITIONS = 3
BARS = 2  # lines, for the title and the footer
FRAME = 4  # columns, for a pane's border, its padding and its scroll bar
LIST_WIDTH, FEWEST_LISTED = 44, 4

Pictures = Callable[[Room], Block]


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
    TRAY_SHARE = 4  # Beside the board, the tray has at most one line in so many.

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading, self.board = heading, BoardView()
        self.words, self.gallery = Static(id="words", markup=False), Lines("gallery")
        self.words_pane = VerticalScroll(self.words, self.gallery, id="words-pane", can_focus=False)
        self.trays = Lines("tray-below"), Lines("tray-beside")
        self.shares = Layout(Scale(2, 4), False, 0, 0)
        self._supposing = Static(id="supposing", markup=False)
        self._said: tuple[Text, Pictures | None] = Text(), None
        self._supposed_lines = 0

    def compose(self) -> ComposeResult:
        yield Static(self.heading, classes="title", markup=False)
        with Container(id="panes"):
            yield Vertical(self.board, Center(self.trays[0]), id="board-pane")
            with Container(id="side"):
                yield Vertical(self._supposing, self.words_pane, Center(self.trays[1]), id="reading")
                yield from self.more_panes()
        yield Footer(compact=True, show_command_palette=False)

    def more_panes(self) -> Iterable[Widget]:
        """At most one, which is a list."""
        return ()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.draw()
        self._show_said()

    def draw(self) -> None:
        raise NotImplementedError

    def show_board(self, scene: Scene) -> None:
        shares = arranged(scene, self.app.size.width, self.app.size.height - BARS)
        if shares != self.shares:
            self.shares, pane = shares, self.query_one("#board-pane")
            self.set_class(shares.is_stacked, "stacked")
            pane.styles.width, pane.styles.height = shares.width, shares.height
        self.board.show(scene, shares.scale)

    @property
    def side(self) -> tuple[int, int]:
        """The columns and lines that the board leaves."""
        width, height = self.app.size.width, self.app.size.height - BARS
        return (width, height - self.shares.height) if self.shares.is_stacked else (width - self.shares.width, height)

    def list_size(self) -> tuple[int, int]:
        """The columns beside the words, and the lines under them, that the screen's list takes."""
        return 0, 0

    def share_with_list(self, widget: Widget, lines: int, least: int = FEWEST_LISTED) -> tuple[int, int]:
        """It is hidden, rather than have fewer than the `least` lines."""
        width, height = self.side
        if self.shares.is_stacked:
            widget.display = width >= 2 * LIST_WIDTH
            widget.styles.width, widget.styles.height = LIST_WIDTH, height
            return LIST_WIDTH if widget.display else 0, 0
        widget.display = lines >= least
        widget.styles.width, widget.styles.height = width, lines
        return 0, lines if widget.display else 0

    def show_tray(self, pool: Pool, tray: tuple[TrayPiece, ...], held: str | None = None) -> None:
        """As large as it can be without the board's cells shrinking. Failing that, just the pieces' names."""
        (width, height), spare = self.side, self.shares.height - len(self.board.drawn.lines)
        width -= self.list_size()[0]
        places = (0, self.shares.width - 2, spare), (1, width - 2, height // self.TRAY_SHARE)
        for is_large in (True, False) if len(tray) <= MOST_SKETCHES else ():
            for place, columns, lines in places:
                if len(drawn := tray_lines(pool, tray, held, columns, is_large)) <= lines:
                    self._show_in_tray(place, drawn)
                    return
        self.show_below([tray_text(tray, held)])

    def show_below(self, lines: Block) -> None:
        """Under the board, or else under the words."""
        spare = self.shares.height - len(self.board.drawn.lines)
        for place, width in enumerate((self.shares.width, self.side[0] - self.list_size()[0])):
            wrapped = [part for line in lines for part in line.wrap(self.app.console, width - 2)]
            if place or len(wrapped) <= spare:
                self._show_in_tray(place, wrapped[: self.side[1] // 2 if place else None])
                return

    def _show_in_tray(self, place: int, lines: Block) -> None:
        self.trays[place].show(lines)
        self.trays[1 - place].show([])

    def show_suppositions(self, lines: list[str]) -> None:
        pane, shown = self._supposing, max(SHOWN_SUPPOSITIONS, self.side[1] // 8)
        pane.display, self._supposed_lines = bool(lines), len(lines[-shown:]) + bool(lines)
        pane.border_title = f"Supposing, inside {len(lines) - shown} more" if len(lines) > shown else "Supposing"
        _update(pane, Text("\n".join(lines[-shown:])))

    def say(self, heading: str, *paragraphs: str | Text, pictures: Pictures | None = None) -> None:
        self.words_pane.border_title = Text(heading)
        words = Text("\n\n").join(Text(part) if isinstance(part, str) else part for part in paragraphs if part)
        self._said = words, pictures
        self._show_said()
        self.words_pane.scroll_home(animate=False)

    @property
    def room(self) -> Room:
        """Inside the pane of words."""
        (width, height), (columns, lines) = self.side, self.list_size()
        height -= lines + len(self.trays[1].lines) + self._supposed_lines + 2
        return Room(max(1, width - columns - FRAME), height, inks_of(self.app))

    def _show_said(self) -> None:
        (words, pictures), room = self._said, self.room
        _update(self.words, words)
        left = room.height - len(words.wrap(self.app.console, room.width)) if pictures else 0
        self.gallery.show(pictures(room._replace(height=left)) if pictures else [])

    def show_status(self, text: str) -> None:
        self.say("", text)

    def action_full_text(self) -> None:
        self.tutor.full_text = not self.tutor.full_text
        self.retell()

    def retell(self) -> None:
        self.draw()

    def action_scroll_words(self, pages: int) -> None:
        self.words_pane.scroll_relative(y=pages * max(1, self.words_pane.size.height - 1), animate=False)


def _update(widget: Static, text: Text) -> None:
    if widget.content != text:
        widget.update(text)
