"""Says why a board has no tiling, where there is a reason that a person could follow with no picture."""

from tutor.genres.genre import with_clues
from tutor.oracle.colouring.wording import Colouring
from tutor.oracle.problem import open_placements, start_placements
from tutor.oracle.reasons import argument_against
from tutor.oracle.search import first_finder
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import listed, sentence
from tutor.support.minimising import fewest
from tutor.support.reporting import Report

MOST_CLUES = 6
# A colouring can be followed if it is dark and light, with its dark cells in a pattern or few, and is soon told.
MOST_DARK_CELLS, MOST_WORDS = 8, 60
SLICES_PER_TRIAL = 10  # Past these, a set of clues counts as one that may hold.


def reason_for_none(puzzle: Puzzle, report: Report) -> str | None:
    if puzzle.game.clue_at and puzzle.pool.can_fill(len(puzzle.cells)):
        if (clues := clashing_clues(puzzle, report)) is None or len(clues) > MOST_CLUES:
            return None
        if clues:
            return _clash_words(puzzle, clues)
        puzzle = _with_only(puzzle, [])
    found = argument_against(puzzle, start_placements(puzzle), puzzle.start, report)
    return found.text if found and (not found.colouring or _is_plain(found.colouring)) else None


def clashing_clues(puzzle: Puzzle, report: Report) -> list[Cell] | None:
    """Some clues that no tiling suits, none of them to spare. None if a short search cannot tell that it has none."""
    every = list(puzzle.game.clue_at)
    if not _clash(puzzle, every, report):
        return None
    # Which are left depends on the order, so it clears the board from each side in turn.
    by_columns = sorted(every, key=lambda cell: cell[::-1])
    found = every
    for order in (every, every[::-1], by_columns, by_columns[::-1]):
        found = min(found, _needed(puzzle, order, report), key=len)
        if len(found) <= 2:
            break
    return sorted(found)


def _needed(puzzle: Puzzle, clues: list[Cell], report: Report) -> list[Cell]:
    return fewest(clues, lambda some: _clash(puzzle, some, report))


def _clash(puzzle: Puzzle, clues: list[Cell], report: Report) -> bool:
    search = first_finder(fewer := _with_only(puzzle, clues), open_placements(fewer), report)
    for _ in range(SLICES_PER_TRIAL):
        report()
        if not (search.found or search.finished):
            search.advance(1)
    return search.finished and not search.found


def _with_only(puzzle: Puzzle, cells: list[Cell]) -> Puzzle:
    return with_clues(puzzle, {cell: puzzle.game.clue_at[cell] for cell in cells})


def _clash_words(puzzle: Puzzle, clues: list[Cell]) -> str:
    named = listed(f"the {puzzle.game.mark(cell)} at {cell_name(cell)}" for cell in clues)
    hold = {1: "hold", 2: "both hold"}.get(len(clues), "all hold")
    beside = [what for what, has in (("laid", puzzle.placed), ("marked", puzzle.given)) if has]
    return sentence(f"{named} cannot {hold}" + (f", with what is {listed(beside)}." if beside else "."))


def _is_plain(colouring: Colouring) -> bool:
    is_seen = bool(colouring.pattern) or colouring.total <= MOST_DARK_CELLS
    return colouring.is_dark_and_light and is_seen and len(colouring.text.split()) <= MOST_WORDS
