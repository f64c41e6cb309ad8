"""The course as a page, in a real browser. A Python sitting plays along, and says what to do."""

import pytest

from tests.browsing import PHONE, UPRIGHT, both_ways_up, fits, in_view, middle, reload, said, spoken, swipe, tap_cell
from tests.learners import marking, right_event, sitting_for
from tutor.documents.course_page import course_page
from tutor.support.reporting import no_report
from tutor.teaching.course import lesson_named, lessons
from tutor.teaching.exercise_making import near_moves
from tutor.teaching.replays import after_event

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


def test_a_colouring_that_fails_is_answered_with_a_piece(visit):
    page = visit(course("colours"), **UPRIGHT)
    tap_cell(page, 0)
    page.tap("#claim")
    assert said(page).startswith("Not yet. This")
    assert in_view(page, "#board .band")
    assert "dark" in spoken(page, 0)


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
def test_the_whole_course_is_under_three_megabytes():
    assert len(course_page(lessons(), "a4", no_report)) < 3_000_000
