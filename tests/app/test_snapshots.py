"""Each main screen, character for character. `make snapshots` writes them again, to be read in the diff."""

import os
from pathlib import Path

import pytest

from tests.piloting import running
from tutor.formats.loading import load_one

SNAPSHOTS = Path(__file__).with_name("snapshots")
SCREENS = {
    "home": (None, "", []),
    "lessons": (None, "", ["down", "down", "enter", "down", "down", "enter"]),
    "library": (None, "", ["down", "down", "down", "enter", "down"]),
    "exercise": (None, "", ["enter"] * 4),
    "hint": ("five-cells-05", "", "ahhh"),
    "supposing": ("ember", "", ["s", "shift+right", "w", "down"]),
    "piece-in-hand": ("calendar-05-01", "", ["p", "U", "down", "down", "down"]),
    "hexagons": ("honey", "", "a"),
    "triangles": ("arrow", "", "hhhh"),
    "proof": ("ember", "watch", ["right"] * 3),
    "tree": ("ember", "watch", ["right", "right", "t"]),
}


@pytest.mark.parametrize("size", [(80, 24), (160, 48)], ids=lambda size: "{}x{}".format(*size))
@pytest.mark.parametrize("name", SCREENS)
async def test_a_screen_looks_as_it_did(name, size):
    subject, start, keys = SCREENS[name]
    async with running(subject and load_one(subject), start=start, size=size) as player:
        await player.press(*keys)
        await player.pilot.pause()
        # The footer and the scroll bars are Textual's own, and differ between its versions.
        shown = "".join(
            line.translate(dict.fromkeys(map(ord, "▁▂▃▅▆▇"), " ")).rstrip() + "\n" for line in player.visible[:-1]
        )
    path = SNAPSHOTS / "{}-{}x{}.txt".format(name, *size)
    if os.environ.get("WRITE_SNAPSHOTS"):
        path.write_text(shown, "utf-8")
    assert shown == path.read_text("utf-8"), "if that is meant, run 'make snapshots'"
