"""Makes a board with many tilings unique, by placing as few pieces as the grade allows, or by naming them."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import islice
from math import log
from operator import and_

from tutor.oracle.counting import count
from tutor.oracle.piece_choices import listed_choices, possible_choices, with_choice
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.oracle.search import finder, solutions
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.symmetry import symmetries
from tutor.support.bits import single, size
from tutor.support.errors import Unmet
from tutor.support.reporting import Report, about
from tutor.workshop.generation.orders import Order, Trial, glance, try_out

# With no more tilings than this, sets of clues are tested against the list of them all, and not by a search.
MOST_LISTED = 40_000
THINNED_IF_LISTED, THINNED_IF_NOT = 4000, 150
GLANCES_PER_SIZE = 400
# The oracle's work on a board of about each grade. The search starts from these, and corrects them.
TYPICAL_WORK = {"intro": 5e2, "easy": 4e3, "medium": 2e4, "hard": 5e4, "fiendish": 4e5}

Clues = tuple[int, ...]


def with_clues(order: Order, report: Report) -> Iterator[Puzzle]:
    """Puzzles with ever more clues. Each number of clues gets a tenth of the budget before the next is tried."""
    chance, by_size = random.Random(f"clues {order.seed}"), defaultdict(list)
    for clues in sorted(set(_unique_sets(order.frame, chance, report))):
        by_size[len(clues)].append(clues)
    for placed, sets in sorted(by_size.items()):
        doing = f"Grading boards with {placed} placed"
        puzzles = [_placed(order.frame, clues) for clues in chance.sample(sets, min(len(sets), GLANCES_PER_SIZE))]
        difficulty = {}
        for puzzle in puzzles:
            report(doing)
            difficulty[puzzle] = glance(puzzle, 2).difficulty
        aim, spent = log(TYPICAL_WORK[order.grade or "easy"]), 0
        while difficulty and spent < order.budget / 10:
            puzzle = min(difficulty, key=lambda puzzle: abs(difficulty[puzzle] - aim))
            found, lean, tries, _ = try_out(puzzle, order, about(report, doing))
            aim, spent = difficulty.pop(puzzle) - 0.1 * lean, 0 if found else spent + tries
            if found:
                yield found


def with_pieces_named(order: Order, report: Report) -> Iterator[Puzzle]:
    """On a symmetric board, the one tiling comes with its turned and flipped copies."""
    frame, chance = order.frame, random.Random(f"pieces {order.seed}")
    choices = possible_choices(frame) or sorted(set(islice(listed_choices(frame, report), MOST_LISTED)))
    spent = 0
    for number, choice in enumerate(chance.sample(choices, len(choices)), 1):
        heartbeat, puzzle = about(report, f"Trying set {number:,} of {len(choices):,}"), with_choice(frame, choice)
        heartbeat()
        counted = count(puzzle, limit=len(symmetries(puzzle)) + 2, report=heartbeat)
        trial = try_out(puzzle, order, heartbeat) if counted.distinct == 1 else Trial(None, 0, 1)
        if trial.puzzle:
            copies = "The board is symmetric, so its one tiling can also be turned or flipped."
            yield replace(trial.puzzle, remarks=(copies,) if counted.found > 1 else ())
        if (spent := 0 if trial.puzzle else spent + trial.tries) >= order.budget:
            return


def _unique_sets(frame: Puzzle, chance: random.Random, report: Report) -> Iterator[Clues]:
    """Takes pieces off random tilings for as long as those left force the rest, and yields every stage."""
    problem = tiling_problem(frame)
    listed: list[list[int]] = []
    for tiling in solutions(finder(problem, open_placements(frame)), about(report, "Listing tilings")):
        report(f"Listing tilings: {len(listed):,}")
        listed.append([placement for placement in tiling if placement not in frame.start])
        if len(listed) > MOST_LISTED:
            break
    if not listed:
        raise Unmet("the board has no tiling, so no clues can make it a puzzle")
    holding: defaultdict[int, int] = defaultdict(int)
    for number, tiling in enumerate(listed):
        for placement in tiling:
            holding[placement] |= single(number)
    whole = len(listed) <= MOST_LISTED

    def forces(clues: list[int]) -> bool:
        alone = size(reduce(and_, map(holding.__getitem__, clues), single(len(listed)) - 1)) == 1
        return alone and (whole or glance(_placed(frame, tuple(clues)), 2).tilings == 1)

    yield from ((placement,) for placement in list(holding) if whole and forces([placement]))
    for number, clues in enumerate(chance.choices(listed, k=THINNED_IF_LISTED) if whole else _varied(frame, chance)):
        report(f"Thinning tiling {number + 1:,}")
        for placement in chance.sample(clues, len(clues)):
            if forces(fewer := [clue for clue in clues if clue != placement]):
                yield tuple(clues := fewer)


def _varied(frame: Puzzle, chance: random.Random) -> Iterator[list[int]]:
    """The first tilings of a long list all begin alike, so each of these does without a random part of the table."""
    problem = tiling_problem(frame)
    for _ in range(THINNED_IF_NOT):
        allowed = open_placements(frame)
        allowed &= [chance.random() < 0.7 or number in frame.start for number in range(len(problem))]
        search = finder(problem, allowed)
        for _ in range(5):
            search.advance(1)
        if search.found:
            yield sorted(set(search.solution()) - set(frame.start))


def _placed(frame: Puzzle, clues: Clues) -> Puzzle:
    placed = tuple(sorted([*frame.placed, *map(frame.placement, clues)]))
    return replace(frame, placed=placed, remarks=())
