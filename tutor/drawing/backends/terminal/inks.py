"""The colours of a board in characters. No meaning rests on them: each also has a character of its own."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from tutor.drawing.scene import FOCUS_COLOUR

Ink = Literal[
    "", "wall", "grid", "faint", "link", "letter", "clue", "concluded", "forced", "supposed", "pattern", "cursor",
    "mark", "count", "under cursor", "badge", "supposed badge", "on hole",
]  # fmt: skip

CHIPS: dict[Ink, str] = {
    "": "",
    "mark": f"bold #000000 on {FOCUS_COLOUR}",
    "count": "bold reverse",
    "badge": "bold #ffffff on #c43d00",
    "supposed badge": "bold #ffffff on #1560d4",
    "on hole": "bold reverse",
}
ON_LIGHT: dict[Ink, str] = CHIPS | {
    "wall": "#20242b",
    "grid": "#cfc8b2",
    "faint": "#7d7a70",
    "link": "#3c4350",
    "letter": "#20242b",
    "clue": "bold #000000",
    "concluded": "bold #c43d00",
    "forced": "bold #0050c8",
    "supposed": "bold #0050c8",
    "pattern": "bold #a87b00",
    "cursor": "#7a2fc0",
    "under cursor": "bold #ffffff on #7a2fc0",
}
ON_DARK: dict[Ink, str] = CHIPS | {
    "wall": "#e6e9ef",
    "grid": "#566074",
    "faint": "#8a93a5",
    "link": "#dfe3ea",
    "letter": "#f2f4f8",
    "clue": "bold #ffffff",
    "concluded": "bold #ff8a50",
    "forced": "bold #6cb6ff",
    "supposed": "bold #6cb6ff",
    "pattern": "bold #ffd84d",
    "cursor": "#d9a6ff",
    "under cursor": "bold #000000 on #d9a6ff",
}
# In the terminal's own colours, as its background is not known.
ON_ANY: dict[Ink, str] = CHIPS | {
    "wall": "",
    "faint": "dim",
    "link": "",
    "letter": "",
    "clue": "bold",
    "concluded": "bold red",
    "forced": "bold blue",
    "supposed": "bold blue",
    "pattern": "bold yellow",
    "cursor": "bold",
    "under cursor": "bold reverse",
}
WITHOUT_COLOUR: dict[Ink, str] = {
    ink: "bold reverse"
    if " on " in style
    else " ".join(word for word in style.split() if word in ("bold", "dim", "reverse"))
    for ink, style in ON_ANY.items()
}


@dataclass(frozen=True)
class Inks:
    ground: str = ""  # the colour of an empty cell. With none, no grid is drawn.
    is_dark: bool = False
    is_screen: bool = True  # Otherwise it may be read as plain text, with every style lost.

    @lru_cache(maxsize=4096)  # noqa: B019
    def style(self, ink: Ink, fill: str) -> str:
        """For a character on that colour, or on none."""
        styles = ON_DARK if self.is_dark else ON_LIGHT if self.ground or fill else ON_ANY
        own = (WITHOUT_COLOUR if self.is_screen and not self.ground else styles)[ink]
        return f"{own} on {fill}".strip() if fill and " on " not in own else own

    @lru_cache(maxsize=512)  # noqa: B019
    def fill(self, colour: str) -> str:
        """What is pale on paper stays near the ground in the dark. A screen with no ground has no colour."""
        if not self.is_dark:
            return colour if self.ground or not self.is_screen else ""
        hue, lightness, saturation = rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[1:])))
        parts = hls_to_rgb(hue, min(0.4, 0.25 + 0.5 * (1 - lightness)), 0.5 * saturation)
        return "#" + bytes(round(255 * part) for part in parts).hex()


PLAIN, NO_COLOUR, LIGHT, DARK = Inks(is_screen=False), Inks(), Inks("#fffdf6"), Inks("#2b313d", is_dark=True)
