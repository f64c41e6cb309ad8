from dataclasses import replace

import pytest

import tutor
from tutor.oracle import counting
from tutor.oracle.problem import tiling_problem
from tutor.oracle.search import Restart, finder, solutions
from tutor.puzzle.facts import Fact


@pytest.mark.parametrize(
    ("board", "pieces"),
    [
        ("5x5", "tetrominoes:TS"),
        ("5x5", "tetrominoes:TTO"),
        ("4x6", "tetrominoes:TOL"),
        ("4x4", "one-sided-tetrominoes:SZ"),
        ("####/#.##/####", "L"),
    ],
)
def test_a_roomy_board_has_the_same_counts_as_when_each_gap_is_laid(board, pieces, monkeypatch):
    puzzle, used, loosen = tutor.load(board, pieces=pieces, gaps=True), [], counting.without_gaps
    monkeypatch.setattr(counting, "without_gaps", lambda *terms: used.append(loosen(*terms)) or used[-1])
    quick = counting.count(puzzle)
    monkeypatch.setattr(counting, "without_gaps", lambda *_: None)
    assert used[0]
    assert quick == counting.count(puzzle)


def test_a_cell_that_may_not_be_a_gap_is_still_covered():
    puzzle = replace(tutor.load("5x5", pieces="tetrominoes:TS", gaps=True), given=(Fact("merge", ("a1", "a2")),))
    assert tutor.count(puzzle).tilings == sum(1 for _ in tutor.tilings(puzzle)) > 0


@pytest.mark.parametrize("pieces", ["LNPUVY", "LLPPPU"])
def test_a_restart_lists_the_same_solutions_in_another_order(pieces):
    problem = tiling_problem(tutor.load("5x6", pieces=pieces))
    allowed = problem.everything()
    plain, again = (list(solutions(it)) for it in (finder(problem, allowed), Restart(problem, allowed, 99)))
    assert plain != again
    assert sorted(plain) == sorted(again)
