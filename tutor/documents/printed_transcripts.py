"""Transcripts on paper, as LaTeX and PDF."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import jinja2
from markupsafe import Markup

from tutor.documents.story_figures import free_words
from tutor.documents.templates import template
from tutor.drawing.backends.tikz import PREAMBLE, latex, tikz_picture
from tutor.drawing.backends.typesetting import image, typeset_parts
from tutor.drawing.figures import figure, piece_row, way_figure
from tutor.drawing.primitives import Drawing
from tutor.drawing.scene import Scene
from tutor.drawing.way_pictures import WayPicture
from tutor.story.frames import Frame
from tutor.story.key import Sample
from tutor.story.narrative import MOST_WAYS_DRAWN, Story, asides, picture_asides
from tutor.story.panels import Panel, lemmas
from tutor.story.picture_boards import Board, board_rows, without_idle_rows
from tutor.story.walkthrough import Picture
from tutor.support.reporting import about

Data = dict[str, Any]
Draw = Callable[[Drawing, float], Any]  # It takes the millimetres in a unit.
Size = tuple[float, float, float]

# In millimetres: the most that a unit measures, and the most width and height that a drawing takes.
PICTURE, PART, FRAME, PANEL = (0.24, 50, 70), (0.18, 36, 36), (0.2, 44, 70), (0.17, 30, 40)
WAY, SAMPLE, PIECES = (0.11, 20, 20), (0.15, 12, 8), (0.18, 50, 40)
LARGE, MOST_COLUMNS_BESIDE = (0.2, 90, 120), 13
DEEPEST_BARS = 6
ENTRIES_IN_PART = 120


def tex(stories: list[Story], fragment: bool = False) -> bytes:
    """Whatever a template prints is escaped, unless it is marked as LaTeX already."""
    environment = jinja2.Environment(
        "<%", "%>", "<<", ">>", "<#", "#>", trim_blocks=True, lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else latex(str(value)),
    )  # fmt: skip
    return (
        environment.from_string(template("proof.tex"))
        .render(
            stories=[_about(story, _tikz) | {"entries": list(_entries(story, _tikz))} for story in stories],
            preamble=Markup(PREAMBLE),
            fragment=fragment,
        )
        .encode()
    )


def pdf(stories: list[Story]) -> bytes:
    def parts() -> Iterator[Data]:
        for story in stories:
            entries, opening = _entries(story, image), _about(story, image)
            while some := list(islice(entries, ENTRIES_IN_PART)):
                yield opening | {"entries": some}
                opening = {"title": story.title}

    return typeset_parts(template("proof.typ"), parts(), about(stories[0].report, "Typesetting"))


def frame_on_paper(frame: Frame, draw: Draw) -> Data:
    is_key = frame.kind == "start" and frame.free_pieces
    return {
        "heading": frame.heading,
        "text": frame.text,
        "picture": _fitted(figure(frame.view), _room_for(frame.view, FRAME if frame.step else PART), draw),
        "ways": _ways(frame.ways, draw),
        "strips": [_strip(*entry, draw) for entry in [("", frame.panels), *frame.lemmas] if entry[1]],
        "free": _fitted(piece_row(frame.after.index.pool, frame.free_pieces), PIECES, draw) if is_key else [],
        "section": "",
        "asides": ([free_words(frame.free_pieces)] if frame.free_pieces and not is_key else []) + asides(frame),
        "depth": min(len(frame.supposing), DEEPEST_BARS),
    }


def key_on_paper(key: list[Sample], draw: Draw) -> list[Data]:
    return [{"picture": _fitted(figure(scene, axes=False), SAMPLE, draw), "text": meaning} for scene, meaning in key]


def _about(story: Story, draw: Draw) -> Data:
    opening, key = frame_on_paper(story.start, draw), key_on_paper(story.key, draw)
    return {"title": story.title, "source": story.proof.puzzle.source, "opening": opening, "key": key}


def _entries(story: Story, draw: Draw) -> Iterator[Data]:
    """A picture has `rows` of boards, and a frame has none."""
    for picture, frames in story.shown_sections():
        if not story.is_unfolded:
            yield _picture(picture, draw)
        for at, frame in enumerate(frames):
            yield frame_on_paper(frame, draw) | {"section": "" if at else picture.heading}
    yield frame_on_paper(story.end, draw)


def _picture(picture: Picture, draw: Draw) -> Data:
    *rows, (last,) = board_rows(picture)
    drawn = [[_board(board, PART, draw) for board in row] for row in rows] + [[_board(last, PICTURE, draw)]]
    return {
        "number": picture.number,
        "heading": picture.heading,
        "rows": drawn,
        "strips": [_strip(*entry, draw) for entry in lemmas(picture.introduces)],
        "asides": picture_asides(picture),
        "depth": min(len(picture.supposing), DEEPEST_BARS),
    }


def _board(board: Board, size: Size, draw: Draw) -> Data:
    lines = [
        {"badge": it.badge, "text": it.text, "link": it.link, "ways": _ways(ways, draw)} for it, ways in board.lines
    ]
    return {
        "picture": _fitted(figure(scene := without_idle_rows(board)), _room_for(scene, size), draw),
        "lines": lines,
        "free": free_words(board.free),
    }


def _strip(heading: str, panels: list[Panel], draw: Draw) -> Data:
    drawn = [
        {
            "picture": _fitted(figure(scene, axes=False), PANEL, draw),
            "text": text,
            "ways": _ways(ways, draw),
            "free": free_words(free),
        }
        for text, scene, ways, free in panels
    ]
    return {"heading": heading, "panels": drawn}


def _ways(ways: list[WayPicture], draw: Draw) -> list[Data]:
    return [
        {"picture": _fitted(way_figure(way.scene, way.is_out), WAY, draw), "pieces": way.name, "fate": way.fate}
        for way in ways[:MOST_WAYS_DRAWN]
    ]


def _room_for(scene: Scene, size: Size) -> Size:
    """Many cells need the whole of a column, with the words beneath."""
    return LARGE if len({column for _, column in scene.looks}) > MOST_COLUMNS_BESIDE else size


def _fitted(drawing: Drawing, size: Size, draw: Draw) -> Any:
    scale, width, height = size
    return draw(drawing, min(scale, width / drawing.width, height / drawing.height))


def _tikz(drawing: Drawing, scale: float) -> Markup:
    return Markup(tikz_picture(drawing, scale))
