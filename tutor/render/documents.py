"""Transcripts as Markdown, HTML, LaTeX and PDF."""

import re
from collections.abc import Iterator
from functools import cache
from html import escape
from itertools import islice
from typing import Any

import jinja2
from markupsafe import Markup
from rich.text import Text

from tutor.geometry.pool import Pool
from tutor.render import transcript as terminal
from tutor.render.drawing import Drawing, Inset, layer
from tutor.render.figures import figure, free_pieces, way_figure
from tutor.render.frames import Frame
from tutor.render.panels import shape_lines, way_lines
from tutor.render.story import LEGEND, MOST_WAYS_DRAWN, Story, asides
from tutor.render.svg import STYLE, Sheet
from tutor.render.terminal import board_lines
from tutor.render.tikz import PREAMBLE, latex, tikz_picture
from tutor.render.typesetting import image, template, typeset_parts

# On paper, in millimetres: the most that a unit measures, and the most room that a picture takes.
BOARD_SCALE, BOARD_ROOM = 0.28, (72, 110)
WAY_SCALE, WAY_ROOM = 0.12, (28, 28)
FREE_ROOM = 0.26, (90, 40)
DEEPEST_BARS = 6
FRAMES_IN_PART = 120
# A page builds its later pictures as they come into view, so that a long proof opens promptly.
DRAWN_AT_ONCE = 100


def markdown(stories: list[Story]) -> bytes:
    return "\n\n".join(block for story in stories for block in _markdown_blocks(story)).encode() + b"\n"


def html(stories: list[Story]) -> bytes:
    sheet = Sheet()

    def inline(drawing: Drawing, scale: float) -> Markup:
        (inset,) = drawing.parts
        assert isinstance(inset, Inset)
        box = " ".join(
            f"{length:.0f}" for length in (-inset.corner[0], -inset.corner[1], drawing.width, drawing.height)
        )
        return Markup(f'<svg width="{drawing.width * scale:.0f}" viewBox="{box}">{sheet.content(inset.drawing)}</svg>')

    @cache
    def pieces(pool: Pool, names: tuple[str, ...]) -> str:
        width, height, parts = free_pieces(pool, names)
        content = sheet.content(Drawing(0, 0, (layer(*parts),)))
        return f'<svg width="{1.3 * width:.0f}" viewBox="0 0 {width:.0f} {height:.0f}">{content}</svg>'

    page = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(template("proof.html"))
    return page.render(
        stories=stories,
        legend=LEGEND,
        most_ways=MOST_WAYS_DRAWN,
        drawn_at_once=DRAWN_AT_ONCE,
        style=STYLE,
        board=lambda frame: inline(figure(frame.scene), 1.7),
        sketch=lambda way: inline(way_figure(way.scene), 0.6),
        free=lambda frame: Markup(pieces(frame.after.index.pool, tuple(frame.free_pieces))),
        definitions=lambda: Markup(sheet.definitions()),
    ).encode()


def tex(stories: list[Story]) -> bytes:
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

    return typeset_parts("proof.typ", parts(), lambda: stories[0].pulse("Typesetting"))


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


def _markdown_blocks(story: Story) -> Iterator[str]:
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
        yield "\n".join(["```text", *(line.plain.rstrip() for line in pictures), "```"])
        if frame.kind == "start":
            yield _plain(story.legend(terminal.LEGEND))
        elif remarks := [f"Free: {' '.join(frame.free_pieces)}."] * bool(frame.free_pieces) + asides(frame):
            yield f"*{_plain(' '.join(remarks))}*"


def _plain(text: str) -> str:
    """Markdown that shows just this text."""
    marked = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", escape(text, quote=False))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)
