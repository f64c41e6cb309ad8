"""The small pictures that go with a step, in characters, for the app and the transcript alike."""

import textwrap
from collections.abc import Iterable

from rich.text import Text

from tutor.drawing.backends.terminal.board import largest_scale, text_board, text_scale
from tutor.drawing.backends.terminal.panels import Block, Room, side_by_side, way_lines, width_of
from tutor.drawing.backends.terminal.stencils import USUAL
from tutor.drawing.scene import Scene
from tutor.story.frames import Frame
from tutor.story.key import Sample
from tutor.story.panels import Panel

NARROWEST_BESIDE = 24
TALLEST_PANEL = 18  # lines


def beside_lines(frame: Frame, room: Room) -> Block:
    """Its ways, its panels, and the proofs of the patterns that it introduces."""
    return [*way_lines(frame.ways, room), *panel_lines(frame.panels, room), *lemma_lines(frame.lemmas, room)]


def lemma_lines(lemmas: Iterable[tuple[str, list[Panel]]], room: Room) -> Block:
    headed = ([Text(), Text(f"{heading}:", "bold"), *panel_lines(panels, room)] for heading, panels in lemmas)
    return [line for block in headed for line in block]


def panel_lines(panels: list[Panel], room: Room) -> Block:
    """Each board with its words, which go beside it if they can. They share the height."""
    lines, share = [], room.height // max(1, sum(1 + bool(panel.ways) for panel in panels))
    for text, scene, ways, free in panels:
        scale = text_scale(scene, room.width)
        if room.inks.is_screen:
            scale = max(scale, largest_scale(scene, room.width // 2, min(share, TALLEST_PANEL)) or scale)
        board = text_board(scene, scale, room.inks).lines
        beside = room.width - width_of(board) - 2
        width = beside if beside >= NARROWEST_BESIDE else room.width
        words = list(map(Text, textwrap.wrap(text, width)))
        words += [Text(line, "dim") for line in textwrap.wrap(f"Free: {' '.join(free)}", width) if free]
        lines += [Text(), *(side_by_side([board, words]) if width == beside else [*words, *board])]
        lines += way_lines(ways, room._replace(height=share) if room.inks.is_screen else room)
    return lines


def key_lines(key: list[Sample], width: int) -> Block:
    """Each sample is one line of its board. A wall that comes late looks like any other here."""
    key = [sample for sample in key if not sample.scene.late_walls]
    entries = side_by_side([[_sample_line(scene) for scene, _ in key], [Text(meaning, "dim") for _, meaning in key]], 1)
    across = max(1, width // (width_of(entries) + 2))
    rows = -(-len(entries) // across)
    return side_by_side([entries[at * rows :][:rows] for at in range(across)])


def _sample_line(scene: Scene) -> Text:
    lines, targets, _ = text_board(scene, USUAL[scene.lattice], within=scene)
    return lines[next(y for (y, _), cells in targets.items() if not cells[1:])]
