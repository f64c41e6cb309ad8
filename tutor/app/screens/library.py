"""The bundled puzzles, after the games that are unfinished."""

from functools import partial
from itertools import groupby
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.app.screens.home import game_entry, place_entry
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.drawing.positions import start_scene
from tutor.puzzle.puzzle import Puzzle
from tutor.teaching.library import classics, clued, collection

MOST_UNFINISHED = 12


class LibraryScreen(MenuScreen):
    HEADING = "Library"
    HELP = "The puzzles, from the easiest. ✓ marks one that you have solved."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "Solve", key_display="⏎", tooltip="Solve it yourself", priority=True),
        Binding("t", "watch", "Tutor's proof", tooltip="Step through the tutor's proof"),
        Binding("right", "skip(1)", "Next grade", tooltip="Go to the next grade; ← to the one before", priority=True),
        Binding("left", "skip(-1)", show=False),
        Binding("c", "classes", "Classes", tooltip="Browse its related solutions"),
        Binding("o", "app.open_other", "Other", tooltip="Open a file, an address, a size or a picture"),
    ]

    def entries(self) -> list[Entry]:
        solved, games = self.tutor.progress.wins(), self.tutor.progress.unfinished()[:MOST_UNFINISHED]
        entries = [Entry("For you"), place_entry(self, "next_puzzle")._replace(line="  Next puzzle", note="")]
        entries += [game_entry(self, game)._replace(line=f"  Continue {game.title}", note="") for game in games]
        graded = [(grade.title(), [*group]) for grade, group in groupby(collection().values(), lambda one: one.grade)]
        for heading, puzzles in [*graded, *clued().items(), ("Classics", [*classics().values()])]:
            entries.append(Entry(heading))
            for puzzle in puzzles:
                line = f"{'✓' if puzzle.key in solved else ' '} {puzzle.heading}"
                entries.append(
                    Entry(line, puzzle.task, partial(self.tutor.open, puzzle), partial(start_scene, puzzle), puzzle)
                )
        return entries

    def action_select(self) -> None:
        self.on_option_list_option_selected()

    def action_watch(self) -> None:
        if isinstance(self.entry.subject, Puzzle):
            self.tutor.open(self.entry.subject, watch=True)

    def action_classes(self) -> None:
        if isinstance(self.entry.subject, Puzzle):
            self.tutor.open_classes(self.entry.subject)

    def action_skip(self, direction: int) -> None:
        firsts = [at + 1 for at, entry in enumerate(self.shown) if not entry.open]
        here = sum(first <= self.shown.index(self.entry) for first in firsts) - 1
        self.fill(self.entries(), firsts[(here + direction) % len(firsts)])
