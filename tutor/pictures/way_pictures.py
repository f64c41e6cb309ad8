"""A step's ways as small pictures, each with what becomes of it."""

from typing import NamedTuple

from tutor.bits import has, members, size
from tutor.pictures.scene import Look, Scene, sketch_name
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Step
from tutor.proof.ways import Way, ways_of

FATES = {
    "stands": "fits",
    "unexplained": "fits",
    "stuck": "blocks other",
    "taken": "taken",
    "excluded": "failed earlier",
}
MOST_CASES = 12


class WayPicture(NamedTuple):
    scene: Scene
    pieces: str
    fate: str


def way_pictures(known: Knowledge, step: Step) -> list[WayPicture]:
    """Those that stand come first. A supposed case comes with its rivals: at its mark, or of its piece."""
    if step.by == "ways":
        return [way_picture(known, way) for way in sorted(ways_of(known, step), key=lambda way: way.fate != "stands")]
    if not (step.suppose and step.suppose.kind == "place" and step.caption):
        return []
    index, supposed = known.index, known.index.placement(step.suppose)
    rivals = index.over[index.cell(step.marks[0].cells[0])] if step.marks else index.homes[index.piece[supposed]]
    cases = sorted(members(known.usable & rivals), key=lambda way: way != supposed)
    return [
        way_picture(known, Way((way,), "stands"))._replace(fate="now" if way == supposed else "later")
        for way in cases * (len(cases) <= MOST_CASES)
    ]


def way_picture(known: Knowledge, way: Way) -> WayPicture:
    index, puzzle = known.index, known.index.puzzle
    finished = union(index.footprint[number] for number in members(known.finished))
    looks = {cell: Look(faded=has(finished, number)) for number, cell in enumerate(puzzle.cells)}
    for group, number in enumerate(way.placements):
        for cell in puzzle.cells_in(index.footprint[number]):
            looks[cell] = Look(group, puzzle.game.mark(cell) or sketch_name(puzzle.pool, index.piece[number]))
    crossed = frozenset(puzzle.cells_in(way.stranded))
    fate = FATES.get(way.fate) or f"cuts off {size(way.stranded)}"
    pieces = "+".join(index.piece[number] for number in way.placements if puzzle.game.has_named_pieces)
    return WayPicture(Scene(puzzle.lattice, puzzle.box, looks, crossed=crossed), pieces, fate)
