"""What every form of transcript says, in the order in which it says it."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.english import counted, listed, printable
from tutor.geometry.puzzle import Puzzle
from tutor.proof.model import CONTRADICTION, Proof, Step, walk
from tutor.proof.names import stated
from tutor.render.folding import at_detail, is_obvious
from tutor.render.frames import Frame, frames
from tutor.reporting import Report

MOST_IDEAS, MOST_FACTS = 4, 2
MOST_WAYS_DRAWN = 48
LEGEND = (
    "Cells with one number form a string, and {labels}. Heavy lines are walls, and dark cells are "
    "holes. Rings and dots mark where to look. What a step adds is in red: a wall is extra heavy, and a join is a "
    "short link. Crosses mark cells that are cut off, or a placement that is ruled out."
)


class Story(NamedTuple):
    proof: Proof
    detail: str = "full"
    pulse: Report = lambda _: None

    @property
    def title(self) -> str:
        return self.proof.puzzle.heading

    def legend(self, template: str) -> str:
        return template.format(labels=(game := self.proof.puzzle.game).phrase(game.legend))

    @property
    def ideas(self) -> list[tuple[int, str]]:
        return key_ideas(self.proof)

    def frames(self) -> Iterator[Frame]:
        for frame in at_detail(frames(self.proof), self.detail):
            self.pulse(f"Drawing step {frame.step.id:,}" if frame.step else "Drawing")
            yield frame


def key_ideas(proof: Proof) -> list[tuple[int, str]]:
    """The outermost steps that carry most: by the length of their refutation, or by how much rests on them."""
    uses = [used for step in proof.walk() for used in step.uses]

    def weight(step: Step) -> tuple[bool, int]:
        return not is_obvious(step), 2 * len(list(walk(step.steps))) + uses.count(step.id)

    chosen = sorted(proof.steps, key=weight, reverse=True)[:MOST_IDEAS]
    chosen = [step for step in chosen if not is_obvious(step)] or chosen[:1]
    return sorted((step.id, printable(_idea(step, proof.puzzle))) for step in chosen)


def asides(frame: Frame) -> list[str]:
    """What a reader needs beside the step's own words, where steps cannot be links."""
    rests = f"Rests on {'step' if len(frame.uses) == 1 else 'steps'} {listed(map(str, frame.uses))}."
    return [
        *frame.notes,
        *[rests] * bool(frame.uses),
        *[f"Supposing: {'; '.join(frame.supposed)}."] * bool(frame.supposing),
    ]


def _idea(step: Step, puzzle: Puzzle) -> str:
    facts = [stated(fact, puzzle) for fact in step.concludes[:MOST_FACTS]]
    said = (
        f"the board has no {puzzle.game.nouns.tiling}" if step.concludes == (CONTRADICTION,) else ", and ".join(facts)
    )
    if step.suppose:
        return f"{said}, as the opposite fails in {counted(len(list(walk(step.steps))), 'step')}."
    how = {"choice": "a free choice", "oracle": "from the oracle"}.get(step.by, step.technique)
    return f"{said} ({how})."
