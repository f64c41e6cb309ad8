"""Cuts an argument down to the least that it needs, which makes it a pattern."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from tutor.formats.pattern_files import MOST_CELLS
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Step, walk
from tutor.proof.pattern_proofs import proof_of
from tutor.proof.surroundings import LocalWay, Surroundings
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.pattern import LONGEST_SIDE, Pattern
from tutor.support.bits import has, members
from tutor.support.english import listed, sentence

Item = TypeVar("Item")
MOST_CASES = 600  # A claim that takes more to settle is nothing to know by sight.
MOST_STEPS, MOST_TAKEN, MOST_CLUES = 4, 3, 3
UPSHOTS = {
    "merge": "the marked cells join",
    "split": "a wall stands where it is marked",
    "is": "the marked cell is in the {}",
    "contradiction": "nothing fits",
}


def distilled(known: Knowledge, step: Step) -> Pattern | None:
    """None if the argument is not local, or not one that a person could learn."""
    index, facts = known.index, step.concludes
    names = [name for it in walk([step]) for fact in (*it.concludes, it.suppose) if fact for name in fact.cells]
    names += [name for it in walk([step]) for name in it.focus if name not in index.homes]
    names += [
        name for it in walk([step]) for mark in it.marks if len(mark.cells) <= LONGEST_SIDE for name in mark.cells
    ]
    cells = union(known.string[cell] for cell in members(index.cells(names)))
    for _ in range(3):
        if (pattern := _seen(known, cells, facts)) and _holds(pattern):
            break
        cells |= index.border(cells) & union(known.links[cell] for cell in members(cells))
    else:
        return None
    ends = (map(cell_at, fact.cells) for fact in facts if fact.kind == "split")
    if any(other not in index.puzzle.lattice.neighbours(one) for one, other in ends):
        return None  # No picture shows a wall between cells that do not touch.
    pattern = _standard(_least(pattern))
    if len(pattern.taken) > MOST_TAKEN or len(pattern.clues) > MOST_CLUES or not _is_compact(pattern):
        return None
    proof = proof_of(pattern)
    return pattern if proof and proof.is_short and len(proof.steps) <= MOST_STEPS else None


def _seen(known: Knowledge, among: int, facts: tuple[Fact, ...]) -> Pattern | None:
    """All that is known of those cells."""
    index, puzzle = known.index, known.index.puzzle
    cells, lattice = puzzle.cells_in(among), puzzle.lattice
    if (
        not cells
        or len(cells) > MOST_CELLS
        or any(max(axis) - min(axis) > LONGEST_SIDE + 2 for axis in zip(*cells, strict=True))
    ):
        return None
    strings = [
        puzzle.cells_in(string & among) for string in dict.fromkeys(known.string[cell] for cell in members(among))
    ]
    walls = tuple(
        (cell, place)
        for cell in cells
        for place in lattice.neighbours(cell)
        if place not in puzzle.number or not has(known.links[puzzle.number[cell]], puzzle.number[place])
        if place not in cells or cell < place
    )
    near = index.overlapping(among) & known.usable
    taken = tuple(name for name, homes in index.homes.items() if homes & known.taken and not homes & near)
    spec = replace(puzzle.pool.spec, all_pieces=False, least=())
    joins = tuple((string[0], cell) for string in strings for cell in string[1:])
    genre = puzzle.game.genre
    clues = tuple((cell, clue) for cell in cells if (clue := puzzle.game.clue_at.get(cell)))
    return _slid(Pattern("mined", "", spec, tuple(cells), joins, walls, () if genre else taken, facts, genre, clues))


def _holds(pattern: Pattern) -> bool:
    fates = [way.fate for way in islice(_until_broken(pattern), MOST_CASES)]
    return len(fates) < MOST_CASES and "unexplained" not in fates


def _until_broken(pattern: Pattern) -> Iterator[LocalWay]:
    for way in Surroundings.of(pattern).cases(pattern.follows):
        yield way
        if way.fate == "unexplained":
            return


def _least(pattern: Pattern) -> Pattern:
    """Whatever is needed once is needed with less, so each part is tried once.

    Pieces go first, as a pattern that names none is open most often.
    """

    def lightened(lesser: Pattern) -> Pattern:
        return lesser if lesser.cells and _holds(lesser) else pattern

    if (pattern := lightened(replace(pattern, taken=()))).taken:
        for piece in pattern.taken:
            pattern = lightened(replace(pattern, taken=_without(pattern.taken, piece)))
    for clue in pattern.clues:
        pattern = lightened(replace(pattern, clues=_without(pattern.clues, clue)))
    named = {*(cell_at(name) for fact in pattern.follows for name in fact.cells), *dict(pattern.clues)}
    for cell in (cell for cell in pattern.cells if cell not in named):
        pattern = lightened(_without_cell(pattern, cell))
    for wall in pattern.walls:
        pattern = lightened(replace(pattern, walls=_without(pattern.walls, wall)))
    for cell in sorted({cell for join in pattern.joins for cell in join}):
        pattern = lightened(replace(pattern, joins=_without_cell(pattern, cell).joins))
    return pattern


def _without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    return tuple(other for other in items if other != item)


def _without_cell(pattern: Pattern, cell: Cell) -> Pattern:
    cells, strings = _without(pattern.cells, cell), [_without(string, cell) for string in pattern.strings]
    walls = (wall[::-1] if wall[0] == cell else wall for wall in pattern.walls)
    joins = tuple((string[0], other) for string in strings for other in string[1:])
    return replace(pattern, cells=cells, joins=joins, walls=tuple(wall for wall in walls if wall[0] in cells))


def _is_compact(pattern: Pattern) -> bool:
    parts = pattern.pool.handling.lattice.parts
    is_small = all(max(axis) - min(axis) < LONGEST_SIDE for axis in zip(*pattern.cells, strict=True))
    # A clue is seen at once, so it may stand apart.
    apart = [part for part in parts(pattern.cells) if not set(part) <= dict(pattern.clues).keys()]
    return is_small and not apart[1:] and all(len(parts(string)) == 1 for string in pattern.strings)


def _slid(pattern: Pattern) -> Pattern:
    return pattern.moved(dict(zip(pattern.places, pattern.pool.handling.slid(pattern.places), strict=True)).__getitem__)


def _standard(pattern: Pattern) -> Pattern:
    """In one orientation, and in one order, so that two that are alike are equal."""
    first = min((pattern.moved(image.__getitem__) for image in pattern.images), key=lambda it: it.essence)
    cells, fact = tuple(sorted(first.cells)), first.follows[0]
    walls = sorted((wall[::-1] if wall[1] in cells and wall[1] < wall[0] else wall) for wall in first.walls)
    follows = sorted(it._replace(cells=tuple(sorted(it.cells, key=cell_at))) for it in first.follows)
    gone = f"with the {listed(first.taken)} gone, " if first.taken else ""
    says = sentence(f"{gone}in this shape {UPSHOTS[fact.kind].format(*fact.pieces)}.")
    joins = tuple((string[0], cell) for string in first.strings for cell in string[1:])
    first = replace(first, clues=tuple(sorted(first.clues)))
    return replace(first, says=says, cells=cells, joins=joins, walls=tuple(walls), follows=tuple(follows))
