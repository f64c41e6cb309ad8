"""Holds each dead end and each 'only this fits' to its pictures: nothing may be left for the reader to trust."""

import re
from collections.abc import Iterator

from tutor.audit.captions import NUMBERS
from tutor.drawing.scene import Scene
from tutor.drawing.way_pictures import WayPicture
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.game_type import TILING
from tutor.puzzle.lattice import Cell, cell_at, cell_name
from tutor.support.bits import has, members


def faults_in_ways(step: Step, known: Knowledge, scene: Scene, pictures: list[WayPicture]) -> Iterator[str]:
    """Of a step about the ways of one string. It lays every shape there itself, and uses no table of placements."""
    puzzle = known.index.puzzle
    if step.by != "ways" or step.pattern or step.focus[1:] or step.focus[0] not in puzzle.names or not step.caption:
        return
    if not (puzzle.game.genre or puzzle.game == TILING):  # Another game bars a shape by a count that is on the board.
        return
    string = set(puzzle.cells_in(known.string[known.index.cell(step.focus[0])]))
    ways = list(shapes_over(step.focus[0], known))
    untold = len(ways) - sum(picture.ways for picture in pictures)
    if claims := re.findall(r"at least (\w+) lies? (above|below|left|right)", step.caption):
        clue = next(cell for cell in string if cell in puzzle.game.clue_at)
        reaching = [way for way in ways if all(_beyond(way, clue, side) >= NUMBERS[least] for least, side in claims)]
        if not 0 < untold <= len(reaching) or not all(picture.is_out for picture in pictures):
            yield f"{untold} ways are not struck out, and {len(reaching)} reach that far"
    elif untold:
        yield f"{len(ways)} ways lie within its walls, and the pictures stand for {len(ways) - untold}"
    shaded = {cell for cell, look in scene.looks.items() if look.shaded}
    if left_out := {cell for way in ways for cell in way} - string - shaded:
        yield f"a way takes {cell_name(min(left_out))}, which is not shaded"
    for picture in pictures:
        laid = frozenset(cell for cell, look in picture.scene.looks.items() if look.group == 0)
        if laid not in ways:
            yield f"the picture that says '{picture.fate}' shows no whole way"
        if (
            not picture.pieces
            and puzzle.game.has_named_pieces
            and not any(it.lit for it in picture.scene.looks.values())
        ):
            yield f"the picture that says '{picture.fate}' does not show the clue"
        if picture.fate.startswith("cuts off") and not picture.scene.crossed:
            yield f"the picture that says '{picture.fate}' does not show those cells"


def _beyond(way: frozenset[Cell], clue: Cell, side: str) -> int:
    axis, sign = {"above": (0, -1), "below": (0, 1), "left": (1, -1), "right": (1, 1)}[side]
    return sum(sign * (cell[axis] - clue[axis]) > 0 for cell in way)


def shapes_over(spot: str, known: Knowledge) -> Iterator[frozenset[Cell]]:
    """Of the piece that its clues name, if they do, and over no string that bears the name of another."""
    puzzle, focus = known.index.puzzle, cell_at(spot)
    string = puzzle.cells_in(known.string[known.index.cell(spot)])
    named = {puzzle.game.piece_named_by(clue) for cell, clue in puzzle.game.clue_at.items() if cell in string} - {""}
    for name, shape in (
        (it.name, shape) for it in puzzle.pool.pieces if named <= {it.name} for shape in it.orientations
    ):
        for row, column in shape:
            laid = [(down - row + focus[0], right - column + focus[1]) for down, right in shape]
            if all(cell in puzzle.number for cell in laid) and puzzle.pool.handling.normal(laid) == shape:
                cells = known.index.cells(map(cell_name, laid))
                is_misnamed = any(has(cells, cell) and piece != name for cell, piece in known.named)
                if not is_misnamed and not any(
                    known.string[cell] & ~cells or known.apart[cell] & cells for cell in members(cells)
                ):
                    yield frozenset(laid)
