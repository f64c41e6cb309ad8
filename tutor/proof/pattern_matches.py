"""Where a pattern's picture matches a position."""

from collections.abc import Iterator

from tutor.proof.knowledge import Flaw, Knowledge
from tutor.proof.model import Step
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_at
from tutor.puzzle.pattern import Pattern
from tutor.support.bits import has


def check_pattern(known: Knowledge, step: Step) -> None:
    """A step is called a pattern only where the picture matches, and gives its facts."""
    if not step.drawn or step.pattern not in (step.drawn.name, step.drawn.family):
        raise Flaw(f"the proof does not carry the pattern '{step.pattern}'")
    if not step.drawn.holds_for(known.index.puzzle):
        raise Flaw(f"the pattern '{step.pattern}' is not for these pieces, or this genre")
    if not gives(step.drawn, known, step):
        raise Flaw(f"the pattern '{step.pattern}' does not match here, or does not give these facts")


def gives(pattern: Pattern, known: Knowledge, step: Step) -> bool:
    named = [cell_at(name) for fact in step.concludes for name in fact.cells]
    named = named or [cell_at(name) for name in step.focus if name not in known.index.homes]
    wanted = set(map(unordered, step.concludes))
    if not named or not {fact.kind for fact in wanted} <= {fact.kind for fact in pattern.follows}:
        return False
    return any(wanted <= set(map(unordered, laid.follows)) for laid in matches(pattern, known, named[0]))


def unordered(fact: Fact) -> Fact:
    return fact._replace(cells=tuple(sorted(fact.cells)))


def matches(pattern: Pattern, known: Knowledge, cell: Cell) -> Iterator[Pattern]:
    """The pattern as it lies on the board, wherever it matches and concludes something of the cell."""
    puzzle = known.index.puzzle
    named = {cell_at(name) for fact in pattern.follows for name in fact.cells} or pattern.cells
    for image in pattern.images:
        for row, column in map(image.__getitem__, named):
            down, right = cell[0] - row, cell[1] - column
            there = {place: (r + down, c + right) for place, (r, c) in image.items()}
            if (puzzle.lattice.slides_freely or (down + right) % 2 == 0) and _matches(pattern, there, known):
                yield pattern.moved(there.__getitem__)


def _matches(pattern: Pattern, there: dict[Cell, Cell], known: Knowledge) -> bool:
    index, number = known.index, known.index.puzzle.number
    at = {place: number[cell] for place, cell in there.items() if cell in number}
    if not all(cell in at for cell in pattern.cells):
        return False
    printed = tuple((cell, index.puzzle.game.mark(there[cell])) for cell, _ in pattern.clues)
    gone = index.homes_of(piece for piece in pattern.taken if piece in index.homes) & known.usable
    return (
        any(it.clues == printed for it in pattern.with_letters(clue for _, clue in printed if clue))
        and all(has(known.string[at[one]], at[other]) for one, other in pattern.joins)
        and not any(place in at and has(known.links[at[cell]], at[place]) for cell, place in pattern.walls)
        and not any(gone & index.over[at[cell]] for cell in pattern.cells)
    )
