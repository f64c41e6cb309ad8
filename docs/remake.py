"""Remakes the guide to the techniques from the lessons, and the pictures in the docs."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from screenshots import playing, screen_svg, watching

from tutor.app.themes import NIGHT
from tutor.cli.main import execute
from tutor.documents.story_figures import frame_figure, key_figure, panels_figure
from tutor.drawing.backends.svg import svg
from tutor.drawing.figures import figure
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.primitives import in_grid, stacked
from tutor.formats.files import write_text
from tutor.puzzle.game_type import TILING
from tutor.story.key import IN_LESSONS, samples
from tutor.story.panels import proof_panels
from tutor.teaching.course import lessons

DOCS = Path(__file__).parent
COMMANDS = {
    "transcript.svg": "explain ember",
    "five-cells.svg": "explain five-cells-06",
    "tree.svg": "tree minotaur-split --nodes 12",
    "class.svg": "classes scott --class 2",
    "link.svg": "classes scott --link 2-3",
    "twin-shapes.svg": "twins pentiamonds",
    "voters.svg": "draw G.G.G/G...G/...../.G.G./G...G --solutions",
    "spread.svg": "gerrymander census",
}


def guide() -> str:
    parts = [
        "# Techniques",
        "These are the lessons of the course; `tutor handout -o course.pdf` prints them with exercises. "
        "Each has a rule and a worked example, whose pictures use these marks.",
        "![The key to the pictures](pictures/key.svg)",
    ]
    for lesson in lessons():
        rules = ", ".join(f"`{rule}`" for rule in lesson.about.rules)
        parts += [f"## {lesson.about.title}", f"**{lesson.about.idea}**" + ("" if lesson.about.told else f" ({rules})")]
        parts += [lesson.about.text.strip(), f"![{lesson.about.title}](pictures/{lesson.name}.svg)"]
        said = [lesson.example.pieces_note, *(frame.text for frame in lesson.example.worked())]
        parts.append(f"> {' '.join(said).strip()}")
        for pattern in lesson.patterns:
            parts += [f"`{pattern.name}`: {pattern.says}", f"![Its proof](pictures/why-{pattern.name}.svg)"]
    return "\n\n".join(parts) + "\n"


def strip(frames) -> str:
    drawn = [frame_figure(frame) if len(frames) == 1 else figure(frame.scene) for frame in frames]
    return svg(stacked(in_grid(drawn, gap=12, aspect=1.4), margin=6))


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else DOCS
    (pictures := folder / "pictures").mkdir(exist_ok=True)
    write_text(folder / "techniques.md", guide())
    for lesson in lessons():
        write_text(pictures / f"{lesson.name}.svg", strip(lesson.example.worked()))
        for pattern in lesson.patterns:
            proved = stacked(
                figure(pattern_scene(pattern), axes=False), *panels_figure(proof_panels(pattern)), gap=8, margin=6
            )
            write_text(pictures / f"why-{pattern.name}.svg", svg(proved))
    write_text(pictures / "key.svg", svg(stacked(key_figure(samples(IN_LESSONS, TILING)), margin=6)))
    for name, command in COMMANDS.items():
        if status := execute([*command.split(), "-o", str(pictures / name)]):
            sys.exit(status)
    with TemporaryDirectory() as os.environ["TUTOR_DATA"]:
        for name, shots in {"play.svg": playing("five-cells-08", "HHH"), "proof.svg": watching("ember")}.items():
            write_text(pictures / name, screen_svg(asyncio.run(shots), NIGHT.background))
