"""A simulated solver, whose attention is known."""

import random
from functools import cache
from math import exp

from tutor.genres import genre_named
from tutor.proof.game import Game, Move
from tutor.support.reporting import no_report
from tutor.teaching.coach import Coach
from tutor.teaching.noticing import gaze_after, seen, where_strings_meet
from tutor.workshop.samples import sample_boards

KNOWN = {"load": -0.3, "from-last": -2.5, "whole-piece": 2.0, "clues": -1.5}


@cache
def boards():
    like = genre_named("five-cells").puzzle([(0, 0)], (1, 1))
    return [board for board in sample_boards(8, 1, map, no_report, like) if len(board.cells) <= 40]


@cache
def simulated(seed):
    """It stops where nothing follows at once."""
    chance, game = random.Random(seed), Game(boards()[seed % len(boards())])
    coach = Coach(game.puzzle, "plain")
    while not game.state.tiling and (steps := coach.distinct_steps(game.state)):
        gaze, known = gaze_after(game.moves, game.state.known), game.state.known
        (step,) = chance.choices(steps, [exp(gaze.pull(seen(it, known), KNOWN)) if gaze else 1 for it in steps])
        game.play(Move("state", where_strings_meet(step.facts, known)))
    return game


def games(count):
    return [simulated(seed) for seed in range(count)]
