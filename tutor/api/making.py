"""New puzzles."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Unpack

from tutor.api.arguments import ReadingKeywords, public
from tutor.api.puzzles import AnyPuzzle, subject_of
from tutor.coaching.course import lesson_named
from tutor.errors import InputError
from tutor.formats.loading import puzzle_of
from tutor.formats.puzzle_files import lattice_named
from tutor.geometry.puzzle import Puzzle
from tutor.processes import cores
from tutor.proof.grades import GRADES
from tutor.proof.syllabus import EVERYTHING
from tutor.reporting import Report, unheard
from tutor.workshop.generation import DEFAULT_BUDGET, ladders, making
from tutor.workshop.generation.orders import Order


@public
def generate(
    puzzle: AnyPuzzle | None = None,
    *,
    piece_count: int | None = None,
    box: str | None = None,
    grade: str | None = None,
    needs: str | None = None,
    upto: str | None = None,
    ladder: bool = False,
    clues: str | None = None,
    reshape: int | None = None,
    boards: int = 1,
    seed: int = 0,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = 1,
    progress: Report | None = None,
    each: Callable[[Puzzle], object] | None = None,
    **reading: Unpack[ReadingKeywords],
) -> list[Puzzle]:
    """Puzzles with one tiling, or the rungs of a ladder. `each` gets them as they are made, in case it then fails."""
    report, is_named = progress or unheard, puzzle is not None

    def is_new(made: Puzzle) -> bool:
        return not each or each(made) is not False

    if ladder and (is_named or box or grade or needs or upto or clues or reshape):
        raise InputError("a ladder makes its own boards, which have several tilings; it takes a piece count and boards")
    if is_named and (box or piece_count):
        raise InputError("a board that you name fixes its own size, so --box and --piece-count do not apply")
    if (clues or reshape) and (not is_named or (clues and reshape)):
        raise InputError("--clues and --reshape are two ways to make a board unique; name one, and the board")
    if not is_named and reading.get("gaps"):
        raise InputError("new boards have no gaps; --gaps is for a board that you name")
    if not is_named and not reading.get("pieces") and (lattice := reading.get("lattice")):
        reading["pieces"] = making.USUAL_SETS[lattice_named(lattice)]
    frame = puzzle_of(subject_of("1x1" if puzzle is None else puzzle, reading))
    if ladder:
        rungs = ladders.ladder(frame.pool, piece_count, boards if boards > 1 else None, seed, budget, report)
        return [replace(rung) for rung in rungs if is_new(rung)]
    if not is_named:
        piece_count = piece_count or making.usual_count(frame.pool)
        box = box or making.box_for(frame.pool, piece_count, grade or (upto and GRADES[0]))
        frame = puzzle_of(subject_of(box, reading, "box"))
    syllabus = lesson_named(upto).syllabus if upto else EVERYTHING
    order = Order(frame, piece_count, grade, needs, seed, budget, syllabus, clues or "placed", reshape or 0)
    with closing(making.generate(order, boards, cores(threads), report, is_new)) as made:
        return list(map(replace, made))  # without their tables
