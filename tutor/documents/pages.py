"""What the transcript, the booklet and the course share: one offline file, with its script and its pictures in it."""

import json
import re
import zlib
from base64 import b64encode
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any, Literal

import jinja2
from markupsafe import Markup

from tutor.documents.former_course import WHOLE_COURSE
from tutor.documents.templates import template
from tutor.drawing.backends.svg import Sheet, number
from tutor.drawing.figures import figure, piece_row, way_figure
from tutor.drawing.primitives import Drawing, Inset, layer
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.model import HOMES_OF, WAYS_OF
from tutor.proof.statements import stated
from tutor.puzzle.lattice import cell_name
from tutor.story.frames import Frame
from tutor.story.key import Sample
from tutor.story.narrative import MOST_WAYS_DRAWN
from tutor.story.panels import Panel
from tutor.story.picture_boards import Board
from tutor.support.bits import members
from tutor.support.reporting import Report

WEB = files("tutor.documents") / "web"
IMPORT = re.compile(r'^import \{.*\} from "\./(.+)";\n', re.MULTILINE)
BOARD_PIXELS, PANEL_PIXELS, WAY_PIXELS, PIECE_PIXELS = 1.7, 1.3, 0.8, 1.3  # in a unit
When = Literal["now", "late", "packed"]


class Pictures:
    """Inline SVG. The layers that recur are written once, under ids with this prefix."""

    def __init__(self, report: Report, prefix: str = "_") -> None:
        self.sheet, self.report = Sheet(prefix), report
        self._packed: list[str] = []

    def definitions(self) -> Markup:
        return Markup(self.sheet.definitions())

    def held_back(self, html: Markup, when: When) -> Markup:
        """Markup that the script puts in place as it comes into view. Far into a long proof it is compressed too."""
        if when == "packed" and html:
            self._packed.append(html)
            return Markup("<template data-packed></template>")
        return Markup("<template>{}</template>").format(html) if when == "late" and html else html

    def packed(self) -> str:
        return _compressed({"shapes": "", "packed": self._packed}) if self._packed else ""

    def board(self, frame: Frame) -> Markup:
        return self.inline(figure(frame.view), BOARD_PIXELS, _described(frame))

    def numbered(self, board: Board) -> Markup:
        looks = board.scene.looks.items()
        marks = [f"{mark}: {cell_name(cell)}" for cell, look in looks for mark in (look.badge, look.mark) if mark]
        facts = (stated(fact, beat.frame.after.index.puzzle) for beat in board.leg for fact in beat.frame.facts)
        return self.inline(figure(board.scene), BOARD_PIXELS, "; ".join([*sorted(marks), *facts]))

    def sample(self, sample: Sample) -> Markup:
        return self.inline(figure(sample.scene, axes=False), 1.0, "")

    def way(self, way: WayPicture) -> Markup:
        cells = " ".join(cell_name(cell) for cell, look in way.scene.looks.items() if look.group is not None)
        return self.inline(_written_once(way_figure(way.scene, way.is_out)), WAY_PIXELS, f"on {cells}")

    def panel(self, panel: Panel) -> Markup:
        marks = (f"{look.mark}: {cell_name(cell)}" for cell, look in panel.scene.looks.items() if look.mark)
        return self.inline(figure(panel.scene, axes=False), PANEL_PIXELS, "; ".join(marks) or "Part of the board")

    def free(self, frame: Frame) -> Markup:
        row = _written_once(piece_row(frame.after.index.pool, frame.free_pieces))
        return self.inline(row, PIECE_PIXELS, " ".join(frame.free_pieces))

    def on_paper(self, drawing: Drawing, millimetres: float) -> Markup:
        return self.inline(drawing, millimetres, "", "mm")

    def inline(self, drawing: Drawing, scale: float, label: str, unit: str = "") -> Markup:
        """With no label, a screen reader passes over it."""
        self.report("Drawing")
        box = f"{number(drawing.width)} {number(drawing.height)}"
        role = Markup('role="img" aria-label="{}"').format(label) if label else 'aria-hidden="true"'
        width = f"{drawing.width * scale:.{2 if unit else 0}f}{unit}"
        left, top, only = 0.0, 0.0, drawing.parts[0] if len(drawing.parts) == 1 else None
        if isinstance(only, Inset) and only.scale == 1 and any(only.corner):
            drawing, (left, top) = only.drawing, only.corner  # A margin needs no group of its own.
        box = f"{number(-left)} {number(-top)} {box}"
        return Markup(f'<svg width="{width}" viewBox="{box}" {role}>{self.sheet.content(drawing)}</svg>')


def page_file(kind: str, template_name: str, title: str, pictures: Pictures, data: Any = None, **values: Any) -> bytes:
    """`data` is for the script."""
    packed = _compressed(data | {"formerCourse": WHOLE_COURSE}) if data else ""
    style = Markup((WEB / "page.css").read_text("utf-8"))
    terms = {"kind": kind, "title": title, "pictures": pictures, "data": packed, "style": style, "script": _script()}
    return _templates().get_template(template_name).render(terms | values).encode()


def _compressed(data: Any) -> str:
    """Pictures shrink to a tenth."""
    return b64encode(zlib.compress(json.dumps(data, separators=(",", ":"), sort_keys=True).encode(), 9)).decode()


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FunctionLoader(template)
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.globals["most_ways"] = MOST_WAYS_DRAWN
    return environment


@cache
def _script() -> Markup:
    """The modules as one, each after those that it imports, and without their types and comments."""
    modules: dict[str, str] = {}

    def take(name: str) -> None:
        text = (WEB / name).read_text("utf-8")
        for needed in IMPORT.findall(text):
            take(needed)
        modules.setdefault(name, IMPORT.sub("", text))

    take("main.js")
    bare = re.sub(r"/\*\*.*?\*/ ?|^ *//[^\n]*|^export ", "", "".join(modules.values()), flags=re.DOTALL | re.MULTILINE)
    return Markup(re.sub(r"\n\s*\n", "\n", bare).strip())


def _written_once(drawing: Drawing) -> Drawing:
    return drawing._replace(parts=(layer(*drawing.parts),))


def _described(frame: Frame) -> str:
    """What a caption's marks stand for, and what the step adds."""
    puzzle = frame.after.index.puzzle
    if frame.kind == "start":
        rows = "; ".join(" ".join(map(cell_name, row)) for _, row in groupby(puzzle.cells, lambda cell: cell[0]))
        return f"The board: {rows}."
    if frame.kind == "end":
        facts = list(map(frame.after.index.placing, members(frame.after.finished)))
        return "; ".join(stated(fact, puzzle) for fact in facts) or "The board."
    marks = [f"{name}: {' '.join(cells)}" for name, cells in frame.marks if name not in (WAYS_OF, HOMES_OF)]
    return "; ".join([*marks, *(stated(fact, puzzle) for fact in frame.facts)])
