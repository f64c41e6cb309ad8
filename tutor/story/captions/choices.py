"""The words of a step that only states its fact: a free choice, a choice by symmetry, or the oracle's verdict."""

from tutor.proof.model import Step
from tutor.proof.statements import stated
from tutor.story.captions.pen import Pen
from tutor.story.names import Names
from tutor.support.english import listed


class ChoiceWords:
    def __init__(self, step: Step, say: Names) -> None:
        self.step, self.fact, self.say, self.tilings = step, step.concludes[0], say, say.puzzle.game.nouns.tilings

    def sentences(self, pen: Pen, brief: int = 0) -> list[str]:
        fact, say, is_about_piece = self.fact, self.say, self.fact.kind in ("place", "exclude")
        if self.step.is_free_choice:
            return [
                f"There are several {self.tilings} from here, so we may choose. We put {say.the(*fact.pieces)} here."
            ]
        marks = () if is_about_piece else tuple(pen.name(say.bits([cell])) for cell in fact.cells)
        if self.step.by_symmetry:
            lies = f"{say.the(*fact.pieces)} {'lies' if fact.kind == 'place' else 'does not lie'} here"
            return [self._by_symmetry(f"{lies if is_about_piece else stated(fact._replace(cells=marks), say.puzzle)}:")]
        if is_about_piece:
            found = f"{say.the(*fact.pieces)} {'goes' if fact.kind == 'place' else 'does not go'} here"
        else:
            found = f"{listed(marks)} {'join' if fact.kind == 'merge' else 'stay apart'}"
        return [f"This would take too long to tell. A search by computer shows that {found}."]

    def text(self) -> str:
        fact, claim = self.fact, stated(self.fact, self.say.puzzle)
        if self.step.by_symmetry:
            return self._by_symmetry(f"{claim}. That choice loses nothing, as")
        if self.step.by == "oracle":
            return f"Reasoning this out would take too many steps. A search by computer shows that {claim}."
        return (
            f"A search by computer shows that there are {self.tilings} with {self.say.the(*fact.pieces)} on "
            f"{' '.join(fact.cells)}, and {self.tilings} without. We are free to choose, so we put it there."
        )

    def _by_symmetry(self, claim: str) -> str:
        start = "By symmetry we may also take it" if self.step.uses else "By symmetry we may take it"
        return f"{start} that {claim} any {self.say.puzzle.game.nouns.tiling} can be turned or flipped to match."
