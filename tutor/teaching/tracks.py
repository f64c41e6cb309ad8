"""The ways through the course: tiling, and one for each genre that has lessons, which needs none of the others."""

from functools import cache
from typing import NamedTuple

from tutor.genres import genre_named
from tutor.teaching.course import Lesson, lessons


class Track(NamedTuple):
    name: str
    genre: str
    lessons: list[Lesson]
    about: str


@cache
def tracks() -> list[Track]:
    found = []
    for genre in dict.fromkeys(lesson.about.genre for lesson in lessons()):
        own = [lesson for lesson in lessons() if lesson.about.genre == genre]
        name = genre_named(genre).spoken if genre else "Tiling"
        about = genre_named(genre).rule if genre else "Cover a board with pentominoes, by reasoning and not by trial."
        found.append(Track(name, genre, own, about))
    return found


def track_in_hand(done: set[str]) -> Track:
    """A genre's, if more of that has been done than of tiling."""
    return max(tracks(), key=lambda track: sum(lesson.name in done for lesson in track.lessons))
