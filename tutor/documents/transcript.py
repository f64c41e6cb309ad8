"""A proof as terminal text."""

import textwrap
from collections.abc import Callable, Iterator
from functools import partial

from rich.text import Text

from tutor.documents.text_panels import beside_lines, key_lines, panel_lines
from tutor.drawing.backends.terminal.board import board_lines
from tutor.drawing.backends.terminal.panels import Room, shape_lines, side_by_side, way_lines, width_of
from tutor.drawing.pattern_scenes import pattern_scene
from tutor.drawing.way_pictures import WayPicture
from tutor.genres import genre_named
from tutor.puzzle.pattern import Pattern
from tutor.story.frames import Frame
from tutor.story.narrative import Story, asides, picture_asides
from tutor.story.panels import lemmas, proof_panels
from tutor.story.picture_boards import Board, board_rows
from tutor.story.picture_words import Line
from tutor.story.walkthrough import Picture

WIDTH = 100
NARROWEST_TEXT = 32
DEEPEST_INDENT = 4


def transcript(story: Story, width: int = WIDTH) -> Iterator[Text]:
    """One block of lines for each picture, or for each frame if the story is unfolded."""
    source = [Text(line, "dim") for line in textwrap.wrap(story.proof.puzzle.source, width)]
    yield _block([Text(story.title, "bold underline"), *source], 0)
    yield _block([*_frame_lines(story.start, width), Text(), *key_lines(story.key, width)], 0)
    for picture, frames in story.shown_sections():
        depth = min(len(picture.supposing), DEEPEST_INDENT)
        heading = [Text(line, "bold") for line in textwrap.wrap(picture.heading, width - 2 * depth)]
        heading.append(Text("─" * max(map(len, heading))))
        yield _block(heading if story.is_unfolded else [*heading, *picture_lines(picture, width - 2 * depth)], depth)
        for frame in frames:
            depth = min(len(frame.supposing), DEEPEST_INDENT)
            yield _block(_frame_lines(frame, width - 2 * depth), depth)
    yield _block(_frame_lines(story.end, width), 0)


def _block(lines: list[Text], depth: int) -> Text:
    """With a bar for each open supposition."""
    barred = [Text.assemble(Text("│ " * depth, "dim"), line) for line in [*lines, Text()]]
    for line in barred:
        line.rstrip()
    return Text("\n").join(barred)


def picture_lines(picture: Picture, width: int) -> list[Text]:
    lines = []
    for row in board_rows(picture):
        if row[1:]:
            lines += case_lines(row, width)
        else:
            scene, said, free, _ = row[0]
            lines += [*_beside(board_lines(scene, width), partial(_said_lines, said, free), width), Text()]
    for heading, panels in lemmas(picture.introduces):
        lines += [Text(f"{heading}:", "bold"), *panel_lines(panels, Room(width)), Text()]
    lines += [Text(line, "dim") for aside in picture_asides(picture) for line in [*textwrap.wrap(aside, width), ""]]
    return lines[:-1]


def case_lines(cases: list[Board], width: int) -> list[Text]:
    """Side by side, as many as fit, each over its words."""
    boards = [board_lines(case.scene, width) for case in cases]
    across = max(1, min(len(cases), (width + 3) // (max(NARROWEST_TEXT, *map(width_of, boards)) + 3)))
    across = 2 if (len(cases), across) == (4, 3) else across
    room = (width + 3) // across - 3
    columns = [
        [*board, *_said_lines(case.lines, case.free, room)[1:]] for board, case in zip(boards, cases, strict=True)
    ]
    return [
        line for at in range(0, len(cases), across) for line in [*side_by_side(columns[at : at + across], 3), Text()]
    ]


def _said_lines(said: list[tuple[Line, list[WayPicture]]], free: list[str], width: int) -> list[Text]:
    """The badges stand in a margin."""
    margin, lines = max((len(line.badge) + 2 for line, _ in said if line.badge), default=0), [Text()]
    for line, ways in said:
        indent = margin if line.badge else 0
        for at, text in enumerate(textwrap.wrap(line.text, max(12, width - indent))):
            lines.append(Text.assemble((("" if at else line.badge).ljust(indent), "bold"), text))
        lines += [*way_lines(ways, Room(width)), Text()] if ways else []
    return lines + _free_lines(free, width)


def _free_lines(free: list[str], width: int) -> list[Text]:
    return [Text(line, "dim") for line in textwrap.wrap(f"Free: {' '.join(free)}", width)] if free else []


def _beside(board: list[Text], words: Callable[[int], list[Text]], width: int) -> list[Text]:
    """The words are made for the room that they get, beside the board or else above it."""
    room = width - max(line.cell_len for line in board) - 3
    return side_by_side([board, words(room)], 3) if room >= NARROWEST_TEXT else [*words(width), *board]


def pattern_lines(pattern: Pattern, note: str, with_proof: bool) -> list[Text]:
    board = board_lines(pattern_scene(pattern))
    only = f"For {genre_named(pattern.genre).spoken} only." if pattern.genre else ""
    said = [Text(line) for text in (pattern.says, only, note) for line in textwrap.wrap(text, 60)]
    lines = side_by_side([[Text(" " * 21), *board], [Text(), Text(pattern.name, "bold"), *said]])
    return lines + (panel_lines(proof_panels(pattern), Room(WIDTH)) if with_proof else [])


def plain_text(stories: list[Story]) -> bytes:
    return "".join(f"{block.plain}\n" for story in stories for block in transcript(story)).encode()


def _frame_lines(frame: Frame, width: int) -> list[Text]:
    def words(room: int) -> list[Text]:
        lines = [
            Text(frame.heading, "bold"),
            *map(Text, textwrap.wrap(frame.text, room)),
            *beside_lines(frame, Room(room)),
        ]
        if frame.free_pieces and frame.kind == "start":
            lines += [Text(), *shape_lines(frame.after.index.pool, frame.tray, room)]
        elif frame.free_pieces:
            lines += [Text(), *_free_lines(frame.free_pieces, room)]
        remarks = [Text(line, "dim") for aside in asides(frame) for line in textwrap.wrap(aside, room)]
        return lines + ([Text()] if remarks else []) + remarks

    return _beside(board_lines(frame.view, width), words, width)
