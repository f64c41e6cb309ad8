"""The course as a page, in a real browser."""

import pytest

from tests.browsing import PHONE, data_of, fits, reload, said, tap_cell
from tutor.coaching.course import lessons


def do(page, data, exercise, stage):
    board, goal = exercise["board"], stage["goals"][0]
    names, pieces = [cell["name"] for cell in board["cells"]], [piece["name"] for piece in data["pools"][board["pool"]]]
    for name, (question, _) in list(stage["spots"].items())[:1]:
        tap_cell(page, names.index(name)) if name in names else page.tap(f"#tray button >> nth={pieces.index(name)}")
        for asked in filter(None, (question, question["then"])):
            page.tap(f"#options button:text-is('{asked['answer']}')")
    for kind, *numbers in goal["marks"]:
        cells = board["placements"][numbers[0]][1:] if kind == "place" else numbers
        pairs = [edge[:2] for edge in board["edges"] if set(edge[:2]) <= set(cells)] if kind == "place" else [cells]
        for one, other in pairs:
            if page.is_visible("#go-on"):
                break
            page.tap(f"button[data-tool={'split' if kind == 'split' else 'merge'}]")
            tap_cell(page, one)
            if kind == "is":
                page.tap(f"#tray button >> nth={other}")
                page.tap("#name")
            else:
                tap_cell(page, other)
    assert said(page).startswith("Right!")


@pytest.mark.parametrize(
    "names",
    [
        ["only-exit", "odd-area", "no-home", "suppose"],
        *(pytest.param([one.name for one in lessons()[half::2]], marks=pytest.mark.slow) for half in (0, 1)),
    ],
)
def test_every_lesson_can_be_passed(run, visit, tmp_path, names):
    assert run("handout", *names, "-o", tmp_path / "course.html").status == 0
    content = (tmp_path / "course.html").read_bytes()
    page, data = visit(content, **PHONE), data_of(content)
    for number, part in enumerate(data["parts"]):
        page.select_option("#parts", index=number)
        page.wait_for_selector(f".part:nth-of-type({number + 1}).here")
        for exercise in part.get("exercises", [])[:3]:
            for stage in exercise["stages"]:
                do(page, data, exercise, stage)
                last = said(page)
                page.tap("#go-on")
            if exercise is part["exercises"][0]:
                reload(page)
        while "hints" in part and "Solved" not in (last := said(page)):
            page.keyboard.press("h")
        assert "passed this lesson" in last or "Solved" in last
        assert fits(page)
    assert [text[0] for text in page.locator("#parts option").all_inner_texts()] == ["✓"] * len(data["parts"])


def test_a_wrong_move_is_answered_and_does_not_count(run, visit, tmp_path):
    run("handout", "pocket", "-o", tmp_path / "course.html")
    content = (tmp_path / "course.html").read_bytes()
    page, data = visit(content, **PHONE), data_of(content)
    for exercise in data["parts"][0]["exercises"][:3]:
        (stage,) = exercise["stages"]
        key, reply = next(
            item for item in stage["replies"].items() if item[0][0] == "m" and item[1]["verdict"] == "wrong"
        )
        for cell in key.split()[1:]:
            tap_cell(page, cell)
        assert said(page) == reply["text"]
        do(page, data, exercise, stage)
        ending = said(page)
        page.tap("#go-on")
    assert "Not passed" in ending


@pytest.mark.slow
def test_the_whole_course_is_under_three_megabytes(run, tmp_path):
    run("handout", "-o", tmp_path / "course.html")
    assert (tmp_path / "course.html").stat().st_size < 3_000_000


def test_a_string_that_is_named_shows_its_piece(run, visit, tmp_path):
    run("handout", "one-shape", "-o", tmp_path / "course.html")
    content = (tmp_path / "course.html").read_bytes()
    page, data = visit(content, **PHONE), data_of(content)
    exercise = data["parts"][0]["exercises"][0]
    (stage,) = exercise["stages"]
    ((_, cell, piece),) = stage["goals"][0]["marks"]
    spoken = f", in string {data['pools'][exercise['board']['pool']][piece]['name']}"
    assert spoken not in page.get_attribute(f"#cell-{cell}", "aria-label")
    do(page, data, exercise, stage)
    assert spoken in page.get_attribute(f"#cell-{cell}", "aria-label")
