"""All that a screen knows of the app."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from tutor.formats.loading import Subject
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.story.narrative import Story
from tutor.teaching.course import Lesson
from tutor.teaching.engine_thread import Engine
from tutor.teaching.progress import Progress
from tutor.teaching.sitting import Sitting
from tutor.teaching.tracks import Track
from tutor.teaching.verdicts import Judged
from tutor.teaching.watching import Stop

if TYPE_CHECKING:
    from tutor.reasoning.profiles.profile import Profile
    from tutor.teaching.refutation import Refutation


class Place(NamedTuple):
    name: str
    note: str
    about: str


# By the app's action that leads there.
PLACES = {
    "daily": Place(
        "Puzzle of the day", "The same for everyone", "A new one each day: gentle on Monday, and hard by Sunday."
    ),
    "lessons": Place(
        "Lessons",
        "Tilings, and clue puzzles",
        "Short lessons, one for each technique, with drills and your record.",
    ),
    "library": Place(
        "Library", "Puzzles by grade and by genre", "Solve a puzzle yourself, or step through the tutor's proof."
    ),
    "own": Place(
        "Your own puzzle",
        "Paste, open, draw or order one",
        "Paste a puzz.link address here, and it opens. Or open a file, draw a board, or have one made.",
    ),
    "more": Place(
        "More", "Studies and heuristics", "The gerrymander game, related solutions, and the tutor's own rules."
    ),
    "mixed_drill": Place(
        "Mixed drill",
        "The technique is not named",
        "Positions from the lessons that you have passed, with no word of the technique.",
    ),
    "next_puzzle": Place(
        "Next puzzle", "At your level", "One from the library, just past those that you have solved with little help."
    ),
    "open_other": Place(
        "Open",
        "A file, an address or a size",
        "A file, a puzz.link address, a size such as 6x10, or a picture such as ##.#./#####/#.#..",
    ),
    "editor": Place(
        "Board editor",
        "Draw a board, or set clues",
        "Draw a board, and see whether it has none, one or several tilings.",
    ),
    "new_puzzle": Place("New puzzle", "Made to order", "Have one made, of the grade and the pieces that you choose."),
    "gerrymander": Place(
        "Gerrymander", "Win with a minority", "Draw five districts so that nine green voters beat sixteen purple ones."
    ),
    "classes": Place(
        "Related solutions", "Flips and swaps", "Walk between the 65 solutions of Scott's square, by flips and swaps."
    ),
    "heuristics": Place(
        "Heuristics",
        "How the tutor reasons",
        "Change the tutor's rules and weights, and see what that does to its proofs.",
    ),
}


class Navigator(Protocol):
    progress: Progress
    engine: Engine
    heuristic: "str | Profile"
    full_text: bool

    def open(self, subject: Subject, watch: bool = False) -> None: ...
    def drill_rules(self, rules: list[str]) -> None: ...
    def open_named(self, typed: str) -> None: ...
    def open_track(self, track: Track) -> None: ...
    def resume(self, number: int) -> None: ...
    def open_lesson(self, lesson: Lesson) -> None: ...
    def open_exercises(self, lesson: Lesson, drill: bool = False) -> None: ...
    def open_classes(self, puzzle: Puzzle) -> None: ...
    def open_refutation(self, refutation: "Refutation") -> None: ...
    def open_review(self, sitting: Sitting, judged: list[Judged]) -> None: ...
    def open_tree(self, story: Story, stop: Stop, jump: Callable[[Frame], None]) -> None: ...
