"""Plays a page as a person would."""

import json
import re
import zlib
from base64 import b64decode

import pytest

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}


def data_of(content):
    return json.loads(zlib.decompress(b64decode(re.search(rb'id="data"[^>]*>([^<]*)', content)[1])))


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *points):
    touch = page.context.new_cdp_session(page)
    for kind, at in [("touchStart", points[:1]), *(("touchMove", [point]) for point in points[1:]), ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(at)})
    touch.detach()


def tap_cell(page, cell):
    if not in_view(page, f"#cell-{cell}"):
        page.evaluate("document.getElementById('board').scrollIntoView()")
    page.touchscreen.tap(**middle(page, f"#cell-{cell}"))


def walk_to(page, board, cell):
    """By the fewest arrow keys."""
    routes = {int(page.get_attribute("#board", "aria-activedescendant")[5:]): []}
    for here in (waiting := list(routes)):
        for key, there in board["cells"][here]["toward"].items():
            if there not in routes:
                routes[there] = [*routes[here], key]
                waiting.append(there)
    page.focus("#board")
    for key in routes[cell]:
        page.keyboard.press(key)


def reload(page):
    page.reload()
    page.wait_for_selector("body.ready")


def said(page):
    return page.inner_text("#said")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


UPRIGHT = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
SIDEWAYS = UPRIGHT | {"viewport": {"width": 844, "height": 390}}
both_ways_up = pytest.mark.parametrize("device", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])


def in_view(page, selector):
    """All of it, and under no bar."""
    return page.locator(selector).first.evaluate("""(it) => {
        const box = it.getBoundingClientRect(), bars = [...document.querySelectorAll("#bar, nav, header.live")];
        const isUnder = (bar) => !bar.contains(it) && bar.offsetHeight
            && box.bottom > bar.getBoundingClientRect().top + 1 && box.top < bar.getBoundingClientRect().bottom - 1;
        return box.width + box.height > 0 && box.top >= -1 && box.left >= 0 && box.bottom <= innerHeight + 1
            && box.right <= innerWidth && !bars.some(isUnder);
    }""")


def spoken(page, cell):
    return page.get_attribute(f"#cell-{cell}", "aria-label")


def settled(page):
    page.wait_for_selector("#said:not(:has-text('Searching for'))", state="attached")
    return said(page)


def pieces_of(content):
    puzzle = data_of(content)["parts"][0]
    return puzzle["board"], [puzzle["board"]["placements"][place] for place in puzzle["proved"]]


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


def lay(page, content, piece, cells):
    page.keyboard.type("p" + data_of(content)["pools"][0][piece]["name"])
    cell = lie_as(page, content, piece, cells, lambda: page.keyboard.press("r"), lambda: page.keyboard.press("f"))
    walk_to(page, pieces_of(content)[0], cell)
    page.keyboard.press("Enter")


def handed_in(page, name=""):
    """The file."""
    if not page.is_visible("#pupil"):
        page.tap("#handing summary")
    if name:
        page.fill("#pupil", name)
    with page.expect_download() as download:
        page.tap("#hand-in")
    return download.value.path()
