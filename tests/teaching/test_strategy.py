"""Coaching on a board with many tilings."""

import json

import tutor
from benchmarks.strategy import gains
from tutor.formats.game_files import read_move
from tutor.proof.game import Game
from tutor.puzzle.lattice import SQUARE
from tutor.teaching.coach import Coach
from tutor.teaching.library import collection, next_puzzle


def test_advice_fills_the_box_and_says_how_many_tilings_remain(run):
    game = Game(tutor.load("6x10"))
    coach, left = Coach(game.puzzle), []
    while (hint := coach.hint(game.so_far())).move:
        assert "oracle" not in hint.stages[2]
        left.append(hint.tilings_left)
        game.play(hint.move)
    assert game.state.tiling
    assert left[:2] == [9356, 442]
    assert game.moves[0].facts[0].pieces == ("X",)
    assert json.loads(run("hint", "3x5", "--json").out)["tilings_left"] == 28


def test_each_piece_of_advice_keeps_more_tilings():
    found = gains("4x15", 40)
    assert len(found) == 4
    assert {advice: kept for advice, kept in found.items() if kept[0] <= kept[1]} == {}


def test_it_says_which_piece_to_lift():
    moves = ["place X b1 a2 b2 c2 b3", "place I f6 g6 h6 i6 j6"]
    game = Game(tutor.load("6x10"), map(read_move, moves))
    coach = Coach(game.puzzle)
    hint = coach.hint(game.so_far())
    assert hint.tilings_left == 0
    assert "Lift the X" in hint.stages[2]
    assert "closed off 1 cell (a1)" in coach.why_not(game.so_far(), 0).idea
    game.play(hint.move)
    assert coach.hint(game.so_far()).tilings_left > 0


def test_a_long_refutation_is_not_shown():
    game = Game(tutor.load("6x10"), [read_move("place I c3 d3 e3 f3 g3"), read_move("place V h2 i2 i3 i4 g2")])
    refutation = Coach(game.puzzle).why_not(game.so_far(), 1)
    assert refutation.steps == ()
    assert "no short reason" in refutation.idea


def test_the_next_puzzle_follows_the_players_level():
    path = [puzzle for puzzle in collection().values() if puzzle.lattice is SQUARE]
    keys = [puzzle.key for puzzle in path]
    assert next_puzzle({}) is path[0]
    assert next_puzzle({keys[10]: 0.1}) is path[11]
    assert next_puzzle({keys[10]: 0}) is path[12]
    assert next_puzzle({keys[10]: 0.1, keys[11]: 0.9}) is path[9]
    assert next_puzzle(dict.fromkeys(keys, 0)) is None
