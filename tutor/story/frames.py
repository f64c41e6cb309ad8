"""A proof as a sequence of positions: the start, each step, each supposition's closing, and the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Literal

from tutor.drawing.marking import with_marks, with_moves, with_walls_of, with_weights
from tutor.drawing.positions import Groups, TrayPiece, free_pieces, notes_on, position_scene, regrouped, tray_of
from tutor.drawing.scene import Scene
from tutor.drawing.way_pictures import WayPicture, way_pictures
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, Mark, Proof, Step, concluded, told, walk
from tutor.proof.statements import stated
from tutor.puzzle.facts import Fact
from tutor.puzzle.pattern import Pattern
from tutor.story.chapters import chapters
from tutor.story.panels import Panel, proof_panels, try_panels
from tutor.story.summary import ending, introduction
from tutor.support.bits import members
from tutor.support.english import printable


@dataclass(frozen=True)
class Frame:
    kind: Literal["start", "step", "closing", "run", "refutation", "end"]
    step: Step | None
    text: str
    before: Knowledge
    after: Knowledge
    groups: Groups
    supposing: tuple[Step, ...]  # the suppositions that are open, outermost first
    run: tuple[Step, ...] = ()  # the steps that are folded into it
    full: bool = False  # told by its full text, with no marks
    chapter: str = ""  # the title of the one that it opens
    supposed_in: tuple[Knowledge, ...] = ()  # where each open supposition was made
    introduces: tuple[Pattern, ...] = ()  # the patterns that no earlier frame has used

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
        if self.step is None or self.full or self.kind == "run":
            return ()
        if self.step.pattern:
            return tuple(mark for step in self.run for mark in step.marks)
        if self.kind == "step" or not self.step.suppose:
            return self.step.marks
        index, named = self.before.index, self.before.index.cells(self.step.suppose.cells)
        return tuple(mark for mark in self.step.marks if len(mark.name) == 1 and index.cells(mark.cells) & named)[:2]

    @property
    def heading(self) -> str:
        if self.step is None:
            return "The puzzle" if self.kind == "start" else "The result"
        if self.run:
            first, last = self.ids[0], self.ids[-1]
            how = (": a quick try" if self.step.at_once else ": as before") * self.is_aside
            how = f": {'the pattern ' if self.step.pattern else ''}{self._technique}" if self.kind == "step" else how
            return (
                f"Steps {first} {'and' if last == first + 1 else 'to'} {last}{how}"
                if last > first
                else f"Step {first}{how}"
            )
        if self.kind == "closing":
            return f"End of supposition {self.step.id}"
        again = f", as in step {self.step.same_as}" if self.step.same_as is not None and not self.full else ""
        return f"Step {self.step.id}: {self.step.technique}{again}"

    @property
    def _technique(self) -> str:
        assert self.step
        return f"“{self.step.technique}”" if self.step.pattern else self.step.technique

    @property
    def ids(self) -> list[int]:
        """The steps that it stands for."""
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
        return [f"{step.id}. {stated(step.suppose, puzzle)}" for step in self.supposing if step.suppose]

    @property
    def opens(self) -> bool:
        return self.kind == "step" and self.step is not None and self.step.supposes

    @property
    def is_dead_end(self) -> bool:
        return self.facts == (CONTRADICTION,)

    @property
    def facts(self) -> tuple[Fact, ...]:
        if self.step is None:
            return ()
        if self.step.suppose and self.opens:
            return (self.step.suppose,)
        return concluded(self.run or [self.step])

    @cached_property
    def scene(self) -> Scene:
        """The position that it leaves. Whatever a supposition of its own led to is in the panels."""
        index, step = self.after.index, self.step
        names = [name for name in step.focus if name not in index.homes] if step else []
        focus = index.cells(names or [name for fact in self.facts for name in fact.cells])
        pointed = self.kind == "run" or (step and (step.weights or step.pattern or (step.caption and not self.full)))
        lit = 0 if pointed else union(self.before.string[cell] for cell in members(focus))
        scene = position_scene(self.after, self.groups, lit)
        scene = with_moves(scene, self.before, self.facts, "forced" if self.supposing else "concluded")
        scene = with_walls_of(scene, self.before) if self.kind == "step" and not self.opens and not self.full else scene
        for opened, known in zip(self.supposing, self.supposed_in, strict=True):
            scene = with_moves(scene, known, filter(None, [opened.suppose]), "supposed")
        scene = with_marks(scene, self.marks or (step.marks if step and step.pattern and self.kind == "step" else ()))
        if step and self.kind == "step" and step.weights and not self.marks:
            scene = with_weights(scene, dict(step.weights))
        out = [name for fact in self.facts if fact.kind == "exclude" and self.kind != "run" for name in fact.cells]
        return replace(scene, crossed=frozenset(index.puzzle.cells_in(index.cells(out))))

    @cached_property
    def ways(self) -> list[WayPicture]:
        return way_pictures(self.before, self.step) if self.step and (self.kind == "step" or self.is_aside) else []

    @cached_property
    def panels(self) -> list[Panel]:
        return try_panels(self.before, self.step, self.groups) if self.step and self.is_aside else []

    @property
    def lemmas(self) -> list[tuple[str, list[Panel]]]:
        """Each pattern that it introduces, with its proof."""
        return [(f"Why “{pattern.title}” always holds", proof_panels(pattern)) for pattern in self.introduces]

    @property
    def tray(self) -> tuple[TrayPiece, ...]:
        return tray_of(self.after)

    @property
    def free_pieces(self) -> list[str]:
        """Where they are argued from, and at the start as a key to their letters."""
        step = self.step if self.kind == "step" else None
        is_wanted = self.kind == "start" or (step and (step.drawn.taken if step.drawn else step.by == "ways"))
        is_wanted = is_wanted and (self.kind == "start" or any(self.before.index.supply.values()))
        return free_pieces(self.before) if is_wanted else []

    @property
    def notes(self) -> list[str]:
        return notes_on(self.after)


def frames(proof: Proof, full: bool = False) -> Iterator[Frame]:
    known, parts = Knowledge.at_start(proof.puzzle), chapters(proof)
    titles, seen = {chapter.step: chapter.title for chapter in parts if len(parts) > 1}, set[Pattern]()
    last = Frame("start", None, introduction(proof, parts, full), known, known, regrouped({}, known), (), full=full)
    for frame in step_frames(proof.steps, known, last.groups, (), full):
        yield last
        assert frame.step
        used = (step.drawn for step in told(frame.run) if step.drawn and step.drawn not in seen)
        last = replace(frame, chapter=titles.pop(frame.step.id, ""), introduces=tuple(dict.fromkeys(used)))
        seen.update(last.introduces)
    yield last
    yield Frame("end", None, ending(proof), last.after, last.after, last.groups, (), full=full)


def step_frames(
    steps: tuple[Step, ...],
    known: Knowledge,
    groups: Groups,
    supposing: tuple[Step, ...],
    full: bool = False,
    supposed_in: tuple[Knowledge, ...] = (),
) -> Iterator[Frame]:
    """A proof that was saved without captions is told by its full text."""
    runs = groupby(steps, lambda step: step.id if full or step.told_with is None else step.told_with)
    for run in (tuple(run) for _, run in runs):
        step = run[0]
        at_length = full or not step.caption
        text = printable(step.text if at_length else step.caption)
        frame = Frame("step", step, text, known, known, groups, supposing, full=at_length, supposed_in=supposed_in)
        if step.suppose and step.supposes and (at_length or not step.in_one_frame):
            inside, within = known.after(step.suppose), (*supposed_in, known)
            opened = replace(
                frame, after=inside, groups=regrouped(groups, inside), supposing=(*supposing, step), supposed_in=within
            )
            yield opened
            yield from step_frames(step.steps, inside, opened.groups, opened.supposing, full, within)
            closing = step.closing if at_length else step.closing_caption or step.closing
            frame = replace(frame, kind="closing", text=printable(closing))
        elif step.supposes or step.pattern or run[1:]:
            frame = replace(frame, kind="refutation" if step.supposes else "step", run=run)
        known = known.after(*concluded(run))
        groups = regrouped(groups, known)
        yield replace(frame, after=known, groups=groups)


def hint_frame(known: Knowledge, step: Step, groups: Groups | None = None) -> Frame:
    """The position as the step would leave it, since a caption may speak of what it adds."""
    return next(step_frames((step,), known, regrouped(groups or {}, known), ()))
