"""Reasoning from clues."""

import random
import re
from dataclasses import replace

import pytest

import tutor
from tests.boards import explained, frames, sampled
from tutor.audit.genres import tilings_by_the_rules
from tutor.audit.stories import faults_in_story
from tutor.drawing.backends.terminal.board import board_lines
from tutor.formats.clue_grids import clue_rows
from tutor.formats.links import link_of
from tutor.genres import GENRES
from tutor.genres.genre import with_clues
from tutor.proof.game import Game
from tutor.proof.model import RINGED
from tutor.puzzle.lattice import SQUARE
from tutor.puzzle.puzzle import GRADES
from tutor.teaching.coach import Coach
from tutor.teaching.library import clued
from tutor.workshop.generation.clued_puzzles import all_clues


@pytest.mark.parametrize(("size", "tilings"), [("2/5", 0), ("2/10", 12), ("3/5", 35), ("4/5", 242), ("5/5", 1262)])
def test_no_two_of_one_shape_touch(size, tilings):
    assert tutor.count(f"pentominous/{size}/").tilings == tilings


@pytest.mark.parametrize(
    "puzzle", sampled([it for some in clued().values() for it in some], 4), ids=lambda it: it.title
)
@pytest.mark.slow_after_first
def test_a_bundled_puzzle_has_one_tiling_and_the_grade_that_it_states(puzzle):
    proof = tutor.explain(puzzle)
    assert (proof.outcome, proof.figures.oracle_steps) == ("unique", 0)
    assert (tutor.grade(puzzle.graded("")).grade, proof.figures.load) == (puzzle.grade, puzzle.load)


def test_each_genre_rises_in_grade():
    for puzzles in clued().values():
        grades = [GRADES.index(puzzle.grade) for puzzle in puzzles]
        # A name keeps its board when a new technique makes that a grade easier.
        assert all(grade >= max(grades[: at + 1]) - 1 for at, grade in enumerate(grades))
        assert (grades[0], grades[-1]) == (min(grades), max(grades))
        assert len(set(grades)) >= 3


@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.slow_after_first
def test_a_new_one_is_unique_by_the_rules_as_they_are_written(genre):
    (puzzle,) = tutor.generate(genre=genre, box="4x5" if GENRES[genre].pool().unit == 5 else "4x6", grade="easy")
    assert (tilings_by_the_rules(puzzle), puzzle.grade, puzzle.game.genre) == (1, "easy", genre)
    assert 0 < len(puzzle.game.clues) < (10 if len(puzzle.cells) == 20 else 19)


# The first two are samples of pzprjs, and the third is one of cspuz_core. Simon Tatham's Palisade made the last two.
@pytest.mark.parametrize(
    ("address", "genre", "tiling"),
    [
        ("tetrominous/4/4/1h1k3l", "tetrominous", "LLSL/LSSL/LSLL/IIII"),
        ("fourcells/6/6/b1d2a3e3d1f2b2a3b2", "four-cells", "STTTSS/SSTSSL/SSTLLL/SSTTSL/LSTSSL/LLLSLL"),
        ("fourcells/5/5/7a1e2c2c3e3b", "four-cells", ".TTTS/LLTSS/LSSSL/LTSSL/TTTLL"),
        ("6x6n4:i133a32g12a2d2c33", "four-cells", None),
        ("6x6n6:a1b22b1j1f32b23321", "six-cells", None),
    ],
)
def test_an_address_of_each_size(address, genre, tiling):
    proof = tutor.explain(address)
    assert (proof.puzzle.game.genre, proof.outcome, proof.figures.oracle_steps) == (genre, "unique", 0)
    assert tilings_by_the_rules(proof.puzzle) == 1
    assert tiling in (None, "/".join(proof.puzzle.picture(next(tutor.tilings(address)))))
    assert link_of(proof.puzzle).endswith(address) or address.startswith("6x6n4")


@pytest.mark.parametrize("name", ["tetrominous-02", "four-cells-02", "six-cells-02"])
@pytest.mark.slow_after_first
def test_a_genre_works_in_every_command(run, tmp_path, name):
    puzzle = tutor.load(name)
    for ending in ("yaml", "json"):
        assert run("export", name, "-o", saved := tmp_path / f"saved.{ending}").status == 0
        assert tutor.load(saved) == puzzle
    assert tutor.load("/".join(clue_rows(puzzle))).key == puzzle.key
    assert list(faults_in_story(explained(name), True)) == []
    game, coach = Game(puzzle), Coach(puzzle)
    while not game.state.tiling:
        game.play(coach.hint(game.so_far()).move)
    assert run("print", name, "-o", tmp_path / "sheet.pdf").status == 0


def test_clues_that_suit_two_genres_need_one_named():
    with pytest.raises(tutor.InputError, match="five-cells or four-cells; say which with 'genre:'"):
        tutor.load({"clues": "2..../...../...../....."})
    assert tutor.load({"genre": "Palisade 4", "clues": "2..../...../...../....."}).game.genre == "four-cells"


@pytest.mark.parametrize("kind", GENRES.values())
def test_a_genre_agrees_with_itself(kind):
    """No tiling breaks its own clues, and the table and the words agree on which placements break one."""
    frame = kind.puzzle(SQUARE.parallelogram(5, 12), (5, 12))
    clues = all_clues(frame, random.Random(1))
    assert tutor.count(with_clues(frame, clues), limit=1).found == 1
    some = with_clues(frame, dict(list(clues.items())[::5]))
    allowed = {some.placement(number) for number in range(len(some.table))}
    for placement in map(frame.placement, range(0, len(frame.table), 7)):
        assert (placement in allowed) == (not some.why_not_allowed(*placement))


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
    assert "touches L" in run("explain", "pentominous-08", "--detail", "full").out


def test_the_only_plain_digits_on_a_board_of_numbers_are_its_clues():
    for frame in frames(explained("five-cells-05")):
        inside = "".join(line.plain[3:] for line in board_lines(frame.scene))
        assert len(re.findall("[0-9]", inside)) == len(frame.after.index.puzzle.game.clue_at)
