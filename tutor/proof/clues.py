"""When a step from one or two clues holds, and which clues a step by ways has to heed."""

from typing import NamedTuple

from tutor.proof.knowledge import Flaw, Knowledge, union
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import DISMISSED_PER_POINT, Cost
from tutor.support.bits import has, members, size


def clue_cost(known: Knowledge, step: Step) -> Cost:
    """Raises Flaw unless denying each fact in turn breaks the clues in focus."""
    index, puzzle = known.index, known.index.puzzle
    clues = {cell: puzzle.game.mark(puzzle.cells[cell]) for cell in map(index.cell, step.focus)}
    if not (puzzle.game.genre and 0 < len(clues) <= 2 and all(clues.values())):
        raise Flaw("a step from clues needs a focus of one or two cells with clues")
    for fact in step.concludes:
        if fact.kind not in ("merge", "split", "contradiction"):
            raise Flaw(f"a clue cannot show that {stated(fact, puzzle)}")
        denied = known if fact == CONTRADICTION else known.after(fact.opposite(()))
        if not (_letters_clash if puzzle.table.twins_clash else _numbers_clash)(denied, clues):
            raise Flaw(f"those clues do not show that {stated(fact, puzzle)}")
        known = known.after(fact)
    return Cost(len(clues))


def _numbers_clash(known: Knowledge, clues: dict[int, str]) -> bool:
    adjacent, (one, *others), numbers = known.index.adjacent, clues, list(map(int, clues.values()))
    if others:
        # Joined, they would have just so many more neighbours in their piece, and they share none.
        more = sum(3 - number for number in numbers)
        return has(adjacent[one] & known.string[one], others[0]) and not 0 < more <= 3
    return not size(adjacent[one] & known.string[one]) <= 4 - numbers[0] <= size(adjacent[one] & known.links[one])


def _letters_clash(known: Knowledge, clues: dict[int, str]) -> bool:
    one, other = min(clues), max(clues)
    if clues[one] != clues[other]:
        return has(known.string[one], other)
    return bool(known.index.border(known.string[one]) & known.string[other] & ~known.links[one])


class Heeded(NamedTuple):
    clues: int  # those that dismiss a way that would otherwise fit, but for any that only dismisses what others must
    ways: list[tuple[int, int]]  # those that their string's own clues allow: the cells of each, and the clues it breaks

    @property
    def load(self) -> int:
        return size(self.clues) + len(self.ways) // DISMISSED_PER_POINT


def heeded(known: Knowledge, step: Step) -> Heeded:
    index = known.index

    def fits(cells: int) -> bool:
        return not any(known.string[cell] & ~cells or known.apart[cell] & cells for cell in members(cells))

    focus = [index.cell(name) for name in step.focus if name not in index.homes]
    ways = [(cell, cells, clues) for cell in focus for cells, clues in index.puzzle.dismissed[cell] if fits(cells)]
    alone = union(clues for *_, clues in ways if size(clues) == 1)
    needed = alone | union(clues for *_, clues in ways if not clues & alone)
    return Heeded(needed, [(cells, clues & needed) for cell, cells, clues in ways if not clues & known.string[cell]])
