from collections import Counter

import pytest
from pypdf import PdfReader

import tutor
from tutor.bits import lowest
from tutor.coaching.coach import Coach
from tutor.coaching.course import SET_IN_LESSON, lesson_named, lessons, technique_of
from tutor.coaching.feedback import Answers
from tutor.english import listed
from tutor.geometry.symmetry import congruence_key
from tutor.proof.checker import Checker
from tutor.proof.game import Game, open_edges
from tutor.proof.model import walk
from tutor.reasoning.analysis import Analysis
from tutor.reasoning.grading.player import Player
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.state.board import Board


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_every_exercise_is_sound_and_shows_its_technique(lesson):
    assert len(lesson.exercises) >= 2 * SET_IN_LESSON
    for exercise in lesson.exercises:
        known = exercise.game().state.known
        assert Coach(exercise.puzzle).analysis.is_solvable(exercise.given) != exercise.is_dead_end
        for step in exercise.steps:
            checker = Checker(known)
            checker.block(known, (step,), 0, {})
            assert step.rule in lesson.about.rules
            assert checker.tally["depth"] == lesson.about.depth
        assert len(list(walk(exercise.steps[:1]))) <= 16


@pytest.mark.parametrize("lesson", lessons()[2:], ids=lambda lesson: lesson.name)
def test_no_easier_technique_would_do(lesson):
    for exercise in lesson.exercises:
        analysis = Analysis(exercise.puzzle, Profile(lesson.easier_rules))
        easier = analysis.direct(exercise.given, pairs="two-strings" in lesson.easier_rules)
        assert [step.found for step in easier if step.is_dead_end == exercise.is_dead_end] == []


def test_the_examples_differ_and_the_exercises_vary():
    assert len({congruence_key(lesson.exercises[0].puzzle) for lesson in lessons()}) == len(lessons())
    pieces = set()
    for exercise in lesson_named("just-enough-room").exercises:
        start = exercise.game().state.known
        pieces.add(start.index.piece[lowest(start.after(*exercise.steps[0].concludes).finished & ~start.finished)])
    assert len(pieces) >= 5


@pytest.mark.parametrize("lesson", [one for one in lessons() if one.about.puzzle], ids=lambda one: one.about.puzzle)
def test_a_scripted_player_finishes_each_groups_puzzle_with_what_has_been_taught(lesson):
    game, syllabus = Game(tutor.load(lesson.about.puzzle)), lesson.syllabus
    coach = Coach(game.puzzle)
    while not game.state.tiling:
        hint = coach.hint(game.so_far())
        assert {rule for step in walk([hint.step]) for rule in (step.rule, *step.also)} <= set(syllabus.rules)
        game.play(hint.move)
        assert len(game.state.supposed) <= syllabus.depth
    assert Player(Board(game.puzzle), syllabus).play(0).left == 0


def test_the_reply_answers_the_move_that_was_made():
    verdicts = Counter()
    for exercise in lesson_named("pocket").exercises:
        answers, analysis = Answers(exercise), Coach(exercise.puzzle).analysis
        for fact in open_edges(exercise.game().state.known):
            reply = answers.to((fact,))
            verdicts[reply.verdict] += 1
            assert (reply.verdict != "wrong") == analysis.is_solvable((*exercise.given, fact))
            assert reply.verdict not in ("wrong", "guess") or listed(fact.cells) in reply.text
    assert set(verdicts) == {"right", "other", "guess", "wrong"}


def test_every_rule_that_a_hint_can_name_has_a_lesson():
    assert [rule for rule in (*load_profile().rules, "suppose") if not technique_of(rule)] == []


def test_the_handout_has_the_same_lessons(run, tmp_path):
    assert run("handout", "-o", tmp_path / "course.pdf").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "course.pdf").pages).split())
    assert [lesson.name for lesson in lessons() if text.count(lesson.about.title) < 2] == []
    assert "did you mean 'pocket'" in run("handout", "pockets", "-o", tmp_path / "one.pdf").err


def test_no_exercise_names_a_string_before_that_is_taught():
    before = lessons()[: lesson_named("one-shape").number - 1]
    assert not [one for lesson in before for one in lesson.exercises if one.game().state.known.named]


def test_another_technique_is_told_by_its_main_idea():
    others = [step for lesson in lessons() for exercise in lesson.exercises for step in exercise.others]
    assert "suppose" in {step.rule for step in others}
    assert max(len(step.text.split()) for step in others) <= 40


def test_each_wall_round_a_full_side_is_by_the_lessons_own_technique():
    verdicts = []
    for exercise in lesson_named("remainders").exercises:
        marks = dict(exercise.steps[0].marks)
        if len(marks["shaded"]) % 5 == 0:
            edges = (fact for fact in open_edges(exercise.game().state.known) if fact.kind == "split")
            walls = [wall for wall in edges if all(set(wall.cells) & set(marks[end]) for end in ("A", "shaded"))]
            verdicts.append([Answers(exercise).to((wall,)).verdict for wall in walls])
    assert max(map(len, verdicts)) > 1
    assert {verdict for some in verdicts for verdict in some} == {"right"}
