"""New puzzles."""

from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal, Unpack

from tutor.api.arguments import Boards, Grade, Progress, ReadingKeywords, Some, Threads, Whole, operation, report_to
from tutor.api.puzzles import AnyPuzzle, board_of
from tutor.formats.pool_keys import lattice_named
from tutor.genres import genre_named
from tutor.proof.grades import GRADES
from tutor.proof.syllabus import EVERYTHING
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError, option
from tutor.support.processes import cores
from tutor.support.reporting import Lines
from tutor.teaching.course import lesson_named
from tutor.workshop.census.browsing import Filter, unique_boards
from tutor.workshop.generation import DEFAULT_BUDGET, ladders, making
from tutor.workshop.generation.clued_puzzles import clued_puzzles
from tutor.workshop.generation.orders import Order, check_rule


@operation
def generate(
    puzzle: AnyPuzzle | None = None,
    *,
    piece_count: Whole | None = None,
    box: AnyPuzzle | None = None,
    genre: str | None = None,
    grade: Grade | None = None,
    needs: str | None = None,
    upto: str | None = None,
    ideas: Some | None = None,
    ladder: bool = False,
    clues: Annotated[str, Literal["placed", "pieces"]] | None = None,
    reshape: Whole | None = None,
    boards: Boards = 1,
    seed: int = 0,
    budget: Whole = DEFAULT_BUDGET,
    threads: Threads | None = 1,
    progress: Progress = None,
    each: Callable[[Puzzle], object] | None = None,
    **reading: Unpack[ReadingKeywords],
) -> list[Puzzle]:
    """Puzzles with one tiling, or the rungs of a ladder. `each` gets them as they are made, in case it then fails."""
    report, is_named = report_to(progress), puzzle is not None

    def is_new(made: Puzzle) -> bool:
        return not each or each(made) is not False

    if ideas is not None and not genre:
        raise InputError(f"{option('ideas')} goes with {option('genre')}")
    if genre:
        if is_named or piece_count or ladder or clues or reshape or any(reading.values()):
            raise InputError(f"{option('genre')} takes a {option('box')}, a grade or a rule, and no board or pieces")
        kind, usual = genre_named(genre), ((5, 6), (6, 6)) if grade == GRADES[0] else ((10, 10), (9, 10))
        size = board_of(box or next(f"{a}x{b}" for a, b in usual if kind.pool().can_fill(a * b)), {}, "box")
        frame = kind.puzzle(size.cells, size.box)
        order = Order(frame, None, grade, needs, seed, budget, lesson_named(upto).syllabus if upto else EVERYTHING)
        order = replace(order, ideas=ideas)
        return list(map(replace, islice(filter(is_new, clued_puzzles(order, report)), boards)))
    if ladder and (is_named or box or grade or needs or upto or clues or reshape):
        raise InputError("a ladder makes its own boards, which have several tilings; it takes a piece count and boards")
    if is_named and (box or piece_count):
        raise InputError(
            f"a board that you name has its own size, so it takes no {option('box')} or {option('piece_count')}"
        )
    if (clues or reshape) and (not is_named or (clues and reshape)):
        raise InputError(f"{option('clues')} and {option('reshape')} each make a board unique; name one, and the board")
    if not is_named and reading.get("gaps"):
        raise InputError(f"new boards have no gaps; {option('gaps')} is for a board that you name")
    if not is_named and not reading.get("pieces") and (lattice := reading.get("lattice")):
        reading["pieces"] = making.USUAL_SETS[lattice_named(lattice)]
    frame = board_of("1x1" if puzzle is None else puzzle, reading)
    if ladder:
        rungs = ladders.ladder(frame.pool, piece_count, boards if boards > 1 else None, seed, budget, report)
        return [replace(rung) for rung in rungs if is_new(rung)]
    if not is_named:
        piece_count = piece_count or making.usual_count(frame.pool)
        box = box or making.box_for(frame.pool, piece_count, grade or (upto and GRADES[0]))
        frame = board_of(box, reading, "box")
    syllabus = lesson_named(upto).syllabus if upto else EVERYTHING
    order = Order(
        frame,
        piece_count,
        grade,
        needs,
        seed,
        budget,
        syllabus,
        clues or ("own" if frame.game.genre else "placed"),
        reshape or 0,
    )
    with closing(making.generate(order, boards, cores(threads), report, is_new)) as made:
        return list(map(replace, made))  # without their tables


@operation
def boards(
    store: Path,
    each: Callable[[Puzzle], object],
    progress: Lines,
    *,
    connected: bool = False,
    graded: bool = False,
    grade: Grade | None = None,
    needs: str | None = None,
    limit: Whole | None = None,
    threads: Threads | None = None,
) -> None:
    """Hands over the unique boards of a census. One that `each` turns down does not count."""
    check_rule(needs)
    wanted = Filter(connected, graded or bool(grade or needs), grade, needs)
    with closing(unique_boards(store, wanted, cores(threads), progress)) as every:
        deque(islice(filter(each, every), limit), 0)
