"""Explains random boards of every kind, and holds each proof, and all that is shown of it, to the checker."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace as replace_fields
from typing import NamedTuple

from msgspec.structs import replace

from tutor.audit.genres import tilings_by_the_rules
from tutor.audit.reasons import false_reason
from tutor.audit.stories import faults_in_hint, faults_in_story
from tutor.formats.proof_files import read_proofs
from tutor.formats.puzzle_files import puzzle_text
from tutor.genres import GENRES
from tutor.genres.genre import with_clues
from tutor.oracle.counting import count
from tutor.oracle.no_tiling import clashing_clues
from tutor.proof.game import Game
from tutor.proof.model import Proof, concluded
from tutor.puzzle.pool import PoolSpec
from tutor.puzzle.puzzle import Puzzle, puzzle_on
from tutor.reasoning.profiles.profile import bundled_profiles, load_profile, whole_pieces
from tutor.story.explain import check, explain
from tutor.story.narrative import proof_json
from tutor.support.english import counted
from tutor.support.reporting import Report, no_report
from tutor.teaching.coach import Coach
from tutor.workshop.generation.clued_puzzles import all_clues
from tutor.workshop.samples import large_puzzle, random_puzzle
from tutor.workshop.workers import Mapper

POOLS = {
    "pentominoes": PoolSpec(),
    "some pentominoes": PoolSpec("FLNPUXY"),
    "repeated tetrominoes": PoolSpec("tetrominoes", repeat=True),
    "counted tetrominoes": PoolSpec("tetrominoes:LLLTTIOS"),
    "each at least once": PoolSpec("trominoes", repeat=True, all_pieces=True),
    "one-sided": PoolSpec("one-sided-tetrominoes"),
    "checkered": PoolSpec("checkered-tetrominoes"),
    "mixed sizes": PoolSpec("tetrominoes+trominoes+dominoes+monominoes", counts=(("D", 2),)),
    "ranges": PoolSpec("tetrominoes:LOT", counts=(("L", None), ("O", 2)), least=(("O", 1),)),
    "wide ranges": PoolSpec("tetrominoes:LST", counts=(("L", None), ("S", None), ("T", 4)), least=(("L", 2), ("T", 2))),
    "mixed ranges": PoolSpec(
        "trominoes+dominoes", counts=(("D", None), ("I", 2), ("V", 4)), least=(("D", 3), ("V", 2))
    ),
    "all, some twice": PoolSpec("trominoes", counts=(("I", None), ("V", 2)), all_pieces=True),
    "fixed": PoolSpec("one-sided-tetrominoes", repeat=True, turns=False),
    "hexiamonds": PoolSpec("hexiamonds"),
    "tetrahexes": PoolSpec("tetrahexes"),
}
OUTCOMES = ("unsolvable", "unique", "solved")
MOST_PIECES = 8
BOARDS_PER_JOB = 20
CLUED, MOST_CLUED_CELLS = 4, 30  # One board in so many is of a genre, and small enough for brute force.
# One board in so many is large, on either side of a width of the kernels.
LARGE, LARGE_BOXES, MOST_SMALL_CELLS = 100, ((10, 13), (13, 20), (5, 25), (15, 17), (17, 30)), 100
RARER = 11  # times, once each size has had its turn: they take a hundred times as long.
DRAWN = 10  # One board in so many is drawn by every back end, and asked for a hint.


class Soaked(NamedTuple):
    outcomes: Counter[str]
    steps: int
    failures: list[str]


def soak(boards: int, seed: int, mapper: Mapper, report: Report) -> Iterator[Soaked]:
    """What it has found so far, after every few boards."""
    outcomes, steps, failures = Counter[str](), 0, list[str]()
    jobs = [(seed, range(first, min(boards, first + BOARDS_PER_JOB))) for first in range(0, boards, BOARDS_PER_JOB)]
    for number, found in enumerate(mapper(_soak_some, jobs), 1):
        outcomes, steps, failures = outcomes + found.outcomes, steps + found.steps, failures + found.failures
        yield Soaked(outcomes, steps, failures)
        report(f"Soaking, with {counted(len(failures), 'failure')} so far", number / len(jobs))


def _soak_some(job: tuple[int, range]) -> Soaked:
    (seed, numbers), outcomes, steps, failures = job, Counter[str](), 0, []
    for number in numbers:
        chance = random.Random(f"soak {seed} {number}")
        puzzle = random_puzzle(chance.random(), chance.choice(list(POOLS.values())), chance.randint(2, MOST_PIECES))
        puzzle = _with_random_clues(chance) if chance.randrange(CLUED) == 0 else puzzle
        if number % LARGE == LARGE // 2 and (number // LARGE < len(LARGE_BOXES) or number // LARGE % RARER == 0):
            box = LARGE_BOXES[number // LARGE % len(LARGE_BOXES)]
            puzzle = large_puzzle(GENRES[chance.choice(["pentominous", "five-cells"])], box, chance.random())
        profile, expected = chance.choice([*bundled_profiles(), "pieces"]), OUTCOMES[count(puzzle, limit=2).found]
        profile = profile if len(puzzle.cells) <= MOST_SMALL_CELLS else "default"
        try:
            proof = explained(puzzle, profile, number % 4 == 0, expected == "unique" and number % 2 == 0)
            fault = fault_in(proof, expected, number % DRAWN == 0, chance)
            steps += len(list(proof.walk()))
        except Exception as error:
            fault = f"{type(error).__name__}: {error}"
        outcomes[expected] += 1
        failures += [f"Board {number}, with {profile}: {fault}\n{puzzle_text(puzzle)}"] if fault else []
    return Soaked(outcomes, steps, failures)


def explained(puzzle: Puzzle, profile: str, weights_anywhere: bool, assume_unique: bool) -> Proof:
    if profile == "pieces":
        return explain(puzzle, whole_pieces())
    heuristic = replace(load_profile(profile), weights_anywhere=weights_anywhere)
    return explain(puzzle, heuristic, assume_unique=assume_unique)


def fault_in(proof: Proof, expected: str, is_drawn: bool, chance: random.Random) -> str:
    """The first that any of the checks finds."""
    is_small = len(proof.puzzle.cells) <= MOST_SMALL_CELLS
    return (
        check(read_proofs(proof_json(proof))[0]).reason
        or (_fault_by_brute_force(proof.puzzle) if is_small else "")
        or ("" if proof.outcome == expected else f"'{proof.outcome}' should be '{expected}'")
        or (_fault_in_reasons(proof.puzzle, chance, chance.randrange(4) == 0) if is_small else "")
        or _fault_shown(proof, is_drawn, chance)
    )


def _with_random_clues(chance: random.Random) -> Puzzle:
    """Some clues of a tiling, and now and then a false one."""
    kind = chance.choice(list(GENRES.values()))
    shape = random_puzzle(chance.random(), kind.pool().spec, chance.randint(2, MOST_CLUED_CELLS // kind.pool().unit))
    clues = all_clues(frame := kind.puzzle(shape.cells, shape.box), chance)
    kept = {cell: clue for cell, clue in clues.items() if chance.random() < 0.35}
    return with_clues(
        frame, kept | ({chance.choice(frame.cells): chance.choice(kind.alphabet)} if chance.random() < 0.2 else {})
    )


def _fault_by_brute_force(puzzle: Puzzle) -> str:
    if puzzle.game.genre and (found := tilings_by_the_rules(puzzle)) != (by_oracle := count(puzzle).found):
        return f"the rules give {found} tilings, and the oracle {by_oracle}"
    clash = clashing_clues(puzzle, no_report) if puzzle.game.genre and not found else None
    if clash and tilings_by_the_rules(with_clues(puzzle, {cell: puzzle.game.mark(cell) for cell in clash})):
        return f"the clues at {clash} are said to clash, and do not"
    return ""


def _fault_shown(proof: Proof, is_drawn: bool, chance: random.Random) -> str:
    faults = list(faults_in_story(proof, is_drawn))
    if is_drawn and proof.outcome != "unsolvable":
        game = Game(proof.puzzle, given=concluded(proof.steps[: chance.randrange(len(proof.steps) + 1)]))
        faults += faults_in_hint(Coach(proof.puzzle).hint(game.so_far()), game.state.known)
    return "; ".join(faults[:3])


def _fault_in_reasons(puzzle: Puzzle, chance: random.Random, varied: bool) -> str:
    """Of the board. If `varied`, also of it with a piece laid at random, and of it beside a copy of itself."""
    laid = tuple(map(puzzle.placement, chance.sample(range(len(puzzle.table)), min(1, len(puzzle.table)))))
    beside = [(row, column + 2 * puzzle.box[1] + 2) for row, column in puzzle.cells]
    others = [replace_fields(puzzle, placed=laid), puzzle_on([*puzzle.cells, *beside], puzzle.pool)]
    for board in [puzzle, *others * varied]:
        if reason := false_reason(board):
            return f"'{reason}' is false of {'/'.join(board.picture(board.placed))}"
    return ""
