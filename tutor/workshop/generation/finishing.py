"""Finishes a setter's draft by adding clues. Theirs stay, and so does any symmetry of their places."""

import random
from collections.abc import Callable, Iterator

from tutor.genres.genre import with_clues
from tutor.puzzle.lattice import Cell
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import Unmet, option
from tutor.support.minimising import fewest
from tutor.support.reporting import Report, about
from tutor.workshop.generation.clued_puzzles import clues_of
from tutor.workshop.generation.drafts import Draft, Given
from tutor.workshop.generation.orders import PROOF_TRIES, Order, lean_of, try_out

TARGETS, WAYS_COMPARED = 40, 6  # tilings that it may aim at; sets of clues, of which the smallest goes first
Orbit = tuple[Cell, ...]


def finished_drafts(order: Order, report: Report) -> Iterator[Puzzle]:
    draft, chance = Draft(order.frame, about(report, "Adding clues")), random.Random(f"finishing {order.seed}")
    if not (targets := draft.tilings(draft.givens, TARGETS)):
        raise Unmet(f"this draft has no tiling, so no clue can finish it; 'grade' with {option('clues')} says why")
    orbits, seen = _orbits(order.frame), set[object]()
    for _ in range(max(1, order.budget // (10 * PROOF_TRIES * WAYS_COMPARED))):
        ways = [_settling(draft, chance.choice(targets), orbits, order, chance) for _ in range(WAYS_COMPARED)]
        if all(len(orbit) == 1 for orbit in orbits) and not seen:
            ways += ({cell: clue} for cell, clue in draft.fixes() if isinstance(clue, str))
        for added in sorted((it for it in ways if it is not None), key=len):
            if (key := frozenset(added.items())) not in seen:
                seen.add(key)
                yield from filter(None, [try_out(_with(order.frame, added), order, draft.report).puzzle])


def _with(puzzle: Puzzle, added: dict[Cell, str]) -> Puzzle:
    return with_clues(puzzle, {**puzzle.game.clue_at, **added})


def _settling(
    draft: Draft, target: list[int], orbits: list[Orbit], order: Order, chance: random.Random
) -> dict[Cell, str] | None:
    """Clues of the target that leave no other tiling, and no harder a puzzle than was asked for."""
    true, free = clues_of(draft.bare, target), chance.sample(orbits, len(orbits))

    def clues(some: list[Orbit]) -> dict[Cell, str]:
        return {cell: true[cell] for orbit in some for cell in orbit}

    def is_enough(some: list[Orbit]) -> bool:
        givens: list[Given] = [*draft.givens, *clues(some).items()]
        is_unique = len(draft.tilings(givens, 2)) == 1
        return is_unique and not (order.grade and lean_of(_with(order.frame, clues(some)), order, draft.report) > 0)

    return clues(fewest(free, is_enough)) if is_enough(free) else None


def _orbits(puzzle: Puzzle) -> list[Orbit]:
    """The cells with no clue, in the sets that the symmetries of the clues' places exchange."""
    (rows, columns), clued = puzzle.box, set(puzzle.game.clue_at)
    flips: list[Callable[[int, int], Cell]] = [
        lambda row, column: (row, column),
        lambda row, column: (rows - 1 - row, columns - 1 - column),
        lambda row, column: (rows - 1 - row, column),
        lambda row, column: (row, columns - 1 - column),
    ]
    moves = [{cell: flip(*cell[::way]) for cell in puzzle.cells} for way in (1, -1) for flip in flips]
    kept = [move for move in moves if set(move.values()) == set(move) and {move[cell] for cell in clued} == clued]
    kept = kept if clued else kept[:2]
    return sorted({tuple(sorted({move[cell] for move in kept})) for cell in puzzle.cells if cell not in clued})
