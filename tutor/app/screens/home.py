"""Home, and the short menus that lie one level under it."""

from datetime import date
from functools import partial

from tutor.app.navigation import PLACES
from tutor.app.screens.menu import Entry, MenuScreen
from tutor.drawing.positions import position_scene, start_scene
from tutor.drawing.scene import Scene, placed_scene
from tutor.formats.loading import load
from tutor.support.english import counted
from tutor.teaching.course import Lesson, lessons
from tutor.teaching.daily import puzzle_of_the_day
from tutor.teaching.library import learners_rating
from tutor.teaching.progress import Unfinished
from tutor.teaching.suggestion import suggestion
from tutor.teaching.tracks import tracks

WELCOME = (
    "Learn to solve tiling puzzles by reasoning, a small sure step at a time. Press Enter to begin, or paste a "
    "puzz.link address. ? gives help on any screen."
)
# Beside each place that has no board of its own.
EMBLEMS = {
    "library": "minotaur-s2",
    "own": "pentominous-05",
    "open_other": "five-cells-05",
    "editor": "course-3",
    "new_puzzle": "coral",
    "gerrymander": "G.G.G/G...G/...../.G.G./G...G",
    "classes": "scott",
}
ALL_TWELVE = "LLXFFTTTWW/LXXXFFTWWN/LUXUFZTWNN/LUUUYZZZNV/PPPYYYYZNV/PPIIIIIVVV"


class ShortMenuScreen(MenuScreen):
    """Its few entries have two lines each."""


class HomeScreen(ShortMenuScreen):
    HEADING = "Pentomino Tutor"
    HELP = (
        "The first line is your unfinished game, or else what to practise next. The arrows choose, and Enter opens. "
        "Paste an address, a file's name or a picture to open that. Your games are saved at every move."
    )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def resume_at(self, entries: list[Entry]) -> int:
        return 0

    def entries(self) -> list[Entry]:
        games = [game_entry(self, game) for game in self.tutor.progress.unfinished()[:1]]
        places = [place_entry(self, action) for action in ("daily", "lessons", "library", "own", "more")]
        return [*games, self._advised(), *places]

    def _advised(self) -> Entry:
        app, progress = self.tutor, self.tutor.progress
        done, solved, rating = progress.finished_lessons(), progress.wins(), learners_rating(progress.unaided())
        advised = suggestion(done, solved, progress.records())
        record = (
            f"You have passed {len(done)} of {len(lessons())} lessons, and solved {counted(len(solved), 'puzzle')}."
        )
        record += f" Your rating is {rating:.2f}." if rating else ""
        entry = Entry(advised.words, record if done or solved else WELCOME, note="Next for you")
        if advised.lesson:
            opening = partial(app.open_exercises, drill=True) if advised.drill else app.open_lesson
            scene = partial(lesson_scene, advised.lesson) if done or solved else _all_twelve
            return entry._replace(open=partial(opening, advised.lesson), scene=scene)
        if advised.puzzle:
            return entry._replace(open=partial(app.open, advised.puzzle), scene=partial(start_scene, advised.puzzle))
        return entry._replace(open=partial(self.app.run_action, "new_puzzle"))


class LessonsScreen(ShortMenuScreen):
    HEADING = "Lessons"
    HELP = "Each kind of puzzle has lessons of its own, and you can begin with any of them."

    def entries(self) -> list[Entry]:
        done, entries = self.tutor.progress.finished_lessons(), []
        for track in tracks():
            passed = sum(lesson.name in done for lesson in track.lessons)
            note = counted(len(track.lessons), "lesson") + (f", {passed} passed" if passed else "")
            scene = partial(lesson_scene, track.lessons[0])
            entries.append(Entry(track.name, track.about, partial(self.tutor.open_track, track), scene, note=note))
        return [*entries, place_entry(self, "mixed_drill")]


class OwnScreen(ShortMenuScreen):
    HEADING = PLACES["own"].name

    def entries(self) -> list[Entry]:
        return [place_entry(self, action) for action in ("open_other", "editor", "new_puzzle")]


class MoreScreen(ShortMenuScreen):
    HEADING = PLACES["more"].note

    def entries(self) -> list[Entry]:
        return [place_entry(self, action) for action in ("gerrymander", "classes", "heuristics")]


def place_entry(screen: MenuScreen, action: str) -> Entry:
    name, note, about = PLACES[action]
    return Entry(name, about, partial(screen.app.run_action, action), partial(_emblem, action), note=note)


def game_entry(screen: MenuScreen, game: Unfinished) -> Entry:
    def scene() -> Scene:
        saved = screen.tutor.progress.resume(game.id)
        return position_scene(saved[0].state.known) if saved else _all_twelve()

    return Entry(
        "Continue", f"{game.title}, as you left it.", partial(screen.tutor.resume, game.id), scene, note=game.title
    )


def lesson_scene(lesson: Lesson) -> Scene:
    return position_scene(lesson.example.game().state.known)


def _emblem(action: str) -> Scene:
    if action == "daily":
        return placed_scene(puzzle_of_the_day(date.today()))
    return placed_scene(load(EMBLEMS[action])) if action in EMBLEMS else _all_twelve()


def _all_twelve() -> Scene:
    return placed_scene(load(ALL_TWELVE))
