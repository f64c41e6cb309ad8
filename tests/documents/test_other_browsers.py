"""The main things that a pupil does, in Firefox and in WebKit, by mouse and keys."""

import pytest

import tutor
from tests.browsing import data_of
from tests.drivers import until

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
