"""The lessons of one track, with its puzzles."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from tutor.app.screens.exporting import Menu, offer
from tutor.app.screens.home import lesson_scene
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.drawing.scene import placed_scene
from tutor.formats.loading import load
from tutor.puzzle.puzzle import Puzzle
from tutor.support.reporting import about
from tutor.teaching.course import Lesson
from tutor.teaching.library import clued
from tutor.teaching.progress import Record
from tutor.teaching.tracks import Track


class CourseScreen(MenuScreen):
    HELP = (
        "One short lesson for each technique. ✓ marks one that you have passed. A drill gives more positions in "
        "which that technique is the next step."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill", tooltip="Drill this technique"),
        Binding("e", "export", "Handout", tooltip="Export these lessons as a handout or a playable page"),
    ]

    def __init__(self, track: Track) -> None:
        super().__init__()
        self.HEADING, self.track = f"Lessons: {track.name}", track

    def entries(self) -> list[Entry]:
        progress, entries = self.tutor.progress, []
        done, records, solved = progress.finished_lessons(), progress.records(), progress.wins()
        for lesson in self.track.lessons:
            entries += [Entry(lesson.about.group)] if lesson.about.group else []
            alone, helped, missed = records.get(lesson.name, Record())
            about = f"{lesson.about.idea}\n\nYour record: {alone} alone, {helped} with help, {missed} missed.\n"
            line = f"{'✓' if lesson.name in done else ' '} {lesson.number:2} {lesson.about.title}"
            entries.append(
                Entry(line, about, partial(self.tutor.open_lesson, lesson), partial(lesson_scene, lesson), lesson)
            )
            entries += [self._whole_puzzle(load(lesson.about.puzzle), solved)] if lesson.about.puzzle else []
        if self.track.genre:
            puzzles = [(it, f"{'✓' if it.key in solved else ' '}    {it.heading}") for it in clued()[self.track.name]]
            entries.append(Entry("Whole puzzles"))
            entries += [
                Entry(line, it.task, partial(self.tutor.open, it), partial(placed_scene, it)) for it, line in puzzles
            ]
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

        menu: Menu = {
            ("Handout", ".pdf"): lambda report: handout(self.track.lessons, "a4", about(report, "Typesetting"))
        }
        menu["Playable page", ".html"] = partial(course_page, self.track.lessons, "a4")
        offer(self, "course", menu)
