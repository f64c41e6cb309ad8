"""How to read the board, and the keys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

HELP = """\
A string is a set of cells known to lie in one piece. Each step joins
strings, or puts a wall between them, until only whole pieces are left.

  ·      a cell about which nothing is known yet
  1 2 3  strings; each keeps its label and its colour as it grows
  F L P  finished pieces; the tray shows them in brackets
  │ ─    walls: the cells on either side are in different pieces
  [ ]    where to look in this step

When nothing follows directly, we suppose something and follow it to a
dead end. Then the opposite must be true.

  →  ←         next and previous step, into suppositions
  ↓  ↑         the same, but over suppositions
  o            out of the innermost supposition
  Home  End    the puzzle, and the result
  PgUp  PgDn   scroll a long reason; with Shift, arrows scroll the board
  Esc          back to the library"""


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,question_mark,enter,q", "dismiss", "Close")]

    def compose(self) -> ComposeResult:
        with VerticalScroll() as page:
            page.border_title, page.border_subtitle = "Help", "Esc closes"
            yield Static(HELP, markup=False)
