"""Why one rule concluded what it did, as data. Everything that is said of it is made from this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION
from tutor.puzzle.facts import Fact
from tutor.story.captions.pen import Pen
from tutor.story.names import Names
from tutor.support.bits import members, single
from tutor.support.english import listed

Seen = TypeVar("Seen")


@dataclass
class Reason(Generic[Seen]):
    say: Names
    pen: Pen  # shared by the reasons of one caption
    known: Knowledge  # before the step
    records: list[Seen] = field(default_factory=list)  # all that the rule noted
    facts: list[Fact] = field(default_factory=list)
    # The string in focus before this rule, and the strings that it split off.
    string: int = 0
    parted: list[int] = field(default_factory=list)
    earlier: int = 0  # how many reasons of the step come before it
    again: bool = False  # the last of those is by the same rule, so this one may be brief
    # In a step by ways.
    way_count: int = 0
    open_count: int = 0

    @property
    def seen(self) -> Seen:
        return self.records[0]

    @property
    def subject(self) -> str:
        return "that string" if self.earlier and self.string.bit_count() > 1 else self.say.string(self.string)

    @property
    def it(self) -> str:
        """The string's mark."""
        return self.pen.name(self.string)

    def letters(self, cells: int) -> str:
        """Their clues, or the shapes that they are known to be, or not to be."""
        known, found = self.known, []
        for cell in members(cells):
            string = known.string[cell]
            lacked = (f"non-{piece}" for piece in known.lacked_by(string) & known.letters_on(cells))
            found.append(self.say.clue(single(cell)) or min(known.letters_on(string) or lacked, default=""))
        return listed(found)

    def cannot_fill(self, area: int) -> str:
        """Shades the area, and says what is wrong with it."""
        why = (
            f"too little for a {self.say.piece}"
            if area.bit_count() < self.say.unit
            else f"no multiple of {self.say.unit}"
        )
        return f"{self.pen.shade(area)}, {why}"

    def overfilled_by(self, string: int, sides: list[int]) -> str:
        """What a string must take from its sides. The largest need not be counted, if the others prove too much."""
        unit, odd = (
            self.say.unit,
            sorted((side for side in sides if side.bit_count() % self.say.unit), key=int.bit_count),
        )
        if string.bit_count() + sum(side.bit_count() % unit for side in odd[:-1]) > unit:
            odd.pop()
        spare = "+".join(str(side.bit_count() % unit) for side in odd)
        if odd[-1].bit_count() < unit:
            return f"{self.pen.shade(*odd)} too"
        return f"{spare} of {self.pen.shade(*odd)}, to leave multiples of {unit}"

    def partner_marks(self) -> str:
        """The marks of the second cells of its merges or splits."""
        cells = self.say.bits(fact.cells[1] for fact in self.facts)
        return self.pen.name(cells & ~self.string or cells)

    @property
    def then(self) -> str:
        """Leads into a sentence that would begin with cells."""
        return ("Next, ", "Now ", "Then ")[self.earlier % 3] if self.earlier else ""

    @property
    def is_contradiction(self) -> bool:
        return self.facts == [CONTRADICTION]

    @property
    def every_way(self) -> str:
        return {1: "That", 2: "Each of the two"}.get(self.open_count, "Each of those")

    @property
    def no_way(self) -> str:
        return {1: "No way that is left", 2: "Neither"}.get(self.open_count, "None of those")

    @property
    def whichever(self) -> str:
        return {1: "So", 2: "Either way"}.get(self.open_count, "Whichever it is,")

    def partners(self) -> dict[str, list[str]]:
        """The second cells of its merges or splits, for each first cell."""
        grouped: dict[str, list[str]] = {}
        for fact in self.facts:
            grouped.setdefault(fact.cells[0], []).append(fact.cells[1])
        return grouped


class Wording(NamedTuple):
    """How one rule is told."""

    words: Callable[[Reason[Any]], str]  # at length, with every cell named
    caption: Callable[[Reason[Any]], str] | None = None  # None if the list of ways says it all
    together: Callable[[list[Reason[Any]]], str] | None = None  # the caption of several steps whose count goes on
