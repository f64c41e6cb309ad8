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

from tutor.backends.panels import shape_lines, way_lines
from tutor.backends.svg import svg
from tutor.backends.terminal import board_lines
from tutor.backends.tikz import PREAMBLE, latex, tikz_picture
from tutor.backends.typesetting import image, typeset_parts
from tutor.documents import transcript as terminal
from tutor.documents.templates import template
from tutor.pictures.drawing import Drawing, in_rows, paragraph, scaled, stacked
from tutor.pictures.figures import figure, free_pieces, way_figure
from tutor.reporting import about
from tutor.story.frames import Frame
from tutor.story.narrative import LEGEND, MOST_WAYS_DRAWN, Story, asides

# On paper, in millimetres: the most that a unit measures, and the most room that a picture takes.
BOARD_SCALE, BOARD_ROOM = 0.28, (72, 110)
WAY_SCALE, WAY_ROOM = 0.12, (28, 28)
FREE_ROOM = 0.26, (90, 40)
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

    ways = [
        {"picture": fitted(way_figure(way.scene), WAY_SCALE, WAY_ROOM), "pieces": way.pieces, "fate": way.fate}
        for way in frame.ways[:MOST_WAYS_DRAWN]
    ]
    return {
        "heading": frame.heading,
        "text": frame.text,
        "picture": fitted(figure(frame.scene), BOARD_SCALE, BOARD_ROOM),
        "ways": ways,
        "free": frame.free_pieces and fitted(free_pieces(frame.after.index.pool, frame.free_pieces), *FREE_ROOM),
        "chapter": frame.chapter,
        "asides": asides(frame),
        "depth": min(len(frame.supposing), DEEPEST_BARS),
    }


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
        pictures = [*board_lines(frame.scene), *way_lines(frame.ways, terminal.WIDTH - 20)]
        yield from [f"## {_plain(frame.chapter)}"] * bool(frame.chapter)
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
        elif remarks := [f"Free: {' '.join(frame.free_pieces)}."] * bool(frame.free_pieces) + asides(frame):
            yield f"*{_plain(' '.join(remarks))}*"


def frame_figure(frame: Frame) -> Drawing:
    """The board, with its ways and its free pieces beneath."""
    ways = [
        stacked(scaled(way_figure(way.scene), 0.4), paragraph(f"{way.pieces} {way.fate}", 8, 70))
        for way in frame.ways[:MOST_WAYS_DRAWN]
    ]
    below = [in_rows(ways, 6, min(len(ways), 6))] if ways else []
    below += [free_pieces(frame.after.index.pool, frame.free_pieces)] if frame.free_pieces else []
    return stacked(figure(frame.scene), *below, gap=6, margin=3)


def _plain(text: str) -> str:
    """Markdown that shows just this text."""
    marked = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", escape(text, quote=False))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)
