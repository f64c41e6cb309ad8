"""Plays a page as a person would."""

import json
import re
import zlib
from base64 import b64decode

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
    page.locator("#board").scroll_into_view_if_needed()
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
