"""Draws a picture's boards: the idea with its reason, a supposition's chain, and the moves with their numbers."""

from dataclasses import replace
from itertools import groupby
from math import dist
from typing import NamedTuple

from tutor.drawing.marking import emptiest, with_marks, with_moves
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import CROSSED, IDEA, Scene, cropped, near_view, paler
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import OUTLINED, RINGED, Step
from tutor.puzzle.lattice import Cell, cell_at
from tutor.story.frames import Frame
from tutor.story.ideas import Beat
from tutor.story.panels import pointed_cells
from tutor.story.picture_words import BoardWords, Line, picture_words
from tutor.story.walkthrough import Leg, Picture
from tutor.support.bits import has, members

# The share of its colour that a finished piece keeps, so that moves and marks show on it.
OLD_PIECE, NEW_PIECE = 0.3, 0.6


class Board(NamedTuple):
    """The last of a picture is whole, unless the board is large. Any before it is cropped to its argument."""

    scene: Scene
    lines: list[tuple[Line, list[WayPicture]]]
    free: list[str]  # the pieces, where the reason turns on them
    leg: Leg

    @property
    def is_case(self) -> bool:
        return self.leg[0].part == "case"


def board_rows(picture: Picture) -> list[list[Board]]:
    """Cases share a row, to lie side by side. Any other board has its own."""
    rows = groupby(enumerate(picture_boards(picture)), lambda it: None if it[1].is_case else it[0])
    return [[board for _, board in row] for _, row in rows]


def picture_boards(picture: Picture) -> list[Board]:
    *reasons, last = picture_words(picture)
    whole = _board(picture, last)
    return [
        *(_cropped(_board(picture, words)) for words in reasons),
        whole._replace(scene=near_view(whole.scene, _cells_used(whole))),
    ]


def leg_scene(leg: Leg) -> Scene:
    """The position that it leaves, with what it adds in colour."""
    first, last = leg[0].frame, leg[-1].frame
    scene = position_scene(last.after, last.groups)
    for frame in (beat.frame for beat in leg if not beat.frame.opens):
        scene = with_moves(scene, frame.before, frame.facts, "forced" if frame.supposing else "concluded")
    for opened, known in zip(last.supposing, last.supposed_in, strict=True):
        scene = with_moves(scene, known, filter(None, [opened.suppose]), "supposed")
    number, links = first.before.index.puzzle.number, first.before.links
    late = (wall for wall in scene.walls for one, other in [wall] if has(links[number[one]], number[other]))
    return replace(scene, late_walls=frozenset(late).difference(scene.moves))


def board_scene(picture: Picture, words: BoardWords, beats: int | None = None) -> Scene:
    """Whole, and with just its first few beats if they are counted."""
    leg = words.leg[:beats]
    return _tinted(leg[0].frame.scene if words.is_reason else _numbered(picture, leg), leg[0].frame.before)


def _board(picture: Picture, words: BoardWords) -> Board:
    reasons = [line.reason for line in words.lines if line.reason and not line.reason.opens]
    lines = [(line, _ways(line.reason) if line.reason else []) for line in words.lines]
    return Board(board_scene(picture, words), lines, reasons[-1].free_pieces if reasons else [], words.leg)


def _ways(frame: Frame) -> list[WayPicture]:
    """The rivals of a case are shown once, with the first of them."""
    is_further_case = frame.opens and any(way.is_out for way in frame.ways)
    return [] if is_further_case else frame.ways


def _numbered(picture: Picture, leg: Leg) -> Scene:
    scene = leg_scene(leg)
    for beat in leg:
        marks = [mark for step in beat.steps if not step.supposes for mark in step.marks]
        if beat.part == "dead end" or (beat.part == "idea" and beat.step.by == "choice"):
            scene = with_marks(scene, marks)
        elif beat.part != "move" or beat.step.by != "clue":
            scene = with_marks(scene, [mark for mark in marks if mark.name in _kept_marks(beat)])
    # Those with fewest cells to choose from go first.
    for beat in sorted(leg, key=lambda beat: (beat.step.by != "clue", beat.part != "move")):
        badge = _badge(picture, beat)
        for step in beat.steps if beat.step.pattern and badge else [beat.step] if badge else ():
            look = scene.looks[cell := _spot(scene, beat, step)]
            texts = sorted(
                {*filter(None, look.badge.split(",")), badge}, key=lambda text: (text != IDEA, text.zfill(3))
            )
            scene = replace(scene, looks=scene.looks | {cell: look._replace(badge=",".join(texts))})
    return scene


def _kept_marks(beat: Beat) -> tuple[str, ...]:
    """An idea that has a board of its own keeps its marks there."""
    return (OUTLINED, RINGED) if beat.part != "idea" or beat.step.pattern else ()


def _badge(picture: Picture, beat: Beat) -> str:
    if beat.part == "move":
        return str(picture.move_numbers[beat.step.id])
    if beat.part == "dead end":
        return CROSSED
    is_drawn = any(fact.kind != "exclude" for fact in beat.frame.facts[:1])
    return IDEA if beat.part != "clue" and not beat.frame.opens and is_drawn else ""


def _spot(scene: Scene, beat: Beat, step: Step) -> Cell:
    """The cell to look at: a clue, or a cell of the string in focus that is near what follows."""
    known, fact = beat.frame.before, step.concludes[0]
    index, named = known.index, known.meeting(*fact.cells) if fact.kind in ("merge", "split") else fact.cells
    focus = [name for name in step.focus if name not in index.homes]
    if step.rule == "between-twins":
        cells = list(map(cell_at, fact.cells))
    elif step.by == "clue" or (step.pattern and fact.kind not in ("merge", "split")):
        outlined = [name for mark in step.marks if mark.name == OUTLINED for name in mark.cells]
        cells = list(map(cell_at, outlined or focus))
    elif beat.part in ("move", "dead end") and focus and not step.pattern:
        cells = index.puzzle.cells_in(known.string[index.cell(focus[0])])
    else:
        cells = list(map(cell_at, named))
    cells = cells or [cell for edge in scene.moves for cell in edge] or list(scene.looks)
    if beat.part == "dead end":
        return emptiest(cells, scene.looks, lambda look: (not look.mark, bool(look.badge)))

    def awkwardness(cell: Cell) -> float:
        look, distance = scene.looks[cell], min((dist(cell, cell_at(name)) for name in named[:2]), default=0)
        return distance + 0.9 * look.is_clue + 1.2 * len(look.badge.split(",") if look.badge else ())

    return min(cells, key=awkwardness)


def _cropped(board: Board) -> Board:
    return board._replace(scene=cropped(board.scene, _cells_used(board)))


def without_idle_rows(board: Board) -> Scene:
    """For paper, where height is dear. It stays whole unless that saves much."""
    scene, rows = board.scene, [row for row, _ in _cells_used(board)]
    kept = [cell for cell in scene.looks if rows and min(rows) - 1 <= cell[0] <= max(rows) + 1]
    is_worthwhile = len({row for row, _ in kept}) <= 0.8 * len({row for row, _ in scene.looks})
    return cropped(scene, kept, margin=0) if is_worthwhile and not scene.has_map else scene


def _cells_used(board: Board) -> list[Cell]:
    """All that its moves and their reasons touch, with the whole of each string that grows."""
    scene, steps = board.scene, [step for beat in board.leg for step in beat.steps if not step.supposes]
    grown = {scene.looks[min(edge)].group for edge in scene.moves if scene.edge(*edge) == "joined"}
    marked = (cell_at(name) for step in steps for mark in step.marks for name in mark.cells)
    return [*pointed_cells(scene), *marked, *(cell for cell, look in scene.looks.items() if look.group in grown)]


def _tinted(scene: Scene, before: Knowledge) -> Scene:
    index = before.index
    old = {cell for laid in members(before.finished) for cell in index.puzzle.cells_in(index.footprint[laid])}
    looks = {
        cell: look._replace(paint=paler(look.paint, OLD_PIECE if cell in old else NEW_PIECE))
        for cell, look in scene.looks.items()
        if look.paint and look.is_finished
    }
    return replace(scene, looks=scene.looks | looks, names_pieces_once=index.puzzle.game.has_named_pieces)
