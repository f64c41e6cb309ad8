"""Play with no screen."""

import random

import pytest

import tutor
from tutor.coaching.course import SET_IN_LESSON, lesson_named, lessons
from tutor.coaching.progress import Progress, Record
from tutor.geometry.facts import Fact
from tutor.proof.game import Move, open_edges
from tutor.sitting.hand import Hand
from tutor.sitting.lesson import LessonSitting
from tutor.sitting.puzzle import sit_down
from tutor.sitting.rounds import LessonRound, MixedDrill


@pytest.fixture
def progress():
    return Progress(pytest.fail)


def play(sitting, action, words):
    kind, *cells = words.split()
    return sitting.attempt(lambda: Move(action, (Fact(kind, tuple(cells)),)))


def test_a_hint_has_three_stages_and_then_plays_its_move(progress):
    sitting, stages = sit_down(tutor.load("minotaur-s2"), progress), []
    for _ in range(4):
        sitting.next_hint()
        stages.append(sitting.stage)
    assert stages == [1, 2, 3, 0]
    assert sitting.game.moves[0].helped


def test_an_unfinished_game_is_resumed(progress):
    play(sit_down(tutor.load("minotaur-s2"), progress), "state", "merge a3 a4")
    assert sit_down(tutor.load("minotaur-s2"), Progress(pytest.fail)).game.at == 1
    assert sit_down(tutor.load("minotaur-p5"), Progress(pytest.fail)).game.at == 0


def test_an_impossible_move_is_refused_with_its_reason(progress):
    sitting = sit_down(tutor.load("minotaur-s2"), progress)
    play(sitting, "state", "merge a3 a4")
    assert not play(sitting, "state", "split a3 a4")
    assert sitting.detail == "a3 and a4 are joined."


def test_a_dead_end_that_no_rule_shows_takes_a_second_claim(progress):
    sitting = sit_down(tutor.load("minotaur-s2"), progress)
    play(sitting, "suppose", "merge a3 a4")
    sitting.claim_dead_end()
    assert sitting.notice == "may insist"
    sitting.claim_dead_end()
    assert sitting.game.state.supposed == []


def test_going_back_undoes_the_first_mistake_and_all_after_it(progress):
    sitting = sit_down(tutor.load("minotaur-s2"), progress)
    for words in ("merge a3 a4", "split b6 c6", "merge a1 b1"):
        play(sitting, "state", words)
    sitting.check(going_back=True)
    assert sitting.game.at == 1
    assert sitting.detail == "2 moves"


def test_a_win_is_credited_once(progress):
    sitting = sit_down(tutor.load("first-strings"), progress)
    while not sitting.game.state.tiling:
        sitting.next_hint()
    credited, moves = progress.records(), sitting.game.at
    assert sum(record.helped for record in credited.values()) > 0
    sitting.go_to(0)
    sitting.go_to(moves)
    assert progress.records() == credited


def test_an_exercise_with_a_slip_is_made_up_for(progress):
    sitting = LessonSitting(LessonRound([lesson_named("only-exit")], progress))
    sitting.attempt(lambda: Move("state", (sitting.exercise.steps[0].concludes[0].opposite(()),)))
    for _ in range(SET_IN_LESSON + 1):
        assert progress.finished_lessons() == set()
        sitting.attempt(lambda: Move("state", sitting.exercise.steps[0].concludes))
        sitting.next_exercise()
    assert progress.records() == {"only-exit": Record(alone=SET_IN_LESSON, missed=1)}
    assert progress.finished_lessons() == {"only-exit"}


def move_at_random(sitting, chance):
    state, about = sitting.game.state, sitting.lesson.about
    edges, index = open_edges(state.known), state.known.index
    if sitting.asked:
        sitting.answer(chance.choice(sitting.asked[0].options))
    elif about.dead_end or (state.supposed and (not edges or chance.random() < 0.5)):
        sitting.claim_dead_end(chance.choice([*index.puzzle.names, *index.homes]))
    else:
        action = "suppose" if about.depth and not state.supposed else "state"
        sitting.attempt(lambda: Move(action, (chance.choice(edges),)))


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_random_moves_fail_each_lesson(progress, lesson):
    """Once an exercise is spoilt, hints finish it."""
    for seed in range(3):
        sitting, chance = LessonSitting(LessonRound([lesson], progress)), random.Random(seed)
        while True:
            while not sitting.praise and sitting.result == "alone":
                move_at_random(sitting, chance)
            sitting.go_to(0)
            while not sitting.praise:
                sitting.next_hint()
            if not sitting.next_exercise():
                break
        assert sitting.round.ending.startswith("Not passed")
    assert progress.finished_lessons() == set()


def test_a_supposition_is_refuted_only_with_the_reason(progress):
    sitting = LessonSitting(LessonRound([lesson_named("suppose")], progress))
    step = sitting.exercise.steps[0]
    sitting.attempt(lambda: Move("suppose", (step.suppose,)))
    assert not sitting.attempt(lambda: Move("refute"))
    for inner in step.steps[:-1]:
        sitting.attempt(lambda inner=inner: Move("state", inner.concludes))
    sitting.claim_dead_end(step.steps[-1].focus[0])
    assert not sitting.praise
    sitting.answer(sitting.asked[0].answer)
    assert sitting.praise
    assert progress.records() == {"suppose": Record(alone=1)}


def test_a_mixed_drill_names_no_technique_and_returns_to_a_weak_one(progress):
    for lesson in lessons()[:8]:
        progress.finish_lesson(lesson.name)
    sitting, set_from = LessonSitting(MixedDrill(progress, random.Random(0))), []
    for number in range(4):
        set_from.append(sitting.lesson)
        assert sitting.task == "Find a step that follows, and make it."
        if number == 0:
            sitting.attempt(lambda: Move("state", (sitting.exercise.steps[0].concludes[0].opposite(()),)))
        sitting.attempt(lambda: Move("state", sitting.exercise.steps[0].concludes))
        sitting.next_exercise()
    assert set_from[0] is set_from[2] is not set_from[1]


def test_the_piece_in_hand_is_whole_and_is_found_by_its_letter():
    hand = Hand(tutor.load("6x10"))
    for piece in hand.puzzle.pool.pieces:
        hand.pick_by(piece.name.lower(), list(hand.puzzle.pool.pieces))
        assert hand.piece is piece
        assert set(hand.ghost()) <= set(hand.puzzle.cells)
