"""The three engines against each other, and against xcover."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.boards import tilings_by_xcover
from tutor.audit.soak import POOLS, random_puzzle
from tutor.oracle import counting, jobs
from tutor.oracle.bitsets import Bitsets
from tutor.oracle.dancing_links import Links
from tutor.oracle.problem import ENDLESS, ExactCover, open_placements, tiling_problem
from tutor.oracle.search import solutions
from tutor.oracle.sweep import Sweep, courses, tally
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.puzzle.puzzle import puzzle_on
from tutor.puzzle.symmetry import images, symmetries
from tutor.support.errors import Cancelled


def exhausted(engine):
    while not engine.finished:
        engine.advance(ENDLESS)
    return engine.found


def counts_by_every_engine(puzzle):
    problem = tiling_problem(puzzle)
    allowed = open_placements(puzzle)
    engines = [Links(problem, allowed)]
    engines += [Bitsets(problem, allowed)] if Bitsets.suits(problem) else []
    if used := tally(puzzle):
        engines += [Sweep(course, used, puzzle.table.piece, allowed) for course in courses(puzzle)]
    return {exhausted(engine) for engine in engines}


def classes(puzzle, tilings):
    """Counts up to symmetry by moving whole tilings about."""
    home, *others = images(puzzle)
    back = dict(zip(home, puzzle.cells, strict=True))
    moves = [dict(zip(puzzle.cells, map(back.get, image), strict=True)) for image in others if set(image) == set(home)]
    orbits = set()
    for tiling in tilings:
        moved = [frozenset(frozenset(move[cell] for cell in piece) for piece in tiling) for move in moves]
        orbits.add(frozenset([tiling, *moved]))
    return len(orbits)


@pytest.mark.parametrize("pool", POOLS)
@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), pieces=st.integers(1, 6))
def test_random_boards(pool, seed, pieces):
    puzzle = random_puzzle(seed, POOLS[pool], pieces)
    expected = tilings_by_xcover(puzzle)
    assert counts_by_every_engine(puzzle) == {len(expected)}
    listed = [frozenset(frozenset(cells) for _, cells in tiling) for tiling in tutor.tilings(puzzle)]
    assert len(listed) == len(expected)
    assert set(listed) == set(expected)


@pytest.mark.parametrize("planned", [False, True])
@pytest.mark.parametrize(
    ("board", "spec"),
    [
        ("4x4", POOLS["repeated tetrominoes"]),
        ("4x6", POOLS["counted tetrominoes"]),
        ("3x6", POOLS["each at least once"]),
        ("4x4", PoolSpec("one-sided-tetrominoes", repeat=True)),
        ("4x5", POOLS["checkered"]),
        ("4x4", POOLS["mixed sizes"]),
        ("3x3", POOLS["mixed sizes"]),
        ("3x3", PoolSpec("triamonds", repeat=True)),
        ("3x4", PoolSpec("trihexes", repeat=True)),
        ("4x5", POOLS["pentominoes"]),
        ("3x5", PoolSpec("PUV")),
        ("1x6", PoolSpec("dominoes+monominoes", repeat=True)),
    ],
)
@pytest.mark.slow_after_first
def test_symmetry_breaking_and_burnside(monkeypatch, board, spec, planned):
    """Boards this small normally finish before any plan is made, so one run forbids that."""
    if planned:
        monkeypatch.setattr(counting, "QUICK_WORK", 0)
        monkeypatch.setattr(counting, "SWEEP_SET_UP_WORK", 0)
        monkeypatch.setattr(counting, "SWEEP_NODE_WORK", 0)
        monkeypatch.setattr(jobs, "TRIAL_SLICES", 0)
    pool = make_pool(spec)
    puzzle = puzzle_on(pool.handling.lattice.parallelogram(*map(int, board.split("x"))), pool)
    expected = tilings_by_xcover(puzzle)
    found = tutor.count(puzzle, threads=2 if planned else 1)
    assert expected
    assert symmetries(puzzle)
    assert found.tilings == len(expected)
    assert found.distinct == classes(puzzle, expected)


@pytest.mark.parametrize("area", [62, 63, 64, 65, 66, 126, 127, 128, 129, 130])
@pytest.mark.slow_after_first
def test_across_the_64_and_128_cell_edges(area):
    """A ragged strip, on which the number of tilings stays small enough to list."""
    chance, cells, column = random.Random(area), [], 0
    while len(cells) < area:
        cells += [(0, column), *([(1, column)] if column % 12 < 3 and chance.random() < 0.7 else [])]
        column += 1
    puzzle = puzzle_on(cells[:area], make_pool(PoolSpec("pentominoes+tetrominoes:I", repeat=True, counts=(("I4", 4),))))
    assert counts_by_every_engine(puzzle) == {len(tilings_by_xcover(puzzle))} == {tutor.count(puzzle).tilings}


@pytest.mark.parametrize("columns", [31, 32, 33, 63, 64, 65])
def test_dominoes_on_a_long_strip_with_walls(columns):
    """The strip is pinched every sixteen columns, which keeps the Fibonacci numbers small."""
    rows = ["#" * columns, "".join("#" if column % 16 < 4 else "." for column in range(columns))]
    puzzle = puzzle_on(
        tutor.load("/".join(rows)).cells, make_pool(PoolSpec("dominoes+monominoes", counts=(("D", None), ("M", 1))))
    )
    expected = len(tilings_by_xcover(puzzle))
    assert expected > 10
    assert counts_by_every_engine(puzzle) == {expected}


@given(seed=st.integers(0, 10**6))
@pytest.mark.slow
def test_random_problems_with_secondary_items(seed):
    chance = random.Random(seed)
    primary, items = chance.randint(1, 5), 8
    options = [
        sorted({number % primary, *chance.sample(range(items), chance.randint(0, 3))})
        for number in range(chance.choice([primary, 20, 63, 64, 65]))
    ]

    def covers(used):
        item = min(set(range(primary)) - used, default=None)
        if item is None:
            return [[]]
        fitting = [number for number, option in enumerate(options) if item in option and used.isdisjoint(option)]
        return [[number, *rest] for number in fitting for rest in covers(used.union(options[number]))]

    expected = sorted(map(sorted, covers(set())))
    problem = ExactCover.of(options, primary, items)
    for engine in (Links, Bitsets):
        assert sorted(solutions(engine(problem, problem.everything()))) == expected


@pytest.mark.parametrize("threads", [1, 2])
def test_an_endless_count_reports_progress_and_can_be_stopped(threads):
    heard = []

    def progress(fraction):
        heard.append(fraction)
        if len(heard) == 3:
            raise Cancelled

    with pytest.raises(Cancelled):
        tutor.count(tutor.load("10x20", repeat=True), threads, progress=progress)
    assert 0 <= heard[-1] < 1e-6


def test_listing_streams():
    first = next(tutor.tilings(tutor.load("10x20", repeat=True)))
    assert len(first) == 40
