"""When a step from one or two clues holds, and which clues a step by ways has to heed."""

from typing import NamedTuple

from tutor.genres.genre import ClueInPosition, Genre
from tutor.proof.knowledge import Flaw, Knowledge, union
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import DISMISSED_PER_POINT, StepLoad
from tutor.support.bits import has, lowest, single, size


def check_by_clue(known: Knowledge, step: Step) -> StepLoad:
    """Raises Flaw unless denying each fact in turn breaks the clues in focus."""
    puzzle, cells = known.index.puzzle, sorted(set(map(known.index.cell, step.focus)))
    if not (isinstance(puzzle.game, Genre) and 0 < len(cells) <= 2 and all(has(known.index.clued, it) for it in cells)):
        raise Flaw("a step from clues needs a focus of one or two cells with clues")
    for fact in step.concludes:
        if fact.kind not in ("merge", "split", "contradiction"):
            raise Flaw(f"a clue cannot show that {stated(fact, puzzle)}")
        denied = known if fact == CONTRADICTION else known.after(fact.opposite(()))
        if not puzzle.game.contradiction(*(_in_position(denied, cell) for cell in cells)):
            raise Flaw(f"those clues do not show that {stated(fact, puzzle)}")
        known = known.after(fact)
    return StepLoad(len(cells))


def _in_position(known: Knowledge, cell: int) -> ClueInPosition:
    index, string = known.index, known.string[cell]
    clue = index.puzzle.game.mark(index.puzzle.cells[cell])
    return ClueInPosition(clue, single(cell), index.adjacent[cell], string, index.border(string), known.links[cell])


class NeededClues(NamedTuple):
    clues: int  # those that dismiss a way that would otherwise fit, but for any that only dismisses what others must
    ways: list[tuple[int, int]]  # the cells of each way that they dismiss, and the cell of the clue to blame
    foreign: int  # how many of those ways their own string's clues allow

    @property
    def load(self) -> int:
        return size(self.clues) + self.foreign // DISMISSED_PER_POINT


def needed_clues(known: Knowledge, step: Step) -> NeededClues:
    index = known.index
    focus = [index.cell(name) for name in step.focus if name not in index.homes]
    ways = [
        (known.string[cell], cells, clues)
        for cell in focus
        for cells, clues in index.puzzle.dismissed[cell]
        if known.has_room_for(cells)
    ]
    alone = union(clues for *_, clues in ways if size(clues) == 1)
    needed = alone | union(clues for *_, clues in ways if not clues & alone)
    # Where a string's own clue names its piece, nobody thinks of other shapes.
    thinkable = [(string, cells, clues) for string, cells, clues in ways if not index.pieces_named_on(string & clues)]
    blamed = {cells: lowest(clues & needed & string or clues & needed) for string, cells, clues in thinkable}
    return NeededClues(needed, list(blamed.items()), sum(not clues & string for string, _, clues in ways))
