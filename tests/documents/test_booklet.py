"""The playable booklet, in a real browser."""

import json
import textwrap
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE
from tests.browsing import (
    PHONE,
    UPRIGHT,
    both_ways_up,
    data_of,
    fits,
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
    walk_to,
)
from tutor.teaching.library import collection

VOTERS = "G.G.G/G...G/...../.G.G./G...G"


@pytest.mark.parametrize("name", ["course-1", "delta", "honey", VOTERS, "tetrominous-01", "six-cells-01"])
@pytest.mark.slow
def test_solve_by_touch_with_a_reload_in_the_middle(visit, printed, name):
    content = printed(name)
    page, (board, pieces) = visit(content, **PHONE), pieces_of(content)
    assert "Solved" not in said(page)
    for _, *cells in pieces:
        for one, other, _ in board["edges"]:
            if one in cells and other in cells and "Solved" not in said(page):
                swipe(page, middle(page, f"#cell-{one}"), middle(page, f"#cell-{other}"))
        reload(page)
    assert "Solved" in said(page)
    assert fits(page)
    assert "finished" in page.get_attribute("#cell-0", "aria-label")


@pytest.mark.slow
def test_gaps_need_no_marking(visit, printed):
    content = printed("2x5", "--pieces", "tetrominoes:TS", "--gaps")
    page, (board, pieces) = visit(content, **PHONE), pieces_of(content)
    for _, *cells in pieces:
        for one, other, _ in board["edges"]:
            if one in cells and other in cells:
                swipe(page, middle(page, f"#cell-{one}"), middle(page, f"#cell-{other}"))
    assert "Solved" in said(page)


def test_the_calendar_shows_and_speaks_its_days(visit, printed):
    page = visit(printed("calendar-10-06"))
    assert page.get_attribute("#cell-0", "aria-label") == "a1 (Jan)"
    assert "Oct" in page.content()


@pytest.mark.parametrize("name", ["3x5", "delta"])
@pytest.mark.slow_after_first
def test_solve_by_keys_with_any_tiling(visit, printed, name):
    content = printed(name)
    page, (board, pieces) = visit(content), pieces_of(content)
    for piece, *cells in pieces:
        page.keyboard.type("p" + data_of(content)["pools"][0][piece]["name"])
        walk_to(
            page,
            board,
            lie_as(page, content, piece, cells, lambda: page.keyboard.press("r"), lambda: page.keyboard.press("f")),
        )
        page.keyboard.press("Enter")
    assert "Solved" in said(page)
    page.keyboard.type("uu")
    assert "Solved" not in said(page)


def test_pieces_are_dragged_from_the_tray_and_off_the_board(visit, printed):
    content = printed("course-1")
    page, (_, [(piece, *cells), *_]) = visit(content, **PHONE), pieces_of(content)
    button = f"#tray button >> nth={piece}"
    page.tap(button)
    cell = lie_as(page, content, piece, cells, lambda: page.tap("#turn"), lambda: page.tap("#flip"))
    swipe(page, middle(page, button), middle(page, "#cell-0"), middle(page, f"#cell-{cell}"))
    assert page.is_disabled(button)
    swipe(page, middle(page, f"#cell-{cells[0]}"), middle(page, f"#cell-{cells[-1]}"), {"x": 5, "y": 5})
    assert page.is_enabled(button)


@pytest.mark.slow
def test_walls_alone_win_and_storage_may_be_refused(visit, printed):
    content = printed("course-1")
    refusal = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
    page, (board, pieces) = visit(content, refusal, **PHONE), pieces_of(content)
    page.tap("[data-tool=split]")
    for one, other, _ in board["edges"]:
        if not any({one, other} <= set(cells) for _, *cells in pieces):
            tap_cell(page, one)
            tap_cell(page, other)
    assert "Solved" in said(page)
    assert page.is_visible("#unsaved")


@pytest.mark.parametrize("name", ["minotaur-s2", "3x5", VOTERS])
@pytest.mark.slow
def test_hints_lead_from_a_wrong_move_to_the_end(visit, printed, name):
    content = printed(name)
    page, puzzle = visit(content), data_of(content)["parts"][0]
    board, (_, pieces) = puzzle["board"], pieces_of(content)
    for one, other, _ in [
        edge for edge in board["edges"] if not any(set(edge[:2]) <= set(cells) for _, *cells in pieces)
    ][:3]:
        for cell in (one, other):
            page.mouse.click(**middle(page, f"#cell-{cell}"))
    page.click("#check")
    assert settled(page).startswith(("Not any more", "Yes") if name == "3x5" else "Not any more")
    for _ in range(400):
        if "Solved" in settled(page):
            break
        page.click("#options button >> nth=0") if page.is_visible("#options button") else page.keyboard.press("h")
    assert "Solved" in said(page)


@pytest.mark.slow
def test_a_hint_goes_on_from_the_players_own_tiling_and_keeps_their_pieces(visit, printed):
    content, puzzle = printed("6x10"), tutor.load("6x10")
    page, tiling = visit(content), next(islice(tutor.tilings(puzzle), 3000, None))
    for piece, cells in tiling[:10]:
        lay(page, content, puzzle.pool.names.index(piece), [puzzle.number[cell] for cell in cells])
    page.keyboard.press("c")
    assert settled(page).startswith("Yes")
    heard, laid = [], page.locator("[aria-label*=finished]")
    while laid.count() == 50:
        page.keyboard.press("h")
        heard.append(settled(page))
    assert laid.count() >= 55
    left = tutor.count(replace(puzzle, placed=tuple(tiling[:10]))).tilings
    assert heard[1].startswith("Several" if left > 1 else "Just one")


@both_ways_up
@pytest.mark.slow
def test_hint_stays_under_the_finger_and_is_drawn_on_the_players_board(visit, printed, device):
    content = printed("flint")
    page, (_, pieces) = visit(content, **device), pieces_of(content)
    lay(page, content, pieces[-1][0], pieces[-1][1:])
    spot = middle(page, "#hint")
    for _ in range(3):
        assert (in_view(page, "#hint"), middle(page, "#hint")) == (True, spot)
        page.touchscreen.tap(**spot)
    assert all(in_view(page, it) for it in ("#board", "#board .concluded", "#said"))
    assert "finished" in spoken(page, pieces[-1][1])
    before = page.get_attribute("#board", "aria-activedescendant")
    for key in ("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
    assert page.get_attribute("#board", "aria-activedescendant") != before


@pytest.mark.slow
def test_only_its_own_button_takes_moves_back(visit, printed):
    page = visit(printed("3x5"), **UPRIGHT)
    page.tap("[data-tool=split]")
    for cell in (0, 1, 0, 5):
        tap_cell(page, cell)
    for button in ("#hint", "#check", "#hint", "#hint"):
        page.tap(button)
    assert "walled off from b1, a2" in spoken(page, 0)
    assert in_view(page, "#options button")
    page.tap("#options button >> nth=0")
    assert spoken(page, 0).endswith("walled off from b1")


@pytest.mark.parametrize("deaf", ["", "addEventListener('storage', (event) => event.stopImmediatePropagation())"])
@pytest.mark.slow
def test_a_move_in_an_older_tab_loses_nothing(visit, printed, deaf):
    older = visit(printed("3x5"), deaf, **UPRIGHT)
    newer = older.context.new_page()
    newer.goto(older.url)
    newer.wait_for_selector("body.ready")
    for page, cells in ((newer, (0, 1, 1, 2)), (older, (10, 11))):
        for cell in cells:
            tap_cell(page, cell)
    reload(newer)
    assert (spoken(newer, 0), spoken(newer, 10)) == ("a1, joined to b1, c1", "a3, joined to b3")
    for _ in range(2):
        newer.tap("#undo")
    assert spoken(newer, 0) == "a1, joined to b1"


@pytest.mark.slow
def test_erasing_a_wall_spares_the_string_and_no_wall_leaps(visit, printed):
    page = visit(printed("3x5"), **UPRIGHT)
    for tool, cells in (("merge", (0, 1)), ("split", (0, 5, 3, 14))):
        page.tap(f"button[data-tool={tool}]")
        for cell in cells:
            tap_cell(page, cell)
    page.tap("[data-tool=erase]")
    page.touchscreen.tap(**middle(page, "[data-edge='0 5']"))
    assert spoken(page, 0) == "a1, joined to b1"
    assert page.evaluate("Object.values(localStorage).join()").count('"does":"marks"') == 3


@pytest.mark.slow
def test_moving_a_piece_is_one_move_and_starting_again_keeps_the_tick(visit, printed):
    content = printed("3x5")
    page, (_, pieces) = visit(content, **UPRIGHT), pieces_of(content)
    page.tap("#tray button >> nth=4")
    page.tap("#lay")
    laid = [cell for cell in range(15) if "finished" in spoken(page, cell)]
    swipe(page, *(middle(page, f"#cell-{cell}") for cell in (laid[0], laid[0] + 1, 8)))
    assert [cell for cell in range(15) if "finished" in spoken(page, cell)] not in (laid, [])
    page.tap("#undo")
    page.wait_for_selector("#redo:enabled")
    assert [cell for cell in range(15) if "finished" in spoken(page, cell)] == laid
    page.click("#undo")
    for piece, *cells in pieces:
        lay(page, content, piece, cells)
    page.tap("#clear")
    assert (spoken(page, 0), page.inner_text("#parts option")[0]) == ("a1", "✓")


@pytest.mark.slow
def test_a_piece_that_is_used_twice_is_named(visit, printed):
    page = visit(printed("3x5"), **UPRIGHT)
    for row in range(3):
        swipe(page, *(middle(page, f"#cell-{5 * row + column}") for column in range(5)))
    assert (said(page), page.is_disabled("#tray button >> nth=1")) == ("The I is used too often.", True)


@pytest.mark.parametrize("how", [{"java_script_enabled": False}, {"script": "delete window.DecompressionStream"}])
def test_where_it_cannot_play_it_shows_the_paper_form(visit, printed, how):
    page = visit(printed("canyon", "canyon"), plays=False, **how, **UPRIGHT)
    assert "here is its paper form" in page.inner_text("main")
    assert page.locator(".boards header svg").first.is_visible()
    box = page.locator(".boards > div > svg").first.bounding_box()
    assert 0 < box["y"] < 500
    assert box["x"] + box["width"] <= 390
    assert [text.split("\n")[0].strip() for text in page.locator(".boards h2").all_inner_texts()] == [
        "1. Canyon (1)",
        "2. Canyon (2)",
    ]


@pytest.mark.slow
def test_work_is_handed_in_as_a_file_and_as_a_code(visit, printed, run, tmp_path):
    content = printed("course-1", "canyon")
    page, (_, pieces) = visit(content, **UPRIGHT), pieces_of(content)
    page.tap("#hint")
    for piece, *cells in pieces:
        lay(page, content, piece, cells)
    page.tap("#handing summary")
    page.fill("#pupil", "Zoë <b>")
    with page.expect_download() as download:
        page.tap("#hand-in")
    assert in_view(page, "#code")
    (tmp_path / "mail.txt").write_text(
        "Here it is:\n> " + "\n> ".join(textwrap.wrap(page.input_value("#code"), 60, break_on_hyphens=False))
    )
    for sent in (download.value.path(), tmp_path / "mail.txt"):
        rows = [json.loads(line) for line in run("results", sent, "--json").out.splitlines()]
        assert [(row["name"], row["solved"], row["hints"]) for row in rows] == [
            ("Zoë <b>", True, 1),
            ("Zoë <b>", False, 0),
        ]


def test_a_code_is_withdrawn_when_the_work_goes_on(visit, printed):
    page = visit(printed("course-1"), **UPRIGHT)
    page.tap("#handing summary")
    page.fill("#pupil", "Dan")
    with page.expect_download():
        page.tap("#hand-in")
    page.tap("#hint")
    assert (page.is_visible("#code"), page.inner_text("#handed")) == (False, "")


@pytest.mark.slow
def test_pupils_take_turns_at_one_browser(visit, printed, run):
    content = printed("course-1")
    page, (_, pieces) = visit(content, **UPRIGHT), pieces_of(content)

    def handed_in():
        with page.expect_download() as download:
            page.tap("#hand-in")
        row = json.loads(run("results", download.value.path(), "--json").out)
        return row["name"], row["solved"]

    for piece, *cells in pieces:
        lay(page, content, piece, cells)
    page.tap("#handing summary")
    page.tap("#next-pupil")
    assert page.inner_text("#handed") == "Type your name first."
    page.fill("#pupil", "Ana/B")
    page.tap("#next-pupil")
    reload(page)
    page.tap("#handing summary")
    assert page.input_value("#pupil") == ""
    page.fill("#pupil", "Cleo")
    assert handed_in() == ("Cleo", False)
    page.tap("text=Back to Ana/B")
    assert handed_in() == ("Ana/B", True)


FILL_STORAGE = """(room) => {
    for (let size = 1 << 23, text = ""; size; size >>= 1) {
        try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler; } catch {}
    }
    localStorage.filler = localStorage.filler.slice(room);
}"""


@pytest.mark.parametrize(("room", "is_put_aside"), [(0, False), (100, False), (2000, True)])
@pytest.mark.slow
def test_next_pupil_loses_nothing_when_storage_is_nearly_full(visit, printed, room, is_put_aside):
    content = printed("course-1")
    page, (_, pieces) = visit(content, **UPRIGHT), pieces_of(content)
    for piece, *cells in pieces:
        lay(page, content, piece, cells)
    page.tap("#handing summary")
    page.fill("#pupil", "Ana")
    page.evaluate(FILL_STORAGE, room)
    page.tap("#next-pupil")
    assert ("no room" in page.inner_text("#handed") and in_view(page, "#handed")) != is_put_aside
    reload(page)
    if is_put_aside:
        assert "finished" not in spoken(page, 0)
        page.tap("#handing summary")
        page.tap("text=Back to Ana")
    assert "Solved" in said(page)


def test_the_prompt_follows_a_piece_in_hand(visit, printed):
    page = visit(printed("course-1"), **UPRIGHT)
    page.tap("#tray button")
    assert said(page).startswith("Tap a cell")


def test_it_prints_as_worksheets_and_text_stays_text(visit, printed):
    title = AWKWARD_TITLE + "</script>"
    page = visit(printed(json.dumps({"title": title, "board": "3x5"}), "course-1", "--cover", title, "--cell-size", 20))
    assert page.title() == page.inner_text("main h1") == title
    sheets = [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages]
    assert ["The rules" in sheets[0], "Name:" in sheets[1], "2. Growing" in sheets[2], "Answers" in sheets[-1]] == [
        True
    ] * 4
    page.emulate_media(media="print")
    assert page.locator(".boards > div > svg >> nth=0").bounding_box()["width"] / 96 * 25.4 == pytest.approx(
        118.5, abs=1
    )


@pytest.mark.slow
def test_twenty_boards_stay_under_three_megabytes(printed):
    largest = sorted(collection(), key=lambda name: -len(tutor.load(name).cells))[:20]
    assert len(printed(*largest)) < 3_000_000
