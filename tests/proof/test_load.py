"""Loads worked out by the table in docs/formats.md."""

import pytest

import tutor
from tutor.geometry.facts import Fact
from tutor.proof.checker import Checker
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step


def load_of(board, by, focus, *facts, pieces="pentominoes"):
    known = Knowledge.at_start(tutor.load(board, pieces=pieces))
    steps = (Step(1, by, "rule", "text", (), facts, focus),)
    checker = Checker(known)
    checker.block(known, steps, 0, {})
    return checker.figures(steps).load - any(name.islower() for name in focus)  # The first look at a cell is a jump.


@pytest.mark.parametrize(
    ("load", "board", "by", "focus", "facts"),
    [
        (1, "#../#../###/###/##.", "counting", ("a1",), [Fact("merge", ("a1", "a2")), Fact("merge", ("a1", "a3"))]),
        (2, "###.###/###.###/.....###", "counting", (), [CONTRADICTION]),
        (4, "##.##/#####/..#..", "counting", ("c2",), [CONTRADICTION]),
        (6, "#####./.#####", "counting", (), [CONTRADICTION]),
        (2, "#####", "ways", ("a1",), [Fact("place", ("a1", "b1", "c1", "d1", "e1"), ("I",))]),
    ],
)
def test_single_steps(load, board, by, focus, facts):
    assert load_of(board, by, focus, *facts) == load


def test_a_piece_in_focus_costs_a_scan_of_the_board():
    assert load_of("2x5", "ways", ("X",), CONTRADICTION, pieces="PX") == 6
