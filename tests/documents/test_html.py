"""The HTML transcript, in a real browser."""

import json
import re
from io import BytesIO

import pytest
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE, explained
from tests.browsing import PHONE, UPRIGHT, both_ways_up, fits, in_view, middle, reload, swipe
from tutor.documents.exports import transcript_file
from tutor.story.narrative import Story


@pytest.fixture(scope="module")
def proof():
    return explained(json.dumps({"title": AWKWARD_TITLE, "board": tutor.load("minotaur-s2").picture()}))


@pytest.fixture
def opened(visit):
    return lambda story, **device: visit(transcript_file([story], "html"), **device)


def heading(page):
    return page.inner_text("article.here h3")


@pytest.mark.slow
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


@pytest.mark.slow
def test_the_place_is_kept_in_the_address(opened, proof):
    page, first = opened(Story(proof, full=True)), next(step for step in proof.steps if step.supposes)
    last = first.steps[-1]
    while not heading(page).startswith(f"Step {last.id}:"):
        page.keyboard.press("ArrowRight")
    assert page.inner_text("#place") == f"Step {last.id} of {proof.figures.steps}"
    assert f"Supposing: {first.id}." in page.inner_text("article.here")
    page.click(f"article.here a[href='#s{last.uses[0]}']")
    page.wait_for_selector(f"#s{last.uses[0]}.here")
    page.go_back()
    page.wait_for_selector(f"#s{last.id}.here")
    reload(page)
    assert heading(page).startswith(f"Step {last.id}:")

    page.click("#list")
    page.click(".block > summary >> nth=0")
    page.wait_for_url(re.compile(f"#s{first.id}-end/list"))
    reload(page)
    assert heading(page) == f"End of supposition {first.id}"
    assert page.locator(".block:not([open])").count() == 1


def test_a_link_to_a_closed_supposition_goes_to_its_conclusion(opened, proof):
    page, closed = opened(Story(proof, full=True)), {step.id for step in proof.steps if step.suppose}
    step = next(step for step in proof.steps if not step.suppose and closed & set(step.uses))
    page.evaluate(f"location.hash = 's{step.id}'")
    page.click(f"#s{step.id}.here a:text-is('{(used := min(closed & set(step.uses)))}')")
    page.wait_for_selector(f"#s{used}-end.here")
    assert heading(page) == f"End of supposition {used}"


@pytest.mark.parametrize("detail", ["full", "brief", "outline"])
@pytest.mark.slow_after_first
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
        assert fits(page)
    swipe(page, *({"x": x, "y": 200} for x in (300, 250, 150, 60)))
    assert heading(page) == list(Story(proof).frames())[13].heading
    assert page.locator("article:visible").count() == 1
    assert page.locator("#next").bounding_box()["height"] >= 44


@pytest.mark.slow
def test_in_print_nothing_stays_folded(opened, proof):
    page = opened(Story(proof))
    page.click("#list")
    page.click("#fold")
    page.emulate_media(media="print")
    printed = " ".join(" ".join(sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf())).pages).split())
    assert [frame.heading for frame in Story(proof).frames() if frame.heading.split(":")[0] not in printed] == []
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
    page.wait_for_selector("#s2000.here")
    assert heading(page).startswith("Step 2000:")
    assert page.locator("#s2000 > svg").bounding_box()["height"] > 200


def test_the_full_text_is_one_key_away(opened, proof):
    page = opened(Story(proof))
    page.click("#next")
    assert proof.steps[0].text not in page.inner_text("#s1")
    page.keyboard.press("f")
    assert proof.steps[0].text in page.inner_text("#s1")


@both_ways_up
@pytest.mark.slow_after_first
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
    page, trial = opened(Story(proof), **UPRIGHT), next(step for step in proof.steps if step.is_trial)
    page.tap("#list")
    page.evaluate("document.querySelector('.block').scrollIntoView({block: 'center'})")
    page.wait_for_url(re.compile("#s[1-9]"))
    assert (
        page.locator("article.here").bounding_box()["y"]
        < 200
        < sum(page.locator("article.here").bounding_box()[key] for key in ("y", "height")) + 100
    )
    page.evaluate("document.querySelector('.block > summary').scrollIntoView({block: 'center'})")
    before = middle(page, ".block > summary >> nth=0")
    page.touchscreen.tap(**before)
    assert middle(page, ".block > summary >> nth=0") == pytest.approx(before, abs=1)
    assert page.get_attribute("article.here", "id") == f"s{trial.id}-end"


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
