"""`tutor solve`, `tutor count` and `tutor export`."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

import tutor
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show
from tutor.english import counted, printable
from tutor.errors import InputError
from tutor.processes import cores

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle
    from tutor.oracle.problem import ExactCover

Limit = Annotated[int | None, Option(min=1, max=10**18, metavar="N", help="Stop after this many.")]
Dlx = Annotated[bool, Option("--dlx", help="Read Knuth's exact cover format, whatever the file is called.")]


def solve(
    puzzle: shared.OnePuzzle,
    limit: Limit = None,
    every: Annotated[bool, Option("--all", help="List every tiling, not just the first.")] = False,
    distinct: Annotated[bool, Option("--distinct", help="Leave out turned and flipped copies.")] = False,
    move: shared.Moves = None,
    as_json: shared.Json = False,
    dlx: Dlx = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Print tilings as lettered pictures, with no explanation."""
    from tutor.api.puzzles import puzzle_after
    from tutor.oracle.reasons import reason_for_none

    if move and _is_dlx(puzzle, dlx):
        raise InputError("an exact cover problem has no board, so --move does not apply")
    with Status() as status:
        board = None if _is_dlx(puzzle, dlx) else puzzle_after(reading.subject(puzzle), move)
        printed = _tilings(board, distinct, as_json, status) if board else _covers(puzzle, reading, as_json, status)
        if sum(1 for _ in islice(printed, limit or (None if every else 1))):
            return
        reason = board and reason_for_none(board, lambda: status("Looking for a reason"))
    if as_json:
        remark("No solution.")
        emit({"tiling": None, "reason": reason})
    else:
        print("No solution.", flush=True)
        if reason:
            remark(reason)


def count(
    puzzles: shared.Puzzles,
    limit: Limit = None,
    by_pieces: Annotated[
        bool, Option("--by-pieces", help="A line for each set of pieces that fills the board.")
    ] = False,
    threads: shared.Threads = None,
    as_json: shared.Json = False,
    dlx: Dlx = False,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Count the tilings, raw and up to the puzzle's symmetries."""
    from tutor.geometry.puzzle import Puzzle
    from tutor.oracle import counting

    loaded: list[tuple[str, Puzzle | ExactCover]] = []
    for name in puzzles:
        loaded += [(name, _cover(name, reading)[0])] if _is_dlx(name, dlx) else reading.puzzles([name])

    if by_pieces and (limit or not all(isinstance(puzzle, Puzzle) for _, puzzle in loaded)):
        raise InputError("--by-pieces counts all the tilings of a board, so it takes no --limit and no .dlx problem")
    for name, puzzle in loaded:
        if by_pieces and isinstance(puzzle, Puzzle):
            _by_pieces(name, puzzle, threads, as_json, len(loaded) > 1)
            continue
        with Status() as status:
            terms = cores(threads), limit, partial(status.estimate, "Counting")
            result = tutor.count(puzzle, *terms) if isinstance(puzzle, Puzzle) else counting.count_cover(puzzle, *terms)
        if as_json:
            data: dict[str, Any] = {"puzzle": name, "tilings": result.tilings, "distinct": result.distinct}
            emit(data | {"complete": result.complete, "found": result.found, "reason": result.reason})
            continue
        words = counted(result.found, puzzle.game.nouns.tiling if isinstance(puzzle, Puzzle) else "solution")
        if not result.complete:
            words = f"at least {words}"
        elif isinstance(puzzle, Puzzle) and result.found > 1 and result.distinct:
            words += f", {result.distinct:,} distinct"
        print(f"{printable(name)}: {words}" if len(loaded) > 1 else words, flush=True)
        if result.reason:
            remark(result.reason)


def export(puzzle: shared.OnePuzzle, output: shared.Output = None, *, reading: shared.ReadingOptions) -> None:
    """Write a puzzle as a .dlx problem for other solvers, or as .yaml or .json."""
    from tutor.formats.dlx_export import dlx_text
    from tutor.formats.files import ending_of, write_text
    from tutor.formats.puzzle_lists import write_puzzles

    ending = ending_of(output, (".dlx", ".yaml", ".yml", ".json")) if output else ".dlx"
    board = reading.puzzle(puzzle)
    if output and ending != ".dlx":
        write_puzzles([tutor.load(board)], output)
    elif output:
        write_text(output, dlx_text(board))
    else:
        print(dlx_text(board), end="")


def _by_pieces(name: str, puzzle: "Puzzle", threads: int | None, as_json: bool, is_one_of_several: bool) -> None:
    with Status() as status:
        found = tutor.count_by_pieces(puzzle, threads=cores(threads), progress=status)
    for pieces, tilings in found:
        if as_json:
            emit({"puzzle": name, "pieces": pieces, "tilings": tilings})
        else:
            print(f"{printable(name)}: " * is_one_of_several + f"{pieces}: {counted(tilings, 'tiling')}")
    raw = counted(sum(tilings for _, tilings in found), "tiling")
    remark(f"In all, {counted(len(found), 'set')} and {raw}." if found else "No set of the pieces fills this board.")


def _is_dlx(name: str, forced: bool) -> bool:
    return forced or name.lower().endswith(".dlx")


def _cover(path: str, reading: shared.ReadingOptions) -> tuple["ExactCover", list[str]]:
    from tutor.formats.dlx import MOST_MEGABYTES, read_dlx
    from tutor.formats.files import read_text, source_name
    from tutor.oracle.problem import ExactCover

    try:
        if reading != shared.ReadingOptions():
            raise InputError("an exact cover problem has no board or pieces, so options about those do not apply")
        named = read_dlx(read_text(path, MOST_MEGABYTES))
    except InputError as error:
        raise error.within(source_name(path)) from None
    for text in named.remarks:
        remark(text)
    return ExactCover.of(named.options, named.primary, len(named.names)), named.names


def _covers(path: str, reading: shared.ReadingOptions, as_json: bool, status: Status) -> Iterator[None]:
    """Prints one solution each time that it is resumed."""
    problem, names = _cover(path, reading)

    from tutor.oracle.search import finder, solutions

    found = solutions(finder(problem, problem.everything()), partial(status.estimate, "Searching"))
    for number, solution in enumerate(found):
        chosen = [[names[item] for item in problem.option(option)] for option in solution]
        rows = [" ".join(option) for option in chosen]
        status.clear()
        if as_json:
            emit({"tiling": rows, "options": chosen})
        else:
            print("\n" * (number > 0) + "\n".join(map(printable, rows)), flush=True)
        yield


def _tilings(puzzle: "Puzzle", distinct: bool, as_json: bool, status: Status) -> Iterator[None]:
    from tutor.geometry.lattice import SQUARE, cell_name
    from tutor.render.scene import placed_scene
    from tutor.render.terminal import board_lines

    # Letters alone cannot show where two like pieces meet, or which way a triangle points.
    letters_suffice = puzzle.lattice is SQUARE and all(
        piece.supply == 1 or puzzle.pool.is_gap(piece.name) for piece in puzzle.pool.pieces
    )
    for number, tiling in enumerate(tutor.tilings(puzzle, distinct, partial(status.estimate, "Searching"))):
        status.clear()
        if as_json:
            placements = [[piece, list(map(cell_name, cells))] for piece, cells in tiling]
            emit({"tiling": puzzle.picture(tiling), "placements": placements})
        elif letters_suffice:
            print("\n" * (number > 0) + "\n".join(puzzle.picture(tiling)), flush=True)
        else:
            print(end="\n" * (number > 0))
            show(board_lines(placed_scene(puzzle, tiling)))
        yield
