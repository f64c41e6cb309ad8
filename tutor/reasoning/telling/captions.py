"""Puts a step's reasons together as one caption."""

from dataclasses import replace
from typing import Any, NamedTuple

from tutor.english import sentence
from tutor.proof.model import Mark, Step
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.telling.way_captions import way_caption
from tutor.reasoning.telling.ways import WayWords

MOST_WORDS = 30

Reasons = list[tuple[Rule, Reason[Any]]]


class Caption(NamedTuple):
    text: str
    marks: tuple[Mark, ...]

    @property
    def fits(self) -> bool:
        return len(self.text.split()) <= MOST_WORDS


class Deduction(NamedTuple):
    """All that a caption is made from."""

    reasons: Reasons
    ways: WayWords | None = None
    finished: str = ""  # the piece that counting has completed

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        """At 1, `brief` leaves the names of pieces to the pictures, and at 2 also all but the first conclusion."""
        listing = sentence(way_caption(self.ways, pen, brief > 0)) if self.ways else ""
        reasons = self.reasons[:1] if brief == 2 else self.reasons
        found = [rule.caption(replace(reason, pen=pen, listing=listing)) for rule, reason in reasons]
        if not reasons[0][0].by_sight:
            found.insert(0, listing)
        elif brief == 2:
            found = [listing]
        if len(reasons) < len(self.reasons):
            found.append("Likewise the rest.")
        if self.finished and not brief:
            found.append(f"That is {self.finished}.")
        return [sentence(text) for text in found if text]

    def caption(self) -> Caption:
        for brief in range(3):
            pen = Pen(self.reasons[0][1].say)
            if (caption := Caption(" ".join(self.sentences(pen, brief)), pen.marks)).fits:
                break
        return caption


def in_fewer_frames(steps: tuple[Step, ...], one_frame: dict[int, tuple[Caption, Caption]]) -> tuple[Step, ...]:
    """Gives steps that are marked as quick or as repeats their captions. `one_frame` has both for each supposition."""
    retold = []
    for step in steps:
        if step.suppose and not step.in_one_frame:
            step = replace(step, steps=in_fewer_frames(step.steps, one_frame))
        elif step.suppose:
            text, marks = one_frame[step.id][step.same_as is not None]
            step = replace(step, caption=text, marks=marks)
        if step.same_as is not None and Caption(recalled := f"As in step {step.same_as}. {step.caption}", ()).fits:
            step = replace(step, caption=recalled)
        retold.append(step)
    return tuple(retold)
