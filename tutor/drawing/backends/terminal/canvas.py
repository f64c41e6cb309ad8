"""Characters and colours at any positions, gathered into lines."""

from collections import defaultdict
from collections.abc import Iterable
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

    @property
    def corner(self) -> Spot:
        """Where the first character of the first line stands."""
        spots = self.marks.keys() | self.fills.keys()
        return min(y for y, _ in spots), min(x for _, x in spots)

    def lines(self) -> list[Text]:
        (top, left), ends, lines = self.corner, defaultdict[int, int](lambda: left - 1), []
        for y, x in self.marks.keys() | self.fills.keys():
            ends[y] = max(ends[y], x)
        for y in range(top, max(ends) + 1):
            spots = [(y, x) for x in range(left, ends[y] + 1)]
            places = [(*self.marks.get(spot, BLANK), self.fills.get(spot, "")) for spot in spots]
            runs = groupby(places, lambda place: place[1:])
            parts = (("".join(place[0] for place in run), self.inks.style(*look)) for look, run in runs)
            lines.append(Text.assemble(*parts, no_wrap=True))
        return lines
