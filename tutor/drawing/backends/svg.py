"""The SVG back end."""

from collections.abc import Iterable
from html import escape

from tutor.drawing.primitives import INK, MILLIMETRES_PER_UNIT, PAPER, Drawing, Inset, Labels, Part, Path, Rings, Spot

# What every part inherits.
STYLE = {
    "fill": "none",
    "fill-rule": "evenodd",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": "Libertinus Serif, Times New Roman, Liberation Serif, serif",
}
BASELINE = 0.33  # below the middle of a line of text, as a share of its size


class Sheet:
    """Writes each layer once, however many drawings use it."""

    def __init__(self, prefix: str = "_") -> None:
        self._prefix = prefix
        self._ids: dict[Drawing, str] = {}
        self._definitions: list[str] = []

    def definitions(self) -> str:
        return f"<defs>{''.join(self._definitions)}</defs>"

    def content(self, drawing: Drawing) -> str:
        return "".join(map(self._part, drawing.parts))

    def _part(self, part: Part) -> str:
        if isinstance(part, Inset):
            return self._inset(part)
        if isinstance(part, Path):
            return _path(part)
        return _rings(part) if isinstance(part, Rings) else _labels(part)

    def _inset(self, inset: Inset) -> str:
        drawing, (x, y), scale = inset
        if (x, y, scale) != (0, 0, 1) or drawing.width:
            moves = ([f"translate({number(x)} {number(y)})"] if x or y else []) + (
                [f"scale({scale:.4g})"] if scale != 1 else []
            )
            return f'<g transform="{" ".join(moves)}">{self.content(drawing)}</g>' if moves else self.content(drawing)
        if drawing not in self._ids:
            content = self.content(drawing)
            self._ids[drawing] = f"{self._prefix}{len(self._ids):x}"
            self._definitions.append(f'<g id="{self._ids[drawing]}">{content}</g>')
        return f'<use href="#{self._ids[drawing]}"/>'


def svg(
    drawing: Drawing, millimetres_per_unit: float = MILLIMETRES_PER_UNIT, backdrop: bool = True, prefix: str = "_"
) -> str:
    sheet = Sheet(prefix)
    content, (width, height) = sheet.content(drawing), drawing[:2]
    style = " ".join(f'{name}="{value}"' for name, value in STYLE.items())
    size = f'width="{width * millimetres_per_unit:.2f}mm" height="{height * millimetres_per_unit:.2f}mm"'
    paper = f'<rect width="100%" height="100%" fill="{PAPER}"/>' if backdrop else ""
    box = f'viewBox="0 0 {width:.2f} {height:.2f}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {box} {style}>'
    return f"{opening}\n{sheet.definitions()}\n{paper}{content}\n</svg>\n"


def number(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def _spot(spot: Spot) -> str:
    return f"{number(spot[0])} {number(spot[1])}"


def _line(line: tuple[Spot, ...]) -> str:
    closed = line[0] == line[-1]
    return "M" + " ".join(map(_spot, line[: len(line) - closed])) + ("Z" if closed else "")


def path_data(lines: Iterable[tuple[Spot, ...]]) -> str:
    return "".join(map(_line, lines))


def _path(path: Path) -> str:
    words = [f'fill="{path.fill}"'] if path.fill else []
    words += [f'stroke="{path.stroke}" stroke-width="{path.width:g}"'] if path.stroke else []
    words += [f'stroke-dasharray="{path.dash:g}"'] if path.dash else []
    words += [f'opacity="{path.opacity:g}"'] if path.opacity < 1 else []
    return f'<path d="{path_data(path.lines)}" {" ".join(words)}/>'


def _rings(rings: Rings) -> str:
    radius = number(rings.radius)
    data = "".join(f"M{_spot((x, y - rings.radius))}a{radius} {radius} 0 1 0 .1 0" for x, y in rings.centres)
    fill = f' fill="{rings.fill}"' if rings.fill else ""
    return f'<path d="{data}"{fill} stroke="{INK}" stroke-width="{rings.width:g}"/>'


def _labels(labels: Labels) -> str:
    texts = "".join(
        f'<text x="{number(x)}" y="{number(y + BASELINE * labels.size)}">{escape(text, quote=False)}</text>'
        for (x, y), text in labels.texts
    )
    weight = ' font-weight="bold"' if labels.weight == "bold" else ""
    anchor = "" if labels.is_centred else ' text-anchor="start"'
    return f'<g fill="{labels.colour}" font-size="{number(labels.size)}"{weight}{anchor}>{texts}</g>'
