"""The HTML transcript, in a real browser."""

import json

import pytest

import tutor
from tests.boards import AWKWARD_TITLE, explained
from tutor.render.exports import transcript_file
from tutor.render.story import Story

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def proof():
    return explained(json.dumps({"title": AWKWARD_TITLE, "board": tutor.load("minotaur-s2").picture()}))


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a transcript, and afterwards insists that it raised no error and fetched nothing."""
    errors, requests = [], []

    def open_page(story, **device):
        (tmp_path / "proof.html").write_bytes(transcript_file([story], "html"))
        page = browser.new_context(**device).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "proof.html").as_uri())
        return page

    yield open_page
    assert errors == []
    assert requests == [(tmp_path / "proof.html").as_uri()]


def heading(page):
    return page.inner_text("article.here h3")


def test_arrow_keys_step_through_it_all(opened, proof):
    page, seen = opened(Story(proof)), []
    assert page.title() == page.inner_text("h1") == AWKWARD_TITLE
    expected = [frame.heading for frame in Story(proof).frames()][1:]
    for _ in expected:
        page.keyboard.press("ArrowRight")
        seen.append(heading(page))
    assert seen == expected
    page.keyboard.press("ArrowLeft")
    assert heading(page) == expected[-2]


def test_a_folded_supposition_is_stepped_over_until_a_link_leads_into_it(opened, proof):
    page, first = opened(Story(proof, full=True)), next(step for step in proof.steps if step.suppose)
    page.click("summary >> nth=0")
    page.evaluate("scrollTo(0, 0)")
    for _ in range(first.id):
        page.keyboard.press("ArrowRight")
    assert heading(page) == f"End of supposition {first.id}"
    page.click("#fold")
    assert page.locator("details[open]").count() == 0
    last = first.steps[-1]
    page.evaluate(f"location.hash = 's{last.id}'")
    page.click(f"article.here a[href='#s{last.uses[0]}']")
    page.wait_for_selector(f"#s{last.uses[0]}.here")
    assert heading(page).startswith(f"Step {last.uses[0]}:")


@pytest.mark.parametrize("detail", ["full", "brief", "outline"])
def test_every_link_and_every_shape_has_a_target(opened, proof, detail):
    page = opened(Story(proof, detail))
    targets = page.evaluate("[...document.querySelectorAll('a[href], use')].map(link => link.getAttribute('href'))")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(element => '#' + element.id)")
    assert len(ids) == len(set(ids))
    assert set(ids) >= set(targets) | {f"#s{step.id}" for step in proof.walk()}


def test_on_a_phone_it_fits_and_steps_by_touch(opened, proof):
    page = opened(Story(proof), **PHONE)
    for _ in range(12):
        page.tap("#next")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert heading(page) == list(Story(proof).frames())[12].heading
    assert page.locator("#next").bounding_box()["height"] >= 44


def test_in_print_nothing_stays_folded(opened, proof):
    page = opened(Story(proof))
    page.click("#fold")
    page.emulate_media(media="print")
    assert page.pdf().startswith(b"%PDF")
    assert page.locator("details:not([open])").count() == 0
    assert not (page.is_visible("nav"))


def test_two_thousand_steps_stay_under_five_megabytes(opened, tmp_path):
    proof = explained(
        "#.#.#####/#####..##/########./#########/.########/...###.##/#########/#.###.###", heuristic="by-eye"
    )
    assert proof.figures.steps >= 2000
    page = opened(Story(proof))
    assert (tmp_path / "proof.html").stat().st_size / proof.figures.steps * 2000 < 5_000_000
    page.evaluate("location.hash = 's2000'")
    page.wait_for_selector("#s2000.here")
    assert heading(page).startswith("Step 2000:")
    assert page.locator("#s2000 > svg").bounding_box()["height"] > 200


def test_the_full_text_is_one_key_away(opened, proof):
    page = opened(Story(proof))
    assert proof.steps[0].text not in page.inner_text("#s1")
    page.keyboard.press("f")
    assert proof.steps[0].text in page.inner_text("#s1")
