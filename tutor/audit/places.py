"""The checker's position before each step, which all that is shown is held to."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.audit.scenes import Move
from tutor.drawing.scene import Tone
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.puzzle.facts import Fact


class Place(NamedTuple):
    known: Knowledge  # before a step
    supposing: list[Move]

    def moves(self, facts: tuple[Fact, ...]) -> list[Move]:
        """Each in its turn, as it should be drawn here."""
        tone: Tone = "forced" if self.supposing else "concluded"
        return [(self.known.after(*facts[:at]), fact, tone) for at, fact in enumerate(facts)]

    def supposing_too(self, fact: Fact) -> "Place":
        return Place(self.known.after(fact), [*self.supposing, (self.known, fact, "supposed")])


def places_of(steps: tuple[Step, ...], place: Place) -> Iterator[tuple[int, Place]]:
    for step in steps:
        yield step.id, place
        for opened in (step, *step.cases):
            if opened.suppose:
                yield from places_of(opened.steps, place.supposing_too(opened.suppose))
        place = place._replace(known=place.known.after(*step.concludes))
