"""Reasoning from clues."""

from dataclasses import replace

import pytest

import tutor
from tests.boards import sampled
from tutor.audit.genres import tilings_by_the_rules
from tutor.proof.model import RINGED
from tutor.puzzle.puzzle import GRADES
from tutor.teaching.library import clued


@pytest.mark.parametrize(("size", "tilings"), [("2/5", 0), ("2/10", 12), ("3/5", 35), ("4/5", 242), ("5/5", 1262)])
def test_no_two_of_one_shape_touch(size, tilings):
    assert tutor.count(f"pentominous/{size}/").tilings == tilings


@pytest.mark.parametrize(
    "puzzle", sampled([it for some in clued().values() for it in some], 4), ids=lambda it: it.title
)
def test_a_bundled_puzzle_has_one_tiling_and_the_grade_that_it_states(puzzle):
    proof = tutor.explain(puzzle)
    assert (proof.outcome, proof.figures.oracle_steps) == ("unique", 0)
    assert (tutor.grade(puzzle.graded("")).grade, proof.figures.load) == (puzzle.grade, puzzle.load)


def test_each_genre_rises_in_grade():
    for puzzles in clued().values():
        grades = [GRADES.index(puzzle.grade) for puzzle in puzzles]
        assert grades == sorted(grades)
        assert len(set(grades)) >= 3


@pytest.mark.parametrize("genre", ["pentominous", "five-cells"])
def test_a_new_one_is_unique_by_the_rules_as_they_are_written(genre):
    (puzzle,) = tutor.generate(genre=genre, box="4x5", grade="easy")
    assert (tilings_by_the_rules(puzzle), puzzle.grade) == (1, "easy")
    assert 0 < len(puzzle.game.clues) < 10


def test_a_step_from_a_clue_rings_it_and_fails_with_any_other_focus():
    proof = tutor.explain("five-cells-01")
    at, step = next((at, step) for at, step in enumerate(proof.steps) if step.by == "clue")
    assert {cell for mark in step.marks if mark.name == RINGED for cell in mark.cells} == set(step.focus)
    puzzle = proof.puzzle
    blank = next(name for name, cell in zip(puzzle.names, puzzle.cells, strict=True) if not puzzle.game.mark(cell))
    steps = (*proof.steps[:at], replace(step, focus=(blank,)), *proof.steps[at + 1 :])
    verdict = tutor.check(replace(proof, steps=steps))
    assert (verdict.valid, verdict.step) == (False, step.id)


def test_a_way_beside_its_own_letter_is_said_to_touch_it(run):
    assert "touches L" in run("explain", "pentominous-08").out


def test_the_legend_tells_numbers_from_strings(run):
    assert "Cells with one Greek" in run("explain", "five-cells-01").out
