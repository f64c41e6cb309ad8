"""A game move by move, with a verdict on each."""

from collections.abc import Iterable

from rich.text import Text
from textual.widget import Widget
from textual.widgets import OptionList

from tutor.app.screens.pane import PaneScreen
from tutor.backends.panels import way_lines
from tutor.coaching.verdicts import Judged, verdict_counts
from tutor.english import printable
from tutor.pictures.positions import position_scene
from tutor.proof.game import History
from tutor.proof.model import technique
from tutor.story.frames import hint_frame

MEANINGS = {
    "deduction": "It followed from what you knew.",
    "hint": "A hint gave it to you.",
    "auto": "The tutor played these trivial steps.",
    "supposition": "You supposed it, to see where it leads.",
    "free choice": "There were {tilings} with it and without it, so you were free to choose.",
    "lucky guess": "It is right, but it did not follow in a step or two from what you knew.",
    "unproven": "It did not follow in a step or two, though what you were supposing was wrong anyway.",
    "mistake": "No {tiling} agrees with it.",
}


class ReviewScreen(PaneScreen):
    HELP = (
        "The arrows go through your moves. A deduction follows in a step or two from what you knew; a lucky guess "
        "is right, but does not. Beside a guess, the board shows the deduction that was there."
    )

    def __init__(self, history: History, judged: list[Judged]) -> None:
        super().__init__(f"Review: {history.puzzle.heading}")
        self.history, self.judged = history, judged

    def more_panes(self) -> Iterable[Widget]:
        lines = (
            f"{number + 1:2} {verdict:12}{printable(self.history.described(number))}"
            for number, verdict, *_ in self.judged
        )
        yield OptionList(*map(Text, lines), id="verdicts")

    def on_mount(self) -> None:
        self.query_one(OptionList).focus()
        self.draw()

    def on_option_list_option_highlighted(self) -> None:
        self.draw()

    def draw(self) -> None:
        at = self.query_one(OptionList).highlighted
        scene, words, ways = position_scene(self.history.states[-1].known), [], []
        if at is not None:
            number, verdict, rule, missed = self.judged[at]
            known = self.history.states[number + 1].known
            lit = known.index.cells(cell for fact in self.history.claims(number)[1] for cell in fact.cells)
            meaning = self.history.puzzle.game.phrase(MEANINGS[verdict]) + f" ({technique(rule)})" * bool(rule)
            scene, words = position_scene(known, None, lit), [f"Move {number + 1}: {meaning}"]
            if missed:
                frame = hint_frame(self.history.states[number].known, missed)
                scene, ways = frame.scene, frame.ways
                words.append(f"You could have deduced: {frame.full_text if self.tutor.full_text else frame.text}")
            elif verdict == "lucky guess":
                words.append("No single step was open. It was the moment to suppose something.")
        self.show_board(scene)
        self.show_suppositions([])
        self.say("Your game", *words, verdict_counts(self.judged), pictures=way_lines(ways, self.words_width))
