import pytest
from pypdf import PdfReader

from tutor.coaching.coach import Coach
from tutor.coaching.course import SET_IN_LESSON, lessons, technique_of
from tutor.proof.checker import Checker
from tutor.proof.model import walk
from tutor.reasoning.profile import load_profile


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_every_exercise_is_sound_and_shows_its_technique(lesson):
    assert len(lesson.exercises) >= 1 + 2 * SET_IN_LESSON
    for exercise in lesson.exercises:
        known = exercise.game().state.known
        assert Coach(exercise.puzzle).analysis.is_solvable(exercise.given) != exercise.is_dead_end
        for step in exercise.steps:
            checker = Checker(known)
            checker.block(known, (step,), 0, {})
            assert step.rule in lesson.about.rules
            assert checker.tally["depth"] == lesson.about.depth
        assert len(list(walk(exercise.steps[:1]))) < 15


def test_every_rule_that_a_hint_can_name_has_a_lesson():
    assert [rule for rule in (*load_profile().rules, "suppose") if not technique_of(rule)] == []


def test_the_handout_has_the_same_lessons(run, tmp_path):
    assert run("handout", "-o", tmp_path / "course.pdf").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "course.pdf").pages).split())
    assert [lesson.name for lesson in lessons() if text.count(lesson.about.title) < 2] == []
    assert "did you mean 'pocket'" in run("handout", "pockets", "-o", tmp_path / "one.pdf").err
