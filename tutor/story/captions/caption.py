"""A caption, and whatever can give one."""

from dataclasses import replace
from typing import NamedTuple, Protocol

from tutor.proof.model import Mark, Step
from tutor.story.captions.pen import Pen
from tutor.story.names import Names

MOST_WORDS = 30


class Caption(NamedTuple):
    text: str
    marks: tuple[Mark, ...]

    @property
    def fits(self) -> bool:
        return len(self.text.split()) <= MOST_WORDS

    def on(self, step: Step) -> Step:
        return replace(step, caption=self.text, marks=self.marks)


class StepWords(Protocol):
    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        """If `brief`, the names of pieces are left to the pictures. No reason is ever left out."""

    def text(self) -> str:
        """The same at length, with no picture."""


def caption_of(words: StepWords, say: Names, earlier: Pen | None = None) -> tuple[Caption, Pen]:
    for brief in range(3):
        pen = Pen(say, earlier)
        if (caption := Caption(" ".join(words.sentences(pen, brief)), pen.marks)).fits:
            break
    return caption, pen
