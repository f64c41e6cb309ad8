"""Why a move cannot be finished."""

from typing import NamedTuple

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step, concluded
from tutor.puzzle.facts import Fact
from tutor.story.captions.dead_ends import what_broke
from tutor.story.names import Names, at


class Refutation(NamedTuple):
    fact: Fact
    start: Knowledge  # with the fact in it
    steps: tuple[Step, ...]  # none, if they would be too many to be worth reading

    @property
    def idea(self) -> str:
        puzzle = self.start.index.puzzle
        if not self.steps:
            return puzzle.game.phrase("A search by computer finds no {tiling}, and there is no short reason why.")
        *lead, last = self.steps
        broke = what_broke(self.start.after(*concluded(lead)), last)
        tried = [step.suppose for step in self.steps if step.suppose and step.is_trial]
        if not tried:
            return f"Follow it for {len(self.steps)} steps, and it has {broke}." if lead else f"It has {broke}."
        say = Names(puzzle)
        part = say.part(self.start.index.cells(cell for fact in tried for cell in fact.cells))
        return f"Whatever is tried {at(part)} fails, and in the end it has {broke}."
