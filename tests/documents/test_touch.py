"""A booklet under a finger: walls, clues, reasons, small screens, large boards, and work that is loaded back."""

import json
from functools import partial
from pathlib import Path

import pytest

import tutor
from tests.browsing import (
    UPRIGHT,
    data_of,
    handed_in,
    in_view,
    lay,
    lie_as,
    middle,
    pieces_of,
    reload,
    said,
    settled,
    spoken,
    swipe,
    tap_cell,
)
from tutor.formats.links import link_of
from tutor.genres import genre_named
from tutor.workshop.samples import large_puzzle

pytestmark = pytest.mark.slow_after_first
NUMBERS = "five-cells-01"


def under(page, cell, across=0.5):
    box = page.locator(f"#cell-{cell}").bounding_box()
    return {"x": box["x"] + across * box["width"], "y": box["y"] + box["height"]}


def walls(page, kind="split"):
    entry = page.evaluate("Object.values(localStorage).find((it) => it.includes('past'))")
    stored = json.loads(entry)["play"] if entry else {"past": [[]], "at": 0}
    return [mark[1:] for mark in stored["past"][stored["at"]] if mark[0] == kind]


def in_pane(page, cell):
    spot, pane = middle(page, f"#cell-{cell}"), page.locator("#pane").bounding_box()
    return 0 < spot["x"] - pane["x"] < pane["width"] and 0 < spot["y"] - pane["y"] < pane["height"]


def pinch(page, *grips):
    """Each is how far the two fingers' middle is from the pane's, and half of how far apart they are."""
    touch, centre = page.context.new_cdp_session(page), middle(page, "#pane")
    for kind, (shift, apart) in zip(["touchStart", *["touchMove"] * len(grips)], grips, strict=False):
        points = [{"x": centre["x"] + shift + side * apart, "y": centre["y"], "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def moved(point, right=0, down=0):
    return {"x": point["x"] + right, "y": point["y"] + down}


@pytest.fixture
def large(visit, printed):
    return visit(printed(link_of(large_puzzle(genre_named("five-cells"), (10, 18), 0))), **UPRIGHT)


@pytest.mark.parametrize("wobble", [3, 0])
def test_tracing_a_line_draws_it_and_undo_answers_at_once(visit, printed, wobble):
    page = visit(printed(NUMBERS), **UPRIGHT)
    page.tap("[data-tool=split]")
    assert ("trace along the lines" in said(page), in_view(page, "#said")) == (True, True)
    points = [under(page, cell) for cell in range(5)]
    swipe(page, *({"x": it["x"], "y": it["y"] + wobble * (-1) ** at} for at, it in enumerate(points)))
    assert walls(page) == [[cell, cell + 5] for cell in range(5)]
    assert all(f"walled off from {column}2" in spoken(page, cell) for cell, column in enumerate("abcde"))
    page.touchscreen.tap(**middle(page, "#undo"))
    page.wait_for_selector("#redo:enabled", timeout=1000)
    assert walls(page) == []


@pytest.mark.slow
def test_a_stroke_turns_corners_and_erases_too(visit, printed):
    page = visit(printed(NUMBERS), **UPRIGHT)
    page.tap("[data-tool=split]")
    swipe(page, under(page, 0, 0.02), under(page, 1, 1), under(page, 6, 1))
    assert walls(page) == [[0, 5], [1, 6], [6, 7]]
    page.tap("[data-tool=erase]")
    swipe(page, under(page, 0), under(page, 1))
    assert walls(page) == [[6, 7]]
    assert in_view(page, "#board")


@pytest.mark.slow
def test_a_tap_on_a_line_works_after_one_that_missed(visit, printed):
    page = visit(printed(NUMBERS), **UPRIGHT)
    page.tap("[data-tool=split]")
    tap_cell(page, 0)
    assert (said(page).startswith("Tap a cell beside the ringed one"), in_view(page, "#board .lit")) == (True, True)
    page.touchscreen.tap(**under(page, 13))
    assert (walls(page), page.locator("#board .lit").count()) == ([[13, 18]], 0)


@pytest.mark.parametrize(
    ("link", "words"), [("fivecells/5/2/2i", "The 2 at a1 would have 3 walls"), ("pentominous/5/2/2o", "is the L")]
)
def test_a_broken_clue_is_named_and_shown(visit, printed, link, words):
    content = printed(link)
    page = visit(content, **UPRIGHT)
    piece = data_of(content)["parts"][0]["board"]["names"].index("I")
    page.tap(f"#tray button >> nth={piece}")
    tap_cell(page, lie_as(page, content, piece, range(5), lambda: page.tap("#turn"), lambda: page.tap("#flip")))
    assert words in said(page)
    assert all(in_view(page, it) for it in ("#said", "#board .lit"))
    page.tap("#drop")
    for row in (0, 5):
        swipe(page, *(middle(page, f"#cell-{row + column}") for column in range(5)))
    assert words in said(page)
    assert all(in_view(page, it) for it in ("#said", "#board .lit", "#board .band"))


@pytest.mark.slow
def test_a_wrong_move_is_shown_why(visit, printed):
    content = printed(NUMBERS)
    page, (board, pieces) = visit(content, **UPRIGHT), pieces_of(content)
    page.tap("[data-tool=split]")
    for cell in next(edge[:2] for edge in board["edges"] if any(set(edge[:2]) <= set(it[1:]) for it in pieces)):
        tap_cell(page, cell)
    page.tap("#hint")
    page.tap("text=Show why")
    assert said(page).startswith("Your wall is dashed.")
    while page.is_visible("#options >> text=Next picture"):
        page.tap("#options >> text=Next picture")
    assert said(page).endswith("so your wall cannot be.")
    assert all(in_view(page, it) for it in ("#said", "#board .supposed", "#options"))


@pytest.mark.slow
def test_a_hint_can_skip_the_routine(visit, printed):
    content = printed("five-cells-08")
    page, hints = visit(content, **UPRIGHT), data_of(content)["parts"][0]["hints"]
    count = [it["isRoutine"] for it in hints].index(False)
    page.tap("#idea")
    assert said(page).startswith(f"Routine moves that you have missed: {count}.")
    assert (count > 1, in_view(page, "#board .concluded"), page.is_disabled("#undo")) == (True, True, True)
    page.tap("#idea")
    assert settled(page).startswith(hints[count]["look"])
    assert page.is_enabled("#undo")


@pytest.mark.parametrize("size", [(375, 667), (360, 640), (320, 568), (667, 375)])
def test_on_a_short_screen_nothing_starts_under_the_bar(visit, printed, size):
    page = visit(
        printed("canyon", "--cover", "Class 5b"), **UPRIGHT | {"viewport": {"width": size[0], "height": size[1]}}
    )
    assert all(in_view(page, it) for it in ("#board", "#said", "#idea", "#tray"))


@pytest.mark.slow
def test_a_calendars_dates_are_written_over_a_string(visit, printed):
    page = visit(printed("calendar-10-06"), **UPRIGHT)
    swipe(page, middle(page, "#cell-0"), middle(page, "#cell-1"))
    assert in_view(page, "#marks text:text-is('Jan')")


@pytest.mark.slow
def test_a_large_board_is_panned_and_zoomed_and_checked_at_once(visit, printed):
    content = printed(link_of(large_puzzle(genre_named("five-cells"), (10, 18), 0)))
    page, (board, pieces) = visit(content, **UPRIGHT), pieces_of(content)

    def cell_width():
        return page.locator("#cell-0").bounding_box()["width"]

    is_in_pane, two_fingers = partial(in_pane, page), partial(pinch, page)
    assert (cell_width() >= 35, is_in_pane(0), is_in_pane(17), in_view(page, "#tray")) == (True, True, False, True)
    for _ in range(2):
        two_fingers((120, 30), (0, 30), (-120, 30))
    assert (is_in_pane(0), is_in_pane(17), page.is_disabled("#undo")) == (False, True, True)
    two_fingers((0, 120), (0, 60), (0, 20))
    assert is_in_pane(0) and is_in_pane(179)
    page.tap("#pan")
    for _ in range(2):
        page.tap("#nearer")
    page.tap("[data-tool=merge]")
    page.tap("#hint")
    assert cell_width() > 30
    assert is_in_pane(data_of(content)["parts"][0]["hints"][0]["spot"][0])
    apart = (edge[:2] for edge in board["edges"] if not any(set(edge[:2]) <= set(it[1:]) for it in pieces))
    swipe(page, *(middle(page, f"#cell-{cell}") for cell in next(it for it in apart if all(map(is_in_pane, it)))))
    page.tap("#check")
    assert said(page).startswith("Not any more")


@pytest.mark.slow
def test_a_hand_in_is_loaded_back_and_what_was_there_is_kept(visit, printed, tmp_path):
    content = printed("course-1", "canyon")
    first, (_, pieces) = visit(content, **UPRIGHT), pieces_of(content)
    lay(first, content, pieces[0][0], pieces[0][1:])
    file = handed_in(first, "Zoë")
    assert (first.inner_text("#hand-in"), "The work of Zoë" in first.inner_text("#handed")) == ("Hand in as Zoë", True)

    page = visit(content, **UPRIGHT)
    lay(page, content, pieces[1][0], pieces[1][1:])
    handed_in(page, "Dan")
    (tmp_path / "cut.json").write_bytes(Path(file).read_bytes()[:-9])
    for chosen, words in (tmp_path / "cut.json", "Nothing has changed"), (file, "This is the work of Zoë"):
        with page.expect_file_chooser() as chooser:
            page.tap("#load")
        chooser.value.set_files(chosen)
        page.wait_for_selector(f"#handed:has-text('{words}')")
        assert in_view(page, "#handed")
    reload(page)
    assert ["finished" in spoken(page, it[1]) for it in pieces[:2]] == [True, False]
    for piece, *cells in pieces[1:]:
        lay(page, content, piece, cells)
    found = tutor.results([file, handed_in(page)])
    assert (found.names, found.attempts[0].solved) == (["Zoë"], True)
    page.tap("text=Back to Dan")
    assert "finished" in spoken(page, pieces[1][1])


@pytest.mark.slow
@pytest.mark.parametrize("height", [0.04, 0.5])
def test_a_stroke_that_follows_no_inner_line_draws_no_wall(visit, printed, height):
    page = visit(printed(NUMBERS), **UPRIGHT)
    page.tap("[data-tool=split]")
    across = page.locator("#cell-0").bounding_box()["height"]
    swipe(page, *(moved(under(page, cell), down=(height - 1) * across) for cell in (0, 1)))
    assert (walls(page), "trace along the lines" in said(page), in_view(page, "#said")) == ([], True, True)


@pytest.mark.slow
def test_a_stroke_that_begins_on_the_border_keeps_its_touch(visit, printed):
    page = visit(printed(NUMBERS), **UPRIGHT)
    page.tap("[data-tool=split]")
    swipe(page, moved(under(page, 0, 0), -1), *(under(page, cell) for cell in range(5)))
    assert len(walls(page)) == 5
    page.touchscreen.tap(**middle(page, "#undo"))
    page.wait_for_selector("#redo:enabled", timeout=1000)
    assert (walls(page), in_view(page, "#board")) == ([], True)


@pytest.mark.slow
def test_erase_takes_the_joins_that_it_crosses(visit, printed):
    page = visit(printed(NUMBERS), **UPRIGHT)
    for first in (5, 15):
        swipe(page, middle(page, f"#cell-{first}"), middle(page, f"#cell-{first + 1}"))
    assert len(walls(page, "merge")) == 2
    page.tap("[data-tool=erase]")
    swipe(page, *(middle(page, f"#cell-{cell}") for cell in range(0, 25, 5)))
    assert (walls(page, "merge"), page.get_attribute("#marks .thread", "d")) == ([], "")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "zooms"), [(NUMBERS, False), ("five-cells-12", True)])
def test_a_pinch_is_never_a_move(visit, printed, name, zooms):
    page = visit(printed(name), **UPRIGHT | {"viewport": {"width": 360, "height": 560}})
    before = page.locator("#cell-0").bounding_box()["width"]
    assert before >= 23
    pinch(page, (0, 15), (0, 45), (0, 80))
    assert (walls(page, "merge"), page.is_disabled("#undo"), in_view(page, "#pane")) == ([], True, True)
    assert not zooms or page.locator("#cell-0").bounding_box()["width"] > 2 * before


@pytest.mark.slow
def test_a_panned_board_keeps_its_bearings_and_nothing_covers_its_cells(large):
    large.evaluate("document.getElementById('pane').scrollTo(9999, 9999)")
    large.wait_for_selector("#rulers text:text-is('r')")
    assert all(in_view(large, it) for it in ("#rulers text:text-is('r')", "#rulers text:text-is('10')", "#map rect"))
    column, name = middle(large, "#cell-179"), middle(large, "#rulers text:text-is('r')")
    assert abs(column["x"] - name["x"]) < 2
    large.tap("#pan")
    for spot in (middle(large, f"#cell-{cell}") for cell in range(180) if in_pane(large, cell)):
        assert large.evaluate("({x, y}) => document.elementFromPoint(x, y).id", spot).startswith("cell-")
    assert all(in_view(large, it) for it in ("#nearer", "#further", "#tray"))
    large.tap("#tray button >> nth=0")
    piece, pane = large.locator(".ghost").bounding_box(), large.locator("#pane").bounding_box()
    assert pane["x"] - 3 <= piece["x"] <= piece["x"] + piece["width"] <= pane["x"] + pane["width"] + 3


@pytest.mark.slow
def test_a_stroke_draws_nothing_beyond_the_pane(large):
    large.tap("[data-tool=split]")
    pane, start = large.locator("#pane").bounding_box(), under(large, 18 * 3 + 2, 1)
    swipe(large, start, {"x": start["x"], "y": pane["y"] + pane["height"] + 110})
    assert walls(large)
    assert all(
        large.locator(f"#cell-{one}").bounding_box()["y"] < pane["y"] + pane["height"] for one, _ in walls(large)
    )


@pytest.mark.slow
def test_a_slip_that_was_undone_is_no_move_once_the_work_is_loaded_back(visit, printed):
    content = printed(NUMBERS)
    first = visit(content, **UPRIGHT)
    swipe(first, middle(first, "#cell-0"), middle(first, "#cell-1"))
    first.tap("#undo")
    swipe(first, middle(first, "#cell-0"), middle(first, "#cell-5"))
    file, page = handed_in(first, "Ann"), visit(content, **UPRIGHT)
    page.set_input_files("#hand-in-file", file)
    page.wait_for_selector("#undo:enabled")
    page.tap("#undo")
    assert (walls(page, "merge"), page.is_disabled("#undo"), in_view(page, "#undo")) == ([], True, True)
