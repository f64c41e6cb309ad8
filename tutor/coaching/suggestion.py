"""What to practise next."""

from functools import cache
from typing import NamedTuple

from tutor.coaching.course import Lesson, lessons
from tutor.coaching.progress import Record, puzzle_key
from tutor.formats.loading import bundled_names, load
from tutor.geometry.lattice import SQUARE
from tutor.geometry.puzzle import Puzzle
from tutor.proof.grades import GRADES

LESSONS_PER_PUZZLE = 3
# A technique needs a drill once it has gone badly this many times more than it has gone well.
SHAKY = 2


class Suggestion(NamedTuple):
    words: str
    lesson: Lesson | None = None
    drill: bool = False
    puzzle: Puzzle | None = None  # with neither, a new puzzle


@cache
def library() -> dict[str, Puzzle]:
    """The bundled puzzles by grade, with those that have none last."""
    puzzles = {name: load(name) for name in bundled_names()}
    return dict(sorted(puzzles.items(), key=lambda entry: (*GRADES, "").index(entry[1].grade)))


def suggestion(done: set[str], solved: set[str], records: dict[str, Record]) -> Suggestion:
    """A shaky technique first, and then lessons and puzzles in turn."""
    trouble = {name: record.helped + record.missed - record.alone for name, record in records.items()}
    weakest = max(lessons(), key=lambda lesson: trouble.get(lesson.name, 0))
    if trouble.get(weakest.name, 0) >= SHAKY and not weakest.about.told:
        drill = weakest.name in done
        return Suggestion(
            f"{'Drill' if drill else 'Learn'} '{weakest.about.title}', which has been hard", weakest, drill
        )
    lesson = next((lesson for lesson in lessons() if lesson.name not in done), None)
    if lesson and len(done) < LESSONS_PER_PUZZLE * (len(solved) + 1):
        return Suggestion(lesson.heading, lesson)
    for puzzle in library().values():
        ready = lesson is not None or puzzle.grade != GRADES[0]
        if ready and puzzle.grade and puzzle.lattice is SQUARE and puzzle_key(puzzle) not in solved:
            return Suggestion(f"Solve '{puzzle.title}'", puzzle=puzzle)
    return Suggestion("Make a new puzzle")
