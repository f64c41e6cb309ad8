"""The words of a supposition: why it is made here, how it closes, and the whole of it in one frame."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from tutor.drawing.way_pictures import MOST_CASES
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import HOMES_OF, WAYS_OF, Mark, Step
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.reasoning.search.ranking import SEEN_WAYS
from tutor.story.captions.caption import Caption, StepWords, caption_of
from tutor.story.captions.pen import Pen
from tutor.story.names import Names
from tutor.support.bits import lowest, size
from tutor.support.english import counted, listed, sentence, spelt
from tutor.support.flooding import around


class Cases(NamedTuple):
    """What some placements are tried in turn for: a cell, or else a piece."""

    cell: str
    piece: str = ""
    is_further: bool = False  # they have been listed already

    def has(self, placing: Fact) -> bool:
        return self.cell in placing.cells or self.piece in placing.pieces

    def count(self, known: Knowledge) -> int:
        return size(known.usable & self._rivals(known))

    def are_drawn(self, known: Knowledge) -> bool:
        return size(known.fitting & ~known.taken & self._rivals(known)) <= MOST_CASES

    def _rivals(self, known: Knowledge) -> int:
        return known.index.homes[self.piece] if self.piece else known.index.over[known.index.cell(self.cell)]


def cases_for(placings: list[Fact], known: Knowledge, earlier: Cases | None) -> Cases:
    """For the first of these, which are tried in turn: the subject that most share, and that has fewest ways."""
    first, *later = placings
    if earlier and earlier.has(first):
        return earlier._replace(is_further=True)

    def merit(cases: Cases) -> tuple[bool, int, int]:
        shared, ways = next((at for at, it in enumerate(later) if not cases.has(it)), len(later)), cases.count(known)
        return (
            ways > SEEN_WAYS,
            ways - 3 * shared,
            -size(known.string[known.index.cell(cases.cell)]) if cases.cell else 0,
        )

    homes = [Cases("", piece) for piece in first.pieces if known.index.demand[piece]]
    return min([*map(Cases, first.cells), *homes], key=merit)


class SuppositionWords:
    def __init__(self, known: Knowledge, fact: Fact, cases: Cases | None, say: Names) -> None:
        """A placement has `cases`, and a join or a wall has none."""
        self.known, self.fact, self.cases, self.say = known, fact, cases, say
        if not cases:
            self.cell, self.other = sorted(map(known.index.cell, fact.cells), key=self._tightness)
            if len(known.exits(self.other)) == 2 != len(known.exits(self.cell)):
                self.cell, self.other = self.other, self.cell

    def text(self) -> str:
        why = self._why_these_cases(self.cases) if self.cases else self._why_this_edge()
        return f"{sentence(why)} Suppose {stated(self.fact, self.say.puzzle)}."

    def opening(self) -> Caption:
        pen = Pen(self.say)
        return self._caption(pen, "" if self.cases else self._why_here(pen), self._start(pen))

    def closing(self) -> str:
        """It points to the opening's letters."""
        if self.cases:
            return f"Dead end, so that {self._placed} is out."
        both = listed(self._ends(Pen(self.say)))
        return f"Dead end, so a wall parts {both}." if self.fact.kind == "merge" else f"Dead end, so {both} join."

    def in_one_frame(self, step: Step, block: list[StepWords]) -> Step:
        """One step goes into its caption, and each of several gets a panel. A repeat points back instead."""
        pen = Pen(self.say)
        if step.same_as is not None and len(block) != 1:
            return self._caption(pen, self._start(pen), f"That fails as in step {step.same_as}.", self._ending).on(step)
        if len(block) > 1:
            whole, panels = self._caption(pen, self._start(pen), "That fails.", self._ending), []
            for inner, words in zip(step.steps, block, strict=True):
                caption, pen = caption_of(words, self.say, pen)
                panels.append(caption.on(inner))
            return whole.on(replace(step, steps=tuple(panels)))
        for brief, is_listed in product(range(3), (True, False)):
            pen = Pen(self.say)
            start = self._start(pen, is_listed)
            if (whole := self._caption(pen, start, *block[0].sentences(pen, brief), self._ending)).fits:
                break
        return whole.on(step)

    def _caption(self, pen: Pen, *sentences: str) -> Caption:
        marks = pen.marks
        if self.cases:
            marks += (Mark(HOMES_OF, self.fact.cells) if self.cases.piece else Mark(WAYS_OF, (self.cases.cell,)),)
        return Caption(" ".join(filter(None, sentences)), marks)

    def _start(self, pen: Pen, is_listed: bool = True) -> str:
        if not (cases := self.cases):
            one, other = self._ends(pen)
            is_join = self.fact.kind == "merge"
            return f"Suppose {one} joins {other}." if is_join else f"Suppose a wall between {one} and {other}."
        if cases.is_further or not is_listed or not cases.are_drawn(self.known):
            return f"{'Next, this' if cases.is_further else 'Try this'} {self._placed}."
        count = cases.count(self.known)
        if cases.piece:
            return f"The {self._placed} has {spelt(count)} {'homes' if count > 1 else 'home'} left. Try this one."
        spot = pen.name(self.known.string[self.say.number[cases.cell]])
        return f"{spot} has {spelt(count)} {'ways' if count > 1 else 'way'} left. Try this {self._placed}."

    @property
    def _ending(self) -> str:
        return "So it is out." if self.cases else "So, a wall." if self.fact.kind == "merge" else "So they join."

    @property
    def _placed(self) -> str:
        return self.fact.pieces[0] if self.say.puzzle.game.has_named_pieces else self.say.piece

    def _why_here(self, pen: Pen) -> str:
        (one, other), exits = self._ends(pen), len(self.known.exits(self.cell))
        if exits != 2 and (side := self._guarded()):
            return f"{one} and {other} guard the only way to {pen.shade(side)}."
        if exits != 2 and self._ways(self.cell) <= SEEN_WAYS:
            return f"Little fits at {one}."
        return f"{one} has {'just ' if exits <= 3 else ''}{spelt(exits)} {'exits' if exits > 1 else 'exit'}."

    def _why_this_edge(self) -> str:
        say, string, exits = self.say, self.say.string(self.known.string[self.cell]), self.known.exits(self.cell)
        if len(exits) == 2:
            return f"{string} has just two exits, {say.strings(exits, 'and')}."
        if side := self._guarded():
            return f"{listed(self.fact.cells)} are the only way to {say.region(side)}."
        if (ways := self._ways(self.cell)) <= SEEN_WAYS:
            return f"{string} can become a {say.piece} in {counted(ways, 'way')}."
        return f"{string} must grow into {say.strings(exits, 'or')}."

    def _why_these_cases(self, cases: Cases) -> str:
        say, count = self.say, cases.count(self.known)
        if cases.piece:
            return f"the {cases.piece} must be used, and has {counted(count, 'home')} left."
        string = say.string(self.known.string[say.number[cases.cell]])
        if count > SEEN_WAYS:
            return f"{string} has {count} ways to become a {say.piece}, to be tried in turn."
        return f"{string} can become a {say.piece} in {counted(count, 'way')}."

    def _guarded(self) -> int:
        """The smallest side of the two strings, if they have several."""
        known, both = self.known, self.known.string[self.cell] | self.known.string[self.other]
        sides = list(known.areas(~both, around(known.links, both) & ~both))
        return min(sides, key=size) if sides[1:] else 0

    def _ends(self, pen: Pen) -> tuple[str, str]:
        return pen.name(self.known.string[self.cell]), pen.name(self.known.string[self.other])

    def _ways(self, cell: int) -> int:
        return size(self.known.usable & self.known.index.over[cell])

    def _tightness(self, cell: int) -> tuple[int, int, int]:
        return self._ways(cell), -size(self.known.string[cell]), lowest(self.known.string[cell])
