"""A proof as a sequence of positions: the start, each step, each supposition's closing, and the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from tutor.bits import members
from tutor.english import printable
from tutor.geometry.facts import Fact
from tutor.pictures.marking import with_marks, with_weights
from tutor.pictures.positions import Groups, TrayPiece, notes_on, position_scene, regrouped, tray_of
from tutor.pictures.scene import Scene
from tutor.pictures.way_pictures import WayPicture, way_pictures
from tutor.proof.chapters import chapters
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, SHADED, Mark, Proof, Step, concluded, walk
from tutor.proof.names import stated
from tutor.story.summary import ending, introduction

MOST_FREE_SHOWN = 36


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

    @property
    def is_aside(self) -> bool:
        """Is it a whole supposition, told in one frame with its own caption?"""
        return self.kind == "refutation" and self.step is not None and self.step.in_one_frame and not self.full

    @property
    def full_text(self) -> str:
        """What the caption says, with every cell named."""
        if self.step is None or (self.run and not self.is_aside):
            return self.text
        if self.is_aside:
            return printable(self.step.at_length)
        return printable(self.step.closing if self.kind == "closing" else self.step.text)

    @property
    def marks(self) -> tuple[Mark, ...]:
        if self.step is None or self.full or self.kind == "run":
            return ()
        if self.kind == "step" or self.is_aside:
            return self.step.marks
        return tuple(mark for mark in self.step.marks if mark.name != SHADED and not self.step.in_one_frame)

    @property
    def heading(self) -> str:
        if self.step is None:
            return "The puzzle" if self.kind == "start" else "The result"
        if self.run:
            first, *_, last = self.ids
            how = (": a quick try" if self.step.at_once else ": as before") * self.is_aside
            return f"Steps {first} {'and' if last == first + 1 else 'to'} {last}{how}"
        if self.kind == "closing":
            return f"End of supposition {self.step.id}"
        return f"Step {self.step.id}: {self.step.technique}"

    @property
    def ids(self) -> list[int]:
        """The steps that it stands for."""
        return [step.id for step in walk(self.run)] or ([self.step.id] if self.step and self.kind == "step" else [])

    @property
    def uses(self) -> list[int]:
        """A supposition rests on nothing until it is closed."""
        if not self.step or (self.step.suppose and self.kind == "step"):
            return []
        return sorted({used for step in self.run or [self.step] for used in step.uses} - set(self.ids))

    @property
    def supposed(self) -> list[str]:
        puzzle = self.after.index.puzzle
        return [f"{step.id}. {stated(step.suppose, puzzle)}" for step in self.supposing if step.suppose]

    @property
    def opens(self) -> bool:
        return self.kind == "step" and self.step is not None and self.step.suppose is not None

    @property
    def is_dead_end(self) -> bool:
        return self.facts == (CONTRADICTION,)

    @property
    def facts(self) -> tuple[Fact, ...]:
        if self.step is None:
            return ()
        if self.step.suppose and self.kind == "step":
            return (self.step.suppose,)
        return concluded(self.run or [self.step])

    @cached_property
    def scene(self) -> Scene:
        index, shown = self.after.index, self._pictured[1]
        names = [name for name in self.step.focus if name not in index.homes] if self.step else []
        focus = index.cells(names or [name for fact in self.facts for name in fact.cells])
        lit = union(self.before.string[cell] for cell in members(focus))
        pointed = self.kind == "run" or (self.step and (self.step.weights or (self.step.caption and not self.full)))
        groups = regrouped(self.groups, shown) if self.is_aside else self.groups
        scene = with_marks(position_scene(shown, groups, 0 if pointed else lit, self.before), self.marks)
        if self.step:  # A day's number would be taken for a string's, or for a count.
            scene = replace(scene, printed=tuple(label for label in scene.printed if label[0] not in scene.looks))
        if self.step and self.kind == "step" and self.step.weights and not self.marks:
            scene = with_weights(scene, dict(self.step.weights))
        out = [name for fact in self.facts if fact.kind == "exclude" and not self.is_aside for name in fact.cells]
        return (
            replace(scene, crossed=frozenset(index.puzzle.cells_in(index.cells(out)))) if self.kind != "run" else scene
        )

    @cached_property
    def ways(self) -> list[WayPicture]:
        step, known = self._pictured
        if self.is_aside:
            return way_pictures(known, step) if step and step.by == "ways" else []
        return way_pictures(self.before, step) if step and self.kind == "step" else []

    @cached_property
    def _pictured(self) -> tuple[Step | None, Knowledge]:
        """The step whose ways it shows, and the position. For an aside, those are at the dead end."""
        if not (self.is_aside and self.step and self.step.suppose):
            return self.step, self.after
        inside, block = self.before.after(self.step.suppose), self.step.steps
        if any(inner.suppose for inner in block):
            return None, inside
        return block[-1], inside.after(*concluded(block))

    @property
    def tray(self) -> tuple[TrayPiece, ...]:
        return tray_of(self._pictured[1])

    @property
    def free_pieces(self) -> list[str]:
        """Where they are argued from, and at the start as a key to their letters."""
        index = self.after.index
        if (
            not (self.ways or self.kind == "start")
            or len(index.homes) > MOST_FREE_SHOWN
            or not index.puzzle.game.has_named_pieces
        ):
            return []
        known = self._pictured[1] if self.is_aside else self.before
        spoken_for = {piece for _, piece in known.named if index.supply[piece] == 1}
        return [name for name, left, _ in tray_of(known) if left != 0 and name not in spoken_for]

    @property
    def notes(self) -> list[str]:
        return notes_on(self._pictured[1])


def frames(proof: Proof, full: bool = False) -> Iterator[Frame]:
    known, parts = Knowledge.at_start(proof.puzzle), chapters(proof)
    titles = {chapter.step: chapter.title for chapter in parts if len(parts) > 1}
    last = Frame("start", None, introduction(proof, parts, full), known, known, regrouped({}, known), (), full=full)
    for frame in step_frames(proof.steps, known, last.groups, (), full):
        yield last
        last = replace(frame, chapter=titles.pop(frame.step.id)) if frame.step and frame.step.id in titles else frame
    yield last
    yield Frame("end", None, ending(proof), last.after, last.after, last.groups, (), full=full)


def step_frames(
    steps: tuple[Step, ...], known: Knowledge, groups: Groups, supposing: tuple[Step, ...], full: bool = False
) -> Iterator[Frame]:
    """A proof that was saved without captions is told by its full text."""
    for step in steps:
        at_length = full or not step.caption
        text = printable(step.text if at_length else step.caption)
        unfolded = step.suppose and (at_length or not step.in_one_frame)
        if step.suppose and unfolded:
            inside = known.after(step.suppose)
            opened = Frame(
                "step", step, text, known, inside, regrouped(groups, inside), (*supposing, step), (), at_length
            )
            yield opened
            yield from step_frames(step.steps, inside, opened.groups, opened.supposing, full)
            text = printable(step.closing if at_length else step.closing_caption or step.closing)
        before, known = known, known.after(*step.concludes)
        groups = regrouped(groups, known)
        if step.suppose and not unfolded:
            yield Frame("refutation", step, text, before, known, groups, supposing, (step,))
        else:
            yield Frame(
                "closing" if step.suppose else "step", step, text, before, known, groups, supposing, (), at_length
            )


def hint_frame(known: Knowledge, step: Step, groups: Groups | None = None) -> Frame:
    """The position as the step would leave it, since a caption may speak of what it adds."""
    return next(step_frames((step,), known, regrouped(groups or {}, known), ()))
