"""Answers the move that was made in an exercise, from what is stored with it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tutor.bits import lowest, members, size
from tutor.coaching.course import Exercise, OtherStep
from tutor.english import counted
from tutor.geometry.facts import Fact
from tutor.proof.game import holds, objection_to
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Step, technique
from tutor.proof.names import stated


class Reply(NamedTuple):
    """'other' is sound, by another technique. A 'guess' is true, but nothing shows it yet."""

    verdict: Literal["right", "other", "guess", "wrong", "unknown"]
    text: str = ""

    @property
    def is_slip(self) -> bool:
        return self.verdict in ("guess", "wrong")


class Answers:
    def __init__(self, exercise: Exercise) -> None:
        self.puzzle, start = exercise.puzzle, exercise.game().state.known
        self._solved = start.after(*exercise.tiling)
        own = [OtherStep("", step.at_length, step.concludes) for step in exercise.steps]
        self._reached = [(step, start.after(*step.concludes)) for step in (*own, *exercise.others)]

    def to(self, facts: tuple[Fact, ...]) -> Reply:
        """The worst of the replies to each."""
        return max(map(self._to, facts), key=lambda reply: ("right", "other", "guess", "wrong").index(reply.verdict))

    def _to(self, fact: Fact) -> Reply:
        if not self._shows(self._solved, fact):
            truth = stated(fact.opposite(self.puzzle.pool.names), self.puzzle)
            reasons = (step.text for step, known in self._reached if objection_to(known, fact))
            return Reply("wrong", f"No: {truth}. {next(reasons, 'No single step shows why, but no tiling agrees.')}")
        step = next((step for step, known in self._reached if self._shows(known, fact)), None)
        if not step:
            return Reply("guess", f"In the end {stated(fact, self.puzzle)}, but no single step shows that yet.")
        if not step.rule:
            return Reply("right")
        how = "a quick try" if step.rule == "suppose" else technique(step.rule)
        return Reply("other", f"That is true, by another technique ({how}). {step.text}")

    @staticmethod
    def _shows(known: Knowledge, fact: Fact) -> bool:
        return not objection_to(known, fact) and holds(known, fact)


def dead_end_at(known: Knowledge, steps: Iterable[Step], name: str) -> Step | None:
    """`name` is a cell or a piece."""
    index = known.index
    for step in steps:
        strings = union(known.string[index.cell(cell)] for cell in step.focus if cell not in index.homes)
        if name in step.focus or (name not in index.homes and index.cells([name]) & strings):
            return step
    return None


def no_dead_end_at(known: Knowledge, name: str, of_area: bool) -> Reply:
    """Says what is still sound about the cell or the piece."""
    index = known.index
    places = known.usable & (index.homes[name] if name in index.homes else index.over[index.cell(name)])
    if places & known.finished:
        return Reply("wrong", f"The {index.piece[lowest(places & known.finished)]} is finished, and does no harm.")
    if of_area and name not in index.homes:
        area = next(known.areas(index.everywhere, index.cells([name])))
        more, fewer = sorted((size(area & index.dark), size(area & ~index.dark)), reverse=True)
        colours = f"{more} of one colour and {fewer} of the other"
        return Reply(
            "wrong", f"The area at {name} has {counted(size(area), 'cell')}, {colours}, so no count rules it out."
        )
    sound = [place for place in members(places) if not known.stranded_by(index.footprint[place])]
    if not sound:
        return Reply("other", f"Nothing is left for {name} either, but this exercise has a plainer dead end.")
    laid = index.placing(sound[0])
    return Reply(
        "wrong", f"There is no dead end at {name}: the {laid.pieces[0]} still fits, on {' '.join(laid.cells)}."
    )
