"""A list on the left, and a preview of the chosen line on the right."""

from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.board_view import BoardView
from tutor.drawing.scene import Scene


class Entry(NamedTuple):
    """One with nothing to open is a heading."""

    line: str
    about: str = ""
    open: Callable[[], object] | None = None
    scene: Callable[[], Scene] | None = None
    subject: object = None


class MenuScreen(TutorScreen):
    HEADING = ""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Entry] = []

    def compose(self) -> ComposeResult:
        yield Static(self.HEADING, classes="title", markup=False)
        with Horizontal():
            yield OptionList()
            yield VerticalScroll(Static(id="about", markup=False), BoardView(), id="preview", can_focus=False)
        yield Footer(compact=True)

    def entries(self) -> list[Entry]:
        raise NotImplementedError

    @property
    def entry(self) -> Entry:
        return self.shown[self.query_one(OptionList).highlighted or 0]

    def resume_at(self, entries: list[Entry]) -> int | None:
        """The line to come back to, if not the one that was left."""
        return None

    def on_screen_resume(self) -> None:
        entries = self.entries()
        self.fill(entries, self.resume_at(entries))

    def fill(self, entries: list[Entry], at: int | None) -> None:
        menu, self.shown = self.query_one(OptionList), entries
        at = menu.highlighted if at is None else at
        menu.set_options(
            Option(Text(line, "" if opens else "bold"), disabled=not opens) for line, _, opens, *_ in self.shown
        )
        usable = [number for number, entry in enumerate(self.shown) if entry.open]
        menu.highlighted = min(usable, key=lambda number: abs(number - (at or 0)), default=None)
        self.on_option_list_option_highlighted()

    def show_status(self, text: str) -> None:
        self.query_one("#about", Static).update(text)

    def on_option_list_option_highlighted(self) -> None:
        board = self.query_one(BoardView)
        board.display = bool(self.shown and self.entry.scene)
        if self.shown:
            self.query_one("#about", Static).update(self.entry.about)
            if self.entry.scene:
                board.show(self.entry.scene())

    def on_option_list_option_selected(self) -> None:
        if self.entry.open:
            self.app.call_later(self.entry.open)
