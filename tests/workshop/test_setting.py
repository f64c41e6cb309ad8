"""Ladders, sets of pieces, and making a drawn board unique."""

import json
from collections import Counter
from itertools import pairwise

import pytest

import tutor
from tutor.oracle import piece_choices

HEART = ".##.##./#######/#######/.#####./..###../...#..."


def test_count_by_pieces(run):
    lines = list(map(json.loads, run("count", "3x5", "--by-pieces", "--json").out.splitlines()))
    assert [line["tilings"] for line in lines] == [4] * 7
    assert {"puzzle": "3x5", "pieces": "LTY", "tilings": 4} in lines


@pytest.mark.parametrize(
    "puzzle",
    [
        "4x5",
        "board: 4x4\npieces: tetrominoes\nrepeat: true",
        "board: 4x5\nplaced: [I a1 b1 c1 d1 e1]",
        "board: 3x4\npieces: trominoes+tetrominoes:LLO+dominoes",
    ],
)
def test_counting_each_set_agrees_with_listing(monkeypatch, puzzle):
    listed = tutor.count_by_pieces(puzzle)
    monkeypatch.setattr(piece_choices, "FEW_TILINGS", 1)
    assert tutor.count_by_pieces(puzzle) == listed
    assert sum(found.tilings for found in listed) == tutor.count(puzzle).tilings > 1


@pytest.mark.parametrize(
    ("terms", "areas"),
    [
        ({}, range(15, 41, 5)),
        ({"boards": 3, "piece_count": 12}, [50, 55, 60]),
        ({"pieces": "tetrahexes"}, range(12, 29, 4)),
    ],
)
def test_a_ladder(terms, areas):
    rungs = tutor.generate(ladder=True, **terms)
    assert [len(rung.cells) for rung in rungs] == list(areas)
    assert all(tutor.count(rung, limit=1).found and rung.pool.area == len(rung.cells) for rung in rungs)
    for lower, upper in pairwise(rungs):
        assert Counter(lower.pool.names) < Counter(upper.pool.names)
        assert set(lower.cells) < set(upper.cells)


def test_ladders_differ_by_seed():
    tops = [tutor.generate(ladder=True, seed=seed)[-1].pieces for seed in (0, 0, 1, 2)]
    assert tops[0] == tops[1]
    assert len(set(tops)) == 3


@pytest.mark.slow
def test_clues_that_name_the_pieces(run):
    made = run(
        "generate", "#####/#####/#####/####./#....", "--clues", "pieces", "--grade", "easy", "--boards", 2, "--json"
    )
    puzzles = list(map(tutor.load, made.out.splitlines()))
    assert len({puzzle.pieces for puzzle in puzzles}) == 2
    for puzzle in puzzles:
        assert (len(puzzle.pieces), puzzle.placed, tutor.count(puzzle).tilings) == (4, (), 1)
        assert tutor.grade(puzzle).grade == "easy"


def test_a_symmetric_board_is_made_unique_up_to_symmetry(run):
    made = run("generate", "4x5", "--clues", "pieces")
    assert tutor.count(made.out).distinct == 1
    assert "symmetric" in made.err


@pytest.mark.parametrize("budget", [30_000, 2000])
def test_reshaping(run, budget):
    made = run("generate", HEART, "--reshape", 4, "--grade", "easy", "--budget", budget)
    drawn, puzzle = tutor.load(HEART), tutor.load(made.out)
    changed = set(drawn.cells) ^ set(puzzle.cells)
    assert 0 < len(changed) <= 4
    assert (puzzle.box, tutor.count(puzzle).tilings, tutor.grade(puzzle).grade) == (drawn.box, 1, "easy")
    rows = made.err.splitlines()[-6:]
    assert {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in "+x"} == changed


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("generate --ladder --grade easy", 2, "several tilings"),
        ("generate --ladder --piece-count 13", 2, "1 to 12 pieces"),
        ("generate --ladder --pieces kanoodle", 2, "one size"),
        ("generate --reshape 2", 2, "name one, and the board"),
        ("generate --gaps", 2, "no gaps"),
        ("generate 3x4 --reshape 1", 1, "no area that the pieces can fill"),
        ("generate 6x10 --clues pieces", 1, "--clues placed"),
        ("count 3x5 --by-pieces --limit 2", 2, "no --limit"),
    ],
)
def test_refusals(run, words, status, cause):
    result = run(*words.split())
    assert result.status == status
    assert cause in result.err
