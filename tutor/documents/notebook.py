"""Boards and proofs as a notebook shows them, with no script."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256

from markupsafe import Markup

from tutor.documents.story_figures import frame_figure, key_figure, picture_figure
from tutor.drawing.backends.svg import svg
from tutor.drawing.figures import figure
from tutor.drawing.positions import start_scene
from tutor.drawing.primitives import Drawing
from tutor.drawing.scene import placed_scene
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides
from tutor.story.picture_words import picture_text

MOST_PICTURES = 60
IMAGE = Markup('<img alt="{}" style="max-width:100%;margin:.6em 1.2em .6em 0;vertical-align:top" src="{}">')
FRAME = Markup('<div style="display:flex;flex-wrap:wrap;gap:1em">{}<p style="flex:1 1 16em"><b>{}</b><br>{}</p></div>')


def board_svg(puzzle: Puzzle, placements: Iterable[Placement] | None = None) -> str:
    return inline_svg(figure(start_scene(puzzle) if placements is None else placed_scene(puzzle, placements)))


def inline_svg(drawing: Drawing) -> str:
    """Its ids are its own, as a notebook may put several pictures into one page."""
    return svg(drawing, prefix=f"_{sha256(repr(drawing).encode()).hexdigest()[:10]}_")


def proof_html(proof: Proof) -> str:
    """Its walk-through. A long one is shown in outline, and cut short if it is still long."""
    story = Story(proof)
    story = Story(proof, "outline") if len(story.pictures) > MOST_PICTURES else story
    parts = [Markup("<h4>{}</h4>").format(story.title), frame_html(story.start, story.start.heading, story.start.text)]
    parts += [_image(key_figure(story.key), "The key"), "<br>"] if story.key else []
    for picture in story.pictures[: 2 * MOST_PICTURES]:
        parts.append(_image(picture_figure(picture), f"{picture.heading}. {picture_text(picture)}"))
    parts.append(frame_html(story.end, story.end.heading, story.end.text))
    if story.detail == "outline":
        parts.append(Markup("<p>This is an outline. <code>tutor explain</code> shows every step.</p>"))
    return f"<div>{''.join(parts)}</div>"


def frame_html(frame: Frame, heading: str, text: str) -> str:
    return str(FRAME.format(_image(frame_figure(frame), heading), heading, " ".join([text, *asides(frame)])))


def _image(drawing: Drawing, label: str) -> Markup:
    return IMAGE.format(label, f"data:image/svg+xml;base64,{b64encode(svg(drawing).encode()).decode()}")
