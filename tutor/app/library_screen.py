"""Pick a bundled puzzle, or type one."""

from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from tutor.app.board_view import BoardView
from tutor.english import printable
from tutor.errors import InputError
from tutor.formats.files import STANDARD_INPUT
from tutor.formats.loading import bundled_names, load, load_one
from tutor.geometry.puzzle import Puzzle
from tutor.proof.model import Proof
from tutor.render.scene import placed_scene
from tutor.render.summary import task, title


class LibraryScreen(Screen[None]):
    @dataclass
    class Chosen(Message):
        subject: Puzzle | Proof

    def __init__(self) -> None:
        super().__init__()
        puzzles = {name: load(name) for name in bundled_names()}
        # Small pentomino boards first, where a newcomer should begin.
        order = sorted(puzzles, key=lambda name: (len(puzzles[name].pool.names) != 12, len(puzzles[name].cells)))
        self.puzzles = {name: puzzles[name] for name in order}

    def compose(self) -> ComposeResult:
        yield Static("Pentomino Tutor: pick a puzzle and press Enter", classes="title")
        with Horizontal():
            yield OptionList(*(Option(Text(title(puzzle)), name) for name, puzzle in self.puzzles.items()))
            with VerticalScroll(id="preview", can_focus=False):
                yield Static(id="about", markup=False)
                yield BoardView()
        yield Static(id="problem", markup=False)
        yield Input(
            placeholder="Or press Tab and type a size (6x10), a picture (##.#./#####/#.#..) or a file", compact=True
        )
        yield Footer()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        puzzle = self.puzzles[str(event.option_id)]
        self.query_one("#about", Static).update(task(puzzle))
        self.query_one(BoardView).show(placed_scene(puzzle))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.post_message(self.Chosen(self.puzzles[str(event.option_id)]))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        problem, typed = self.query_one("#problem", Static), event.value.strip()
        problem.update("")
        if typed and typed != STANDARD_INPUT:
            try:
                self.post_message(self.Chosen(load_one(typed)))
            except InputError as error:
                problem.update(printable(str(error)))
