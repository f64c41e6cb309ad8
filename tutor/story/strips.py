"""Any argument as a plain run of pictures, for a place that shows one at a time or has no room for frames."""

import re
from collections.abc import Iterable

from tutor.drawing.positions import regrouped
from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step
from tutor.puzzle.facts import Fact
from tutor.story.frames import Frame, step_frames
from tutor.story.panels import Panel, try_panels

CASE_OPENING = re.compile(r"(.*?(?:Try|Next,) this \w+\.) (.*)")


def strip_of(frames: Iterable[Frame]) -> list[Panel]:
    """Each shows the whole board."""
    strip = []
    for frame in frames:
        named = f"Pattern “{frame.step.technique}”. " if frame.step and frame.step.pattern else ""
        own, tried = Panel(named + frame.text, frame.scene, frame.ways, frame.free_pieces), []
        if frame.step and frame.is_aside and frame.step.same_as is None:
            tried = try_panels(frame.before, frame.step, frame.groups, is_cropped=False)
        strip += _with_its_try(own, tried[0]) if len(tried) == 1 and not tried[0].text else [own, *tried]
    return strip


def _with_its_try(own: Panel, tried: Panel) -> list[Panel]:
    """One caption tells both, and its letters are on the try. Only a list of cases needs the frame's own picture."""
    if own.ways and (parts := CASE_OPENING.fullmatch(own.text)):
        return [own._replace(text=parts[1]), tried._replace(text=parts[2])]
    return [tried._replace(text=own.text)]


def played_out(known: Knowledge, fact: Fact, steps: tuple[Step, ...]) -> list[Panel]:
    """A move, dashed, and the steps to its dead end. Steps with no dead end stand alone, and show its opposite."""
    if steps[-1].concludes != (CONTRADICTION,):
        return strip_of(step_frames(steps, known, regrouped({}, known)))
    supposition, inside = Step(0, "supposing", "suppose", "", (), (), suppose=fact), known.after(fact)
    *lead, last = strip_of(step_frames(steps, inside, regrouped({}, inside), inside=((supposition, known),)))
    move = {"merge": "join", "split": "wall"}.get(fact.kind, "move")
    first, *rest = [*lead, last._replace(text=f"{last.text} That is a dead end, so your {move} cannot be.")]
    return [first._replace(text=f"Your {move} is dashed. {first.text}"), *rest]
