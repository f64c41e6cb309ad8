"""The main things that a pupil does, in Firefox and in WebKit, by mouse and keys."""

import pytest

import tutor
from tests.browsing import data_of
from tests.drivers import until
from tests.learners import marking, right_event, sitting_for
from tutor.proof.game import open_edges
from tutor.teaching.course import lesson_named
from tutor.teaching.replays import after_event

pytestmark = pytest.mark.slow


def written(run, path, *words):
    assert run(*words, "-o", path).status == 0
    return path


def test_a_booklet_is_checked_kept_solved_and_handed_in(other_browser, run, tmp_path):
    page, booklet = other_browser, written(run, tmp_path / "booklet.html", "print", "course-2")
    data = data_of(booklet.read_bytes())
    words, board, proved = data["words"], data["parts"][0]["board"], data["parts"][0]["proved"]
    owner = {cell: place for place in proved for cell in board["placements"][place][1:]}
    edges = [(owner[one] == owner[other], f"#cell-{one}", f"#cell-{other}") for one, other, _ in board["edges"]]

    def is_told(verdict):
        return until(lambda: words[verdict] in page.text("#answer")) and page.in_view("#answer")

    page.open(booklet.as_uri())
    page.drag(*next(cells for is_join, *cells in edges if not is_join))
    page.open(booklet.as_uri())
    page.drag("#check")
    assert is_told("wrong")
    page.drag("#undo")
    page.drag("#hint")
    assert is_told("next stage")
    for _, *cells in filter(lambda edge: edge[0], edges):
        if "finished" not in page.value(f"document.querySelector('{cells[0]}').getAttribute('aria-label')"):
            page.drag(*cells)
    assert until(lambda: words["solved"] in page.text("#answer"))
    page.drag("#handing summary")
    page.drag("#pupil")
    page.press("ada")
    page.drag("#hand-in")
    (tmp_path / "mail.txt").write_text(until(lambda: page.value("document.getElementById('code').value")))
    (attempt,) = tutor.results([tmp_path / "mail.txt"]).attempts
    assert (attempt.name, attempt.solved, attempt.hints, bool(attempt.first_mistake)) == ("ada", True, 1, True)


def test_a_transcript_opens_at_its_link_and_steps_on(other_browser, run, tmp_path):
    page, transcript = other_browser, written(run, tmp_path / "proof.html", "explain", "minotaur-p5")
    page.open(f"{transcript.as_uri()}#s2")
    assert page.value("document.querySelector('article.here').id") == "s2"
    page.press("\ue014")  # WebDriver's right arrow
    assert until(lambda: page.value("document.querySelector('article.here').id") != "s2")
    assert page.in_view("article.here > svg")


def test_a_lesson_is_passed_after_a_refuted_move_and_a_reload(other_browser, run, tmp_path):
    page, course = other_browser, written(run, tmp_path / "course.html", "handout", "only-exit")
    sitting = sitting_for(lesson_named("only-exit"))

    def do(event):
        for _, *names in event.adds:
            page.drag(*(f"#cell-{sitting.answers.start.index.cell(name)}" for name in names))
        if event.does == "on":
            page.value("(performance.now = ((now) => () => now() + 1000)(performance.now.bind(performance)), 0)")
            page.drag("#go-on")
        after_event(sitting, event)

    page.open(course.as_uri())
    joins = (fact for fact in open_edges(sitting.answers.start) if fact.kind == "merge")
    do(marking(next(fact for fact in joins if sitting.answers.to((fact,)).unexplained)))
    assert until(lambda: "Your join is dashed" in page.text("#said"))
    assert page.in_view("#said")
    page.open(course.as_uri())
    while not sitting.progress.finished_lessons():
        do(right_event(sitting))
    assert until(lambda: "passed this lesson" in page.text("#said"))
    assert page.in_view("#said")
