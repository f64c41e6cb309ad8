"""Boards and proofs as a notebook shows them, with no script."""

from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from itertools import islice

from markupsafe import Markup

from tutor.documents.printed_transcripts import DEEPEST_BARS, frame_figure
from tutor.drawing.backends.svg import svg
from tutor.drawing.figures import figure
from tutor.drawing.positions import start_scene
from tutor.drawing.primitives import Drawing
from tutor.drawing.scene import placed_scene
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides

MOST_FRAMES = 120
FRAME = Markup(
    '<div style="display:flex;flex-wrap:wrap;gap:1em;margin:.6em 0 .6em {}em">'
    '<img alt="{}" style="max-width:100%" src="data:image/svg+xml;base64,{}">'
    '<p style="flex:1 1 16em"><b>{}</b><br>{}</p></div>'
)


def board_svg(puzzle: Puzzle, placements: Iterable[Placement] | None = None) -> str:
    return inline_svg(figure(start_scene(puzzle) if placements is None else placed_scene(puzzle, placements)))


def inline_svg(drawing: Drawing) -> str:
    """Its ids are its own, as a notebook may put several pictures into one page."""
    return svg(drawing, prefix=f"_{sha256(repr(drawing).encode()).hexdigest()[:10]}_")


def proof_html(proof: Proof) -> str:
    """A long proof is shown in outline."""
    story = Story(proof, "outline" if len(list(proof.walk())) > MOST_FRAMES else "full")
    frames = list(islice(story.frames(), 2 * MOST_FRAMES))
    parts = [
        Markup("<h4>{}</h4>").format(story.title),
        *(frame_html(frame, frame.heading, frame.text) for frame in frames),
    ]
    if story.detail != "full":
        parts.append(Markup("<p>This is an outline. <code>tutor explain</code> shows every step.</p>"))
    return f"<div>{''.join(parts)}</div>"


def frame_html(frame: Frame, heading: str, text: str) -> str:
    picture, words = b64encode(svg(frame_figure(frame)).encode()).decode(), " ".join([text, *asides(frame)])
    return str(FRAME.format(min(len(frame.supposing), DEEPEST_BARS), heading, picture, heading, words))
