"""Transcripts as Markdown, with boards drawn in characters or as picture files."""

import re
from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from rich.text import Text

from tutor.documents.story_figures import frame_figure, free_words, key_figure, picture_figure
from tutor.documents.text_panels import beside_lines, key_lines, panel_lines
from tutor.documents.transcript import WIDTH, case_lines
from tutor.drawing.backends.svg import svg
from tutor.drawing.backends.terminal.board import board_lines
from tutor.drawing.backends.terminal.panels import Room, shape_lines, way_lines
from tutor.drawing.primitives import Drawing, stacked
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides, picture_asides
from tutor.story.panels import lemmas
from tutor.story.picture_boards import board_rows
from tutor.story.picture_words import Line, picture_words
from tutor.story.walkthrough import Picture

CODE_WIDTH = WIDTH - 20


class PictureFolder:
    """Real pictures, to go beside a Markdown file in a folder of this name."""

    def __init__(self, name: str) -> None:
        self.name, self.files = name, dict[str, bytes]()

    def link(self, drawing: Drawing, stem: str, label: str) -> str:
        self.files[name := f"{stem}.svg"] = svg(stacked(drawing, margin=3)).encode()
        return f"![{_plain(label)}]({quote(self.name)}/{name})"


def markdown(stories: list[Story], folder: PictureFolder | None = None) -> bytes:
    prefixes = [f"proof-{number}-" for number in range(1, len(stories) + 1)] if stories[1:] else [""]
    blocks = (
        block for story, prefix in zip(stories, prefixes, strict=False) for block in _blocks(story, folder, prefix)
    )
    return "\n\n".join(blocks).encode() + b"\n"


def _blocks(story: Story, folder: PictureFolder | None, prefix: str) -> Iterator[str]:
    """The names of its files and anchors begin with the prefix."""
    yield f"# {_plain(story.title)}"
    if story.proof.puzzle.source:
        yield f"From: {_plain(story.proof.puzzle.source)}"
    yield from _frame_blocks(story.start, folder, f"{prefix}puzzle")
    if key := story.key:
        yield folder.link(key_figure(key), f"{prefix}key", "The key") if folder else _code(key_lines(key, CODE_WIDTH))
    for picture, frames in story.shown_sections():
        yield f"## {_plain(picture.heading)}"
        if story.is_unfolded:
            for frame in frames:
                yield from _frame_blocks(frame, folder, prefix + frame.label)
        else:
            yield from _picture_blocks(picture, folder, prefix, story.pictures)
    yield from _frame_blocks(story.end, folder, f"{prefix}result")


def _picture_blocks(picture: Picture, folder: PictureFolder | None, prefix: str, every: list[Picture]) -> Iterator[str]:
    if folder:
        lines = [line for board in picture_words(picture) for line in board.lines]
        yield folder.link(picture_figure(picture), f"{prefix}{picture.number}", " ".join(map(str, lines)))
        yield from (f"See {_link(every[line.link - 1])}." for line in lines if line.link)
        return
    for row in board_rows(picture):
        if row[1:]:
            yield _code(case_lines(row, CODE_WIDTH)[:-1])
            continue
        scene, said, free, _ = row[0]
        yield _code(
            [*board_lines(scene, WIDTH), *(line for _, ways in said for line in way_lines(ways, Room(CODE_WIDTH)))]
        )
        yield "\n".join(f"- {_line(line, every)}" for line, _ in said)
        yield from [f"*{_plain(free_words(free))}*"] if free else []
    for heading, panels in lemmas(picture.introduces):
        yield from (f"{_plain(heading)}:", _code(panel_lines(panels, Room(CODE_WIDTH))[1:]))
    if remarks := picture_asides(picture):
        yield f"*{_plain(' '.join(remarks))}*"


def _line(line: Line, every: list[Picture]) -> str:
    text = _plain(line.text)
    text = text.replace(f"picture {line.link}", _link(every[line.link - 1])) if line.link else text
    return f"**{line.badge}** {text}" if line.badge else text


def _link(picture: Picture) -> str:
    """To its heading, by the anchor that GitHub and most others give one."""
    anchor = re.sub(r"[^\w -]", "", picture.heading.lower()).replace(" ", "-")
    return f"[picture {picture.number}](#{anchor})"


def _frame_blocks(frame: Frame, folder: PictureFolder | None, stem: str) -> Iterator[str]:
    yield f"{'###' if frame.step else '##'} {_plain(frame.heading)}"
    yield _plain(frame.text)
    if folder:
        yield folder.link(frame_figure(frame), stem, frame.heading)
    else:
        is_key = frame.kind == "start" and frame.free_pieces
        shapes = [Text(), *shape_lines(frame.after.index.pool, frame.tray, CODE_WIDTH)] if is_key else []
        yield _code([*board_lines(frame.view, WIDTH), *beside_lines(frame, Room(CODE_WIDTH)), *shapes])
    if frame.step and (remarks := " ".join([free_words(frame.free_pieces), *asides(frame)]).strip()):
        yield f"*{_plain(remarks)}*"


def _code(lines: list[Text]) -> str:
    return "\n".join(["```text", *(line.plain.rstrip() for line in lines), "```"])


def _plain(text: str) -> str:
    """Markdown that shows just this text."""
    marked = re.sub(r"[\\`*_\[\]#|~$]|^[-+=]", r"\\\g<0>", escape(text, quote=False))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)
