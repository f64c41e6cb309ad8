"""The course as a page, in a real browser. A Python sitting plays along, and says what to do."""

import json
import re

import pytest

from tests.browsing import (
    PHONE,
    UPRIGHT,
    both_ways_up,
    data_of,
    fits,
    handed_in,
    in_view,
    middle,
    reload,
    said,
    spoken,
    swipe,
    tap_cell,
)
from tests.learners import marking, right_event, sitting_for
from tutor.documents.course_page import course_page
from tutor.formats.fact_records import fact_data
from tutor.formats.hand_ins import Event
from tutor.proof.game import objection_to, open_edges
from tutor.proof.model import concluded
from tutor.puzzle.facts import Fact
from tutor.support.reporting import no_report
from tutor.teaching.coach import Coach
from tutor.teaching.course import lesson_named, lessons
from tutor.teaching.exercise_making import Setter, near_moves
from tutor.teaching.replays import after_event
from tutor.teaching.routine import routine_steps

QUICK_CLOCK = "const now = performance.now.bind(performance); performance.now = () => now() * 1000"


def course(*names):
    return course_page(list(map(lesson_named, names)), "a4", no_report)


def do(page, sitting, event):
    index = sitting.answers.start.index

    def tap(name):
        pieces = index.pool.names
        page.tap(f"#tray button >> nth={pieces.index(name)}") if name in pieces else tap_cell(page, index.cell(name))

    for kind, one, other in event.adds:
        if kind != "is" and page.is_visible(tool := f"button[data-tool={kind}][aria-pressed=false]"):
            page.tap(tool)
        tap(one), tap(other[0] if kind == "is" else other)
        page.tap("#name") if kind == "is" else None
    for name in event.names if event.does != "answer" else ():
        tap(name)
    while event.does == "on" and page.inner_text("#go-on") == "Next picture":
        page.tap("#go-on")
    buttons = {
        "point": "#claim",
        "paint": "#claim",
        "on": "#go-on",
        "answer": f"#options :text-is('{''.join(event.names)}')",
    }
    page.tap(buttons[event.does]) if event.does in buttons else None
    return after_event(sitting, event)


def pass_lesson(page, lesson):
    sitting = sitting_for(lesson)
    while not sitting.progress.finished_lessons():
        sitting = do(page, sitting, right_event(sitting))
    while page.inner_text("#go-on") == "Next picture":
        page.tap("#go-on")
    assert "passed this lesson" in said(page)


@pytest.mark.parametrize(
    "names",
    [
        ["only-exit", "no-home", "block"],
        *(pytest.param([one.name for one in lessons()[part::4]], marks=pytest.mark.slow) for part in range(4)),
    ],
)
@pytest.mark.slow
def test_every_lesson_can_be_passed_and_leads_on_to_the_next(visit, names):
    page = visit(course(*names), QUICK_CLOCK, **PHONE)
    for name in names:
        page.wait_for_selector(f".here[data-name={name}]")
        lesson = lesson_named(name)
        assert lesson.about.idea in page.inner_text(".here")
        pass_lesson(page, lesson)
        assert fits(page)
        if name != names[-1] or lesson.about.puzzle:
            assert (page.inner_text("#go-on"), in_view(page, "#go-on")) == ("Next lesson", True)
            page.tap("#go-on")
        if lesson.about.puzzle:
            page.wait_for_selector(f".here[data-name={lesson.about.puzzle}]")
            while "Solved" not in said(page):
                page.keyboard.press("h")
            page.tap("#onward") if name != names[-1] else None
    assert {text[0] for text in page.locator("#parts option").all_inner_texts()} == {"✓"}


@both_ways_up
@pytest.mark.slow_after_first
def test_a_wrong_move_is_played_out_on_the_board(visit, device):
    page, sitting = visit(course("bottleneck"), **device), sitting_for(lesson_named("bottleneck"))
    fact, steps = next(it for it in sitting.part.objections if len(it.steps) > 1)
    do(page, sitting, marking(fact))
    assert "is dashed" in said(page)
    assert all(in_view(page, it) for it in ("#board", "#board .supposed", "#said", "#go-on"))
    while page.inner_text("#go-on") == "Next picture":
        page.tap("#go-on")
    assert steps[-1].caption in said(page)
    page.tap("#go-on")
    assert page.locator("#board .supposed").count() == 0


def test_a_wrong_option_leaves_the_question_in_view(visit):
    page, sitting = visit(course("odd-area"), **UPRIGHT), sitting_for(lesson_named("odd-area"))
    asked = do(page, sitting, right_event(sitting)).asked[0]
    page.tap(f"#options :text-is('{(option := next(iter(asked.reasons)))}')")
    assert said(page) == f"{asked.reasons[option]} {asked.prompt}"
    assert all(in_view(page, it) for it in ("#options", "#board"))


def dark_cells(page):
    return page.locator("#targets [aria-label*=dark]").count()


@pytest.mark.slow
def test_a_painting_outlasts_a_reload_and_is_left_alone_while_it_is_counted(visit):
    page, sitting = visit(course("colours"), **UPRIGHT), sitting_for(lesson_named("colours"))
    tap_cell(page, 0)
    page.tap("#claim")
    assert said(page).startswith("Not yet.")
    reload(page)
    assert ("dark" in spoken(page, 0), dark_cells(page)) == (True, 1)
    tap_cell(page, 0)
    do(page, sitting, painted := right_event(sitting))
    reload(page)
    tap_cell(page, 0)
    assert dark_cells(page) == len(painted.names)
    assert "How many of the open cells are dark?" in said(page)
    assert in_view(page, "#board .veil")


@pytest.mark.slow
def test_a_pattern_is_outlined_and_a_double_tap_answers_one_question(visit):
    page, sitting = visit(course("shelf"), **UPRIGHT), sitting_for(lesson_named("shelf"))
    asked = do(page, sitting, right_event(sitting)).asked[0]
    assert in_view(page, "#board .band")
    page.evaluate("performance.now = () => 1e9")
    page.tap(f"#options :text-is('{asked.answer}')")
    page.tap(f"#options :text-is('{next(iter(asked.then.reasons))}')")
    assert said(page) == asked.then.prompt
    assert in_view(page, "#options")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["number", "letters"])
def test_instructions_do_not_say_whether_it_is_a_join_or_a_wall(visit, name):
    page, sitting = visit(course(name), QUICK_CLOCK, **UPRIGHT), sitting_for(lesson_named(name))
    for _ in range(2):
        assert "Choose Join or Wall" in page.inner_text("#task")
        assert page.get_attribute("#play", "data-tool") == "merge"
        while not sitting.shown:
            do(page, sitting, right_event(sitting))
        do(page, sitting, right_event(sitting))
        assert in_view(page, "#task")


@pytest.mark.slow
def test_hinting_through_a_lesson_and_repeating_it_does_not_pass_it(visit, run):
    page, sitting = visit(course("only-exit"), QUICK_CLOCK, **UPRIGHT), sitting_for(lesson_named("only-exit"))
    for _ in range(6):
        while not sitting.shown:
            page.tap("#hint")
            after_event(sitting, Event("hint"))
        sitting = do(page, sitting, Event("on"))
    for _ in range(3):
        assert ("it is practice" in page.inner_text("#task"), in_view(page, "#task")) == (True, True)
        sitting.practise()
        while not sitting.shown:
            do(page, sitting, right_event(sitting))
        sitting = do(page, sitting, Event("on"))
    assert "✓" not in page.inner_text("#parts")
    assert json.loads(run("results", handed_in(page, "Ada"), "--json").out)["solved"] is False


@pytest.mark.slow
def test_a_false_move_with_no_stored_reason_gets_its_picture(visit):
    page, sitting = visit(course("strings"), QUICK_CLOCK, **UPRIGHT), sitting_for(lessons()[0])
    for _ in range(2):
        do(page, sitting, right_event(sitting))
    do(page, sitting, marking(Fact("split", ("a2", "a3"))))
    assert "Your wall is dashed. The shaded area is closed, and its size, 1," in said(page)
    assert all(in_view(page, it) for it in ("#board .supposed", "#board .veil", "#said"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["strings", "block", "number", "twins"])
def test_a_reason_is_called_long_only_if_it_is_and_no_true_move_is_refuted(in_node, name):
    lesson, data = lesson_named(name), data_of(course(name))
    exercises = lesson.exercises[1:3]
    moves = [open_edges(it.game().state.known) for it in exercises]
    job = {"lesson": data["parts"][0], "words": data["words"], "moves": [list(map(fact_data, it)) for it in moves]}
    for exercise, facts, replies in zip(exercises, moves, in_node("reasons", job), strict=True):
        analysis, known = Coach(exercise.puzzle).analysis, exercise.game().state.known
        shown = [known.after(*it.facts) for it in analysis.direct(exercise.given) if not it.is_dead_end]
        assert any(reason for *_, reason in replies)
        for fact, (is_false, is_wrongly_refuted, reason) in zip(facts, replies, strict=True):
            assert not is_wrongly_refuted
            if is_false and not reason:
                routine = concluded(routine_steps(analysis, (*exercise.given, fact), known.after(fact), ()))
                assert not any(it.is_dead_end for it in analysis.direct((*exercise.given, fact, *routine)))
                assert not any(objection_to(after, fact) for after in shown)


@pytest.mark.slow
def test_swipes_double_taps_and_taps_near_an_edge_are_no_slips(visit):
    lesson = lesson_named("stranding-join")
    page, sitting = visit(course(lesson.name), **UPRIGHT), sitting_for(lesson)
    start = sitting.answers.start
    wrong = next(fact for fact in near_moves(start, sitting.part.goals) if sitting.answers.to((fact,)).is_slip)
    page.evaluate("document.getElementById('board').scrollIntoView()")
    one, other = (middle(page, f"#cell-{start.index.cell(name)}") for name in wrong.cells)
    swipe(page, one, other)
    page.wait_for_timeout(300)
    one, other = (middle(page, f"#cell-{start.index.cell(name)}") for name in wrong.cells)
    for _ in range(2):
        page.touchscreen.tap(**{axis: 0.55 * one[axis] + 0.45 * other[axis] for axis in "xy"})
    while not sitting.shown:
        do(page, sitting, right_event(sitting))
    spot = middle(page, "#go-on")
    page.touchscreen.tap(**spot), page.touchscreen.tap(**spot)
    assert (page.inner_text("#task")[:16], said(page)) == ("Exercise 2 of 3.", "")


@pytest.mark.slow
def test_reopening_lands_on_the_lesson_in_hand_and_an_older_tab_loses_nothing(visit):
    page = visit(course("only-exit", "pocket"), QUICK_CLOCK, **UPRIGHT)
    older = page.context.new_page()
    older.goto(page.url)
    older.wait_for_selector("body.ready")
    page.bring_to_front()
    pass_lesson(page, lesson_named("only-exit"))
    older.keyboard.press("h")
    reload(page)
    assert page.locator("#parts option").all_inner_texts()[0].startswith("✓")
    assert page.get_attribute(".here", "data-name") == "pocket"


@pytest.mark.slow
def test_the_whole_course_is_under_three_megabytes_and_has_an_end(visit):
    content = course_page(lessons(), "a4", no_report)
    assert len(content) < 3_000_000
    page = visit(content, **UPRIGHT)
    page.select_option("#parts", index=page.locator("#parts option").count() - 1)
    page.wait_for_selector(f".here[data-name={lessons()[-1].about.puzzle}]")
    while "Solved" not in said(page):
        page.tap("#hint")
    assert "That is the end of the course. Parts still to do: 5" in said(page)
    assert in_view(page, "#said")


@pytest.mark.slow
def test_the_first_tap_shows_on_a_cell_that_the_task_rings(visit):
    lesson = lesson_named("strings")
    page, sitting = visit(course(lesson.name), **UPRIGHT), sitting_for(lesson)
    assert page.get_attribute("#board .chosen", "d") == ""
    tap_cell(page, sitting.answers.start.index.cell(sitting.part.goals[0].concludes[0].cells[0]))
    assert in_view(page, "#board .chosen")


@pytest.mark.slow
def test_once_wall_is_pressed_a_finger_traces_in_an_exercise(visit):
    lesson = lesson_named("stranding-join")
    page, sitting = visit(course(lesson.name), **UPRIGHT), sitting_for(lesson)
    page.tap("button[data-tool=split]")
    page.evaluate("document.getElementById('board').scrollIntoView()")
    index = sitting.answers.start.index
    wall = next(it for it in open_edges(sitting.answers.start) if sitting.answers.to((it,)).verdict == "right")
    one, other = (middle(page, f"#cell-{index.cell(name)}") for name in wall.cells)
    x, y, along = (
        (one["x"] + other["x"]) / 2,
        (one["y"] + other["y"]) / 2,
        (one["y"] - other["y"], one["x"] - other["x"]),
    )
    swipe(page, *({"x": x + share * along[0], "y": y + share * along[1]} for share in (-0.4, 0, 0.4)))
    assert (said(page).startswith("Right!"), in_view(page, "#said")) == (True, True)


@pytest.mark.slow
def test_under_a_supposition_a_move_that_fails_by_itself_gets_its_picture(visit):
    lesson = lesson_named("45")
    page, sitting = visit(course(lesson.name), **UPRIGHT), sitting_for(lesson)
    reply = sitting.answers.to((move := Fact("merge", ("c1", "d1")),))
    assert (reply.is_slip, reply.unexplained) == (True, move)
    assert Setter(sitting.game.puzzle).failing_at_once(sitting.part.given, move)
    do(page, sitting, marking(move))
    assert "so your join cannot be" in said(page)
    assert all(in_view(page, it) for it in ("#board .supposed", "#said"))


def test_a_move_whose_opposite_fails_by_a_count_is_no_guess():
    assert sitting_for(lesson_named("24")).answers.to((Fact("merge", ("c4", "c5")),)).verdict == "other"


@pytest.mark.slow
def test_each_picture_of_a_refutation_has_the_letters_that_its_words_use():
    stages = [stage for it in data_of(course("strings"))["parts"][0]["exercises"] for stage in it["stages"]]
    slides = [slide for stage in stages for *_, strip in stage["objections"] for slide in strip]
    assert len(slides) > 20
    for slide in slides:
        assert set(re.findall(r"\b[BC]\b", slide["text"])) <= set(slide.get("letters", {}).values()), slide["text"]
