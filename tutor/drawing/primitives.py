"""What the SVG and TikZ back ends draw. Lengths are in units, with x to the right and y down."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

Spot = tuple[float, float]

INK, GREY, PAPER = "#1a1a1a", "#666666", "#ffffff"
MILLIMETRES_PER_UNIT = 0.35
# This much of a label's size is allowed for a common character, and for a line.
CHARACTER_WIDTH, LINE_HEIGHT = 0.52, 1.2


class Path(NamedTuple):
    """A line that ends where it began is closed. Where closed lines nest, the inner one is a hole."""

    lines: tuple[tuple[Spot, ...], ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 1.0
    dash: float = 0.0
    opacity: float = 1.0


class Rings(NamedTuple):
    centres: tuple[Spot, ...]
    radius: float
    width: float
    fill: str | None = None


class Labels(NamedTuple):
    """Each text is centred on its spot, or else begins there."""

    texts: tuple[tuple[Spot, str], ...]
    size: float
    colour: str = INK
    weight: Literal["normal", "bold"] = "normal"
    is_centred: bool = True


class Inset(NamedTuple):
    drawing: "Drawing"
    corner: Spot = (0, 0)
    scale: float = 1.0


Part = Path | Rings | Labels | Inset


class Drawing(NamedTuple):
    width: float
    height: float
    parts: tuple[Part, ...]


def layer(*parts: Part) -> Inset:
    """Parts that tend to recur together, so that a back end can write them once."""
    return Inset(Drawing(0, 0, parts))


def rectangle(left: float, top: float, right: float, bottom: float) -> tuple[Spot, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)


def text_width(text: str) -> float:
    """In sizes of its type. No font is measured, so this errs on the wide side."""
    return sum(
        1.25
        if east_asian_width(mark) in "WF" or mark in "MW@%—"
        else 0.8
        if mark.isupper() or mark in "mw"
        else CHARACTER_WIDTH
        for mark in text
    )


def _wrapped(text: str, room: float) -> list[str]:
    """At blanks, and within a word that is too long, as a line of Chinese is."""
    lines = [""]
    for word in text.split():
        if lines[-1] and text_width(f"{lines[-1]} {word}") > room:
            lines.append("")
        for mark in (" " if lines[-1] else "") + word:
            if text_width(lines[-1] + mark) > room:
                lines.append("")
            lines[-1] += mark
    return lines if text.strip() else []


def paragraph(text: str, size: float, width: float, colour: str = INK, bold: bool = False) -> Drawing:
    """Centred lines, in a drawing no wider than they need."""
    lines = _wrapped(text, max(4, width / size))
    needed = max(map(text_width, lines), default=0) * size
    texts = tuple(((needed / 2, (row + 0.5) * size * LINE_HEIGHT), line) for row, line in enumerate(lines))
    return Drawing(
        needed, len(lines) * size * LINE_HEIGHT, (Labels(texts, size, colour, "bold" if bold else "normal"),)
    )


def prose(text: str, size: float, width: float, colour: str = INK, bold: bool = False) -> Drawing:
    """Lines that begin on the left, in a drawing of that width. A browser may use a wider font than ours."""
    lines = _wrapped(text, width / size / (1.15 if bold else 1.0))
    texts = tuple(((0.0, (row + 0.5) * size * LINE_HEIGHT), line) for row, line in enumerate(lines))
    labels = Labels(texts, size, colour, "bold" if bold else "normal", is_centred=False)
    return Drawing(width, len(lines) * size * LINE_HEIGHT, (labels,))


def flowed(drawings: Iterable[Drawing], width: float, gap: float) -> Drawing:
    """From left to right with their tops in line, in as many rows as it takes."""
    parts, left, top, bottom = list[Part](), 0.0, 0.0, 0.0
    for drawing in (it for it in drawings if it.height):
        if left and left + drawing.width > width:
            left, top = 0.0, bottom + gap
        parts.append(Inset(drawing, (left, top)))
        left, bottom = left + drawing.width + gap, max(bottom, top + drawing.height)
    return Drawing(width, bottom, tuple(parts))


def scaled(drawing: Drawing, scale: float) -> Drawing:
    return Drawing(drawing.width * scale, drawing.height * scale, (Inset(drawing, scale=scale),))


def stacked(*drawings: Drawing, gap: float = 0.0, margin: float = 0.0) -> Drawing:
    """One above the other, centred. Empty ones take no room."""
    width, top, parts = max(drawing.width for drawing in drawings) + 2 * margin, margin, []
    for drawing in drawings:
        if drawing.height:
            parts.append(Inset(drawing, ((width - drawing.width) / 2, top)))
            top += drawing.height + gap
    return Drawing(width, top - gap + margin, tuple(parts))


def in_grid(drawings: list[Drawing], gap: float, aspect: float = 0.75) -> Drawing:
    """In rows, on a sheet of about this ratio of width to height."""
    width, height = max(item.width for item in drawings) + gap, max(item.height for item in drawings) + gap
    return in_rows(drawings, gap, min(len(drawings), max(1, round((len(drawings) * aspect * height / width) ** 0.5))))


def in_rows(drawings: list[Drawing], gap: float, across: int) -> Drawing:
    width, height = max(item.width for item in drawings) + gap, max(item.height for item in drawings) + gap
    parts = tuple(Inset(item, (n % across * width, n // across * height)) for n, item in enumerate(drawings))
    return Drawing(across * width - gap, -(-len(drawings) // across) * height - gap, parts)


def band(drawing: Drawing, top: float, bottom: float) -> Drawing:
    """The strip between two heights, without the insets that lie wholly outside it."""
    return Drawing(drawing.width, bottom - top, (Inset(_between(drawing, top, bottom), (0, -top)),))


def _between(drawing: Drawing, top: float, bottom: float) -> Drawing:
    parts: list[Part] = []
    for part in drawing.parts:
        if not isinstance(part, Inset) or not part.drawing.height:
            parts.append(part)
            continue
        above, below = ((edge - part.corner[1]) / part.scale for edge in (top, bottom))
        if below > 0 and above < part.drawing.height:
            parts.append(part._replace(drawing=_between(part.drawing, above, below)))
    return drawing._replace(parts=tuple(parts))
