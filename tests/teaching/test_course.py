import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from pypdf import PdfReader

import tutor
from tests.learners import each_lesson, right_event, textbook_colourings
from tutor.audit.exercises import faults_in_exercise, faults_in_question
from tutor.formats.hand_ins import Event
from tutor.proof.checker import verify_own_steps
from tutor.proof.game import Game, objection_to, open_edges
from tutor.proof.knowledge import holds
from tutor.proof.model import concluded, technique, told, walk
from tutor.proof.weights import open_area
from tutor.puzzle.symmetry import congruence_key
from tutor.reasoning.analysis import Analysis
from tutor.reasoning.grading.player import Player
from tutor.reasoning.profiles.profile import Profile, load_profile
from tutor.reasoning.rules import RULES
from tutor.reasoning.state.board import Board
from tutor.story.framing import framed
from tutor.story.strips import played_out
from tutor.support.bits import lowest, members
from tutor.support.reporting import no_report
from tutor.teaching import painting
from tutor.teaching.coach import Coach
from tutor.teaching.course import FOLDER, SET_IN_LESSON, lesson_named, lessons, technique_of
from tutor.teaching.exercise_making import near_moves
from tutor.teaching.exercises import to_mark
from tutor.teaching.feedback import WORDS, Answers
from tutor.teaching.lesson_rounds import LessonRound
from tutor.teaching.lesson_sitting import LessonSitting
from tutor.teaching.progress import Progress
from tutor.teaching.questions import question
from tutor.teaching.replays import after_event


@pytest.mark.parametrize(**each_lesson)
def test_every_exercise_is_sound_and_shows_its_technique(lesson):
    assert len(lesson.exercises) > 2 * SET_IN_LESSON
    for exercise in lesson.exercises:
        known, step = exercise.game().state.known, exercise.step
        assert Coach(exercise.puzzle).analysis.is_solvable(exercise.given) != lesson.about.dead_end
        assert framed(verify_own_steps(known, (step,), no_report), (step,), False).figures.nesting == lesson.about.depth
        assert step.rule in (["weights"] if lesson.about.paints else lesson.about.rules)
        assert len(list(walk([step]))) <= 16


@pytest.mark.parametrize(
    "lesson", [it for it in lessons() if not (it.about.dead_end or it.about.depth)], ids=lambda it: it.name
)
@pytest.mark.slow_after_first
def test_every_move_is_judged_as_the_engine_judges_it_and_a_wrong_one_nearby_is_played_out(lesson):
    verdicts = Counter()
    for exercise in lesson.exercises:
        answers, analysis = Answers(exercise, 0), Coach(exercise.puzzle).analysis
        start, near = answers.start, near_moves(answers.start, answers.stage.goals)
        own = Analysis(exercise.puzzle, load_profile().keeping(lesson.about.rules.__contains__)).direct(exercise.given)
        for fact in open_edges(start):
            verdicts[(reply := answers.to((fact,))).verdict] += 1
            assert (reply.verdict != "wrong") == analysis.is_solvable((*exercise.given, fact))
            if not lesson.about.told and any(holds(start.after(*it.facts), fact) for it in own if not it.is_dead_end):
                is_one_use = lesson.about.of_reach or lesson.about.of_twins  # of a rule that has others
                assert reply.verdict in (("right", "other") if is_one_use else ("right",))
            if reply.verdict == "wrong" and fact in near and reply.text == WORDS["opposite"]:
                verify_own_steps(start, reply.objection.steps, no_report)
                assert objection_to(start.after(*concluded(reply.objection.steps)), fact)
            elif reply.verdict == "wrong" and fact in near:
                verify_own_steps(start.after(reply.objection.fact), reply.objection.steps, no_report, refuting=True)
                strip = played_out(start, *reply.objection)
                assert "supposed" in strip[0].scene.moves.values()
                assert "That is a dead end" in strip[-1].text
        verdicts[answers.to(to_mark(exercise.step)).verdict] += 1
    assert min(verdicts["right"], verdicts["wrong"]) >= len(lesson.exercises)


@pytest.mark.parametrize(**each_lesson)
@pytest.mark.slow_after_first
def test_each_question_holds_on_its_board(lesson):
    assert [fault for exercise in lesson.exercises for fault in faults_in_exercise(exercise)] == []
    if lesson.about.dead_end and not lesson.about.paints:
        answers = Counter(question(it.game().state.known, it.step).answer for it in lesson.exercises[1:])
        assert max(answers.values()) <= 3


@pytest.mark.parametrize(("name", "fault"), [("block", "as gone"), ("two-numbers", "two cells")])
def test_the_auditor_finds_the_faults_of_former_editions(name, fault):
    (stored,) = (it.name for it in (FOLDER / "editions").iterdir() if it.name.startswith(name))
    former = lesson_named(name).in_edition(stored.removeprefix(f"{name}-").partition(".")[0])
    assert any(fault in found for exercise in former.exercises for found in faults_in_exercise(exercise))


def test_the_auditor_refuses_another_answer():
    exercise = lesson_named("shelf").exercises[1]
    asked = question(known := exercise.game().state.known, exercise.step)
    for spoilt in (asked._replace(answer=next(iter(asked.reasons))), asked._replace(outlined=())):
        assert list(faults_in_question(spoilt, known, exercise.step))


def test_early_lessons_keep_to_what_is_taught():
    assert lessons()[0].example.step.rule == "only-exit"
    for lesson in lessons()[:4]:
        for exercise in lesson.exercises:
            answers = Answers(exercise, 0, lesson.met_rules)
            named = {
                it for fact in open_edges(answers.start) for it in re.findall(r"\((.*)\)", answers.to((fact,)).text)
            }
            assert named <= set(map(technique, lesson.met_rules))


def test_both_rules_on_two_numbers_are_set_before_one_can_pass():
    assert {"3 and 3" in it.step.text for it in lesson_named("two-numbers").exercises[1:4]} == {True, False}


def test_every_group_ends_with_a_puzzle():
    last = [one for one, following in pairwise([*lessons(), None]) if not following or following.about.group]
    assert [lesson.name for lesson in last if not lesson.about.puzzle] == []


def test_answers_that_were_just_shown_do_not_pass_a_lesson(monkeypatch):
    def plays(event_for, exercises):
        for _ in range(exercises // 3):
            sitting = LessonSitting(LessonRound([lesson_named("only-exit")], progress))
            while not (sitting.shown and sitting.round.is_over):
                after_event(sitting, event_for(sitting))
        return progress.finished_lessons()

    progress = Progress(print)
    assert not plays(lambda sitting: Event("on" if sitting.shown else "hint"), 6)
    assert not plays(right_event, 6)
    monkeypatch.setattr("tutor.teaching.progress.FRESH_IN_MIND", 0)
    assert plays(right_event, 3)


def test_any_colouring_that_works_wins_and_a_piece_is_blamed_only_if_it_defeats_one():
    assert len(lesson_named("colours").exercises[0].puzzle.cells) == 62
    found = Counter()
    for exercise in [*lesson_named("colours").exercises, *lesson_named("weights").exercises]:
        known = exercise.game().state.known
        area = open_area(known, known.index.cells(exercise.step.focus))
        for names in textbook_colourings(exercise.step.focus):
            weights = np.array([known.index.puzzle.names[cell] in names for cell in area.cells], np.int64)
            _, asked, piece = painting.judged(known, known.index.cells(names))
            assert bool(asked) == area.is_refuted_by(weights) or not names
            if piece:
                dark, index = len(set(piece.cells) & set(names)), known.index
                alike = [index.placing(it) for it in members(known.usable & index.homes[piece.pieces[0]])]
                barred = [it._replace(kind="exclude") for it in alike if len(set(it.cells) & set(names)) == dark]
                assert painting.judged(known.after(*barred), index.cells(names)).asked
                found["blamed"] += 1
            found[bool(asked)] += 1
    assert min(found[True], found[False]) > 14
    assert found["blamed"]


@pytest.mark.parametrize("lesson", [it for it in lessons()[2:] if not it.about.paints], ids=lambda it: it.name)
def test_no_easier_technique_would_do(lesson):
    for exercise in lesson.exercises:
        analysis = Analysis(exercise.puzzle, Profile(tuple(rule for rule in lesson.easier_rules if rule in RULES)))
        easier = analysis.direct(exercise.given, pairs="two-strings" in lesson.easier_rules)
        assert [step.found for step in easier if step.is_dead_end == lesson.about.dead_end] == []


def test_the_examples_differ_and_the_exercises_vary():
    assert len({congruence_key(lesson.exercises[0].puzzle) for lesson in lessons()}) == len(lessons())
    pieces = set()
    for exercise in lesson_named("just-enough-room").exercises:
        start = exercise.game().state.known
        pieces.add(start.index.piece[lowest(start.after(*exercise.step.concludes).finished & ~start.finished)])
    assert len(pieces) >= 5


@pytest.mark.parametrize("lesson", [one for one in lessons() if one.about.puzzle], ids=lambda one: one.about.puzzle)
def test_a_scripted_player_finishes_each_groups_puzzle_with_what_has_been_taught(lesson):
    game, syllabus = Game(tutor.load(lesson.about.puzzle)), lesson.syllabus
    coach = Coach(game.puzzle)
    while not game.state.tiling:
        hint = coach.hint(game.so_far())
        assert {rule for step in told([hint.step]) for rule in (step.rule, *step.also)} <= set(syllabus.rules)
        game.play(hint.move)
        assert len(game.state.supposed) <= syllabus.depth
    assert Player(Board(game.puzzle), syllabus).play(0).left == 0


def test_every_rule_that_a_hint_can_name_has_a_lesson():
    assert [rule for rule in (*load_profile().techniques, "suppose") if not technique_of(rule)] == []


@pytest.mark.slow
def test_the_handout_has_the_same_lessons(run, tmp_path):
    assert run("handout", "-o", tmp_path / "course.pdf").status == 0
    text = " ".join(" ".join(page.extract_text() for page in PdfReader(tmp_path / "course.pdf").pages).split())
    assert [lesson.name for lesson in lessons() if text.count(lesson.about.title) < 2] == []
    assert [words for words in ("Point to", "Paint some", "Tap") if words in text] == []
    assert "The only piece is the" in text
    assert "did you mean 'pocket'" in run("handout", "pockets", "-o", tmp_path / "one.pdf").err


def test_no_exercise_names_a_string_before_that_is_taught():
    before = lessons()[: lesson_named("one-shape").number - 1]
    assert not [one for lesson in before for one in lesson.exercises if one.game().state.known.named]


def test_each_wall_round_a_full_side_is_by_the_lessons_own_technique():
    verdicts = []
    for exercise in lesson_named("remainders").exercises:
        marks = dict(exercise.step.marks)
        if len(marks["shaded"]) % 5 == 0:
            edges = (fact for fact in open_edges(exercise.game().state.known) if fact.kind == "split")
            walls = [wall for wall in edges if all(set(wall.cells) & set(marks[end]) for end in ("A", "shaded"))]
            verdicts.append([Answers(exercise, 0).to((wall,)).verdict for wall in walls])
    assert {verdict for some in verdicts for verdict in some} == {"right"}


def test_each_exercise_on_twins_needs_them():
    assert all("would touch" in goal.caption for it in lesson_named("twins").exercises for goal in it.stages[0].goals)
