"""When a step from a few clues holds, and which clues a step by ways has to heed."""

from typing import NamedTuple

from tutor.genres.genre import ClueInPosition, Genre
from tutor.proof.knowledge import Flaw, Knowledge, union
from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.statements import stated
from tutor.proof.tariff import DISMISSED_PER_POINT, StepLoad
from tutor.puzzle.facts import Fact
from tutor.support.bits import lowest, single, size


def check_by_clue(known: Knowledge, step: Step) -> StepLoad:
    """Raises Flaw unless denying each fact in turn breaks the clues in focus."""
    puzzle, cells = known.index.puzzle, sorted(set(map(known.index.cell, step.focus)))
    if not (isinstance(puzzle.game, Genre) and 0 < len(cells) <= puzzle.game.most_clues_read):
        raise Flaw("a step from clues needs a genre, and a few of its clues in focus")
    if not all(it.clue or it.lacks for it in _in_position(known, cells)):
        raise Flaw("each cell in its focus needs a clue, or a shape that it is known to be or not to be")
    for fact in step.concludes:
        if fact.kind in ("claim", "place", "exclude"):
            raise Flaw(f"a clue cannot show that {stated(fact, puzzle)}")
        own = [known.index.cell(fact.cells[0])] if fact.kind == "is" else []
        for denied in _denials(known, fact):
            read = _in_position(denied, [*own, *cells])
            if not any(puzzle.game.contradiction(*read[at:], *read[:at]) for at, it in enumerate(read) if it.clue):
                raise Flaw(f"those clues do not show that {stated(fact, puzzle)}")
        known = known.after(fact)
    return StepLoad(len(cells))


def _denials(known: Knowledge, fact: Fact) -> list[Knowledge]:
    if fact.kind == "is":
        return [known.after(fact._replace(pieces=(it,))) for it in fact.opposite(known.index.pool.names).pieces]
    return [known if fact == CONTRADICTION else known.after(fact.opposite(()))]


def _in_position(known: Knowledge, cells: list[int]) -> list[ClueInPosition]:
    """A string that has two letters is there with each."""
    index, found = known.index, list[ClueInPosition]()
    for cell in cells:
        string, printed = known.string[cell], index.puzzle.game.mark(index.puzzle.cells[cell])
        shape, lacks = tuple(index.puzzle.cells_in(string)), frozenset(known.lacked_by(string))
        around = index.adjacent[cell], string, index.border(string), known.links[cell], known.apart[cell], shape, lacks
        found += (ClueInPosition(clue, single(cell), *around) for clue in sorted(known.letters_on(string)) or [printed])
    return found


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
