"""The words of a dead end by weights or by uniqueness."""

import numpy as np

from tutor.oracle.colouring.textbook_colourings import patterns
from tutor.oracle.colouring.wording import Colouring
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.weights import open_area
from tutor.story.captions.pen import Pen
from tutor.story.names import Names
from tutor.support.english import listed


class WeightWords:
    def __init__(self, known: Knowledge, step: Step, say: Names) -> None:
        area, weight_of = open_area(known, say.bits(step.focus)), dict(step.weights)
        weights = np.array([weight_of[say.cell(cell)] for cell in area.cells], np.int64)
        name = next((words for words, textbook in patterns(area) if np.array_equal(textbook, weights)), "")
        self.colouring, self.dark = Colouring(area, weights, name), say.bits(it for it in weight_of if weight_of[it])

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        if self.colouring.is_dark_and_light:
            pen.shade(self.dark)
        return [self.colouring.caption]

    def text(self) -> str:
        return self.colouring.text


class UniquenessWords:
    def __init__(self, step: Step, say: Names) -> None:
        self.say = say
        self.parts = [say.bits(cells) for (cells,) in step.saw[0].records if isinstance(cells, tuple)]

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        return [self._about(pen.shade(*self.parts))]

    def text(self) -> str:
        return self._about(listed(map(self.say.region, self.parts)))

    def _about(self, parts: str) -> str:
        how, tiling = "swapped" if self.parts[1:] else "turned or flipped", self.say.puzzle.game.nouns.tiling
        return (
            f"However they are filled, {parts} could be {how}, giving a second {tiling}. But we were promised just one."
        )
