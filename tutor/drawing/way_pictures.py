"""A step's ways as small pictures, each with what becomes of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.drawing.broken_clues import BrokenWay, struck_by_clues
from tutor.drawing.positions import position_scene
from tutor.drawing.scene import Look, Scene, cropped, sketch_name
from tutor.genres.genre import Genre
from tutor.proof.cases import is_either_or, supposed_in
from tutor.proof.clues import needed_clues
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, HOMES_OF, SHADED, WAYS_OF, Step
from tutor.proof.reach import reach_of
from tutor.proof.rivals import Trouble, trouble_after
from tutor.proof.ways import Way, ways_of
from tutor.puzzle.lattice import Cell, cell_at
from tutor.support.bits import has, members, single, size
from tutor.support.english import counted

FATES = {
    "stands": "fits",
    "unexplained": "fits",
    "stuck": "blocks other",
    "taken": "taken",
    "excluded": "failed earlier",
}
MOST_CASES, MOST_SAMPLES = 24, 4
LARGEST_AREA_SHOWN = 20


class WayPicture(NamedTuple):
    scene: Scene
    pieces: str
    fate: str
    ways: int = 1  # how many it stands for

    @property
    def name(self) -> str:
        return f"{self.ways} like this:" if self.ways > 1 else self.pieces

    @property
    def is_out(self) -> bool:
        return self.fate.split()[0] not in ("fits", "tried", "still", "covers", "case")


def way_pictures(known: Knowledge, step: Step) -> list[WayPicture]:
    """Those that stand come first. A reach needs only those that are out."""
    if step.pattern:
        return []
    if step.by == "ways":
        ways = sorted(ways_of(known, step), key=lambda way: way.fate != "stands")
        ways = [way for way in ways if way.fate != "stands"] if reach_of(known, step) else ways
        cells = [known.index.cell(name) for name in step.focus if name not in known.index.homes]
        ways += [Way((number,), "excluded") for cell in cells for number in known.barred(cell) if not cells[1:]]
        return way_row(known, ways, needed_clues(known, step).ways)
    if step.by == "cases":
        return _cases_and_rivals(known, step) if step.cases and not is_either_or(step) else []
    if step.by in ("oracle", "choice"):
        return _rivals(known, step)
    return _samples(known, step) if step.weights or step.rule == "colours" else _cases(known, step)


def way_row(known: Knowledge, ways: list[Way], dismissed: Sequence[tuple[int, int]] = ()) -> list[WayPicture]:
    """All cropped alike, to the cells that matter. Each of the `dismissed` has its cells, and the clue to blame."""
    index, puzzle = known.index, known.index.puzzle
    finished = union(index.footprint[number] for number in members(known.finished))
    ground = {cell: Look(faded=has(finished, number)) for number, cell in enumerate(puzzle.cells)}
    clued = [cell for cell in ground if cell in puzzle.game.clue_at]
    ground |= {cell: ground[cell]._replace(label=puzzle.game.mark(cell), is_clue=True) for cell in clued}
    bare, pictures = replace(position_scene(known), looks=ground, printed=()), []
    shown = union(cells | single(clue) for cells, clue in dismissed)
    for way in ways:
        looks, names = dict(ground), [index.piece[number] for number in way.placements]
        laid = [(index.footprint[number], index.piece[number]) for number in way.placements]
        twins, covered = _twins_beside(known, laid), union(cells for cells, _ in laid)
        shown |= covered | index.border(covered) & union([way.stranded, *(cells for cells, _ in twins)])
        shown |= way.stranded if size(way.stranded) <= LARGEST_AREA_SHOWN else 0
        for group, (cells, piece) in enumerate([*laid, *twins]):
            name = sketch_name(puzzle.pool, piece) if puzzle.game.has_named_pieces else "#"
            looks |= {
                cell: Look(group, puzzle.game.mark(cell) or name, is_clue=cell in clued)
                for cell in puzzle.cells_in(cells)
            }
        scene = replace(bare, looks=looks, crossed=frozenset(puzzle.cells_in(way.stranded)))
        pictures.append(WayPicture(scene, "+".join(names) if puzzle.game.has_named_pieces else "", _fate(known, way)))
    if isinstance(puzzle.game, Genre):
        broken = (BrokenWay(tuple(puzzle.cells_in(cells)), puzzle.cells[clue]) for cells, clue in dismissed)
        pictures += (WayPicture(it.scene, "", it.fault, it.ways) for it in struck_by_clues(bare, puzzle.game, broken))
    return [it._replace(scene=cropped(it.scene, puzzle.cells_in(shown), margin=0)) for it in pictures]


def _twins_beside(known: Knowledge, laid: list[tuple[int, str]]) -> list[tuple[int, str]]:
    return [(string, piece) for cells, piece in laid for string in known.twins_beside(cells, piece)]


def _fate(known: Knowledge, way: Way) -> str:
    if not has(known.fitting, way.placements[0]):
        cells, piece = known.index.footprint[way.placements[0]], known.index.piece[way.placements[0]]
        return f"takes a non-{piece}" if piece in known.lacked_by(cells) else "ruled out above"
    if way.fate == "taken" and known.index.puzzle.table.twins_clash:
        return f"touches {way.out}"
    if way.fate == "taken" and not any(has(known.taken, number) for number in way.placements):
        return f"needs {way.out} twice"
    if way.fate == "taken" and way.placements[1:]:
        return f"{way.out} taken"
    return FATES.get(way.fate) or f"cuts off {size(way.stranded)}"


def _cases(known: Knowledge, step: Step) -> list[WayPicture]:
    """A supposed case among its rivals: those that have failed, itself, and those to come."""
    index, marks = known.index, dict(step.marks)
    if not (step.suppose and step.suppose.kind == "place" and marks.keys() & {WAYS_OF, HOMES_OF}):
        return []
    supposed = index.placement(step.suppose)
    rivals = index.over[index.cell(marks[WAYS_OF][0])] if WAYS_OF in marks else index.homes[index.piece[supposed]]
    cases = sorted(
        members(known.fitting & ~known.taken & rivals), key=lambda it: (not has(known.excluded, it), it != supposed)
    )
    ways = [Way((case,), "excluded" if has(known.excluded, case) else "stands") for case in cases[: MOST_CASES + 1]]
    pictures = way_row(known, ways if len(cases) <= MOST_CASES else [])
    return [
        picture if picture.is_out else picture._replace(fate="tried now" if case == supposed else "still open")
        for picture, case in zip(pictures, cases, strict=False)
    ]


def _cases_and_rivals(known: Knowledge, step: Step) -> list[WayPicture]:
    """The other ways of the focus need no case, as they fail at once."""
    listing, cases = replace(step, by="ways", concludes=(CONTRADICTION,), cases=()), supposed_in(step)
    ways = [Way((known.index.placement(fact),), "stands") for fact in cases]
    laid = {way.placements for way in ways}
    ways += (way for way in ways_of(known, listing) if way.placements not in laid)
    ways += (Way((number,), "excluded") for number in known.barred(known.index.cell(step.focus[0])))
    row = way_row(known, ways, needed_clues(known, listing).ways)
    return [it._replace(fate=f"case {at}") if at <= len(cases) else it for at, it in enumerate(row, 1)]


def _rivals(known: Knowledge, step: Step) -> list[WayPicture]:
    """The piece that a hint lays, and the others for that spot, each with what goes wrong."""
    index, marks = known.index, dict(step.marks)
    if not marks.keys() & {WAYS_OF, HOMES_OF}:
        return []
    laid = index.placement(step.concludes[0])
    spot = index.over[index.cell(marks[WAYS_OF][0])] if WAYS_OF in marks else index.homes[index.piece[laid]]
    if size(known.usable & spot) > MOST_CASES:
        return []
    troubles = {it: trouble_after(known, it) for it in members(known.usable & spot) if it != laid}
    lasting = Trouble("fails later" if step.by == "oracle" else "still open")
    fates = {laid: Trouble("fits")} | {it: trouble or lasting for it, trouble in troubles.items()}
    pictures = way_row(known, [Way((place,), "stands", fate.cells) for place, fate in fates.items()])
    return [picture._replace(fate=fate.words) for picture, fate in zip(pictures, fates.values(), strict=True)]


def _samples(known: Knowledge, step: Step) -> list[WayPicture]:
    """Pieces lying on a colouring: one for each sum, with the odd ones out first, and then other ways round."""
    index, area = known.index, known.index.cells(step.focus)
    weights = dict(step.weights) or {name: 1 for mark in step.marks if mark.name == SHADED for name in mark.cells}
    is_plain, kinds = set(weights.values()) <= {0, 1}, dict[tuple[int, tuple[Cell, ...]], int]()
    for number in members(known.usable & index.overlapping(area) & ~index.overlapping(index.everywhere & ~area)):
        fact = index.placing(number)
        form = index.pool.handling.normal(map(cell_at, fact.cells))
        kinds.setdefault((sum(weights.get(name, 0) for name in fact.cells), form), number)
    sums = [total for total, _ in kinds]
    ranked = sorted(enumerate(kinds), key=lambda entry: (sums[: entry[0]].count(entry[1][0]), sums.count(entry[1][0])))
    pictures = []
    for _, (total, form) in ranked[: max(2, min(MOST_SAMPLES, len(set(sums))))]:
        (picture,) = way_row(known, [Way((kinds[total, form],), "stands")])
        looks = {
            cell: look._replace(shaded=is_plain and bool(weights.get(index.puzzle.names[index.puzzle.number[cell]])))
            for cell, look in picture.scene.looks.items()
        }
        fate = f"covers {counted(total, 'shaded cell') if is_plain else total}"
        pictures.append(picture._replace(scene=replace(picture.scene, looks=looks), fate=fate))
    return pictures
