"""A genre's puzzle from `link`, `genre`, `clues` and `board`. It takes the reading that leaves a puzzle to solve."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from tutor.formats.clue_grids import ClueGrid, clue_grids
from tutor.formats.links import read_link
from tutor.formats.marks import COMMON_MARKS
from tutor.formats.pictures import SIZE, DrawnBoard, read_board
from tutor.formats.pool_keys import pool_spec
from tutor.formats.puzzle_records import Locator, PuzzleRecord, at_line, inside_picture, joined, refuse_keys
from tutor.formats.readings import parts_fit
from tutor.genres import GENRES, genre_named
from tutor.genres.genre import Genre
from tutor.oracle.problem import open_placements
from tutor.oracle.search import Undecided, few_tilings
from tutor.puzzle.lattice import SQUARE, cell_name
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import Puzzle
from tutor.support.english import listed
from tutor.support.errors import InputError, option
from tutor.support.reporting import no_report

# Runs of one letter that are shorter on average are clues, and longer ones are pieces, however badly drawn.
SHORTEST_DRAWN_PIECE = 3
MOST_SLIPS = 0.2  # A grid with so few strange marks is still one of clues, and is refused for those.


class Candidate(NamedTuple):
    grid: ClueGrid
    puzzle: Puzzle

    @classmethod
    def of(cls, grid: ClueGrid, kind: type[Genre]) -> "Candidate":
        return cls(grid, replace(kind.puzzle(grid.cells, grid.box, grid.clues), title=grid.title))

    @property
    def is_fillable(self) -> bool:
        return parts_fit(list(self.puzzle.cells), self.puzzle.pool)


def clued_puzzle(record: PuzzleRecord, line: Locator) -> Puzzle:
    """Without its title, its labels, and what `placed` and `given` add."""
    with at_line(line("genre")):
        kinds = [genre_named(record.genre)] if record.genre else list(GENRES.values())
    if record.link:
        puzzle = _from_link(record, kinds, line)
    elif record.clues is not None or record.board is not None:
        puzzle = _typed(record, kinds, line)
    else:
        raise InputError("a genre needs 'clues'", line("genre"))
    own = record if record.pieces is not None or record.shapes else structs.replace(record, pieces=puzzle.pieces)
    pieces = make_pool(replace(pool_spec(own, line), repeat=True)).pieces
    if pieces != puzzle.pool.pieces or record.repeat is False or record.all_pieces or record.gaps:
        genre, its_own = puzzle.game.title(0), puzzle.pool.spec.pieces
        raise InputError(f"{genre} has all the {its_own}, as often as needed, and takes no other pieces")
    return puzzle


def shows_clues(record: PuzzleRecord) -> bool:
    """Is its `board` a grid of clues, and no picture of cells and pieces? It is refused if it could be either."""
    text = joined(record.board or "")
    is_plain = not (record.cell or record.shapes or record.counts or record.all_pieces or record.gaps or record.lattice)
    if not (record.genre or (is_plain and record.pieces is None)) or record.cell or SIZE.fullmatch(text):
        return False
    try:
        grids = clue_grids(text) if any(map(str.isalnum, text)) else []
    except InputError:
        return False
    named = [genre_named(record.genre)] if record.genre else GENRES.values()
    kinds = [kind for kind in named if any(_could_be(grid, kind, bool(record.genre)) for grid in grids)]
    if kinds and not record.genre and _is_also_a_board(text):
        raise InputError(
            f"this could be the clues of a {kinds[0].spoken}, or a board to tile; for the first, write "
            f"'genre: {kinds[0].genre}' and 'clues: |' above it, and for the second, use {option('cell')}"
        )
    return bool(kinds)


def _could_be(grid: ClueGrid, kind: type[Genre], is_named: bool) -> bool:
    pool, marks = kind.pool(), set(grid.clues.values()) & set(kind.alphabet)
    if not marks or sum(clue not in marks for clue in grid.clues.values()) > len(grid.clues) * MOST_SLIPS:
        return False
    runs = [len(part) for mark in marks for part in SQUARE.parts([at for at in grid.clues if grid.clues[at] == mark])]
    are_letters = marks <= set(pool.names)
    if is_named or set(runs) == {pool.unit}:
        return is_named and (set(runs) != {pool.unit} or not are_letters)
    are_scraps = max(runs) < pool.unit and sum(runs) < SHORTEST_DRAWN_PIECE * len(runs)
    is_usual_picture = marks <= COMMON_MARKS or grid.holes or not parts_fit(list(grid.cells), pool)
    return not is_usual_picture and (are_scraps or (len(marks) > 1 and not are_letters))


def _is_also_a_board(text: str) -> bool:
    with suppress(InputError):
        return parts_fit(list(read_board(text, pool := make_pool(PoolSpec())).cells), pool)
    return False


def _from_link(record: PuzzleRecord, kinds: list[type[Genre]], line: Locator) -> Puzzle:
    with at_line(line("link")):
        puzzle = read_link(record.link)
    if type(puzzle.game) not in kinds:
        raise InputError("the link is of another genre; delete one of the two", line("genre"))
    if record.board is None:
        refuse_keys(record, ["cell"], "a link has no picture", line)
    if record.board is None and record.clues is None:
        return puzzle
    with_board = structs.replace(record, board=puzzle.board if record.board is None else record.board)
    typed = _typed(with_board, [genre_named(puzzle.game.genre)], line)
    if typed.cells != puzzle.cells or (record.clues is not None and typed.game != puzzle.game):
        raise InputError("the link is of another puzzle than the board or the clues; delete one of them", line("link"))
    return replace(puzzle, placed=typed.placed)


def _typed(record: PuzzleRecord, kinds: list[type[Genre]], line: Locator) -> Puzzle:
    """With no board, the grid of clues is the board."""
    board = None
    if record.board is None:
        refuse_keys(record, ["cell"], "there is no picture of the board", line)
    else:
        with inside_picture(line("board")):
            board = read_board(joined(record.board), kinds[0].pool(), record.cell)
    with inside_picture(line("clues")):
        grids = [ClueGrid((), (0, 0), {}, [])] if record.clues is None else clue_grids(joined(record.clues))
        if board:
            grids = _on_board(grids, board)
        puzzle = _chosen([Candidate.of(grid, kind) for kind in _kinds_for(grids[0], kinds) for grid in grids])
    if not board:
        return puzzle
    with at_line(line("board")):
        return replace(puzzle, placed=board.placed, title=board.title, remarks=board.remarks)


def _on_board(grids: list[ClueGrid], board: DrawnBoard) -> list[ClueGrid]:
    """The one reading of the board's size. A smaller grid lacks only empty rows and columns."""
    grid = next((grid for grid in grids if grid.box == board.box), grids[0])
    if off := grid.clues.keys() - set(board.cells):
        raise InputError(f"the clue at {cell_name(min(off))} is on no cell of the board")
    if grid.box[0] > board.box[0] or grid.box[1] > board.box[1]:
        raise InputError(f"the grid of clues is {grid.described}, and the board only {board.box[0]}x{board.box[1]}")
    if grid.box != board.box and len({grid.box for grid in grids}) > 1:
        raise InputError("blanks do not show where these clues lie on the board; write '.' for each cell with no clue")
    return [grid._replace(cells=board.cells, box=board.box, is_guess=False, has_margins=False)]


def _kinds_for(grid: ClueGrid, kinds: list[type[Genre]]) -> list[type[Genre]]:
    """Those that have its clues."""
    if not grid.clues and kinds[1:]:
        raise InputError(f"a grid with no clue needs a 'genre': {listed(GENRES, 'or')}")
    for (row, column), mark in grid.clues.items():
        if not (fitting := [kind for kind in kinds if mark in list(kind.alphabet)]):
            alphabets = {kind.alphabet: kind.spoken for kind in kinds[::-1]}
            known = listed(f"{spoken} has {' '.join(alphabet)}" for alphabet, spoken in [*alphabets.items()][::-1])
            raise InputError(f"'{mark}' at {cell_name((row, column))} is no clue: {known}", grid.lines[row])
        kinds = fitting
    return kinds


def _chosen(readings: list[Candidate]) -> Puzzle:
    """The only one whose cells the pieces could fill, or else the only one with one tiling, or with any."""
    left = [it for it in readings if it.is_fillable] or readings[:1]
    is_guess = any(it.grid.is_guess for it in left)
    if left[1:] or is_guess:
        tilings = [(tilings_up_to_two(it.puzzle), it) for it in left]
        best = [it for found, it in tilings if found == 1] or [it for found, it in tilings if found and not is_guess]
        if len(best) != 1:
            raise _ambiguous(best or left, is_guess)
        left = best
    chosen = _without_stray_margins(left[0])
    if len({it.grid.described for it in readings}) == 1 and not is_guess and chosen is left[0]:
        return chosen.puzzle
    return replace(chosen.puzzle, remarks=(f"The grid of clues is read as {chosen.grid.described}.",))


def _without_stray_margins(whole: Candidate) -> Candidate:
    """Empty edges are cells, unless the grid has just one tiling only without them."""
    kind = genre_named(whole.puzzle.game.genre)
    trimmed = [it for grid in whole.grid.trimmed() if (it := Candidate.of(grid, kind)).is_fillable]
    if not trimmed or (tilings := tilings_up_to_two(whole.puzzle)) == 1:
        return whole
    unique = [it for it in trimmed if tilings_up_to_two(it.puzzle) == 1]
    if unique[1:] or (unique and tilings):
        raise _ambiguous([whole, *unique] if tilings else unique)
    return unique[0] if unique else whole


def _ambiguous(readings: list[Candidate], may_be_larger: bool = False) -> InputError:
    if len(genres := dict.fromkeys(it.puzzle.game.genre for it in readings)) > 1:
        return InputError(f"these could be the clues of a {listed(genres, 'or')}; say which with 'genre:'")
    sizes = [*dict.fromkeys(it.grid.described for it in readings), *(["larger"] if may_be_larger else [])]
    return InputError(
        f"this grid could be {listed(sizes, 'or')}; write '.' for each cell with no clue, "
        "and draw any holes in a 'board'"
    )


def tilings_up_to_two(puzzle: Puzzle) -> int:
    try:
        return len(few_tilings(puzzle, open_placements(puzzle), (), 2, no_report))
    except Undecided:
        return 2
