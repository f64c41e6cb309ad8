"""A pattern where it has matched, as a step. The pattern's own proof is written out in it, for the checker."""

from dataclasses import dataclass, replace

from tutor.proof.model import CONTRADICTION, Step
from tutor.proof.names import Names, stated
from tutor.proof.pattern_proofs import Inference
from tutor.proof.pattern_words import inference_words
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import Cell, cell_name
from tutor.puzzle.pattern import Pattern, moved_fact
from tutor.reasoning.patterns.tables import proof
from tutor.reasoning.rules.pen import Pen
from tutor.reasoning.search.reasoner import Reasoner
from tutor.reasoning.state.pattern_rows import MARGIN, Orientation, Spot
from tutor.support.bits import bit_set


@dataclass(frozen=True)
class Sighting:
    pattern: Pattern
    there: dict[Cell, Cell]  # where each of its cells lies on the board
    say: Names

    @classmethod
    def last_of(cls, reasoner: Reasoner, anchor: int) -> "Sighting":
        tables, say = reasoner.view.patterns, reasoner.board.names
        spot = Spot.viewing(tables.array("spots")[reasoner.view.matched])
        pattern, patterns_of = (
            reasoner.patterns[spot.pattern],
            tables.array("orientations")[:, Orientation.slot("pattern")],
        )
        image = pattern.images[spot.orientation - patterns_of.tolist().index(spot.pattern)]
        shift = reasoner.board.array("spots")[anchor, :2] + MARGIN - image[pattern.anchors[0]]
        there = {cell: say.place(tables.array("grid")[tuple(shift + image[cell])]) for cell in pattern.cells}
        return cls(pattern, there, say)

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        pen.outline(bit_set(self.say.number[cell_name(cell)] for cell in self.there.values()))
        if clues := [self.there[cell] for cell, _ in self.pattern.clues]:
            pen.ring(bit_set(self.say.number[cell_name(cell)] for cell in clues))
        return [self.pattern.says]

    def step(self, number: int, facts: tuple[Fact, ...], uses: tuple[int, ...]) -> Step:
        pattern, (supposed, inferences) = self.pattern, proof(self.pattern)
        where, so = " ".join(map(cell_name, sorted(self.there.values()))), stated(facts[0], self.say.puzzle)
        so = ", and ".join(stated(fact, self.say.puzzle) for fact in facts) if facts[1:] else so
        text = f"The cells {where} show the pattern '{pattern.title}'. {pattern.says} So {so}."
        if supposed:
            block = tuple(
                self._inferred(inference, at, (*uses, *range(number, at)))
                for at, inference in enumerate(inferences, number + 1)
            )
            opposite = facts[0].opposite(())
            step = Step(number, "supposing", "", text, uses, facts, (), opposite, block, f"So {so}.")
        else:
            step = replace(self._inferred(inferences[0], number, uses), text=text, concludes=facts)
        return replace(step, rule=pattern.name, pattern=pattern.name, drawn=pattern)

    def _inferred(self, inference: Inference, number: int, uses: tuple[int, ...]) -> Step:
        def names(bits: int) -> list[str]:
            return [cell_name(self.there[cell]) for cell in inference.before.cells_in(bits)]

        text = inference_words(inference, lambda cell: names(cell)[0], lambda area: " ".join(names(area)))
        facts = tuple(moved_fact(fact, self.there.__getitem__) for fact in inference.facts)
        focus = tuple(names(1 << cell)[0] for cell in inference.focus)
        if inference.reads_clues:
            return Step(number, "clue", "letters" if focus[1:] else "number", text, uses, facts, focus)
        if inference.ways is None:
            rule = "odd-area" if facts == (CONTRADICTION,) else "pocket" if inference.is_pocket else "remainders"
            return Step(number, "counting", rule, text, uses, facts, focus)
        return Step(
            number, "ways", "nothing-fits" if facts == (CONTRADICTION,) else "common-cell", text, uses, facts, focus
        )


def length_of(pattern: Pattern) -> int:
    """In steps, as it is written out."""
    supposed, inferences = proof(pattern)
    return 1 + len(inferences) * bool(supposed)
