"""Fills an order. Attempts are seeded by their number and taken in turn, so any number of workers gives the same."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from itertools import count, islice

from tutor.puzzle.pool import Pool
from tutor.puzzle.puzzle import GRADED_TITLE, Puzzle
from tutor.puzzle.symmetry import likeness
from tutor.reasoning.state.board import check_limits
from tutor.support.english import counted
from tutor.support.errors import InputError, Unmet, option
from tutor.support.reporting import Report, no_report
from tutor.workshop.generation.clues import with_clues, with_pieces_named
from tutor.workshop.generation.finishing import finished_drafts
from tutor.workshop.generation.orders import USUAL_CEILING, Order, try_out
from tutor.workshop.generation.reshaping import reshaped
from tutor.workshop.generation.shaping import Attempt, attempt
from tutor.workshop.workers import Mapper, workers

ATTEMPTS_PER_BUDGET = 4
# A congruent copy counts for at least this, or a small box that has run out of boards would take for ever to say so.
COPY_TRIES = 300
MOST_FRAME_CELLS = 400
# An easier board needs more room for its outline.
SHARES_OF_BOX = {"intro": 0.45, "easy": 0.5, "medium": 0.6, "hard": 0.68, "fiendish": 0.72}
USUAL_COUNT, USUAL_SETS = 6, {"square": None, "triangular": "hexiamonds", "hexagonal": "tetrahexes"}
# Boards times the square of their pieces; a smaller order is done before workers would have started.
WORTH_WORKERS = 400


def box_for(pool: Pool, piece_count: int, grade: str | None) -> str:
    """A box that leaves a board of so many pieces room to vary."""
    room = (
        piece_count
        * pool.largest
        / SHARES_OF_BOX[grade or USUAL_CEILING]
        / len(pool.handling.lattice.parallelogram(1, 1))
    )
    rows = max(3, round(room**0.5))
    return f"{rows}x{max(rows, round(room / rows))}"


def usual_count(pool: Pool) -> int:
    most = USUAL_COUNT if pool.area is None else pool.area // pool.largest
    return most if pool.spec.all_pieces else min(most, USUAL_COUNT)


def generate(
    order: Order, boards: int, threads: int, report: Report, keep: Callable[[Puzzle], bool] = lambda _: True
) -> Generator[Puzzle, None, None]:
    """A puzzle that `keep` turns down does not count."""
    with workers(threads if boards * (order.piece_count or 0) ** 2 >= WORTH_WORKERS else 1) as mapper:
        yield from islice(filter(keep, _puzzles(order, mapper, report)), boards)


def _puzzles(order: Order, mapper: Mapper, report: Report) -> Iterator[Puzzle]:
    """Puzzles, no two congruent. It raises Unmet once a whole budget is spent without a new one."""
    _check(order)
    seen: set[object] = set()
    for puzzle in _shaped(order, mapper, report, seen) if order.piece_count else _clued(order, report):
        if (key := likeness(puzzle)) not in seen:
            seen.add(key)
            yield replace(puzzle, title=_title(order, puzzle, len(seen)))


def _title(order: Order, puzzle: Puzzle, number: int) -> str:
    if order.piece_count or not order.frame.title or GRADED_TITLE.fullmatch(order.frame.title):
        return f"{puzzle.grade.title()} puzzle {number}"
    return order.frame.title + (f" ({number})" if number > 1 else "")


def _check(order: Order) -> None:
    frame, pool = order.frame, order.frame.pool
    if order.piece_count is None:
        check_limits(frame)
        if order.clues == "pieces" and not frame.game.has_named_pieces:
            raise InputError(f"{frame.game.nouns.pieces} have no names to give as clues")
        return
    area = order.piece_count * pool.unit
    if not pool.unit or frame.placed:
        raise InputError("new boards need pieces of one size and an empty box; for other puzzles, name a board")
    if len(frame.cells) > MOST_FRAME_CELLS or len(frame.lattice.parts(frame.cells)) > 1:
        raise InputError(f"the box must be in one part, of at most {MOST_FRAME_CELLS} cells")
    if area > len(frame.cells):
        raise Unmet(
            f"{counted(order.piece_count, 'piece')} cover {area} cells, and the box has only {len(frame.cells)}"
        )
    if not pool.can_fill(area):
        raise Unmet(f"this set of {counted(len(pool.pieces), 'piece')} cannot make a board of {order.piece_count}")
    check_limits(replace(frame, cells=frame.cells[:area]))


def _clued(order: Order, report: Report) -> Iterator[Puzzle]:
    if order.reshape:
        yield from reshaped(order, report)
        tried, remedy = (
            f"change of up to {counted(order.reshape, 'cell')}",
            f"; try a larger {option('reshape')} or {option('budget')}",
        )
    elif order.clues == "own":
        yield from finished_drafts(order, report)
        tried, remedy = "choice of clues", ""
    elif order.clues == "pieces":
        yield from with_pieces_named(order, report)
        tried, remedy = "choice of pieces", f"; {option('clues', 'placed')} may"
    else:
        yield from with_clues(order, report)
        tried, remedy = "placing of pieces", ""
    raise Unmet(f"no {tried} that was tried gives a new {_wanted(order)}{remedy}")


def _shaped(order: Order, mapper: Mapper, report: Report, seen: set[object]) -> Iterator[Puzzle]:
    spent = solvable = unique = copies = 0

    def heartbeat(*_: object, **__: object) -> None:
        report(f"Searching for board {len(seen) + 1}: {spent / order.budget:.0%} of its budget is spent")

    # In this process an attempt can report as it goes. A worker cannot, and is given a bounded list at a time.
    for first in count(0, 1000):
        jobs = ((order, number, heartbeat if mapper is map else None) for number in range(first, first + 1000))
        for tried in mapper(_attempt, jobs):
            heartbeat()
            found = tried.puzzle
            if found and likeness(found) in seen:
                # In a small box, attempt after attempt ends at the one handsomest board.
                spares = (spare for spare in tried.spares if likeness(spare) not in seen)
                found = next(filter(None, (try_out(spare, order, heartbeat).puzzle for spare in spares)), None)
            if found:
                spent = solvable = unique = copies = 0
                yield found
                continue
            spent += max(tried.spent, COPY_TRIES)
            solvable, unique, copies = (
                solvable + tried.solvable,
                unique + tried.unique,
                copies + bool(tried.puzzle),
            )
            if spent >= order.budget:
                raise Unmet(_excuse(order, solvable, unique, copies))


def _attempt(job: tuple[Order, int, Report | None]) -> Attempt:
    order, number, heartbeat = job
    return attempt(order, number, -(-order.budget // ATTEMPTS_PER_BUDGET), heartbeat or no_report)


def _wanted(order: Order) -> str:
    return f"{order.grade or 'unique'} puzzle" + (f" that needs {order.needs}" if order.needs else "")


def _excuse(order: Order, solvable: int, unique: int, copies: int) -> str:
    if copies:
        why = "each one found was a turned or flipped copy of an earlier one. Try a larger box"
    elif unique:
        why = f"{counted(unique, 'board')} had one tiling, but none was such. Try more or fewer pieces"
    elif solvable:
        why = f"all {solvable:,} boards that could be tiled had several tilings. Try a larger box, with more holes"
    else:
        why = "no board had any tiling. Try a larger box"
    return f"found no new {_wanted(order)} within {order.budget:,} tries: {why}, or a larger {option('budget')}"
