"""The app: a library of puzzles, and a screen that steps through a proof."""

from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from tutor.app.engine import Engine
from tutor.app.help_screen import HelpScreen
from tutor.app.library_screen import LibraryScreen
from tutor.app.proof_screen import ProofScreen
from tutor.geometry.puzzle import Puzzle
from tutor.proof.model import Proof


class TutorApp(App[None]):
    TITLE = "Pentomino Tutor"
    CSS_PATH = "tutor.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark", "help", "Help"),
        Binding("q", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False),
    ]

    def __init__(self, subject: Puzzle | Proof | None = None, heuristic: str = "default") -> None:
        super().__init__()
        self.subject, self.engine = subject, Engine(heuristic)

    def on_mount(self) -> None:
        self.push_screen(LibraryScreen())
        if self.subject:
            self.push_screen(ProofScreen(self.subject, self.engine))

    def on_library_screen_chosen(self, chosen: LibraryScreen.Chosen) -> None:
        self.push_screen(ProofScreen(chosen.subject, self.engine))

    def action_help(self) -> None:
        if not isinstance(self.screen, HelpScreen):
            self.push_screen(HelpScreen())
