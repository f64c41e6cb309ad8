"""A list on the left, and a preview of the chosen line on the right."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from tutor.app.screens.base import TutorScreen
from tutor.app.widgets.board_view import BoardView
from tutor.drawing.scene import Scene
from tutor.support.english import as_message
from tutor.support.errors import InputError


class Entry(NamedTuple):
    """One with nothing to open is a heading."""

    line: str
    about: str = ""
    open: Callable[[], object] | None = None
    scene: Callable[[], Scene] | None = None
    subject: object = None
    note: str = ""  # a second line, in a short menu


class MenuScreen(TutorScreen):
    HEADING = ""

    def __init__(self) -> None:
        super().__init__()
        self.shown: list[Entry] = []

    def compose(self) -> ComposeResult:
        yield Static(self.HEADING, classes="title", markup=False)
        with Horizontal():
            yield OptionList(id="menu")
            with Vertical():
                yield VerticalScroll(Static(id="about", markup=False), id="about-pane", can_focus=False)
                yield BoardView()
        yield Footer(compact=True, show_command_palette=False)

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
        menu.set_options(Option(_prompt(entry), disabled=not entry.open) for entry in self.shown)
        usable = [number for number, entry in enumerate(self.shown) if entry.open]
        menu.highlighted = min(usable, key=lambda number: abs(number - (at or 0)), default=None)
        self.on_option_list_option_highlighted()

    def redraw(self) -> None:
        self.on_option_list_option_highlighted()

    def on_paste(self, event: events.Paste) -> None:
        try:
            self.tutor.open_named(event.text)
        except InputError as error:
            self.show_status(as_message(error))

    def show_status(self, text: str) -> None:
        self.query_one("#about", Static).update(text)

    def on_option_list_option_highlighted(self) -> None:
        board = self.query_one(BoardView)
        board.display = bool(self.shown and self.entry.scene)
        if self.shown:
            self.query_one("#about", Static).update(self.entry.about.strip())
            if self.entry.scene:
                board.show(replace(self.entry.scene(), box=(0, 0)))  # with no names of rows and columns

    def on_option_list_option_selected(self) -> None:
        if self.entry.open:
            self.app.call_later(self.entry.open)


def _prompt(entry: Entry) -> Text:
    if entry.note:
        return Text.assemble((entry.line, "bold"), "\n", (entry.note, "dim"), "\n")
    return Text(entry.line, "" if entry.open else "bold")
