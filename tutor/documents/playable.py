"""A board and its pieces as data for the pages' script. `web/types.js` describes it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tutor.documents.pages import Pictures
from tutor.documents.slides import slides
from tutor.drawing.backends.svg import number, path_data
from tutor.drawing.figures import figure
from tutor.drawing.geometry import centre, edge_line, outline
from tutor.drawing.positions import position_scene
from tutor.drawing.primitives import Inset
from tutor.drawing.scene import STRING_COLOURS, Look, Scene, piece_colour, placed_scene
from tutor.genres.five_cells import FiveCells
from tutor.proof.knowledge import Index
from tutor.proof.model import Step
from tutor.puzzle.facts import Fact
from tutor.puzzle.game_type import GameType
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.pool import Piece, Pool
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.puzzle.shapes import Shape
from tutor.story.frames import Frame
from tutor.story.strips import strip_of
from tutor.story.techniques import spot_of, spot_words
from tutor.support.reporting import Report

ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
Data = dict[str, Any]
PageMark = list[str | int]
WORDS = {
    "apart": "Those cannot be joined: a wall parts them, or they would be too many for one {piece}.",
    "too far": "No {piece} can reach from the one cell to the other.",
    "not beside": "Those cells do not touch. Now choose one beside the ringed cell.",
    "no neighbour": "No cell touches this one on that side.",
    "no such": "No such {piece} fits there.",
    "too often": "The {{0}} is used too often.",
    "touching": "Two of the {{0}} share an edge.",
    "free": "Free: {{0}}",
    "picture": "Picture {{0}} of {{1}}.",
    "marked": "marked",
    "dark": "dark",
    "joined": "Those are joined already. Erase or undo that first.",
    "crosses": "It would cross a wall there, or cut a string in two.",
    "taken": "That {piece} is used up, or may not lie there.",
    "known": "That is marked already.",
    "nothing": "There is nothing of yours to erase there.",
    "sticks out": "It does not fit there. Turn it, flip it, or move it.",
    "wall how": "To draw a wall, trace along the lines, or tap one.",
    "wall ringed": "Tap a cell beside the ringed one, for a wall between them. Or trace along the lines.",
    "walls of": "The {{0}} at {{1}} would have {{2}}.",
    "one wall": "1 wall",
    "walls": "{{0}} walls",
    "letter says": "The clue at {{0}} says that its {piece} is the {{1}}.",
    "twin clue": "That {{0}} would touch its twin, the {{0}} at {{1}}.",
    "yours": "Your {{0}} is dashed.",
    "cannot be": "That is a dead end, so your {{0}} cannot be.",
    "merge": "join",
    "split": "wall",
    "place": "{piece}",
    "is": "name",
    "by number": "the {{0}} at {{1}} decides its other sides",
    "letters merge": "strings of one letter touch at {{0}}, so they join",
    "letters split": "the letters that meet at {{0}} differ",
    "by exit": "{{0}} has one way out",
    "by pocket": "{{0}} must take a pocket",
    "by way": "just one {piece} fits over {{0}}",
    "by sharing": "every {piece} over {{0}} takes the same cell",
    "by shape": "only the {{0}} fits over {{1}}",
    "shut in": "The shaded area is closed, and its size, {{0}}, is no multiple of {{1}}.",
    "no reach": "{{0}} can reach only the shaded cells: too few for a {piece}.",
    "overfilled": "To leave multiples of {{1}} on its sides, {{0}} must take more cells than it has room for.",
    "two letters": "The {{0}} and the {{1}} would be in one {piece}.",
    "twins apart": "Two of the {{0}} would touch.",
    "nothing fits": "No {piece} that is allowed fits over {{0}}.",
    "all cut off": "Each {piece} that fits over {{0}} cuts off cells that cannot be filled.",
    "cuts off": "{{0}} cuts off {{1}}",
    "finished": "in the finished {piece} {{0}}",
    "string": "joined to {{0}}",
    "walled": "walled off from {{0}}",
    "piece": "The {{0}}",
    "look": "Look at {{0}}.",
    "next stage": "Press Hint again for more.",
    "last stage": "Press Hint again to play it.",
}


class PlayableBoards:
    """Gathers what the boards of one page share."""

    def __init__(self, report: Report) -> None:
        self.pictures, self._pools = Pictures(report, "d"), dict[Pool | None, int]()

    def page_data(self, words: dict[str, str], game: GameType) -> Data:
        pools = [[self._piece(pool, piece) for piece in pool.pieces] if pool else [] for pool in self._pools]
        phrased = {key: game.phrase(text) for key, text in (WORDS | words).items()}
        return {"pools": pools, "palette": STRING_COLOURS, "words": phrased, "shapes": self.pictures.definitions()}

    def board(self, puzzle: Puzzle) -> Data:
        lattice, cells, pool = puzzle.lattice, puzzle.cells, puzzle.pool
        width, height, (inset,) = figure(
            Scene(lattice, puzzle.box, dict.fromkeys(cells, Look()), printed=puzzle.labels)
        )
        assert isinstance(inset, Inset)
        pairs = [(cell, near) for cell, nears in enumerate(puzzle.neighbours) for near in nears if cell < near]
        paints = [puzzle.game.paint([cells[cell] for cell in row]) for row in puzzle.table.rows]
        most = [piece.supply or len(cells) for piece in pool.pieces]
        given = given_marks(Index(puzzle), puzzle.given) if puzzle.given else []
        return {
            "box": " ".join(map(number, (-inset.corner[0], -inset.corner[1], width, height))),
            "ground": self.pictures.sheet.content(inset.drawing),
            "rim": path_data(outline(lattice, cells)),
            "cells": [_cell(puzzle, cell) for cell in cells],
            "edges": [(a, b, path_data([edge_line(lattice, cells[a], cells[b])])) for a, b in pairs],
            "pool": self._pools.setdefault(pool if puzzle.game.has_named_pieces else None, len(self._pools)),
            "names": pool.names,
            "largest": pool.largest,
            "clashing": puzzle.table.twins_clash,
            "hasNumbers": isinstance(puzzle.game, FiveCells),
            "unit": pool.unit or 0,
            "stock": list(zip(pool.demand(len(cells)), most, strict=True)),
            "placements": [
                (piece, *row) for piece, row in zip(puzzle.table.piece.tolist(), puzzle.table.rows, strict=True)
            ],
            "paints": paints * any(paints),
            "given": [["place", place] for place in puzzle.start] + given,
        }

    def hint(self, step: Step, technique: str, frames: list[Frame], facts: Iterable[Fact]) -> Data:
        index = (known := frames[0].before).index
        return {
            "look": f"Look at {spot_words(step, index.puzzle)}.",
            "spot": [index.cell(name) for name in spot_of(step, index.puzzle) if name in index.puzzle.names],
            "technique": technique,
            "slides": slides(strip_of(frames), position_scene(known), index.puzzle),
            "marks": given_marks(index, facts),
            "isChoice": step.by == "choice",
        }

    def _piece(self, pool: Pool, piece: Piece) -> Data:
        handling, lattice, forms = pool.handling, pool.handling.lattice, piece.orientations

        def grip(shape: Shape, dark: bool) -> Data:
            handle = handling.handle(shape, dark)
            x, y = centre(lattice, handle)
            lines = [tuple((across - x, down - y) for across, down in line) for line in outline(lattice, shape)]
            return {
                "steps": [(row - handle[0], column - handle[1]) for row, column in shape],
                "outline": path_data(lines),
            }

        scene = placed_scene(Puzzle(forms[0], (1, 1), pool), [Placement(piece.name, forms[0])])
        bare = replace(scene, looks={cell: look._replace(label="") for cell, look in scene.looks.items()})
        return {
            "name": piece.name,
            "colour": piece_colour(pool, piece.name),
            "picture": self.pictures.inline(figure(bare, axes=False), 1, ""),
            "forms": [
                {
                    "turned": forms.index(handling.turned(shape, 1)),
                    "flipped": forms.index(handling.turned(shape, lattice.turns)),
                    "grips": [grip(shape, dark) for dark in (False, True)],
                }
                for shape in forms
            ],
        }


def page_mark(index: Index, fact: Fact) -> PageMark:
    if fact.kind == "place":
        return ["place", index.placement(fact)]
    if fact.kind == "is":
        return ["is", index.cell(fact.cells[0]), index.pool.names.index(fact.pieces[0])]
    return [fact.kind, *sorted(map(index.cell, fact.cells))]


def given_marks(index: Index, facts: Iterable[Fact]) -> list[PageMark]:
    """Those that a player could have marked. The stored replies keep to the others too."""
    return [page_mark(index, fact) for fact in facts if is_drawn(fact) or (fact.kind == "is" and len(fact.pieces) == 1)]


def is_drawn(fact: Fact) -> bool:
    return fact.kind in ("merge", "split", "place")


def _cell(puzzle: Puzzle, cell: Cell) -> Data:
    return {
        "name": " ".join([cell_name(cell), *(f"({text})" for place, text in puzzle.labels if place == cell)]),
        "id": cell_name(cell),
        "at": cell,
        "centre": [round(length, 1) for length in centre(puzzle.lattice, cell)],
        "outline": path_data(outline(puzzle.lattice, [cell])),
        "printed": dict(puzzle.labels).get(cell, ""),
        "mark": puzzle.game.mark(cell),
        "toward": {key: puzzle.number[puzzle.toward(cell, *step)] for key, step in ARROWS.items()},
    }
