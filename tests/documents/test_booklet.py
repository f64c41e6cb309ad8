"""The playable booklet, in a real browser."""

import json
from io import BytesIO

import pytest
from pypdf import PdfReader

import tutor
from tests.boards import AWKWARD_TITLE
from tests.browsing import PHONE, data_of, fits, middle, reload, said, swipe, tap_cell, walk_to
from tutor.coaching.library import collection

VOTERS = "G.G.G/G...G/...../.G.G./G...G"


@pytest.fixture
def printed(run, tmp_path):
    def make(*words):
        assert run("print", *words, "-o", tmp_path / "booklet.html").status == 0
        return (tmp_path / "booklet.html").read_bytes()

    return make


def pieces_of(content, number=0, tiling=0):
    puzzle = data_of(content)["parts"][number]
    return puzzle["board"], [puzzle["board"]["placements"][place] for place in puzzle["tilings"][tiling]]


@pytest.mark.parametrize("name", ["course-1", "delta", "honey", VOTERS])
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


def lie_as(page, content, piece, cells, turn, flip):
    """Turns the piece in hand, and returns the cell to hold it over."""
    data = data_of(content)
    board, forms, form = data["parts"][0]["board"], data["pools"][0][piece]["forms"], 0
    for how in [*["turned"] * 6, "flipped", *["turned"] * 6]:
        for cell in cells:
            row, column = board["cells"][cell]["at"]
            steps = forms[form]["grips"][(row + column) % 2]["steps"]
            if [[row + down, column + right] for down, right in steps] == [board["cells"][at]["at"] for at in cells]:
                return cell
        form = forms[form][how]
        turn() if how == "turned" else flip()
    raise AssertionError("no turn or flip lays it there")


@pytest.mark.parametrize("name", ["3x5", "delta"])
def test_solve_by_keys_with_any_tiling(visit, printed, name):
    content = printed(name)
    page, (board, pieces) = visit(content), pieces_of(content, tiling=-1)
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
    assert said(page).startswith(("Not any more", "Yes") if name == "3x5" else "Not any more")
    for _ in range(400):
        if "Solved" in said(page):
            break
        page.keyboard.press("h")
    assert "Solved" in said(page)


def test_where_it_cannot_know_it_says_so(visit, printed, monkeypatch):
    monkeypatch.setattr("tutor.documents.booklet.MOST_STORED", 1)
    page = visit(printed("3x5"))
    for cell in (0, 14):
        page.mouse.click(**middle(page, f"#cell-{cell}"))
    page.click("#check")
    assert "cannot know" in said(page)


def test_it_prints_as_worksheets_and_text_stays_text(visit, printed):
    title = AWKWARD_TITLE + "</script>"
    page = visit(printed(json.dumps({"title": title, "board": "3x5"}), "course-1", "--cover", title, "--cell-size", 20))
    assert page.title() == page.inner_text("main h1") == title
    sheets = [sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages]
    assert ["The rules" in sheets[0], "Name:" in sheets[1], "2. Growing" in sheets[2], "Answers" in sheets[-1]] == [
        True
    ] * 4
    page.emulate_media(media="print")
    assert page.locator(".boards svg >> nth=0").bounding_box()["width"] / 96 * 25.4 == pytest.approx(118.5, abs=1)


@pytest.mark.slow
def test_twenty_boards_stay_under_three_megabytes(printed):
    largest = sorted(collection(), key=lambda name: -len(tutor.load(name).cells))[:20]
    assert len(printed(*largest)) < 3_000_000
