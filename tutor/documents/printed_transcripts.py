"""Transcripts as Markdown, LaTeX and PDF."""

import re
from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import Any
from urllib.parse import quote

import jinja2
from markupsafe import Markup
from rich.text import Text

from tutor.documents import transcript as terminal
from tutor.documents.templates import template
from tutor.drawing.backends.panels import shape_lines
from tutor.drawing.backends.svg import svg
from tutor.drawing.backends.terminal import board_lines
from tutor.drawing.backends.tikz import PREAMBLE, latex, tikz_picture
from tutor.drawing.backends.typesetting import image, typeset_parts
from tutor.drawing.figures import figure, piece_row, way_figure
from tutor.drawing.primitives import Drawing, in_rows, paragraph, scaled, stacked
from tutor.drawing.way_pictures import WayPicture
from tutor.story.frames import Frame
from tutor.story.narrative import LEGEND, MOST_WAYS_DRAWN, Story, asides
from tutor.story.panels import Panel
from tutor.support.reporting import about

# On paper, in millimetres: the most that a unit measures, and the most room that a picture takes.
BOARD_SCALE, BOARD_ROOM = 0.2, (44, 70)
PANEL_SCALE, PANEL_ROOM = 0.19, (30, 40)
WAY_SCALE, WAY_ROOM = 0.085, (20, 20)
FREE_ROOM = 0.24, (80, 40)
DEEPEST_BARS = 6
FRAMES_IN_PART = 120


class PictureFolder:
    """Real pictures, to go beside a Markdown file in a folder of this name."""

    def __init__(self, name: str) -> None:
        self.name, self.files = name, dict[str, bytes]()

    def link(self, drawing: Drawing, label: str) -> str:
        self.files[name := f"{len(self.files) + 1:03}.svg"] = svg(drawing).encode()
        return f"![{_plain(label)}]({quote(self.name)}/{name})"


def markdown(stories: list[Story], pictures: PictureFolder | None = None) -> bytes:
    return "\n\n".join(block for story in stories for block in _markdown_blocks(story, pictures)).encode() + b"\n"


def tex(stories: list[Story], fragment: bool = False) -> bytes:
    """Whatever a template prints is escaped, unless it is marked as LaTeX already."""
    environment = jinja2.Environment(
        "<%", "%>", "<<", ">>", "<#", "#>", trim_blocks=True, lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else latex(str(value)),
    )  # fmt: skip
    return (
        environment.from_string(template("proof.tex"))
        .render(
            stories=[_on_paper(story, lambda *terms: Markup(tikz_picture(*terms))) for story in stories],
            preamble=Markup(PREAMBLE),
            fragment=fragment,
        )
        .encode()
    )


def pdf(stories: list[Story]) -> bytes:
    def parts() -> Iterator[dict[str, Any]]:
        for story in stories:
            frames = (frame_on_paper(frame, image) for frame in story.frames())
            about = _about(story) | {"opening": next(frames)}
            while steps := list(islice(frames, FRAMES_IN_PART)):
                yield about | {"steps": steps}
                about = {"title": story.title}

    return typeset_parts(template("proof.typ"), parts(), about(stories[0].report, "Typesetting"))


def frame_on_paper(frame: Frame, draw: Any) -> dict[str, Any]:
    """`draw` takes a drawing and the millimetres in a unit."""

    def fitted(drawing: Drawing, scale: float, room: tuple[float, float]) -> Any:
        return draw(drawing, min(scale, room[0] / drawing.width, room[1] / drawing.height))

    def small(ways: list[WayPicture]) -> list[dict[str, Any]]:
        return [
            {
                "picture": fitted(way_figure(way.scene, way.is_out), WAY_SCALE, WAY_ROOM),
                "pieces": way.name,
                "fate": way.fate,
            }
            for way in ways[:MOST_WAYS_DRAWN]
        ]

    def strip(heading: str, panels: list[Panel]) -> dict[str, Any]:
        drawn = [
            {
                "picture": fitted(figure(scene, axes=False), PANEL_SCALE, PANEL_ROOM),
                "text": text,
                "ways": small(ways),
                "free": _free(free),
            }
            for text, scene, ways, free in panels
        ]
        return {"heading": heading, "panels": drawn}

    is_key = frame.kind == "start" and frame.free_pieces
    return {
        "heading": frame.heading,
        "text": frame.text,
        "picture": fitted(figure(frame.scene), BOARD_SCALE, BOARD_ROOM),
        "ways": small(frame.ways),
        "strips": [strip(*entry) for entry in [("", frame.panels), *frame.lemmas] if entry[1]],
        "free": fitted(piece_row(frame.after.index.pool, frame.free_pieces), *FREE_ROOM) if is_key else [],
        "chapter": frame.chapter,
        "asides": ([_free(frame.free_pieces)] if frame.free_pieces and not is_key else []) + asides(frame),
        "depth": min(len(frame.supposing), DEEPEST_BARS),
    }


def _free(names: list[str]) -> str:
    return f"Free: {' '.join(names)}." if names else ""


def _on_paper(story: Story, draw: Any) -> dict[str, Any]:
    opening, *steps = (frame_on_paper(frame, draw) for frame in story.frames())
    return _about(story) | {"opening": opening, "steps": steps}


def _about(story: Story) -> dict[str, Any]:
    return {
        "title": story.title,
        "source": story.proof.puzzle.source,
        "legend": story.legend(LEGEND),
    }


def _markdown_blocks(story: Story, folder: PictureFolder | None) -> Iterator[str]:
    yield f"# {_plain(story.title)}"
    if story.proof.puzzle.source:
        yield f"From: {_plain(story.proof.puzzle.source)}"
    for frame in story.frames():
        pictures = [*board_lines(frame.scene), *terminal.beside_lines(frame, terminal.WIDTH - 20)]
        yield from ([f"## {_plain(frame.chapter)}"] if frame.chapter else [])
        if frame.kind == "start" and frame.free_pieces:
            pictures += [Text(), *shape_lines(frame.after.index.pool, frame.tray, terminal.WIDTH - 20)]
        yield f"{'###' if frame.step else '##'} {_plain(frame.heading)}"
        yield _plain(frame.text)
        if folder:
            yield folder.link(frame_figure(frame), frame.heading)
        else:
            yield "\n".join(["```text", *(line.plain.rstrip() for line in pictures), "```"])
        if frame.kind == "start":
            yield _plain(story.legend(LEGEND if folder else terminal.LEGEND))
        elif remarks := ([f"Free: {' '.join(frame.free_pieces)}."] if frame.free_pieces else []) + asides(frame):
            yield f"*{_plain(' '.join(remarks))}*"


def frame_figure(frame: Frame) -> Drawing:
    """The board, with its small pictures and its free pieces beneath."""
    below = [*_ways_figure(frame.ways), *panels_figure(frame.panels)]
    for heading, panels in frame.lemmas:
        below += [paragraph(heading, 9, 300, bold=True), *panels_figure(panels)]
    below += [piece_row(frame.after.index.pool, frame.free_pieces)] if frame.free_pieces else []
    return stacked(figure(frame.scene), *below, gap=6, margin=3)


def panels_figure(panels: list[Panel]) -> list[Drawing]:
    drawn = [
        stacked(
            scaled(figure(scene, axes=False), 0.8),
            paragraph(f"{text} {_free(free)}", 9, 170),
            *_ways_figure(ways, 4),
            gap=2,
        )
        for text, scene, ways, free in panels
    ]
    return [in_rows(drawn, 8, min(3, len(drawn)))] if drawn else []


def _ways_figure(ways: list[WayPicture], across: int = 6) -> list[Drawing]:
    drawn = [
        stacked(scaled(way_figure(way.scene, way.is_out), 0.4), paragraph(f"{way.name} {way.fate}", 8, 60))
        for way in ways[:MOST_WAYS_DRAWN]
    ]
    return [in_rows(drawn, 6, min(len(drawn), across))] if drawn else []


def _plain(text: str) -> str:
    """Markdown that shows just this text."""
    marked = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", escape(text, quote=False))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)
