"""Loads worked out by the table in docs/formats.md."""

import pytest

import tutor
from tutor.proof.checker import Checker
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.puzzle.facts import Fact
from tutor.story.framing import framed


def load_of(board, by, focus, *facts, pieces="pentominoes"):
    known = Knowledge.at_start(tutor.load(board, pieces=pieces))
    steps = (Step(1, by, "rule", "text", (), facts, focus),)
    checker = Checker(known)
    checker.block(known, steps, 0, {})
    return framed(checker, steps, False).figures.load - any(
        name.islower() for name in focus
    )  # The first look at a cell is a jump.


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


def frame_loads(puzzle, *steps):
    known = Knowledge.at_start(puzzle)
    (checker := Checker(known, uses=False)).block(known, steps, 0, {})
    return list(framed(checker, steps, False).loads.values())


def dead_end(number, *focus):
    return Step(number, "counting", "rule", "text", (), (CONTRADICTION,), focus)


def supposing(number, fact, *block, **more):
    return Step(number, "supposing", "suppose", "text", (), (fact.opposite(()),), suppose=fact, steps=block, **more)


TIP, JUMP = tutor.load("#../###/###/###"), 1
WALL = Fact("split", ("a1", "a2"))
CASE = Fact("place", ("a2", "b2", "c2", "a3", "a4"), ("V",))


def test_a_supposition_costs_more_for_each_that_is_open():
    inner = supposing(2, WALL, dead_end(3, "a1"))
    assert frame_loads(TIP, supposing(1, WALL, dead_end(2, "a1"))) == [JUMP + 2, 1]
    assert frame_loads(TIP, supposing(1, CASE, inner, dead_end(4, "a1"))) == [JUMP + 2, 4, 1, 1]


def test_a_quick_try_costs_just_its_block():
    assert frame_loads(TIP, supposing(1, WALL, dead_end(2, "a1"), at_once=True)) == [JUMP + 1]


def test_a_further_case_costs_one():
    other = Fact("place", ("a2", "b2", "c2", "c3", "c4"), ("V",))
    cases = supposing(1, CASE, dead_end(2, "a1")), supposing(3, other, dead_end(4, "a1"))
    assert frame_loads(TIP, *cases) == [JUMP + 2, 1, 1, 1]


def test_a_mirror_image_of_an_earlier_step_costs_two():
    left, right = Fact("split", ("a1", "b1")), Fact("split", ("e1", "d1"))
    steps = supposing(1, left, dead_end(2, "a1")), supposing(3, right, dead_end(4, "e1"), same_as=1)
    assert frame_loads(tutor.load("#####/.###./.###./.#.#./.#.#."), *steps) == [JUMP + 2, 1, JUMP + 2]


def test_an_exclusion_must_be_kept_in_mind():
    step = Step(1, "counting", "rule", "text", (), (CASE.opposite(()),), ("a1",))
    assert frame_loads(TIP, step) == [JUMP + 1 + 2]


def test_weights_cost_two_counts_each_piece_and_the_fact():
    (step,) = (proof := tutor.explain("6x6", pieces="tetrominoes:L", repeat=True)).steps
    assert frame_loads(proof.puzzle, step) == [JUMP + 2 * (1 + 36 // 5) + 1 + 1]
