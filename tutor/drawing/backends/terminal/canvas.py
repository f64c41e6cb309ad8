"""Characters and colours at any positions, gathered into lines."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from tutor.drawing.backends.terminal.inks import PLAIN, Ink, Inks

Spot = tuple[int, int]  # line and character
BLANK: tuple[str, Ink] = " ", ""


class Canvas:
    def __init__(self, inks: Inks = PLAIN) -> None:
        self.inks = inks
        self.marks: dict[Spot, tuple[str, Ink]] = {}
        self.fills: dict[Spot, str] = {}

    def write(self, y: int, x: int, text: str, ink: Ink = "") -> None:
        """A wide letter takes two places, and an accent none."""
        last = y, x
        for mark in text:
            if not (width := cell_len(mark)):
                self.marks[last] = self.marks.get(last, BLANK)[0] + mark, ink
                continue
            self.marks[last := (y, x)] = mark, ink
            if width > 1:
                self.marks[y, x + 1] = "", ink
            x += width

    def fill(self, spots: Iterable[Spot], colour: str) -> None:
        if colour:
            self.fills.update(dict.fromkeys(spots, colour))

    def lines(self) -> tuple[list[Text], Spot]:
        """With where the first character of the first stands."""
        ys, xs = zip(*self.marks, *self.fills, strict=True)
        top, left, right, lines = min(ys), min(xs), max(xs), []
        for y in range(top, max(ys) + 1):
            spots = _spots(y, left, right)
            lines.append(_line(tuple(map(self.marks.get, spots)), tuple(map(self.fills.get, spots)), self.inks))
        return lines, (top, left)


@lru_cache(maxsize=512)
def _spots(y: int, left: int, right: int) -> list[Spot]:
    return [(y, x) for x in range(left, right + 1)]


@lru_cache(maxsize=512)
def _line(marks: tuple[tuple[str, Ink] | None, ...], fills: tuple[str | None, ...], inks: Inks) -> Text:
    """Kept, as a move leaves most lines of a board as they were. Whoever would change one must copy it."""
    places = [(*(mark or BLANK), fill or "") if mark or fill else None for mark, fill in zip(marks, fills, strict=True)]
    while places and not places[-1]:
        places.pop()
    runs = groupby((place or (*BLANK, "") for place in places), lambda place: place[1:])
    return Text.assemble(*(("".join(it[0] for it in run), inks.style(*look)) for look, run in runs), no_wrap=True)
