"""Characters at any positions, gathered into lines."""

from collections import defaultdict
from itertools import groupby

from rich.text import Text

Spot = tuple[int, int]  # line and character


class Canvas:
    def __init__(self) -> None:
        self.marks: dict[Spot, tuple[str, str]] = {}

    def write(self, y: int, x: int, text: str, style: str = "") -> None:
        self.marks |= {(y, x + n): (mark, style) for n, mark in enumerate(text)}

    def paste(self, y: int, x: int, line: Text) -> None:
        self.write(y, x, line.plain, str(line.style))
        for start, end, style in line.spans:
            self.write(y, x + start, line.plain[start:end], str(style))

    @property
    def corner(self) -> Spot:
        """Where the first character of the first line stands."""
        return min(y for (y, _), mark in self.marks.items() if mark != (" ", "")), min(x for _, x in self.marks)

    def lines(self) -> list[Text]:
        top, left = self.corner
        rows: dict[int, dict[int, tuple[str, str]]] = defaultdict(dict)
        for (y, x), mark in self.marks.items():
            if mark != (" ", ""):
                rows[y][x] = mark
        lines = []
        for y in range(top, max(rows) + 1):
            marks = (rows[y].get(x, (" ", "")) for x in range(left, max(rows[y], default=left - 1) + 1))
            runs = (("".join(mark for mark, _ in run), style) for style, run in groupby(marks, lambda mark: mark[1]))
            lines.append(Text.assemble(*runs, no_wrap=True))
        return lines
