"""A game move by move, with a verdict on each."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text
from textual.widget import Widget
from textual.widgets import OptionList

from tutor.app.screens.pane import PaneScreen
from tutor.documents.text_panels import beside_lines
from tutor.drawing.marking import with_moves
from tutor.drawing.positions import position_scene
from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.story.frames import hint_frame
from tutor.support.english import duration, printable, sentence
from tutor.teaching.refutation import Refutation
from tutor.teaching.sitting import Sitting
from tutor.teaching.verdicts import Judged, verdict_counts

MEANINGS = {
    "deduction": "It followed from what you knew.",
    "hint": "A hint gave it to you.",
    "auto": "The tutor played these routine moves.",
    "brought": "You brought it from another program.",
    "supposition": "You supposed it, to see where it leads.",
    "free choice": "There were {tilings} with it and without it, so you were free to choose.",
    "lucky guess": "It is right, but it did not follow in a step or two from what you knew.",
    "unproven": "It did not follow in a step or two, though what you were supposing was wrong anyway.",
    "mistake": "No {tiling} agrees with it.",
}


class ReviewScreen(PaneScreen):
    HELP = (
        "The arrows go through your moves, with any mistakes that you took back. Each has the lightest argument for "
        "it, or its refutation. Enter plays a longer one out."
    )

    def __init__(self, sitting: Sitting, judged: list[Judged]) -> None:
        super().__init__(f"Review: {sitting.game.puzzle.heading}")
        self.sitting, self.history, self.judged = sitting, sitting.game.so_far(), judged
        self.arguments: dict[int, Step | Refutation | None] = {}

    def more_panes(self) -> Iterable[Widget]:
        puzzle = self.history.puzzle
        lines = (
            f"   undone      {printable(sentence('; '.join(stated(fact, puzzle) for fact in it.claims)))}"
            if it.is_undone
            else f"{it.number + 1:2} {it.verdict:12}{printable(self.history.described(it.number))}"
            for it in self.judged
        )
        yield OptionList(*(Text(line) for line in lines), id="verdicts")

    def list_size(self) -> tuple[int, int]:
        listed = self.query_one(OptionList)
        columns, lines = self.share_with_list(listed, min(len(self.judged) + 2, self.side[1] // 2), 0)
        listed.display = True
        return columns, lines

    def on_mount(self) -> None:
        self.query_one(OptionList).border_title = "Moves"
        self.query_one(OptionList).focus()
        self.draw()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        at, move = event.option_index, self.judged[event.option_index]

        def found(argument: Step | Refutation | None) -> None:
            self.arguments[at] = argument
            self.draw()

        self.draw()
        if at not in self.arguments and move.verdict not in ("supposition", "free choice"):
            self.ask(self.sitting.question(lambda coach, _: coach.argument(move.grounds, move.claims)), found)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(argument := self.arguments.get(event.option_index), Refutation) and argument.steps:
            self.tutor.open_refutation(argument)

    def draw(self) -> None:
        at, puzzle = self.query_one(OptionList).highlighted, self.history.puzzle
        scene, words, pictures = position_scene(self.history.states[-1].known), [], None
        if at is not None:
            move, argument = self.judged[at], self.arguments.get(at)
            before = self.history.states[0].known.after(*move.grounds)
            scene = with_moves(position_scene(before.after(*move.claims)), before, move.claims, "concluded")
            which = "You took this back" if move.is_undone else f"Move {move.number + 1}"
            words = [f"{which}. {puzzle.game.phrase(MEANINGS[move.verdict])}"]
            if isinstance(argument, Step):
                frame = hint_frame(before, argument)
                scene, pictures = frame.scene, partial(beside_lines, frame)
                words.append(
                    f"{sentence(argument.technique)}: {frame.full_text if self.tutor.full_text else frame.text}"
                )
            elif argument:
                supposed = (
                    f"Suppose {'instead ' if move.verdict != 'mistake' else ''}that {stated(argument.fact, puzzle)}."
                )
                words.append(f"{supposed} {argument.idea}" + (" Enter plays that out." if argument.steps else ""))
        self.show_board(scene)
        self.show_suppositions([])
        taken = f"{verdict_counts(self.judged)} It took {duration(self.history.seconds)}."
        self.say("Your game", *words, taken, pictures=pictures)
