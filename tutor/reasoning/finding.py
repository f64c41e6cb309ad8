"""What one rule found in one step, as its words need it."""

from dataclasses import dataclass, field

from tutor.proof.model import CONTRADICTION, Fact
from tutor.reasoning.voice import Voice


@dataclass
class Finding:
    rule: int
    voice: Voice
    facts: list[Fact] = field(default_factory=list)
    notes: list[int] = field(default_factory=list)  # sets of cells, as the rule noted them
    numbers: list[int] = field(default_factory=list)
    # In a step by counting: the string in focus before this finding, what to call it, and the strings split off.
    string: int = 0
    subject: str = ""
    again: bool = False  # the same rule spoke just before, so it may be brief
    parted: list[int] = field(default_factory=list)
    # In a step by ways.
    way_count: int = 0
    open_count: int = 0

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
