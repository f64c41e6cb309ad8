"""A proof as a sequence of positions: the start, each step, each supposition's closing, and the end."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase
from typing import Literal

from tutor.drawing.marking import with_marks, with_moves, with_walls_of, with_weights
from tutor.drawing.positions import Groups, TrayPiece, free_pieces, notes_on, position_scene, regrouped, tray_to_show
from tutor.drawing.scene import Scene, near_view
from tutor.drawing.way_pictures import WayPicture, way_pictures
from tutor.proof.cases import followed_cases
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, Mark, Step, concluded, walk
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.pattern import Pattern
from tutor.story.panels import Panel, lemmas, pointed_cells, try_panels
from tutor.support.bits import members
from tutor.support.english import printable, sentence

STEP_NUMBER = re.compile(r"\bstep (\d+)")  # as a stored caption refers to an earlier one


@dataclass(frozen=True)
class Frame:
    kind: Literal["start", "step", "closing", "refutation", "end"]
    step: Step | None
    text: str
    before: Knowledge
    after: Knowledge
    groups: Groups
    supposing: tuple[Step, ...]  # the suppositions that are open, outermost first
    run: tuple[Step, ...] = ()  # the steps that are folded into it
    full: bool = False  # told by its full text, with no marks
    supposed_in: tuple[Knowledge, ...] = ()  # where each open supposition was made
    introduces: tuple[Pattern, ...] = ()  # the patterns that no earlier frame has used
    # In a whole proof.
    label: str = ""  # its picture's number and a letter
    labels: Mapping[int, str] = field(default_factory=dict, compare=False)  # those of the earlier steps
    move: int = 0  # its number in its picture, if it is routine
    recalls: tuple[int, ...] = ()  # the steps that introduced the patterns which it uses again

    def labelled(
        self,
        label: str,
        labels: Mapping[int, str],
        move: int,
        introduces: tuple[Pattern, ...],
        recalls: tuple[int, ...],
    ) -> "Frame":
        text = STEP_NUMBER.sub(lambda found: labels.get(int(found[1]), found[0]), self.text)
        return replace(self, text=text, label=label, labels=labels, move=move, introduces=introduces, recalls=recalls)

    @property
    def picture(self) -> int:
        """The number of the one that it belongs to, or 0."""
        return int(self.label.rstrip(ascii_lowercase) or 0)

    def label_of(self, step: int) -> str:
        return self.labels.get(step, f"step {step}")

    @property
    def is_aside(self) -> bool:
        """Is it a whole supposition, told in one frame with its own caption?"""
        return self.kind == "refutation" and self.step is not None and self.step.in_one_frame and not self.full

    @property
    def full_text(self) -> str:
        """What the caption says, with every cell named."""
        if self.kind == "step" and self.run:
            return printable(" ".join(step.text for step in self.run))
        if self.step is None or (self.run and not self.is_aside):
            return self.text
        if self.is_aside:
            return printable(self.step.at_length)
        return printable(self.step.closing if self.kind == "closing" else self.step.text)

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self.step is None or self.full:
            return ()
        if self.step.pattern:
            return tuple(mark for step in self.run for mark in step.marks)
        if self.step.cases:
            return self.step.marks if self.lists_cases else ()
        if self.kind == "step" or not self.step.suppose:
            return self.step.marks
        index, named = self.before.index, self.before.index.cells(self.step.suppose.cells)
        return tuple(mark for mark in self.step.marks if len(mark.name) == 1 and index.cells(mark.cells) & named)[:2]

    @property
    def heading(self) -> str:
        if self.step is None:
            return "The puzzle" if self.kind == "start" else "The result"
        step = self.step
        if step.by == "cases":
            what = f"case {step.case}" if step.case else "the cases" if self.lists_cases else "what the cases share"
        elif self.kind == "closing":
            what = f"end of the supposition at {self.label_of(step.id)}"
        elif self.kind == "refutation":
            what = "a quick try" if step.at_once else "a supposition" if step.same_as is None else "as before"
        elif step.same_as is not None and not self.full:
            what = f"{step.technique}, as in {self.label_of(step.same_as)}"
        else:
            what = f"the pattern “{step.technique}”" if step.pattern else step.technique
        if not self.label:
            return sentence(what) if self.kind == "closing" else f"Step {step.id}: {what}"
        return f"{self.label}. {sentence(what)}" + (f" (move {self.move})" if self.move else "")

    @property
    def ids(self) -> list[int]:
        """The steps that it stands for."""
        if self.step and self.step.case:
            return []
        return [step.id for step in walk(self.run)] or ([self.step.id] if self.step and self.kind == "step" else [])

    @property
    def uses(self) -> list[int]:
        """A supposition rests on nothing until it is closed."""
        if not self.step or self.opens:
            return []
        return sorted({used for step in self.run or [self.step] for used in step.uses} - set(self.ids))

    @property
    def supposed(self) -> list[str]:
        puzzle = self.after.index.puzzle
        return [
            f"{self.labels.get(step.id, step.id)}. {stated(step.suppose, puzzle)}"
            for step in self.supposing
            if step.suppose
        ]

    @property
    def opens(self) -> bool:
        return self.kind == "step" and self.step is not None and self.step.supposes

    @property
    def lists_cases(self) -> bool:
        return self.kind == "step" and self.step is not None and bool(self.step.cases)

    @property
    def is_dead_end(self) -> bool:
        return self.facts == (CONTRADICTION,)

    @property
    def facts(self) -> tuple[Fact, ...]:
        if self.step is None or self.lists_cases:
            return ()
        if self.step.suppose and self.opens:
            return (self.step.suppose,)
        return concluded(self.run or [self.step])

    @cached_property
    def scene(self) -> Scene:
        """The position that it leaves. Whatever a supposition of its own led to is in the panels."""
        index, step = self.after.index, self.step
        names = [name for name in step.focus if name not in index.homes] if step else []
        names = [] if step and step.by == "cases" and not self.lists_cases else names
        focus = index.cells(names or [name for fact in self.facts for name in fact.cells])
        pointed = step and (step.weights or step.pattern or (step.caption and not self.full))
        lit = 0 if pointed else union(self.before.string[cell] for cell in members(focus))
        scene = position_scene(self.after, self.groups, lit)
        scene = with_moves(scene, self.before, self.facts, "forced" if self.supposing else "concluded")
        scene = with_walls_of(scene, self.before) if self.kind == "step" and not self.opens and not self.full else scene
        for opened, known in zip(self.supposing, self.supposed_in, strict=True):
            scene = with_moves(scene, known, filter(None, [opened.suppose]), "supposed")
        scene = with_marks(scene, self.marks or (step.marks if step and step.pattern and self.kind == "step" else ()))
        if step and self.kind == "step" and step.weights and not self.marks:
            scene = with_weights(scene, dict(step.weights))
        out = [name for fact in self.facts if fact.kind == "exclude" for name in fact.cells]
        return replace(scene, crossed=frozenset(index.puzzle.cells_in(index.cells(out))))

    @property
    def view(self) -> Scene:
        """For a document, which cannot scroll."""
        return near_view(self.scene, pointed_cells(self.scene)) if self.step else self.scene

    @cached_property
    def ways(self) -> list[WayPicture]:
        return way_pictures(self.before, self.step) if self.step and (self.kind == "step" or self.is_aside) else []

    @cached_property
    def panels(self) -> list[Panel]:
        return try_panels(self.before, self.step, self.groups) if self.step and self.is_aside else []

    @property
    def lemmas(self) -> list[tuple[str, list[Panel]]]:
        return lemmas(self.introduces)

    @property
    def tray(self) -> tuple[TrayPiece, ...]:
        return tray_to_show(self.after)

    @property
    def free_pieces(self) -> list[str]:
        """Where they are argued from, and at the start as a key to their letters."""
        step = self.step if self.kind == "step" else None
        is_wanted = self.kind == "start" or (
            step and (step.drawn.taken if step.drawn else step.by == "ways" or self.lists_cases)
        )
        is_wanted = is_wanted and (self.kind == "start" or any(self.before.index.supply.values()))
        return free_pieces(self.before) if is_wanted else []

    @property
    def notes(self) -> list[str]:
        return notes_on(self.after)


def fits_one_frame(step: Step) -> bool:
    return step.in_one_frame and bool(step.caption)


def step_frames(
    steps: tuple[Step, ...],
    known: Knowledge,
    groups: Groups,
    full: bool = False,
    is_whole: Callable[[Step], bool] | None = None,
    inside: tuple[tuple[Step, Knowledge], ...] = (),
) -> Iterator[Frame]:
    """A proof that was saved without captions is told by its full text.

    A supposition that `is_whole` gets one frame, and by default that is one whose caption tells all of it. The steps
    lie `inside` some suppositions, each with the position in which it was made.
    """
    supposing, supposed_in = tuple(step for step, _ in inside), tuple(position for _, position in inside)
    runs = groupby(steps, lambda step: step.id if full or step.told_with is None else step.told_with)
    for run in (tuple(run) for _, run in runs):
        step = run[0]
        at_length = full or not step.caption
        text = printable(step.text if at_length else step.caption)
        frame = Frame("step", step, text, known, known, groups, supposing, full=at_length, supposed_in=supposed_in)
        if step.cases and not (is_whole and is_whole(step)):
            yield frame
            for case, fact in followed_cases(step):
                after, text = known.after(fact), printable(case.text if at_length else case.caption or case.text)
                opened = replace(frame, step=case, text=text, after=after, groups=regrouped(groups, after))
                yield replace(opened, supposing=(*supposing, case), supposed_in=(*supposed_in, known))
                yield from step_frames(case.steps, after, opened.groups, full, is_whole, (*inside, (case, known)))
            frame = replace(frame, kind="closing", text=printable(step.closing if at_length else step.closing_caption))
        elif step.cases:
            frame = replace(frame, kind="refutation", run=run, text=printable(f"{step.text} {step.closing}"), full=True)
        elif step.suppose and step.supposes and not (is_whole(step) if is_whole else fits_one_frame(step) and not full):
            after = known.after(step.suppose)
            opened = replace(frame, after=after, groups=regrouped(groups, after))
            yield replace(opened, supposing=(*supposing, step), supposed_in=(*supposed_in, known))
            yield from step_frames(step.steps, after, opened.groups, full, is_whole, (*inside, (step, known)))
            closing = step.closing if at_length else step.closing_caption or step.closing
            frame = replace(frame, kind="closing", text=printable(closing))
        elif step.suppose and step.supposes and (at_length or not step.in_one_frame):
            supposed, opposite = (stated(fact, known.index.puzzle) for fact in (step.suppose, step.concludes[0]))
            text = f"Suppose {supposed}. That leads to a dead end, so {opposite}."
            frame = replace(frame, kind="refutation", run=run, text=printable(text), full=True)
        elif step.supposes or step.pattern or run[1:]:
            frame = replace(frame, kind="refutation" if step.supposes else "step", run=run)
        known = known.after(*concluded(run))
        groups = regrouped(groups, known)
        yield replace(frame, after=known, groups=groups)


def hint_frame(known: Knowledge, step: Step, groups: Groups | None = None) -> Frame:
    """The position as the step would leave it, since a caption may speak of what it adds."""
    frames = step_frames((step,), known, regrouped(groups or {}, known))
    return list(frames)[-1] if step.cases else next(frames)
