"""Small screens that ask one thing."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from tutor.formats.files import check_writable
from tutor.formats.loading import is_file
from tutor.support.english import printable, sentence
from tutor.support.errors import InputError


class Palette(CommandPalette):
    """Textual 8.2 raises if its list is paged before it has filled, so here it is not paged."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("pageup,pagedown", "app.bell", show=False)]


class Dialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Close")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def on_mount(self) -> None:
        box = self.query_one(".dialog")
        box.border_title, box.border_subtitle = Text(self.heading), "Esc closes"


class HelpPage(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,enter,q", "dismiss", "Close")]

    def __init__(self, text: str) -> None:
        super().__init__("Help")
        self.text = text

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(self.text, markup=False), classes="dialog")


class Choice(Dialog):
    def __init__(self, heading: str, lines: list[str], then: Callable[[int], object]) -> None:
        super().__init__(heading)
        self.lines, self.then = lines, then

    def compose(self) -> ComposeResult:
        yield OptionList(*(Text(line) for line in self.lines), classes="dialog")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss()
        self.then(event.option_index)


class Offer(Choice):
    """Some words, and what can be done about them."""

    def __init__(self, heading: str, prompt: str, options: list[str], then: Callable[[str], object]) -> None:
        super().__init__(heading, options, lambda at: then(options[at]))
        self.prompt = prompt

    def compose(self) -> ComposeResult:
        yield Vertical(Static(self.prompt, markup=False), OptionList(*map(Text, self.lines)), classes="dialog")


class Asking(Offer):
    """A question about the board, which stays in view beside it."""

    def __init__(self, prompt: str, options: list[str], then: Callable[[str], None]) -> None:
        super().__init__("Why?", prompt, options, then)


class Prompt(Dialog):
    """`then` gives what to do once the dialog has closed, or raises InputError to have the question asked again."""

    def __init__(self, heading: str, value: str, then: Callable[[str], Callable[[], None]]) -> None:
        super().__init__(heading)
        self.value, self.then = value, then

    def compose(self) -> ComposeResult:
        yield Vertical(Input(self.value, compact=True), Static(id="problem", markup=False), classes="dialog")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            finish = self.then(event.value.strip())
        except InputError as error:
            self.query_one("#problem", Static).update(sentence(printable(str(error))))
        else:
            self.dismiss()
            finish()


def save_as(name: str, then: Callable[[Path], None]) -> Prompt:
    """An existing file is replaced only when its name is entered twice."""
    warned = []

    def chosen(typed: str) -> Callable[[], None]:
        path = Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's own raises on an unknown user)
        check_writable(path)
        if is_file(path) and path not in warned:
            warned.append(path)
            raise InputError("that file exists. Enter again replaces it")
        return lambda: then(path)

    return Prompt("Save as", name, chosen)
