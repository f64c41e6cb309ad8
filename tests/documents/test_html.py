"""The HTML transcript, in a real browser."""

import json
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE, explained
from tests.browsing import PHONE, UPRIGHT, both_ways_up, fits, in_view, middle, reload, swipe
from tests.drivers import until
from tutor.documents.exports import transcript_file
from tutor.story.narrative import Story


@pytest.fixture(scope="module")
def proof():
    return explained(json.dumps({"title": AWKWARD_TITLE, "board": tutor.load("minotaur-s2").picture()}))


@pytest.fixture
def opened(visit):
    return lambda story, **device: visit(transcript_file([story], "html"), **device)


def heading(page):
    return page.inner_text("article.here :is(h2, h3)")


def frame_of(story, step, kind="step"):
    return next(frame for frame in story.frames() if frame.step is step and frame.kind == kind)


@pytest.mark.parametrize("detail", ["brief", "full"])
@pytest.mark.slow_after_first
def test_arrow_keys_step_through_it_all(opened, proof, detail):
    page, seen, expected = opened(story := Story(proof, detail)), [], []
    assert page.title() == page.inner_text("h1") == AWKWARD_TITLE
    for picture, frames in story.sections():
        expected += [picture.heading, *(frame.heading for frame in frames if detail == "full")]
    for _ in [*expected, "the result"]:
        page.keyboard.press("ArrowRight")
        seen.append(heading(page))
    assert seen == [*expected, "The result"]
    page.keyboard.press("ArrowLeft")
    assert heading(page) == expected[-1]


@both_ways_up
@pytest.mark.slow_after_first
def test_a_picture_unfolds_in_place(opened, proof, device):
    page = opened(story := Story(proof), **device)
    picture, frames = next((picture, frames) for picture, frames in story.sections() if picture.move_numbers)
    page.select_option("#contents", f"picture{picture.number}")
    page.wait_for_selector(f"#picture{picture.number}.here")
    assert in_view(page, "article.here .board svg >> nth=0")
    page.tap("article.here + .block > summary")
    for frame in frames:
        assert heading(page) == frame.heading
        assert page.inner_text("#place") == f"Picture {picture.number} of {len(story.pictures)}"
        assert in_view(page, "article.here > svg")
        page.tap("#next")
    assert heading(page) == story.pictures[picture.number].heading


@pytest.mark.slow
def test_the_place_is_kept_in_the_address(opened, proof):
    page, first = opened(story := Story(proof, full=True)), next(step for step in proof.steps if step.supposes)
    last, dead_end = first.steps[-1], frame_of(story, first.steps[-1])
    while heading(page) != dead_end.heading:
        page.keyboard.press("ArrowRight")
    assert f"Supposing: {frame_of(story, first).label}." in page.inner_text("article.here")
    page.click(f"article.here a[href^='#s{last.uses[0]}']")
    page.wait_for_selector(f"[id^='s{last.uses[0]}'].here")
    page.go_back()
    page.wait_for_selector(f"#s{last.id}.here")
    reload(page)
    assert heading(page) == dead_end.heading

    page.click("#list")
    page.click(".block > summary >> nth=0")
    page.wait_for_url(re.compile("#picture1/list/0"))
    reload(page)
    assert heading(page) == story.pictures[0].heading
    assert page.locator(".block:not([open])").count() == 1


def test_a_link_to_a_closed_supposition_goes_to_its_conclusion(opened, proof):
    page, closed = opened(story := Story(proof, full=True)), {step.id: step for step in proof.steps if step.supposes}
    step = next(step for step in proof.steps if not step.suppose and closed.keys() & step.uses)
    closing = frame_of(story, closed[used := min(closed.keys() & step.uses)], "closing")
    page.evaluate(f"location.hash = 's{step.id}'")
    page.click(f"#s{step.id}.here a:text-is('{closing.label}')")
    page.wait_for_selector(f"#s{used}-end.here")
    assert heading(page) == closing.heading


@pytest.mark.slow
def test_a_pattern_that_is_used_again_links_to_its_proof(opened):
    page = opened(story := Story(explained("coral")))
    again, pattern = next(
        (picture, step.drawn)
        for picture in story.pictures
        for step in picture.steps
        if step.drawn and step.pattern != "block" and picture.proved_in[step.drawn] != picture.number
    )
    page.evaluate(f"location.hash = 'picture{again.number}'")
    page.click(f"#picture{again.number}.here a:has-text('{pattern.title}')")
    page.wait_for_selector(f"#picture{again.proved_in[pattern]}.here")
    assert f"Why “{pattern.title}” always holds" in page.inner_text("article.here")


@pytest.mark.parametrize("detail", ["full", "brief", "outline"])
@pytest.mark.slow_after_first
def test_every_link_and_every_shape_has_a_target(opened, proof, detail):
    page = opened(Story(proof, detail))
    targets = page.evaluate("[...document.querySelectorAll('a[href], use')].map(link => link.getAttribute('href'))")
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map(element => '#' + element.id)")
    assert len(ids) == len(set(ids))
    assert set(ids) >= set(targets) | {f"#s{step.id}" for step in proof.walk()}


@pytest.mark.slow
def test_on_a_phone_it_fits_and_steps_by_touch(opened, proof):
    page = opened(Story(proof), **PHONE)
    for _ in range(6):
        page.tap("#next")
        assert fits(page)
    swipe(page, *({"x": x, "y": 200} for x in (300, 250, 150, 60)))
    assert heading(page) == Story(proof).pictures[6].heading
    assert page.locator("article:visible").count() == 1
    assert page.locator("#next").bounding_box()["height"] >= 44


@pytest.mark.slow
def test_it_prints_the_walk_through_and_whatever_is_unfolded(opened, proof):
    def printed():
        return "".join("".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf())).pages).split())

    page = opened(story := Story(proof))
    pictures = ["".join(picture.heading.split()) for picture in story.pictures]
    steps = ["".join(frame.heading.split()) for frame in story.frames() if frame.step]
    text = printed()
    assert [heading for heading in pictures + steps if heading in text] == pictures
    page.click("#fold")
    text = printed()
    assert [heading for heading in pictures + steps if heading not in text] == []
    page.emulate_media(media="print")
    assert not (page.is_visible("nav"))


@pytest.mark.slow
def test_two_thousand_steps_stay_under_five_megabytes(opened, tmp_path):
    proof = explained(
        "#.#.#####/#####..##/########./#########/.########/...###.##/#########/#.###.###", heuristic="by-eye"
    )
    assert proof.figures.steps >= 2000
    page = opened(Story(proof))
    assert (tmp_path / "page.html").stat().st_size / proof.figures.steps * 2000 < 5_000_000
    page.evaluate("location.hash = 's2000'")
    page.wait_for_selector("article.here:is(#s2000, :has(#s2000))")
    assert heading(page) == next(frame.heading for frame in Story(proof).frames() if 2000 in frame.ids)
    assert page.locator("article.here > svg").bounding_box()["height"] > 200


def test_the_full_text_is_one_key_away(opened, proof):
    page = opened(Story(proof))
    page.click("#next")
    assert proof.steps[0].text not in page.inner_text("article.here")
    page.keyboard.press("f")
    assert proof.steps[0].text in page.inner_text("article.here")


@both_ways_up
@pytest.mark.slow
def test_a_link_to_a_conclusion_opens_there_with_its_marks_in_view(opened, proof, device):
    page, quick = opened(Story(proof), **device), next(step for step in proof.steps if step.at_once)
    trial = next(step for step in proof.steps if step.is_trial)
    for place, shown in ((f"s{trial.id}-end/list", f"s{trial.id}-end"), (f"s{quick.id}-end", f"s{quick.id}")):
        page.goto(f"{page.url.partition('#')[0]}#{place}")
        reload(page)
        assert page.get_attribute("article.here", "id") == shown
        assert in_view(page, f"#{shown} > svg")


@pytest.mark.slow
def test_in_the_list_scrolling_is_the_place_and_folding_moves_nothing(opened, proof):
    page = opened(Story(proof), **UPRIGHT)
    page.tap("#list")
    page.evaluate("document.querySelector('#picture3').scrollIntoView({block: 'start'})")
    page.wait_for_url(re.compile("#picture[1-9]"))
    assert (
        page.locator("article.here").bounding_box()["y"]
        < 200
        < sum(page.locator("article.here").bounding_box()[key] for key in ("y", "height")) + 100
    )
    page.evaluate("document.querySelector('.block > summary').scrollIntoView({block: 'center'})")
    before = middle(page, ".block > summary >> nth=0")
    page.touchscreen.tap(**before)
    assert middle(page, ".block > summary >> nth=0") == pytest.approx(before, abs=1)
    assert page.get_attribute("article.here", "id") == "s1"


@pytest.mark.slow
def test_the_address_changes_no_faster_than_safari_allows(opened, proof):
    page = opened(Story(proof))
    changes, seconds = page.evaluate("""() => {
        let changes = 0;
        const start = performance.now();
        history.replaceState = () => changes++;
        for (let at = 0; at < 200; at++) document.getElementById(at % 2 ? "back" : "next").click();
        return [changes, (performance.now() - start) / 1000];
    }""")
    assert changes <= 1 + seconds * 100 / 30


@pytest.mark.slow
def test_a_reference_is_large_enough_to_tap_and_back_returns_from_it(opened, proof):
    page, step = opened(Story(proof, full=True), **UPRIGHT), next(it for it in proof.steps[3:] if it.uses)
    page.evaluate(f"location.hash = 's{step.id}'")
    page.wait_for_selector(f"#s{step.id}.here")
    link, origin = page.locator("article.here a[href]").first, heading(page)
    assert min(link.bounding_box()["width"], link.bounding_box()["height"]) >= 43.5
    link.tap()
    page.wait_for_selector("#back:has-text('Return')")
    assert heading(page) != origin
    page.tap("#back")
    assert (heading(page), in_view(page, "article.here > svg")) == (origin, True)


@pytest.mark.slow
def test_folding_the_list_skips_no_step_and_a_reload_keeps_the_full_text(opened, proof):
    page = opened(story := Story(proof, "full"), **UPRIGHT)
    for button in ("#list", "#fold", "#list", "#next", "#next", "#wordy"):
        page.tap(button)
    assert heading(page) == next(iter(story.sections()))[1][0].heading
    page.wait_for_url(re.compile("/full$"))
    reload(page)
    assert page.get_attribute("#wordy", "aria-pressed") == "true"
    page.tap("#list")
    assert page.locator(".full").first.is_visible()
    assert in_view(page, "article.here > svg")


@pytest.mark.slow
def test_what_was_unfolded_for_stepping_outlasts_a_reload_in_the_list(opened, proof):
    page = opened(Story(proof))
    for button in ("#fold", "#list", "#fold"):
        page.click(button)
    page.wait_for_url(re.compile("/list$"))
    until(lambda: True not in json.loads(page.evaluate("history.state"))[0])
    page.reload()
    page.wait_for_selector("body.ready")
    for button in ("#list", "#next", "#next"):
        page.click(button)
    assert page.get_attribute("article.here", "id").startswith("s")
    assert page.locator("details.block:not([open])").count() == 0
    assert in_view(page, "article.here .words")
