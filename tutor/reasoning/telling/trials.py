"""Captions for a supposition: why it is made here, how it closes, and the whole of it in one frame."""

from collections.abc import Iterator
from itertools import product

from tutor.bits import lowest, members, size
from tutor.english import listed, sentence, spelt
from tutor.geometry.facts import Fact
from tutor.geometry.table import Numbers
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.search.ranking import SEEN_WAYS
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import MERGE, PLACE, FactRow
from tutor.reasoning.telling.captions import MOST_WORDS, Caption, Deduction
from tutor.reasoning.telling.position_copy import PositionCopy

RECALLING_WORDS = 4  # 'As in step 12.'
SAME_WAY = "It fails in the same way."


class TrialCaptions:
    def __init__(
        self, row: Numbers, position: PositionCopy, board: Board, cases: int = 0, earlier: Fact | None = None
    ) -> None:
        """`cases` are the cells that it shares with the cases beside it, and `earlier` is the case just before."""
        self.fact, self.position, self.board, self.say = FactRow.viewing(row), position, board, board.names
        self.is_case = self.fact.kind == PLACE
        if self.is_case:
            self.piece = board.piece_on(self.fact.first)
            self.further = bool(earlier and set(earlier.cells) & set(board.fact(row).cells))
            self.same_piece = bool(earlier and earlier.pieces == (self.piece,))
            self.cell = min(members(cases or board.cells_of(self.fact.first)), key=self._tightness)
        else:
            self.cell, self.other = sorted((self.fact.first, self.fact.second), key=self._tightness)
            if len(position.exits(self.other)) == 2 != len(position.exits(self.cell)):
                self.cell, self.other = self.other, self.cell

    def opening(self) -> Caption:
        pen = Pen(self.say)
        text = self._case(pen, True) + "." if self.is_case else f"{self._clue(pen)} Suppose {self._edge(pen)}."
        return Caption(text, pen.marks)

    def closing(self) -> str:
        """It points to the opening's letters."""
        if self.is_case:
            return f"Dead end, so that {self._placed} is out."
        both = listed(self._ends(Pen(self.say)))
        return f"Dead end, so a wall parts {both}." if self.fact.kind == MERGE else f"Dead end, so {both} join."

    def in_one_frame(self, block: list[Deduction] | None, recalled: bool) -> Caption:
        """`block` is None if there are suppositions in it."""
        for caption in self._retellings(block, recalled):
            if len(caption.text.split()) <= MOST_WORDS - RECALLING_WORDS * recalled:
                return caption
        if caption.fits:
            return caption
        pen, upshot = Pen(self.say), SAME_WAY if recalled else "That leads to a dead end."
        return Caption(" ".join(filter(None, [self._start(pen, False), upshot, self._ending])), pen.marks)

    def _retellings(self, block: list[Deduction] | None, recalled: bool) -> Iterator[Caption]:
        """From the fullest to the shortest."""
        gists = list(dict.fromkeys(step.reasons[0][0].gist for step in (block or [])[:-1]))
        leads = (
            [sentence(f"{listed(gists)} force the marked moves."), "That forces the marked moves."] if gists else [""]
        )
        for lead, (brief, full) in product(leads, ((0, True), (0, False), (1, False), (2, False))):
            pen = Pen(self.say)
            start = self._start(pen, full and not recalled)
            pen.star_next()
            upshot = block[-1].sentences(pen, brief) if block else [SAME_WAY]
            yield Caption(" ".join(filter(None, [start, lead, *upshot, self._ending])), pen.marks)

    def _start(self, pen: Pen, with_reason: bool) -> str:
        return f"{self._case(pen, False, with_reason)}." if self.is_case else f"Suppose {self._edge(pen)}."

    @property
    def _ending(self) -> str:
        return "" if self.is_case else "So, a wall." if self.fact.kind == MERGE else "So they join."

    @property
    def _placed(self) -> str:
        return self.piece if self.say.puzzle.game.has_named_pieces else self.say.piece

    def _case(self, pen: Pen, with_pictures: bool, with_reason: bool = True) -> str:
        ways, number = len(self.position.ways(self.cell)), int(self.board.array("piece")[self.fact.first])
        if (homes := len(self.position.homes(number))) < ways and self.board.array("kinds")[number, 0]:
            if self.same_piece:
                return f"Next, try this {self.piece}"
            return f"The {self.piece} has {spelt(homes)} homes left. " * with_reason + f"Try this {self.piece}"
        spot = pen.name(self.position.string(self.cell))
        if self.further or not with_reason:
            return f"{'Next at' if self.further else 'At'} {spot}, try this {self._placed}"
        if with_pictures and ways <= SEEN_WAYS:
            return f"There are only {spelt(ways)} ways to cover {spot}. Try this {self._placed} first"
        return f"{'Little fits' if ways <= SEEN_WAYS else 'Something must go'} at {spot}. Try this {self._placed}"

    def _clue(self, pen: Pen) -> str:
        (one, other), position = self._ends(pen), self.position
        exits, sides = (
            len(position.exits(self.cell)),
            position.sides(position.string(self.cell) | position.string(self.other)),
        )
        if exits != 2 and len(sides) > 1:
            return f"{one} and {other} guard the only way to {pen.shade(min(sides, key=size))}."
        if exits != 2 and len(position.ways(self.cell)) <= SEEN_WAYS:
            return f"Little fits at {one}."
        return f"{one} has {'just ' * (exits <= 3)}{spelt(exits)} {'exits' if exits > 1 else 'exit'}."

    def _edge(self, pen: Pen) -> str:
        one, other = self._ends(pen)
        return f"{one} joins {other}" if self.fact.kind == MERGE else f"a wall between {one} and {other}"

    def _ends(self, pen: Pen) -> tuple[str, str]:
        return pen.name(self.position.string(self.cell)), pen.name(self.position.string(self.other))

    def _tightness(self, cell: int) -> tuple[int, int, int]:
        string = self.position.string(cell)
        return len(self.position.ways(cell)), -size(string), lowest(string)
