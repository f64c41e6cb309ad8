"""Puts a step's reasons together as one caption."""

from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from tutor.proof.model import Mark, Step
from tutor.proof.names import Names
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.telling.way_captions import way_caption
from tutor.reasoning.telling.ways import WayWords
from tutor.support.english import sentence

MOST_WORDS = 30
Reasons = list[tuple[Rule, Reason[Any]]]


class Caption(NamedTuple):
    text: str
    marks: tuple[Mark, ...]

    @property
    def fits(self) -> bool:
        return len(self.text.split()) <= MOST_WORDS

    def on(self, step: Step) -> Step:
        return replace(step, caption=self.text, marks=self.marks)


class Teller(Protocol):
    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        """If `brief`, the names of pieces are left to the pictures. No reason is ever left out."""


class Deduction(NamedTuple):
    """All that a caption is made from."""

    reasons: Reasons
    ways: WayWords | None = None
    finished: str = ""  # the piece that counting has completed

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        found = [way_caption(self.ways, pen, brief)] if self.ways else []
        found += [rule.caption(replace(reason, pen=pen)) for rule, reason in self.reasons]
        found += [f"That is {self.finished}."] * bool(self.finished and not brief)
        return [sentence(text) for text in found if text]


def caption_of(teller: Teller, say: Names, earlier: Pen | None = None) -> tuple[Caption, Pen]:
    for brief in range(3):
        pen = Pen(say, earlier)
        if (caption := Caption(" ".join(teller.sentences(pen, brief)), pen.marks)).fits:
            break
    return caption, pen


def together(deductions: list[Deduction], say: Names) -> Caption:
    """For a count that goes on over several steps."""
    pen, rule = Pen(say), deductions[0].reasons[0][0]
    assert rule.together
    return Caption(rule.together([replace(it.reasons[0][1], pen=pen) for it in deductions]), pen.marks)
