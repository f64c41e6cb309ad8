"""Captions for a supposition: why it is made here, how it closes, and the whole of it in one frame."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from tutor.proof.model import HOMES_OF, WAYS_OF, Mark, Step
from tutor.puzzle.table import Numbers
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.search.ranking import SEEN_WAYS
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import MERGE, PLACE, FactRow
from tutor.reasoning.telling.captions import Caption, Teller, caption_of
from tutor.reasoning.telling.position_copy import PositionCopy
from tutor.support.bits import has, lowest, members, size
from tutor.support.english import listed, spelt


class Cases(NamedTuple):
    """What some cases are the cases of: a cell, or else a piece."""

    cell: int | None
    piece: int | None = None
    is_further: bool = False  # they have been listed already

    def has(self, placement: int, board: Board) -> bool:
        return (
            self.piece == board.array("piece")[placement]
            if self.cell is None
            else has(board.cells_of(placement), self.cell)
        )


def cases_for(placements: list[int], position: PositionCopy, board: Board, earlier: Cases | None = None) -> Cases:
    """For the first of these, which are tried in turn: the subject that most share, and that has fewest ways."""
    first, *later = placements
    if earlier and earlier.has(first, board):
        return earlier._replace(is_further=True)
    piece = int(board.array("piece")[first])
    subjects = [(Cases(cell), len(position.ways(cell))) for cell in members(board.cells_of(first))]
    subjects += [(Cases(None, piece), len(position.homes(piece)))] * bool(board.stock_of(piece).least)

    def merit(entry: tuple[Cases, int]) -> tuple[bool, int, int]:
        cases, ways = entry
        shared = next((at for at, other in enumerate(later) if not cases.has(other, board)), len(later))
        return ways > SEEN_WAYS, ways - 3 * shared, -size(position.string(cases.cell or 0))

    return min(subjects, key=merit)[0]


class TrialCaptions:
    def __init__(self, row: Numbers, position: PositionCopy, board: Board, cases: Cases | None = None) -> None:
        self.fact, self.position, self.board, self.say = FactRow.viewing(row), position, board, board.names
        self.cases = (cases or cases_for([self.fact.first], position, board)) if self.fact.kind == PLACE else None
        if not self.cases:
            self.cell, self.other = sorted((self.fact.first, self.fact.second), key=self._tightness)
            if len(position.exits(self.other)) == 2 != len(position.exits(self.cell)):
                self.cell, self.other = self.other, self.cell

    def opening(self) -> Caption:
        pen = Pen(self.say)
        return self._caption(pen, "" if self.cases else self._clue(pen), self._start(pen))

    def closing(self) -> str:
        """It points to the opening's letters."""
        if self.cases:
            return f"Dead end, so that {self._placed} is out."
        both = listed(self._ends(Pen(self.say)))
        return f"Dead end, so a wall parts {both}." if self.fact.kind == MERGE else f"Dead end, so {both} join."

    def in_one_frame(self, step: Step, block: list[Teller]) -> Step:
        """One step goes into its caption, and each of several gets a panel. A repeat points back instead."""
        if step.same_as is not None and (len(block) != 1 or step.steps[0].supposes):
            pen = Pen(self.say)
            return self._caption(pen, self._start(pen), f"That fails as in step {step.same_as}.", self._ending).on(step)
        if len(block) > 1:
            pen = Pen(self.say)
            whole, panels = self._caption(pen, self._start(pen), "That fails.", self._ending), []
            for inner, teller in zip(step.steps, block, strict=True):
                caption, pen = caption_of(teller, self.say, pen)
                panels.append(caption.on(inner))
            return whole.on(replace(step, steps=tuple(panels)))
        for brief, is_listed in product(range(3), (True, False)):
            pen = Pen(self.say)
            start = self._start(pen, is_listed)
            if (whole := self._caption(pen, start, *block[0].sentences(pen, brief), self._ending)).fits:
                break
        return whole.on(step)

    def _caption(self, pen: Pen, *sentences: str) -> Caption:
        marks, say = pen.marks, self.say
        if self.cases and self.cases.cell is None:
            marks += (Mark(HOMES_OF, say.of(self.board.cells_of(self.fact.first))),)
        elif self.cases and self.cases.cell is not None:
            marks += (Mark(WAYS_OF, (say.cell(self.cases.cell),)),)
        return Caption(" ".join(filter(None, sentences)), marks)

    def _start(self, pen: Pen, is_listed: bool = True) -> str:
        if not (cases := self.cases):
            one, other = self._ends(pen)
            return (
                f"Suppose {one} joins {other}."
                if self.fact.kind == MERGE
                else f"Suppose a wall between {one} and {other}."
            )
        if cases.is_further or not is_listed:
            return f"{'Next, this' if cases.is_further else 'Try this'} {self._placed}."
        if cases.cell is None:
            homes = len(self.position.homes(cases.piece or 0))
            return f"The {self._placed} has {spelt(homes)} home{'s' * (homes > 1)} left. Try this one."
        spot, ways = pen.name(self.position.string(cases.cell)), len(self.position.ways(cases.cell))
        return f"{spot} has {spelt(ways)} way{'s' * (ways > 1)} left. Try this {self._placed}."

    @property
    def _ending(self) -> str:
        return "So it is out." if self.cases else "So, a wall." if self.fact.kind == MERGE else "So they join."

    @property
    def _placed(self) -> str:
        return self.board.piece_on(self.fact.first) if self.say.puzzle.game.has_named_pieces else self.say.piece

    def _clue(self, pen: Pen) -> str:
        (one, other), position = self._ends(pen), self.position
        exits = len(position.exits(self.cell))
        sides = position.sides(position.string(self.cell) | position.string(self.other))
        if exits != 2 and len(sides) > 1:
            return f"{one} and {other} guard the only way to {pen.shade(min(sides, key=size))}."
        if exits != 2 and len(position.ways(self.cell)) <= SEEN_WAYS:
            return f"Little fits at {one}."
        return f"{one} has {'just ' * (exits <= 3)}{spelt(exits)} {'exits' if exits > 1 else 'exit'}."

    def _ends(self, pen: Pen) -> tuple[str, str]:
        return pen.name(self.position.string(self.cell)), pen.name(self.position.string(self.other))

    def _tightness(self, cell: int) -> tuple[int, int, int]:
        string = self.position.string(cell)
        return len(self.position.ways(cell)), -size(string), lowest(string)
