"""Play with no screen."""

import pytest

import tutor
from tutor.coaching.course import SET_IN_LESSON, lessons
from tutor.coaching.progress import Progress, Record
from tutor.proof.game import Move
from tutor.proof.model import Fact
from tutor.sitting.lesson import LessonSitting
from tutor.sitting.puzzle import sit_down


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


def test_a_lesson_scores_each_exercise(progress):
    lesson = next(lesson for lesson in lessons() if lesson.name == "only-exit")
    sitting = LessonSitting(lesson, progress)
    sitting.attempt(lambda: Move("state", (sitting.exercise.steps[0].concludes[0].opposite(()),)))
    for _ in range(SET_IN_LESSON):
        sitting.attempt(lambda: Move("state", sitting.exercise.steps[0].concludes))
        sitting.next_exercise()
    assert progress.records() == {"only-exit": Record(alone=SET_IN_LESSON - 1, missed=1)}
    assert progress.finished_lessons() == {"only-exit"}
