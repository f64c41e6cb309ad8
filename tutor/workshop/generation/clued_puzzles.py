"""Makes puzzles of a genre: a random tiling, all its clues, and then as few of those as will do."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import ceil

import numpy as np

from tutor.genres.genre import Genre, with_clues
from tutor.native.cells import NARROW_CELLS
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.oracle.search import few_tilings, finder, tiling_finder
from tutor.puzzle.lattice import SQUARE, Cell
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import likeness
from tutor.puzzle.table import PADDING
from tutor.reasoning.state.board import check_limits
from tutor.support.errors import InputError, Unmet, option
from tutor.support.reporting import Report, about, no_report
from tutor.workshop.generation.orders import PROOF_TRIES, Order, found_quickly, glance, lean_of, try_out

ATTEMPT_TRIES = 10 * PROOF_TRIES
MOST_DRAWS, SLICES_IF_LARGE = 40, 100
TOGETHER_IF_LARGE = 8  # pairs of clues that it tries to take away at once
MOST_CLUED = 0.75  # of the cells; more would give the answer away
STAGES_BACK = (1, 2, 3, 5, 8, 12)  # If the last clues to go made it too hard after all, it tries with more of them.
# A random tiling is drawn from so many of the placements, and from fewer of the piece that would crowd the rest out.
SHARE_OF_PLACEMENTS, SHARE_OF_CROWDING = 0.6, 0.2


def clued_puzzles(order: Order, report: Report) -> Iterator[Puzzle]:
    """No two alike. It raises Unmet once a whole budget is spent without a new one."""
    frame, seen, spent = order.frame, set[object](), 0
    check_limits(frame)
    if why := frame.pool.why_unfillable(len(frame.cells)):
        raise InputError(f"that {option('box')} cannot be divided into {frame.pool.spec.pieces}, as {why}")
    most_attempts = ceil(order.budget / ATTEMPT_TRIES)
    for number in count():
        doing = about(
            report, f"Choosing the clues of puzzle {len(seen) + 1}, try {spent // ATTEMPT_TRIES + 1} of {most_attempts}"
        )
        made, spent = _attempt(order, random.Random(f"clues {order.seed} {number}"), doing), spent + ATTEMPT_TRIES
        if made and likeness(made) not in seen:
            seen.add(likeness(made))
            spent = 0
            yield replace(made, title=f"{frame.heading} {len(seen)}")
        elif spent >= order.budget:
            remedy = f"try another {option('box')}, or a larger {option('budget')}"
            wanted = f"{order.grade or 'unique'} {frame.heading}" + f" of {order.ideas} ideas" * (
                order.ideas is not None
            )
            raise Unmet(f"found no new {wanted} within {order.budget:,} tries; {remedy}")


def all_clues(frame: Puzzle, chance: random.Random) -> dict[Cell, str]:
    """Those of a random tiling. Nothing if none was found.

    On a large board some spot is nearly always in doubt even so, and the pieces round it are drawn again.
    """
    draw, table = np.random.default_rng(chance.getrandbits(32)), frame.table
    tiling = _random_tiling(frame, draw, [])
    for _ in range(MOST_DRAWS if tiling and len(frame.cells) > NARROW_CELLS else 0):
        clued = with_clues(frame, clues_of(frame, tiling))
        one, *others = few_tilings(clued, open_placements(clued), (), 2, no_report)
        if not others:
            break
        doubtful = clued.table.cells[list(set(one) ^ set(others[0]))]
        is_near = table.touching(table.neighbours[doubtful].ravel()[table.neighbours[doubtful].ravel() != PADDING])
        tiling = _random_tiling(frame, draw, [laid for laid in tiling if not is_near[laid]])
    return clues_of(frame, tiling)


def clues_of(puzzle: Puzzle, tiling: list[int]) -> dict[Cell, str]:
    genre = puzzle.game
    assert isinstance(genre, Genre)
    return {
        cell: genre.clue_for(piece, sum(near in cells for near in SQUARE.neighbours(cell)))
        for piece, cells in map(puzzle.placement, tiling)
        for cell in cells
    }


def _random_tiling(frame: Puzzle, draw: np.random.Generator, kept: list[int]) -> list[int]:
    table, is_large = frame.table, len(frame.cells) > NARROW_CELLS
    assert isinstance(frame.game, Genre)
    is_crowding = np.array(frame.pool.names)[table.piece] == frame.game.crowding_piece
    shares, is_free = (
        np.where(is_crowding, SHARE_OF_CROWDING, SHARE_OF_PLACEMENTS),
        ~table.touching(table.cells[kept].ravel()),
    )
    for attempt in range(MOST_DRAWS):
        drawn = is_free & (draw.random(len(table)) < shares + attempt / MOST_DRAWS)
        drawn[kept] = True
        search = tiling_finder(frame, drawn) if is_large else finder(tiling_problem(frame), drawn)
        for _ in range(SLICES_IF_LARGE if is_large else 1):
            search.advance(1)
        if search.found:
            return search.solution()
    return []


def _attempt(order: Order, chance: random.Random, report: Report) -> Puzzle | None:
    """Clues go in pairs that a half turn exchanges, for as long as one tiling is left and the grade is not passed."""
    frame, clues = order.frame, all_clues(order.frame, chance)
    if not clues or found_quickly(with_clues(frame, clues), 2) != 1:
        return None
    rows, columns = frame.box
    pairs = sorted(
        {tuple(sorted([(row, column), (rows - 1 - row, columns - 1 - column)])) for row, column in frame.cells}
    )
    stages = [with_clues(frame, clues)]
    waiting, together = chance.sample(pairs, len(pairs)), TOGETHER_IF_LARGE if len(frame.cells) > NARROW_CELLS else 1
    while waiting:
        report()
        going = {cell for pair in waiting[:together] for cell in pair}
        fewer = with_clues(frame, left := {cell: clue for cell, clue in clues.items() if cell not in going})
        if can_go := glance(fewer, 2).tilings == 1 and lean_of(fewer, order, report) <= 0:
            clues, stages = left, [*stages, fewer]
        if can_go or together == 1:
            del waiting[:together]
        else:
            together //= 2
    for puzzle in (stages[-back] for back in STAGES_BACK if back <= len(stages)):
        if len(puzzle.game.clue_at) > MOST_CLUED * len(frame.cells):
            break
        made, lean, *_ = try_out(puzzle, order, report)
        if made or lean < 0:
            return made
    return None
