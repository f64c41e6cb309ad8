"""Boards past 128 cells, whose kernels are wider, and the SAT solver that counts them."""

import random

import numpy as np
import pytest

import tutor
from tutor.audit.genres import tilings_by_the_rules
from tutor.audit.soak import _with_random_clues
from tutor.audit.stories import faults_in_story
from tutor.genres import GENRES
from tutor.genres.genre import with_clues
from tutor.oracle import search
from tutor.oracle.clauses import Clauses
from tutor.oracle.problem import open_placements, tiling_problem
from tutor.reasoning.grading.outlook import Outlook
from tutor.reasoning.grading.player import Player
from tutor.reasoning.search.reasoner import QUICK_TRIES
from tutor.reasoning.state.board import Board
from tutor.story.picture_boards import picture_boards
from tutor.story.walkthrough import walkthrough
from tutor.support.errors import InputError, Unmet
from tutor.workshop.samples import large_puzzle


@pytest.mark.parametrize("seed", range(25))
def test_the_sat_solver_finds_what_the_rules_allow(seed):
    puzzle = _with_random_clues(random.Random(seed))
    found = list(search.solutions(Clauses(puzzle.table, np.ones(len(puzzle.table), bool), [])))
    assert len(set(map(tuple, found))) == len(found) == tilings_by_the_rules(puzzle)


def test_a_search_that_is_handed_over_finds_no_tiling_twice():
    puzzle = tutor.load({"genre": "pentominous", "clues": "P..../...../...../....L"})
    problem, allowed = tiling_problem(puzzle), open_placements(puzzle)
    every = list(search.solutions(search.finder(problem, allowed)))
    rest = list(search.solutions(Clauses(puzzle.table, allowed, every[:3])))
    assert sorted(rest) == sorted(every[3:]) != []


def test_a_large_draft_is_counted_and_an_empty_one_is_refused():
    puzzle = large_puzzle(GENRES["five-cells"], (10, 18), 1)
    assert tutor.count(puzzle).tilings == 1
    assert tutor.count(with_clues(puzzle, {}), limit=5).found == 5
    with pytest.raises(Unmet, match="limit"):
        tutor.count("pentominous/10/10/zzzzz")


def test_a_board_past_the_limit_is_refused():
    with pytest.raises(InputError, match="up to 512"):
        tutor.explain({"genre": "five-cells", "clues": "/".join(["2" + "." * 25] * 20)})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("genre", "box"), [("five-cells", (10, 13)), ("pentominous", (15, 17)), ("five-cells", (17, 30))]
)
def test_a_large_puzzle_is_explained_close_up(genre, box):
    proof = tutor.explain(large_puzzle(GENRES[genre], box, 0))
    assert (proof.outcome, proof.figures.oracle_steps) == ("unique", 0)
    assert list(faults_in_story(proof)) == []
    assert any(picture_boards(picture)[-1].scene.has_map for picture in walkthrough(proof))


@pytest.mark.slow
def test_a_large_plain_board_is_explained():
    proof = tutor.explain("10x14", pieces="tetrominoes:LO", repeat=True)
    assert (proof.outcome, tutor.check(proof).valid) == ("solved", True)


@pytest.mark.slow
def test_thinking_lightens_a_large_proof():
    puzzle = large_puzzle(GENRES["pentominous"], (15, 17), 0)
    assert tutor.explain(puzzle, playouts=32).figures.load < tutor.explain(puzzle).figures.load


@pytest.mark.slow
def test_the_player_passes_over_only_spots_where_no_try_fails(monkeypatch):
    looked, passed_over = Outlook.steps, []

    def compared(outlook, position, sort):
        found, ranking = looked(outlook, position, sort), player.reasoner.ranking
        if sort == QUICK_TRIES:
            passed_over.append(ranking.passed_over)
            ranking.passed_over = 0
            assert len(player.reasoner.open_steps(position, sort)[0]) == len(found)
        return found

    monkeypatch.setattr(Outlook, "steps", compared)
    player = Player(Board(large_puzzle(GENRES["five-cells"], (10, 18), 0)))
    assert player.play(0).left == 0
    assert any(passed_over)
