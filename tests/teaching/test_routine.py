import pytest

import tutor
from tutor.proof.game import Game
from tutor.proof.model import concluded
from tutor.story.ideas import is_routine
from tutor.teaching.coach import Coach
from tutor.teaching.hints import STAGES, routine_move


def test_letters_that_touch_are_routine():
    game = Game(tutor.load("pentominous-09"))
    facts = concluded(Coach(game.puzzle).routine(game.so_far()))
    assert {(fact.kind, *sorted(fact.cells)) for fact in facts} >= {("merge", "c2", "d2"), ("split", "e4", "f4")}


@pytest.mark.parametrize("name", ["coral", "five-cells-08", "pentominous-07", "honey"])
def test_after_the_routine_comes_an_idea(name):
    game, ideas = Game(tutor.load(name)), 0
    coach = Coach(game.puzzle)
    while not game.state.tiling and ideas < 6:
        steps, hint = coach.idea(game.so_far())
        known, seen = game.state.known, {"block", *(move.helped for move in game.moves)}
        for step in steps:
            assert is_routine(step, known) or step.pattern in seen
            known = known.after(*step.concludes)
        if steps:
            game.play(routine_move(steps))
        if hint.move:
            is_dead_end = hint.move.action == "refute"
            assert is_dead_end or not (is_routine(hint.step, known) or hint.step.pattern in seen)
            game.play(hint.move)
        ideas += 1
    assert coach.first_wrong_move(game.so_far()) is None
    assert ideas


def test_a_hint_says_a_patterns_sentence_once():
    game = Game(tutor.load("coral"))
    coach = Coach(game.puzzle)
    while not ((hint := coach.hint(game.so_far())).step.drawn):
        game.play(hint.move)
    assert " ".join([*hint.stages[: STAGES - 1], hint.caption]).count(hint.step.drawn.says) == 1


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("kanoodle", {}),
        ("calendar-05-01", {}),
        ("5x4", {"pieces": "NPUY"}),
        ("5x6", {"pieces": "LPTWYZ"}),
        ("AAA.......J/A...KK....J/....KK....J/..........J/...........", {"pieces": "kanoodle"}),
        ("genius-square", {"open": "A1 B2 C3 D4 E5 F6 A6"}),
        ("5x11", {"pieces": "iq-puzzler"}),
    ],
)
@pytest.mark.slow_after_first
def test_the_owner_of_a_boxed_puzzle_gets_hints_in_whole_pieces(name, reading):
    game = Game(tutor.load(name, **reading))
    coach = Coach(game.puzzle)
    while not game.state.tiling:
        hint = coach.hint(game.so_far())
        assert [fact.kind for fact in hint.move.facts] == ["place"]
        assert not {"wall", "join", "string"} & set(" ".join([*hint.stages, hint.caption]).lower().split())
        game.play(hint.move)


def test_with_no_tiling_whole_pieces_are_supposed():
    game = Game(tutor.load("5x5", pieces="LPUVY"))
    coach = Coach(game.puzzle)
    for _ in range(12):
        hint = coach.hint(game.so_far())
        assert {fact.kind for fact in hint.move.facts} <= {"place"}
        game.play(hint.move)
    assert "refute" in {move.action for move in game.moves}
