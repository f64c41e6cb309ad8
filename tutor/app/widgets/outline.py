"""A proof's pictures by title. Once it is unfolded, the one in hand is opened into its frames."""

from rich.text import Text
from textual.widgets import OptionList

from tutor.story.walkthrough import Picture
from tutor.teaching.watching import Watch

DEEPEST_INDENT = 4
ROLES = {"break-in": "▶ break-in ", "crux": "★ crux "}


class Outline(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self.places: list[int] = []  # the stop that each line leads to
        self._listed: object = None

    def follow(self, watch: Watch) -> None:
        opened = watch.stop.picture if watch.is_unfolded else None
        if self._listed != (listed := (watch, watch.is_unfolded, opened and opened.number)):
            lines = list(_lines(watch, opened))
            self._listed, self.places = listed, [at for at, _ in lines]
            self.set_options(text for _, text in lines)
        reached = [line for line, at in enumerate(self.places) if at <= watch.at]
        self.highlighted = reached[-1] if reached and watch.stop.frames[0].step else None


def _lines(watch: Watch, opened: Picture | None) -> list[tuple[int, Text]]:
    lines, last = [], None
    for at, stop in enumerate(watch.stops):
        if stop.picture and stop.picture is not last:
            lines.append((at, _title(last := stop.picture)))
        if stop.frames[0].step and watch.is_unfolded and stop.picture is opened:
            lines.append((at, Text(f"{'   ' if opened else ''}{stop.frames[0].heading}")))
    return lines


def _title(picture: Picture) -> Text:
    """The role comes first, as a narrow pane cuts the end off. A picture with no idea is dim."""
    bars = "╎" * min(len(picture.supposing), DEEPEST_INDENT)
    title = picture.title, "" if picture.idea else "dim"
    return Text.assemble(f"{picture.number:2} ", (bars, "dim"), (ROLES.get(picture.role, ""), "bold"), title)
