"""A player takes cases, and notes what a cell is not."""

import pytest

import tutor
from tutor.drawing.positions import position_scene
from tutor.formats.game_files import game_json, play_typed, read_game
from tutor.proof.game import Game, Move, Refused, cases_at
from tutor.proof.knowledge import holds
from tutor.puzzle.facts import Fact
from tutor.teaching.coach import Coach
from tutor.teaching.course import lesson_named


def played(puzzle, *moves):
    play_typed(game := Game(tutor.load(puzzle)), moves)
    return game


def either_way():
    """A lesson's example, played to its last move."""
    exercise = lesson_named("either-way").exercises[0]
    game, (first, second) = (
        Game(exercise.puzzle, [Move("state", exercise.given)] * bool(exercise.given)),
        exercise.step.cases,
    )
    game.play(Move("suppose", (first.suppose,)))
    for case in first, second:
        for step in case.steps:
            game.play(Move("state", step.concludes))
        game.play(Move("next"))
    return game, exercise.step


def test_what_a_join_and_its_wall_share_is_kept_as_a_deduction():
    game, step = either_way()
    assert not game.state.supposed
    assert holds(game.state.known, step.concludes[0])
    assert not any(holds(game.state.known, case.suppose) for case in step.cases)
    assert Coach(game.puzzle).review(game.so_far())[-1][1:3] == ("deduction", "either-way")
    assert read_game(game_json(game)).state.facts == game.state.facts


def test_cases_that_share_nothing_keep_nothing():
    game = played("6x10", "suppose merge a1 a2", "next", "next")
    assert (game.state.facts, game.so_far().described(2)) == ((), "The cases share nothing new")


def test_a_strings_ways_come_in_turn_and_one_that_fails_drops_out():
    game = played("4x15", "merge a1 b1 c1 d1", "wall a1 a2", "wall b1 b2")
    cases = cases_at(game.state.known, "a1").facts
    assert sorted(fact.pieces[0] for fact in cases) == ["I", "L", "Y"]
    play_typed(game, ["cases a1", "refute", "next"])
    assert game.state.supposed == [cases[2]]
    assert game.so_far().described(game.at - 2).startswith("A dead end. Case 2")
    play_typed(game, ["refute"])
    assert holds(game.state.known, cases[1])
    assert not game.state.supposed


def test_cases_must_be_few_and_leave_nothing_out():
    game = played("4x15", "merge a1 b1 c1 d1", "wall a1 a2", "wall b1 b2")
    with pytest.raises(Refused, match="leave something out"):
        game.play(Move("cases", cases_at(game.state.known, "a1").facts[1:]))
    with pytest.raises(Refused, match="ways"):
        play_typed(game, ["cases h2"])


def test_a_cell_that_is_no_p_is_drawn_and_walled_from_a_p_by_the_next_hint():
    game = played({"genre": "pentominous", "clues": "...../.P.../...../....."}, "not c2 P")
    assert position_scene(game.state.known).looks[1, 2].lacks == "P"
    hints = Coach(game.puzzle).open_steps(game.so_far())
    assert any(holds(game.state.known.after(*it.step.concludes), Fact("split", ("b2", "c2"))) for it in hints)
