"""All that a screen knows of the app."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from tutor.formats.loading import Subject
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Puzzle
from tutor.story.frames import Frame
from tutor.teaching.course import Lesson
from tutor.teaching.engine_thread import Engine
from tutor.teaching.progress import Progress
from tutor.teaching.sitting import Sitting
from tutor.teaching.verdicts import Judged

if TYPE_CHECKING:
    from tutor.reasoning.profiles.profile import Profile
    from tutor.teaching.refutation import Refutation

# A name, a description and an action of the app.
PLACES = (
    ("The course", "Short lessons, one for each technique, with drills and your record.", "course"),
    ("Mixed drill", "Positions from the lessons that you have passed, with no word of the technique.", "mixed_drill"),
    ("Next puzzle", "One from the library, just past those that you have solved with little help.", "next_puzzle"),
    ("Puzzle of the day", "A new one each day: gentle on Monday, and hard by Sunday.", "daily"),
    ("Library", "Puzzles by grade. Solve one yourself, or step through the tutor's proof.", "library"),
    ("New puzzle", "Have one made to order.", "new_puzzle"),
    ("Open", "A file, a puzz.link address, a size such as 6x10, or a picture such as ##.#./#####/#.#..", "open_other"),
    ("Board editor", "Draw a board, and see whether it has none, one or several tilings.", "editor"),
    ("Gerrymander", "Draw five districts so that nine green voters beat sixteen purple ones.", "gerrymander"),
    ("Related solutions", "Walk between the 65 solutions of Scott's square, by flips and swaps.", "classes"),
    ("Heuristics", "Change the tutor's rules and weights, and see what that does to its proofs.", "heuristics"),
    ("Quit", "Your games are saved.", "quit"),
)


class Navigator(Protocol):
    progress: Progress
    engine: Engine
    heuristic: "str | Profile"
    full_text: bool

    def open(self, subject: Subject, watch: bool = False) -> None: ...
    def resume(self, number: int) -> None: ...
    def open_lesson(self, lesson: Lesson) -> None: ...
    def open_exercises(self, lesson: Lesson, drill: bool = False) -> None: ...
    def open_classes(self, puzzle: Puzzle) -> None: ...
    def open_refutation(self, refutation: "Refutation") -> None: ...
    def open_review(self, sitting: Sitting, judged: list[Judged]) -> None: ...
    def open_tree(self, proof: Proof, frames: list[Frame], at: int, jump: Callable[[int], None]) -> None: ...
