"""Sorts a proof's steps into ideas, which need their reason shown, and routine, which a reader sees at a glance."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tutor.drawing.positions import regrouped
from tutor.proof.clues import needed_clues
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Proof, Step
from tutor.proof.tariff import ROUTINE_WAYS
from tutor.proof.ways import ways_of
from tutor.puzzle.pattern import OBVIOUS_PATTERNS
from tutor.reasoning.rules import RULES
from tutor.story.frames import Frame, step_frames
from tutor.support.bits import size

RIVALS_AT_A_GLANCE = 5


class Beat(NamedTuple):
    """A frame, with the part that it plays. A `clue` is one that can be read at the start."""

    frame: Frame
    part: Literal["idea", "move", "clue", "dead end", "case", "closing"]
    shows_ways: bool = False  # It is routine, and still the reader needs to see its ways.

    @property
    def step(self) -> Step:
        assert self.frame.step
        return self.frame.step

    @property
    def steps(self) -> tuple[Step, ...]:
        """Those that it tells. A supposition's own steps have beats of their own."""
        return () if self.part in ("case", "closing") else self.frame.run or (self.step,)

    @property
    def moves(self) -> int:
        """How much of a picture's room for routine it takes."""
        return 0 if self.part == "clue" else len(self.steps) - (self.part == "idea")


def beats(proof: Proof, is_outline: bool = False) -> Iterator[Beat]:
    """An outline follows no supposition."""
    start, shown, is_sweeping = Knowledge.at_start(proof.puzzle), set(OBVIOUS_PATTERNS), True

    def is_whole(step: Step) -> bool:
        return is_outline or step.same_as is not None

    for frame in step_frames(proof.steps, start, regrouped({}, start), is_whole=is_whole):
        assert frame.step
        is_plain = frame.step.pattern in shown or is_routine(frame.step, frame.before)
        is_sweeping = is_sweeping and frame.step.by == "clue" and not frame.is_dead_end
        if frame.kind == "closing":
            yield Beat(frame, "closing")
        elif frame.step.case:
            yield Beat(frame, "case")
        elif frame.is_dead_end and (frame.supposing or is_plain):
            yield Beat(frame, "dead end")
        else:
            part: Literal["clue", "move", "idea"] = "clue" if is_sweeping else "move" if is_plain else "idea"
            yield Beat(frame, part, part == "move" and _needs_ways(frame.step, frame.before))
        shown.update(filter(None, [frame.step.pattern]))


def _needs_ways(step: Step, known: Knowledge) -> bool:
    """A reader cannot guess what two ways share, a rival that cuts off cells or has failed, or many rivals."""
    if step.by != "ways" or step.pattern or step.focus[1:] or step.focus[0] in known.index.homes:
        return False
    ways = ways_of(known, step)
    is_hidden = step.rule != "only-way" or any(way.fate in ("strands", "excluded") for way in ways)
    return is_hidden or len(ways) - 1 + len(needed_clues(known, step).ways) > RIVALS_AT_A_GLANCE


def is_routine(step: Step, known: Knowledge) -> bool:
    """Whatever came before it. A pattern is routine too, once it has been shown."""
    index = known.index
    if step.pattern or step.same_as is not None:
        return not step.pattern
    if step.by == "ways" and len(step.focus) == 1 and step.focus[0] not in index.homes:
        # A twin is seen beside the string, but a piece that is taken has to be looked for.
        ways = known.fitting & ~known.taken if index.puzzle.table.twins_clash else known.fitting
        return size(ways & index.over[index.cell(step.focus[0])]) <= ROUTINE_WAYS
    is_short = all(rule in RULES and RULES[rule].routine for rule in (step.rule, *step.also))
    return step.by == "clue" or (step.by == "counting" and is_short and not step.weights)
