"""`tutor solve`, `tutor count` and `tutor export`."""

from collections import Counter
from typing import Annotated, Any

from typer import Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import Status, emit, remark, show
from tutor.support.english import counted, printable
from tutor.support.errors import InputError

Limit = Annotated[int | None, Option(metavar="N", help="Stop after this many.")]
COUNT_KEYS = ("tilings", "distinct", "complete", "found", "reason")
LONGEST_RUN = 4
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
    from tutor.api.answers import NoTiling

    most, number, reason = (None if every else 1) if limit is None else limit, 0, None
    if move and _is_dlx(puzzle, dlx):
        raise InputError("an exact cover problem has no board, so --move does not apply")
    with Status() as status:
        covers = api.solve_cover(puzzle, most, status, **reading._asdict())
        for found in (
            covers if _is_dlx(puzzle, dlx) else api.solve(puzzle, most, distinct, move, status, **reading._asdict())
        ):
            status.clear()
            if isinstance(found, NoTiling):
                reason = found.reason
                continue
            print(end="\n" if number > 0 and not as_json else "")
            number += 1
            _print_cover(found, as_json) if _is_dlx(puzzle, dlx) else _print_tiling(found, as_json)
    if not number and as_json:
        remark("No solution.")
        emit({"tiling": None, "reason": reason})
    elif not number:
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
    from tutor.formats.loading import puzzle_of

    loaded = [it for name in puzzles for it in ([(name, None)] if _is_dlx(name, dlx) else reading.subjects([name]))]
    if by_pieces and (limit or not all(subject for _, subject in loaded)):
        raise InputError("--by-pieces counts all the tilings of a board, so it takes no --limit and no .dlx problem")
    for name, subject in loaded:
        label = f"{printable(name)}: " if len(loaded) > 1 else ""
        if by_pieces:
            _by_pieces(name, label, subject, threads, as_json)
            continue
        with Status() as status:
            terms = threads, limit, status
            found = api.count(subject, *terms) if subject else api.count_cover(name, *terms, **reading._asdict())
        if as_json:
            emit({"puzzle": name} | {key: getattr(found, key) for key in COUNT_KEYS})
            continue
        words = counted(found.found, puzzle_of(subject).game.nouns.tiling if subject else "solution")
        distinct = f", {found.distinct:,} distinct" if subject and found.found > 1 and found.distinct else ""
        print(label + ("at least " if not found.complete else "") + words + distinct, flush=True)
        if found.reason:
            remark(found.reason)


def export(
    puzzle: shared.OnePuzzle,
    output: shared.Output = None,
    link: Annotated[bool, Option("--link", help="Print the address of a puzzle with clues.")] = False,
    move: shared.Moves = None,
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Write a puzzle as a .dlx problem for other solvers, as .yaml or .json, or as a .txt for puzz.link."""
    print(api.export(puzzle, output, link, move=move, **reading._asdict()), end="")


def _by_pieces(name: str, label: str, puzzle: object, threads: int | None, as_json: bool) -> None:
    with Status() as status:
        found = api.count_by_pieces(puzzle, threads=threads, progress=status)
    for pieces, tilings in found:
        if as_json:
            emit({"puzzle": name, "pieces": pieces, "tilings": tilings})
        else:
            print(f"{label}{_with_numbers(pieces)}: {counted(tilings, 'tiling')}")
    raw = counted(sum(tilings for _, tilings in found), "tiling")
    remark(f"In all, {counted(len(found), 'set')} and {raw}." if found else "No set of the pieces fills this board.")


def _with_numbers(pieces: str) -> str:
    """Nobody can count a long run of one letter."""
    copies = Counter(pieces.split() if " " in pieces else pieces)
    if max(copies.values(), default=0) <= LONGEST_RUN:
        return pieces
    return ", ".join(f"{count} {name}" for name, count in copies.items())


def _is_dlx(name: str, forced: bool) -> bool:
    return forced or name.lower().endswith(".dlx")


def _print_cover(options: Any, as_json: bool) -> None:
    rows = [" ".join(option) for option in options]
    emit({"tiling": rows, "options": options}) if as_json else print(*map(printable, rows), sep="\n", flush=True)


def _print_tiling(tiling: Any, as_json: bool) -> None:
    from tutor.drawing.backends.terminal.board import board_lines
    from tutor.drawing.scene import placed_scene
    from tutor.puzzle.lattice import SQUARE, cell_name

    puzzle, pool = tiling.puzzle, tiling.puzzle.pool
    if as_json:
        placements = [[piece, list(map(cell_name, cells))] for piece, cells in tiling]
        emit({"tiling": puzzle.picture(tiling), "placements": placements})
    elif puzzle.lattice is SQUARE and all(piece.supply == 1 or pool.is_gap(piece.name) for piece in pool.pieces):
        print(*puzzle.picture(tiling), sep="\n", flush=True)
    else:  # Letters alone cannot show where two like pieces meet, or which way a triangle points.
        show(board_lines(placed_scene(puzzle, tiling)))
