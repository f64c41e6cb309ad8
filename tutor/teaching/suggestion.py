"""What to practise next."""

from typing import NamedTuple

from tutor.formats.loading import load
from tutor.puzzle.puzzle import Puzzle
from tutor.teaching.course import Lesson, lessons
from tutor.teaching.library import clued, next_puzzle
from tutor.teaching.progress import Record
from tutor.teaching.tracks import track_in_hand

# A technique needs a drill once it has gone badly this many times more than it has gone well.
SHAKY = 2


class Suggestion(NamedTuple):
    words: str
    lesson: Lesson | None = None
    drill: bool = False
    puzzle: Puzzle | None = None  # with neither, a new puzzle


def suggestion(done: set[str], wins: dict[str, float], records: dict[str, Record]) -> Suggestion:
    """A shaky technique first, then the lessons and puzzles of the track in hand, and then the collection."""
    trouble = {name: record.helped + record.missed - record.alone for name, record in records.items()}
    weakest = max(lessons(), key=lambda lesson: trouble.get(lesson.name, 0))
    if trouble.get(weakest.name, 0) >= SHAKY and not weakest.about.told:
        drill = weakest.name in done
        return Suggestion(
            f"{'Drill' if drill else 'Learn'} '{weakest.about.title}', which has been hard", weakest, drill
        )
    track = track_in_hand(done)
    for lesson in track.lessons:
        if lesson.name not in done:
            return Suggestion(lesson.heading, lesson)
        if lesson.about.puzzle and (puzzle := load(lesson.about.puzzle)).key not in wins:
            return Suggestion(f"Solve '{puzzle.title}'", puzzle=puzzle)
    for puzzle in clued()[track.name] if track.genre else ():
        if puzzle.key not in wins:
            return Suggestion(f"Solve '{puzzle.title}'", puzzle=puzzle)
    if following := next_puzzle(wins):
        return Suggestion(f"Solve '{following.title}'", puzzle=following)
    return Suggestion("Make a new puzzle")
