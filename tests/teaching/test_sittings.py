"""Play with no screen."""

import random
from itertools import product
from math import prod

import pytest

import tutor
from tests.boards import explained
from tests.learners import Guesser, each_lesson, right_event, sitting_for
from tutor.formats.game_files import game_json, read_game
from tutor.formats.hand_ins import Event
from tutor.proof.game import Game, Move
from tutor.puzzle.facts import Fact
from tutor.support.reporting import no_report
from tutor.teaching.course import SET_IN_LESSON, lesson_named, lessons
from tutor.teaching.exercise_making import second_tries
from tutor.teaching.hand import Hand
from tutor.teaching.lesson_rounds import LessonRound, MixedDrill
from tutor.teaching.lesson_sitting import LessonSitting
from tutor.teaching.library import learners_rating
from tutor.teaching.progress import Progress, Record, Slot
from tutor.teaching.replays import after_event
from tutor.teaching.sitting import Sitting, sit_down
from tutor.teaching.sitting_words import greeting

GUESSES = 150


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


def solve(sitting):
    while not (sitting.shown and sitting.is_last_stage):
        after_event(sitting, right_event(sitting))


def test_an_exercise_with_a_slip_is_made_up_for(progress):
    sitting = LessonSitting(LessonRound([lesson_named("only-exit")], progress))
    sitting.attempt(lambda: Move("state", (sitting.exercise.step.concludes[0].opposite(()),)))
    for _ in range(SET_IN_LESSON + 1):
        assert progress.finished_lessons() == set()
        solve(sitting)
        sitting.go_on()
    assert progress.records() == {"only-exit": Record(alone=SET_IN_LESSON, missed=1)}
    assert progress.finished_lessons() == {"only-exit"}


@pytest.mark.slow
@pytest.mark.parametrize(**each_lesson)
def test_a_guesser_passes_no_more_than_one_run_in_a_hundred(lesson):
    """It goes at each exercise until it is done or spoilt. A pass takes three clean ones before three spoilt."""
    guesser, chance, sitting, odds = Guesser(lesson), random.Random(0), sitting_for(lesson), []
    for sitting.exercise in lesson.exercises[1:]:
        clean = 0
        for _ in range(GUESSES):
            sitting.at, sitting.result = 0, "alone"
            sitting.begin(sitting.exercise.game(0))
            while sitting.result == "alone" and not (sitting.shown and sitting.is_last_stage):
                after_event(sitting, Event("on") if sitting.shown else guesser.event(sitting, chance))
            clean += sitting.result == "alone"
        odds.append(clean / GUESSES)
    runs = (run for run in product((0, 1), repeat=5) if sum(run) >= SET_IN_LESSON)
    assert sum(prod(p if won else 1 - p for p, won in zip(odds, run, strict=False)) for run in runs) <= 0.01


def test_only_the_first_hint_of_a_lesson_is_free_and_it_says_nothing_of_where(progress):
    sitting = LessonSitting(LessonRound([lesson := lesson_named("pocket")], progress))
    sitting.next_hint()
    assert (sitting.hint.stages[0], sitting.result) == (lesson.about.idea, "alone")
    sitting.next_hint()
    assert sitting.result == "helped"


def test_a_wrong_option_gets_its_reason_and_the_question_stays(progress):
    sitting = LessonSitting(LessonRound([lesson_named("odd-area")], progress))
    sitting.claim_dead_end((goal := sitting.part.goals[0]).focus[0])
    asked = sitting.asked[0]
    sitting.answer(next(option for option in asked.options if option != asked.answer))
    assert (sitting.asked[0], sitting.result) == (asked, "missed")
    assert all(name in sitting.detail for name in goal.focus)


def test_a_mixed_drill_names_no_technique_and_returns_to_a_weak_one(progress):
    for lesson in lessons()[:8]:
        progress.finish_lesson(lesson.name)
    sitting, set_from = LessonSitting(MixedDrill(progress, random.Random(0))), []
    for number in range(4):
        set_from.append(sitting.lesson)
        assert sitting.task.endswith("Find a step that follows, and make it.")
        if number == 0:
            sitting.attempt(lambda: Move("state", (sitting.exercise.step.concludes[0].opposite(()),)))
        solve(sitting)
        sitting.go_on()
    assert set_from[0] is set_from[2] is not set_from[1]


def test_a_blunder_that_was_undone_is_reviewed_and_comes_back_in_the_mixed_drill(progress):
    sitting = sit_down(tutor.load("course-2"), progress)
    sitting.next_hint()
    sitting.attempt(lambda: Move("state", (sitting.hint.move.facts[0].opposite(()),)))
    blunder = sitting.game.moves[0].facts[0]
    sitting.go_to(0)
    while not sitting.game.state.tiling:
        sitting.next_hint()
    assert [it.claims for it in sitting.judged if it.verdict == "mistake" and it.is_undone] == [(blunder,)]
    assert read_game(game_json(sitting.game)).undone == sitting.game.undone
    assert "1 mistake" in greeting(sitting).paragraphs[0]
    drill = LessonSitting(MixedDrill(progress, random.Random(0), second_tries(progress.mistakes(4), no_report)))
    assert drill.game.puzzle.key == sitting.game.puzzle.key
    assert drill.task.startswith("You went wrong here")
    drill.attempt(lambda: Move("state", drill.part.goals[0].concludes))
    assert (drill.result, progress.mistakes(4)) == ("alone", {})


def test_the_rating_rises_only_with_what_is_solved_unaided(progress):
    ratings = []
    for name, is_helped in (("clove", True), ("clove", False), ("fern", False), ("arrow", False)):
        sitting = Sitting(Game(tutor.load(name)), progress, Slot())
        for step in explained(name).steps:
            sitting.attempt(lambda step=step, by="pocket" * is_helped: Move("state", step.concludes, by))
        ratings.append(learners_rating(progress.unaided()))
    assert 0 == ratings[0] < ratings[1] < ratings[2] < ratings[3]


def test_a_dead_end_that_is_rightly_claimed_is_named(progress):
    sitting = sit_down(tutor.load("3x5"), progress)
    play(sitting, "state", "split a1 a2")
    play(sitting, "suppose", "split a1 b1")
    sitting.claim_dead_end()
    assert "a1" in sitting.detail
    assert sitting.detail.endswith("A dead end, so a1 and b1 are in one piece.")


def test_no_join_is_made_that_no_piece_could_span(progress):
    assert not play(sitting := sit_down(tutor.load("6x10"), progress), "state", "merge a1 j6")
    assert sitting.detail == "No piece can reach from a1 to j6."


def test_the_piece_in_hand_is_whole_and_is_found_by_its_letter():
    hand = Hand(tutor.load("6x10"))
    for piece in hand.puzzle.pool.pieces:
        hand.pick_by(piece.name.lower(), list(hand.puzzle.pool.pieces))
        assert hand.piece is piece
        assert set(hand.ghost()) <= set(hand.puzzle.cells)
