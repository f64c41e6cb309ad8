"""Makes gerrymander puzzles, and counts the solutions of them all."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations
from math import comb

import numpy as np

from tutor.oracle.counting import count
from tutor.oracle.search import tilings
from tutor.puzzle.election import Election
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import congruence_key
from tutor.support.errors import InputError, Unmet
from tutor.support.reporting import Report
from tutor.workshop.generation.orders import Order, try_out

MOST_VOTERS_IN_CENSUS = 25
MOST_TRIES = 20_000


def new_puzzles(frame: Puzzle, unique: bool, grade: str | None, seed: int, report: Report) -> Iterator[Puzzle]:
    election = Election(len(frame.cells), frame.pool.unit)
    chance, seen, spent = random.Random(f"voters {seed}"), set[object](), 0

    def heartbeat(*_: object, **__: object) -> None:
        report(f"Searching for board {len(seen) + 1}: {spent / MOST_TRIES:.0%} of its budget is spent")

    while spent < MOST_TRIES:
        heartbeat()
        greens = tuple(sorted(chance.sample(frame.cells, election.greens_needed)))
        puzzle: Puzzle | None = Puzzle(frame.cells, frame.box, frame.pool, game=replace(election, greens=greens))
        assert puzzle
        found, key = count(puzzle, limit=2, report=heartbeat).found, congruence_key(puzzle)
        spent += max(1, len(puzzle.table) // 500)
        if key in seen or not found or (found > 1 and (unique or grade)):
            continue
        if found == 1:
            puzzle, _, load, _ = try_out(puzzle, Order(frame, None, grade), heartbeat)
            spent += load
        if puzzle:
            seen.add(key)
            spent = 0
            yield puzzle
    kind = grade or ("unique" if unique else "solvable")
    raise Unmet(f"found no new {kind} board within {MOST_TRIES:,} tries; try another grade or size")


def census(frame: Puzzle, report: Report) -> list[int]:
    """How many boards have 0, 1, 2, ... solutions. Each districting is credited to the boards that it wins."""
    election = Election(len(frame.cells), frame.pool.unit)
    if election.voters > MOST_VOTERS_IN_CENSUS:
        raise InputError(f"a census keeps a count for every board, so it takes up to {MOST_VOTERS_IN_CENSUS} voters")
    solutions = np.zeros(1 << election.voters, np.int32)
    for number, tiling in enumerate(tilings(frame), 1):
        report(f"Districting {number:,}")
        winning = [
            np.array(
                [sum(1 << frame.number[cell] for cell in greens) for greens in combinations(cells, election.majority)]
            )
            for _, cells in tiling
        ]
        boards = [reduce(np.add.outer, won).ravel() for won in combinations(winning, election.wins_needed)]
        solutions[np.concatenate(boards)] += 1
    spread: list[int] = np.bincount(solutions[solutions > 0], minlength=2).tolist()
    spread[0] = comb(election.voters, election.greens_needed) - sum(spread)
    return spread
