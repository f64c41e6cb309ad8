import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tutor.audit.soak import POOLS, random_puzzle
from tutor.formats.game_files import game_json, read_game, read_move
from tutor.proof.checker import Checker
from tutor.proof.game import Game, Move, Refused
from tutor.proof.knowledge import holds
from tutor.puzzle.facts import Fact
from tutor.reasoning.analysis import Analysis
from tutor.support.errors import Unmet
from tutor.support.flooding import around
from tutor.teaching.coach import Coach
from tutor.teaching.review import review


def played(name, *moves):
    game = Game(tutor.load(name), map(read_move, moves))
    return game.so_far(), Coach(game.puzzle)


@pytest.mark.parametrize("pool", POOLS)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
@pytest.mark.slow_after_first
def test_hints_from_any_position_are_sound_and_reach_the_end(pool, seed):
    chance, game = random.Random(seed), Game(random_puzzle(seed, POOLS[pool], 5))
    names, coach = game.puzzle.names, Coach(game.puzzle)
    edges = [(names[cell], names[near]) for cell, nears in enumerate(game.puzzle.neighbours) for near in nears]
    for _ in range(chance.randrange(7)):
        fact = Fact(chance.choice(["merge", "split"]), chance.choice(edges))
        with suppress(Refused):
            game.play(Move(chance.choice(["state", "state", "suppose", "refute"]), (fact,)))
    assert len(review(game.so_far(), coach.analysis)) == game.at
    for _ in range(400):
        hint = coach.hint(game.so_far())
        if hint.step and hint.step.by in ("counting", "ways"):
            Checker(game.state.known).block(game.state.known, (hint.step,), 0, {})
        if hint.back_to is not None:
            game.go_to(hint.back_to)
        elif hint.move:
            game.play(hint.move)
        else:
            break
    assert (hint.kind == "solved") == (tutor.count(game.puzzle, limit=1).found == 1)
    assert hint.kind == "solved" or hint.stages[-1].endswith("there is no tiling.")
    assert read_game(game_json(game)).state.known == game.state.known


def test_the_stages_give_more_and_more_away(run):
    stages = [json.loads(run("hint", "first-strings", "--level", level, "--json").out) for level in (1, 2, 3)]
    assert stages[0]["text"] == f"Look at {stages[0]['focus'][0]}."
    assert stages[1]["text"].startswith(f"{stages[0]['text']} Only exit.")
    assert "can grow only into" in stages[2]["text"]
    assert ["rule" in stage for stage in stages] == [False, True, True]


def test_hints_from_typed_moves(run):
    assert "dead end" in run("hint", "first-strings", "--move", "suppose split a3 a2", "--level", 1).out
    assert "first wrong move is your last move" in run("hint", "first-strings", "--move", "Wall A3 A2").out
    assert len(run("hint", "minotaur-p5", "--all").out.splitlines()) > 5
    for move, message in [("merge a1 z9", "no cell z9"), ("fly a1", "is no move"), ("refute", "no supposition")]:
        result = run("hint", "first-strings", "--move", move)
        assert result.status == 2
        assert message in result.err


def test_where_nothing_follows_it_says_what_points_to_a_supposition():
    history, coach = played("minotaur-s2")
    game = Game(history.puzzle)
    while (hint := coach.hint(game.so_far())).move.action != "suppose":
        game.play(hint.move)
    clue, _, supposed = hint.stages[2].partition(" Suppose ")
    assert len(clue) > 20
    assert hint.move.action == "suppose"
    assert hint.move.facts[0].cells[0] in supposed


@pytest.mark.parametrize(
    ("moves", "wrong"),
    [
        (["merge a3 a2", "split a1 b1", "merge d1 d2"], 1),
        (["suppose split a1 b1", "merge d1 d2"], None),
        (["suppose merge a1 b1", "split d1 d2"], 1),
        (["suppose merge a1 b1", "split d1 d2", "abandon"], None),
        (["suppose merge a1 b1", "refute"], 1),
        (["split d1 d2", "suppose merge a1 b1"], 0),
    ],
)
def test_the_first_wrong_move(moves, wrong):
    history, coach = played("first-strings", *moves)
    assert coach.first_wrong_move(history) == wrong


def test_why_not_gives_a_refutation_that_the_checker_accepts():
    history, coach = played("minotaur-s2", "merge a3 a4", "split b6 c6")
    assert coach.why_not(history, 0) is None
    _, start, steps = coach.why_not(history, 1)
    assert Checker(start).block(start, steps, 0, {}) is None


def test_a_review_tells_deductions_from_guesses():
    moves = [
        "merge a3 a4",
        "merge b6 c6",
        "suppose split e1 f1",
        "suppose split f1 f2",
        "refute",
        "abandon",
        "split a1 a2",
    ]
    history, coach = played("minotaur-s2", *moves)
    history = replace(history, moves=(history.moves[0]._replace(helped="pocket"), *history.moves[1:]))
    verdicts = [verdict for _, verdict, *_ in review(history, coach.analysis)]
    assert verdicts[:5] == ["hint", "lucky guess", "supposition", "supposition", "deduction"]
    history, coach = played("3x5", "merge a1 b1", "split a1 a2", "split b1 c1", "split b1 b2")
    verdicts = [verdict for _, verdict, *_ in review(history, coach.analysis)]
    assert verdicts[0] == "free choice"
    assert "mistake" in verdicts
    history, coach = played("first-strings", "merge a3 a2")
    assert review(history, coach.analysis)[0][1:3] == ("deduction", "only-exit")


def test_an_unsound_hint_is_never_given(monkeypatch):
    history, coach = played("first-strings")
    step_at = coach.analysis.step_at

    def reversed_step(*terms):
        step = step_at(*terms)
        return replace(step, concludes=(step.concludes[0].opposite(()),))

    monkeypatch.setattr(coach.analysis, "step_at", reversed_step)
    with pytest.raises(Unmet, match="unsound reasoning"):
        coach.hint(history)


def test_a_refutation_that_stops_short_is_never_given(monkeypatch):
    history, coach = played("minotaur-s2", "split b6 c6")
    monkeypatch.setattr(Analysis, "proof_from", lambda *terms: ())
    with pytest.raises(Unmet, match="no dead end"):
        coach.why_not(history, 0)


def test_a_hint_is_about_where_the_player_is_working():
    spots = []
    for fact in (step.move.facts[0] for step in Coach(tutor.load("course-6")).open_steps(played("course-6")[0])[:6]):
        game = Game(tutor.load("course-6"), [Move("state", (fact,))])
        coach, index = Coach(game.puzzle), game.state.known.index
        near = around(game.puzzle.within(2), index.cells(fact.cells))

        def is_near(hint, near=near, index=index):
            return bool(near & index.cells(cell for fact in hint.move.facts for cell in fact.cells))

        plain = [hint for hint in coach.open_steps(game.so_far()) if hint.rule in ("only-exit", "pocket", "bottleneck")]
        assert is_near(coach.hint(game.so_far())) or not any(map(is_near, plain))
        spots.append(coach.hint(game.so_far()).focus)
    assert len(set(spots)) > 1


def test_a_review_argues_each_move_itself():
    first = tutor.explain("minotaur-s2").steps[0].concludes[0]
    for words, verdict in (("merge b6 c6", "lucky guess"), ("split b6 c6", "mistake")):
        history, coach = played("minotaur-s2", words)
        (move,) = coach.review(history)
        fact, _, steps = coach.argument(move.grounds, move.claims)
        assert (move.verdict, fact, steps[-1].concludes[0].kind) == (
            verdict,
            Fact("split", ("b6", "c6")),
            "contradiction",
        )
    assert holds(history.states[0].known.after(*coach.argument((), (first,)).concludes), first)
