"""The puzzles on offer: the collection in rising order, and the next one for a player."""

from functools import cache
from importlib.resources import files

from tutor.formats.loading import bundled_names, load
from tutor.genres import GENRES
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.puzzle import GRADES, Puzzle

# Shares of a game's moves that hints gave away.
LITTLE_HELP = 0.25


@cache
def collection() -> dict[str, Puzzle]:
    """By rating."""
    return {name: load(name) for name in _ratings()}


def _ratings() -> dict[str, float]:
    lines = (files("tutor.puzzles") / "collection" / "ratings.txt").read_text("utf-8").splitlines()
    return {name: float(rating) for name, rating in map(str.split, lines)}


def learners_rating(unaided: dict[str, str]) -> float:
    """On the puzzles' scale. The hardest that was solved with no hint counts most, and each other adds a little."""
    rated = {collection()[name].key: rating for name, rating in _ratings().items()} if unaided else {}
    found = [
        rated.get(key) or GRADES.index(grade) + 1.5 for key, grade in unaided.items() if key in rated or grade in GRADES
    ]
    return sum(rating / 2**place for place, rating in enumerate(sorted(found, reverse=True), 1))


def clued() -> dict[str, list[Puzzle]]:
    """For each genre, from the easiest."""
    puzzles = list(map(load, bundled_names("genres")))
    return {kind.spoken: [it for it in puzzles if it.game.genre == kind.genre] for kind in GENRES.values()}


def classics() -> dict[str, Puzzle]:
    """The calendars are set to today. Genius Square needs a roll of its dice."""
    names = (name for name in bundled_names("") if not name.startswith(("course-", "genius-")))
    return {name: load(f"{name}-today" if name in ("calendar", "weekdays") else name) for name in names}


def next_puzzle(wins: dict[str, float]) -> Puzzle | None:
    """Just past the hardest that was solved with little help, or further if with none. Failing that, one below.

    `wins` has the share of help in each solved puzzle, by its key.
    """
    path = [puzzle for puzzle in collection().values() if puzzle.lattice is SQUARE]
    helped = [wins.get(puzzle.key) for puzzle in path]
    passed = [at + 1 + (share == 0) for at, share in enumerate(helped) if share is not None and share <= LITTLE_HELP]
    level = max(passed, default=0)
    struggled = any(share is not None for share in helped[level:])
    unsolved = [at for at, share in enumerate(helped) if share is None]
    nearest = min(unsolved, key=lambda at: ((at < level) != struggled, abs(at - level)), default=None)
    return None if nearest is None else path[nearest]
