"""Home, the library and the course."""

from functools import partial
from itertools import groupby
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.app.navigation import PLACES
from tutor.app.screens.exporting import Menu, offer
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Scene, placed_scene
from tutor.formats.loading import load
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import about
from tutor.teaching.course import Lesson, lessons
from tutor.teaching.library import classics, clued, collection, learners_rating
from tutor.teaching.progress import Record
from tutor.teaching.suggestion import suggestion

MOST_UNFINISHED = 4
WELCOME = (
    "Anyone can solve a tiling puzzle by trial and error. Here you learn to solve one by reasoning, a small sure step "
    "at a time.\n\nPress Enter to begin. ? gives help on any screen."
)


class HomeScreen(MenuScreen):
    HEADING = "Pentomino Tutor"
    HELP = (
        "The first line is what to practise next. The arrows choose, and Enter opens. Your games are saved at "
        "every move."
    )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def resume_at(self, entries: list[Entry]) -> int:
        return 0

    def entries(self) -> list[Entry]:
        app, progress = self.tutor, self.tutor.progress
        done, solved = progress.finished_lessons(), progress.wins()
        advised = suggestion(done, solved, progress.records())
        record = f"You have finished {len(done)} of {len(lessons())} lessons, and solved {len(solved)} of the puzzles."
        record += f" Your rating is {learners_rating(progress.unaided()):.2f}." if solved else ""
        about = f"{advised.words}\n\n{record if done or solved else WELCOME}\n"
        if advised.lesson:
            opening = partial(app.open_exercises, drill=True) if advised.drill else app.open_lesson
            first = Entry("", about, partial(opening, advised.lesson), partial(_opening, advised.lesson))
        elif advised.puzzle:
            first = Entry("", about, partial(app.open, advised.puzzle), partial(placed_scene, advised.puzzle))
        else:
            first = Entry("", about, partial(self.app.run_action, "new_puzzle"))
        games = [
            Entry(f"Resume {game.title}", "A game that you have not finished.", partial(app.resume, game.id))
            for game in progress.unfinished()[:MOST_UNFINISHED]
        ]
        places = [Entry(name, about, partial(self.app.run_action, action)) for name, about, action in PLACES]
        return [Entry("Next for you"), first._replace(line=advised.words), *games, Entry(""), *places]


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
        solved, entries = self.tutor.progress.wins(), []
        graded = [(grade.title(), [*group]) for grade, group in groupby(collection().values(), lambda one: one.grade)]
        for heading, puzzles in [*graded, *clued().items(), ("Classics", [*classics().values()])]:
            entries.append(Entry(heading))
            for puzzle in puzzles:
                line = f"{'✓' if puzzle.key in solved else ' '} {puzzle.heading}"
                entries.append(
                    Entry(line, puzzle.task, partial(self.tutor.open, puzzle), partial(placed_scene, puzzle), puzzle)
                )
        return entries

    @property
    def puzzle(self) -> Puzzle:
        assert isinstance(self.entry.subject, Puzzle)
        return self.entry.subject

    def action_select(self) -> None:
        self.tutor.open(self.puzzle)

    def action_watch(self) -> None:
        self.tutor.open(self.puzzle, watch=True)

    def action_classes(self) -> None:
        self.tutor.open_classes(self.puzzle)

    def action_skip(self, direction: int) -> None:
        firsts = [at + 1 for at, entry in enumerate(self.shown) if not entry.open]
        here = sum(first <= self.shown.index(self.entry) for first in firsts) - 1
        self.fill(self.entries(), firsts[(here + direction) % len(firsts)])


class CourseScreen(MenuScreen):
    HEADING = "The course"
    HELP = (
        "One short lesson for each technique. ✓ marks one that you have passed. A drill gives more positions in "
        "which that technique is the next step."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill", tooltip="Drill this technique"),
        Binding("e", "export", "Handout", tooltip="Export the course as a handout or a playable page"),
    ]

    def entries(self) -> list[Entry]:
        progress, entries = self.tutor.progress, []
        done, records, solved = progress.finished_lessons(), progress.records(), progress.wins()
        for lesson in lessons():
            entries += [Entry(lesson.about.group)] if lesson.about.group else []
            alone, helped, missed = records.get(lesson.name, Record())
            about = f"{lesson.about.idea}\n\nYour record: {alone} alone, {helped} with help, {missed} missed.\n"
            line = f"{'✓' if lesson.name in done else ' '} {lesson.number:2} {lesson.about.title}"
            entries.append(
                Entry(line, about, partial(self.tutor.open_lesson, lesson), partial(_opening, lesson), lesson)
            )
            entries += [self._whole_puzzle(load(lesson.about.puzzle), solved)] if lesson.about.puzzle else []
        return entries

    def resume_at(self, entries: list[Entry]) -> int | None:
        """The line after one that has just been ticked, so that Enter goes on with the course."""
        ticked = [at for at, entry in enumerate(self.shown) if entry.line != entries[at].line]
        return next((at for at, entry in enumerate(entries) if ticked and at > ticked[-1] and entry.open), None)

    def _whole_puzzle(self, puzzle: Puzzle, solved: dict[str, float]) -> Entry:
        line = f"{'✓' if puzzle.key in solved else ' '}    A whole puzzle"
        about = f"{puzzle.task} It needs only what has been taught so far, and so do its hints.\n"
        return Entry(line, about, partial(self.tutor.open, puzzle), partial(placed_scene, puzzle))

    def action_drill(self) -> None:
        if isinstance(self.entry.subject, Lesson):
            self.tutor.open_exercises(self.entry.subject, drill=True)

    def action_export(self) -> None:
        from tutor.documents.course_page import course_page
        from tutor.documents.handout import handout

        menu: Menu = {("Handout", ".pdf"): lambda report: handout(lessons(), "a4", about(report, "Typesetting"))}
        menu["Playable page", ".html"] = partial(course_page, lessons(), "a4")
        offer(self, "course", menu)


def _opening(lesson: Lesson) -> Scene:
    return position_scene(lesson.exercises[0].game().state.known)
