"""The words of a pattern where it has matched, and of the steps of its proof there."""

from dataclasses import replace

from tutor.proof.model import Step
from tutor.proof.pattern_proofs import Inference
from tutor.proof.statements import stated
from tutor.puzzle.lattice import cell_at
from tutor.reasoning.patterns.tables import proof
from tutor.story.captions.pattern_words import inference_words
from tutor.story.captions.pen import Pen
from tutor.story.names import Names


class PatternWords:
    def __init__(self, step: Step, say: Names) -> None:
        assert step.drawn
        self.say, self.there = say, dict(zip(step.drawn.cells, step.saw[0].cells, strict=True))
        printed = tuple((cell, say.clue(say.bits([self.there[cell]]))) for cell, _ in step.drawn.clues)
        self.pattern = replace(step.drawn, clues=printed)
        self.upshot = f"So {', and '.join(stated(fact, say.puzzle) for fact in step.concludes)}."

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        pen.outline(self.say.bits(self.there.values()))
        if self.pattern.clues:
            pen.ring(self.say.bits(self.there[cell] for cell, _ in self.pattern.clues))
        return [self.pattern.says]

    def text(self) -> str:
        where = " ".join(sorted(self.there.values(), key=cell_at))
        return f"The cells {where} show the pattern '{self.pattern.title}'. {self.pattern.says} {self.upshot}"

    def with_block_told(self, step: Step) -> Step:
        pairs = zip(step.steps, proof(self.pattern).steps, strict=False)
        block = tuple(replace(inner, text=self._words(inference)) for inner, inference in pairs)
        return replace(step, steps=block, closing=self.upshot if block else "")

    def _words(self, inference: Inference) -> str:
        def names(cells: int) -> list[str]:
            return [self.there[cell] for cell in inference.before.cells_in(cells)]

        return inference_words(inference, lambda cell: names(cell)[0], lambda area: " ".join(names(area)))
