"""Which choices of the pieces fill a board, and in how many ways."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tutor.oracle.counting import raw_count
from tutor.oracle.frontier import TooWide, count_by_copies
from tutor.oracle.problem import open_placements
from tutor.oracle.search import tilings_within
from tutor.puzzle.pool import narrowed
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError
from tutor.support.reporting import Report, about

# With more tilings than this, counting for each choice is quicker than listing them, unless there are many choices.
FEW_TILINGS, FEW_CHOICES = 3000, 5000

Choice = tuple[str, ...]  # a name for each copy, in the pool's order


def tilings_by_choice(puzzle: Puzzle, threads: int, report: Report) -> dict[Choice, int]:
    if not puzzle.game.has_named_pieces:
        raise InputError(f"{puzzle.game.nouns.pieces} have no names, so there are no sets of them to tell apart")
    listing = listed_choices(puzzle, report)
    found = Counter(islice(listing, FEW_TILINGS))
    if found.total() == FEW_TILINGS and (at_once := _along_a_frontier(puzzle, report)):
        found = at_once
    elif found.total() == FEW_TILINGS and (choices := possible_choices(puzzle)):
        found = Counter()
        for number, choice in enumerate(choices, 1):
            doing = f"Counting for set {number:,} of {len(choices):,}"
            report(doing)
            found[choice], _ = raw_count(with_choice(puzzle, choice), threads, None, about(report, doing))
    else:
        found.update(listing)
    return {choice: found[choice] for choice in sorted(found) if found[choice]}


def _along_a_frontier(puzzle: Puzzle, report: Report) -> Counter[Choice]:
    """Nothing, unless pieces repeat and the board is narrow enough."""
    pool, found = puzzle.pool, Counter[Choice]()
    if any(piece.supply != 1 and not pool.is_gap(piece.name) for piece in pool.pieces):
        with suppress(TooWide):
            for copies, tilings in count_by_copies(puzzle, open_placements(puzzle), about(report, "Counting")).items():
                used = Counter(dict(zip(pool.names, copies, strict=True)))
                found[tuple(name for name in used.elements() if not pool.is_gap(name))] = tilings
    return found


def listed_choices(puzzle: Puzzle, report: Report) -> Iterator[Choice]:
    """That of each tiling in turn."""
    names, allowed = puzzle.pool.names, open_placements(puzzle)
    real = [number for number, name in enumerate(names) if not puzzle.pool.is_gap(name)]
    for number, tiling in enumerate(tilings_within(puzzle, allowed, puzzle.start, report)):
        report(f"Listing tilings: {number:,}")
        yield tuple(names[piece] for piece in sorted(puzzle.table.piece[tiling].tolist()) if piece in real)


def possible_choices(puzzle: Puzzle) -> list[Choice] | None:
    """Those of the right area that hold the pieces placed. None if they are many, or if facts name the pieces."""
    pool, placed = puzzle.pool, Counter(piece for piece, _ in puzzle.placed)
    if puzzle.game.genre or any(fact.pieces for fact in puzzle.given):
        return None
    partial: list[tuple[Choice, int]] = [((), len(puzzle.cells))]
    for number, (piece, least) in enumerate(zip(pool.pieces, pool.demand(len(puzzle.cells)), strict=True)):
        later = sum(other.size * (other.supply or len(puzzle.cells)) for other in pool.pieces[number + 1 :])
        partial = [
            (choice if pool.is_gap(piece.name) else choice + (piece.name,) * copies, left - copies * piece.size)
            for choice, left in partial
            for copies in range(max(least, placed[piece.name]), min(piece.supply or left, left // piece.size) + 1)
            if left - copies * piece.size <= later
        ]
        if len(partial) > FEW_CHOICES:
            return None
    return [choice for choice, _ in partial]


def with_choice(puzzle: Puzzle, choice: Choice) -> Puzzle:
    return replace(puzzle, pool=narrowed(puzzle.pool, Counter(choice)))


def written(choice: Choice) -> str:
    return ("" if all(len(name) == 1 for name in choice) else " ").join(choice)
