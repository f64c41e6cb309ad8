"""Remakes the guide to the techniques from the lessons, and the pictures in the docs."""

import asyncio
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import tutor
from tutor.app.tutor_app import TutorApp
from tutor.cli.main import execute
from tutor.documents.printed_transcripts import frame_figure, panels_figure
from tutor.drawing.backends.svg import svg
from tutor.drawing.figures import figure
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.primitives import in_grid, paragraph, stacked
from tutor.formats.files import write_text
from tutor.puzzle.game_type import TILING
from tutor.story.narrative import LEGEND, Story, legend
from tutor.story.panels import proof_panels
from tutor.teaching.course import lessons

DOCS = Path(__file__).parent
COMMANDS = {
    "tree.svg": "tree minotaur-split --nodes 12",
    "class.svg": "classes scott --class 2",
    "link.svg": "classes scott --link 2-3",
    "twins.svg": "twins pentiamonds",
    "voters.svg": "draw G.G.G/G...G/...../.G.G./G...G --solutions",
    "spread.svg": "gerrymander census",
}
PROOFS = {"transcript.svg": "minotaur-p5", "five-cells.svg": "five-cells-01"}
SCREENS = {"play.svg": ("falcon", "", "h" * 31), "proof.svg": ("minotaur-split", "watch", ["right"] * 6)}


def guide() -> str:
    parts = [
        "# Techniques",
        "These are the lessons of the course; `tutor handout -o course.pdf` prints them with exercises. "
        + legend(LEGEND, TILING),
    ]
    for lesson in lessons():
        rules = ", ".join(f"`{rule}`" for rule in lesson.about.rules)
        parts += [f"## {lesson.about.title}", f"**{lesson.about.idea}**" + ("" if lesson.about.told else f" ({rules})")]
        parts += [lesson.about.text.strip(), f"![{lesson.about.title}](pictures/{lesson.name}.svg)"]
        said = [lesson.exercises[0].pieces_note, *(frame.text for frame in lesson.exercises[0].worked())]
        parts.append(f"> {' '.join(said).strip()}")
        for pattern in lesson.patterns:
            parts += [f"`{pattern.name}`: {pattern.says}", f"![Its proof](pictures/why-{pattern.name}.svg)"]
    return "\n\n".join(parts) + "\n"


def strip(frames, words: bool = False) -> str:
    drawn = [frame_figure(frame) if len(frames) == 1 else figure(frame.scene) for frame in frames]
    panels = [
        stacked(it, paragraph(frame.text * words, 9, 200), gap=4) for it, frame in zip(drawn, frames, strict=True)
    ]
    return svg(stacked(in_grid(panels, gap=12, aspect=1.4), margin=6))


async def screenshot(name: str, start: str, keys: list[str]) -> str:
    app = TutorApp(tutor.load(name), start=start)
    async with app.run_test(size=(104, 32)) as pilot:
        for key in [None, *keys]:
            await (pilot.press(key) if key else pilot.pause())
            while app.screen.task_in_hand:
                await asyncio.sleep(0.05)
        await pilot.pause(0.3)
        return re.sub(r"@font-face \{.*?\}", "", app.export_screenshot(), flags=re.DOTALL)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else DOCS
    (pictures := folder / "pictures").mkdir(exist_ok=True)
    write_text(folder / "techniques.md", guide())
    for lesson in lessons():
        write_text(pictures / f"{lesson.name}.svg", strip(lesson.exercises[0].worked()))
        for pattern in lesson.patterns:
            proved = stacked(
                figure(pattern_scene(pattern), axes=False), *panels_figure(proof_panels(pattern)), gap=8, margin=6
            )
            write_text(pictures / f"why-{pattern.name}.svg", svg(proved))
    for name, puzzle in PROOFS.items():
        write_text(pictures / name, strip(list(Story(tutor.explain(puzzle)).frames())[1:-1], True))
    for name, command in COMMANDS.items():
        if status := execute([*command.split(), "-o", str(pictures / name)]):
            sys.exit(status)
    with TemporaryDirectory() as os.environ["TUTOR_DATA"]:
        for name, terms in SCREENS.items():
            write_text(pictures / name, asyncio.run(screenshot(*terms)))
