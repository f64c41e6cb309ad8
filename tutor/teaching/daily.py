"""The puzzle of the day. A year of them is bundled, so that one opens at once; later years turn and flip them."""

from dataclasses import replace
from datetime import date
from importlib.resources import files

from tutor.formats.loading import load
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.puzzle import Puzzle

# For each day from Monday, its grade and its number of pieces.
WEEK = (("intro", 5), ("easy", 5), ("easy", 7), ("easy", 9), ("medium", 7), ("medium", 9), ("hard", 9))
WEEKS = 53


def stock() -> list[tuple[str, int]]:
    """Each board with its load, from a Monday on."""
    lines = (files("tutor.puzzles") / "collection" / "daily.txt").read_text("utf-8").splitlines()
    return [(board, int(figure)) for board, figure in map(str.split, lines)]


def puzzle_of_the_day(day: date) -> Puzzle:
    """The same for everyone who has this version."""
    boards = stock()
    year, number = divmod(day.toordinal() - 1, len(boards))  # The first day of all was a Monday.
    board, figure = boards[number]
    puzzle = load(board)
    cells = puzzle.pool.handling.normal(SQUARE.moved(puzzle.cells, year % (2 * SQUARE.turns)))
    box = 1 + max(row for row, _ in cells), 1 + max(column for _, column in cells)
    grade, title = WEEK[day.weekday()][0], f"Puzzle of {day.isoformat()}"
    return replace(puzzle, cells=cells, box=box, title=title, grade=grade, load=figure, remarks=())
