"""Ready-made lines as a widget. They are not wrapped or measured again, so a large picture is quick."""

from functools import lru_cache
from itertools import pairwise

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget

from tutor.drawing.backends.terminal.panels import Block, width_of


@lru_cache(maxsize=4096)
def _over(ground: Style, *styles: Style | str) -> Style:
    return Style.combine([ground, *(Style.parse(it) if isinstance(it, str) else it for it in styles)])


def strip_of(line: Text, ground: Style) -> Strip:
    cuts = sorted({0, len(line), *(at for start, end, _ in line.spans for at in (start, end))})
    styles: dict[int, list[Style | str]] = {at: [line.style] for at in cuts}
    place = {at: number for number, at in enumerate(cuts)}
    for start, end, style in line.spans:
        for at in cuts[place[start] : place[end]]:
            styles[at].append(style)
    plain = line.plain
    return Strip([Segment(plain[at:end], _over(ground, *styles[at])) for at, end in pairwise(cuts)])


class Lines(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: Block = []
        self.display = False

    def show(self, lines: Block) -> None:
        if lines is not self.lines and (lines or self.lines):
            self.lines, self.display = lines, bool(lines)
            self.styles.height, self.styles.width = len(lines), width_of(lines)
            self.refresh()

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else Text()
        return strip_of(line, self.rich_style).adjust_cell_length(self.size.width, self.rich_style)
