"""`page-storage.json` is what a browser held after work on the second release's pages."""

import json
from pathlib import Path

import pytest

STORED = (Path(__file__).parent / "version-2" / "page-storage.json").read_text()
RESTORE = f"for (const [key, value] of Object.entries({STORED})) localStorage[key] ??= value"


def made(run, tmp_path, *words):
    assert run(*words, "-o", tmp_path / "made.html").status == 0
    return (tmp_path / "made.html").read_bytes()


def ticks(page):
    return [at for at, text in enumerate(page.locator("#parts option").all_text_contents()) if "✓" in text]


@pytest.mark.slow
def test_a_booklet_that_is_made_again_has_its_work(run, tmp_path, visit):
    page = visit(made(run, tmp_path, "print", "first-strings", "course-2", "alder"), RESTORE)
    assert ticks(page) == [0]
    page.select_option("#parts", index=2)
    page.wait_for_selector("#cell-3[aria-label*=finished]")
    for _ in range(4):
        page.click("#undo")
    assert page.is_disabled("#undo")
    assert json.loads(STORED).items() <= page.evaluate("({...localStorage})").items()


def test_another_booklet_has_none_of_it(run, tmp_path, visit):
    page = visit(made(run, tmp_path, "print", "canyon", "walnut", "larch"), RESTORE)
    assert ticks(page) == []
    assert page.is_disabled("#undo")


@pytest.mark.slow
def test_the_course_keeps_its_passed_lessons(run, tmp_path, visit):
    page = visit(made(run, tmp_path, "handout"), RESTORE)
    assert ticks(page) == [1]
