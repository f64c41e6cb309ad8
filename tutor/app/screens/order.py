"""A new puzzle to order."""

import random
from typing import Any

from textual.app import ComposeResult
from textual.containers import Grid, Vertical
from textual.widgets import Button, Footer, Label, Select, Static

from tutor import api
from tutor.app.screens.base import TutorScreen
from tutor.proof.grades import GRADES
from tutor.puzzle.piece_sets import SETS_OF_ONE_SIZE
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import Report
from tutor.teaching.course import lessons

ANY = "any"
PROMISE = "The puzzle will have exactly one tiling."


class OrderScreen(TutorScreen):
    HELP = (
        "Tab moves between the choices, and Enter opens one. The puzzle has exactly one tiling. Few pieces cannot "
        "make a hard puzzle, and many take longer."
    )

    def compose(self) -> ComposeResult:
        rules = dict.fromkeys(lesson.about.rules[0] for lesson in lessons())
        fields = {
            "Grade": ([*GRADES, ANY], "easy"),
            "Pieces": (SETS_OF_ONE_SIZE, SETS_OF_ONE_SIZE[0]),
            "How many": (list(map(str, range(3, 13))), "6"),
            "It needs the rule": ([ANY, *rules], ANY),
        }
        yield Static("A new puzzle", classes="title")
        with Vertical(id="form"):
            with Grid():
                for name, (values, value) in fields.items():
                    yield Label(name)
                    yield Select(((value, value) for value in values), value=value, allow_blank=False, compact=True)
                yield Label()
                yield Button("Make it", "primary", compact=True)
            yield Static(PROMISE, id="status", markup=False)
        yield Footer(compact=True)

    def show_status(self, text: str) -> None:
        self.query_one("#status", Static).update(text)

    def on_button_pressed(self) -> None:
        grade, pieces, count, needs = (str(select.value) for select in self.query(Select))

        def make(report: Report) -> Puzzle:
            terms: dict[str, Any] = {key: value for key, value in (("grade", grade), ("needs", needs)) if value != ANY}
            seed = random.randrange(10**6)
            return api.generate(piece_count=int(count), pieces=pieces, seed=seed, progress=report, **terms)[0]

        self.show_status(PROMISE)
        self.ask(make, self.tutor.open)
