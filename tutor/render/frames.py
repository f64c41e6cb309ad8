"""A proof as a sequence of positions: the start, each step, each supposition's closing, and the end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from tutor.bits import has, members, size
from tutor.english import counted, listed, printable
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import CONTRADICTION, Fact, Proof, Step, walk
from tutor.proof.names import stated
from tutor.proof.ways import Way, ways_of
from tutor.render.positions import Groups, TrayPiece, notes_on, position_scene, regrouped, tray_of
from tutor.render.scene import Look, Scene
from tutor.render.summary import ending, introduction

FATES = {
    "stands": "fits",
    "unexplained": "fits",
    "stuck": "blocks the other",
    "taken": "taken",
    "excluded": "ruled out",
}


class WayPicture(NamedTuple):
    scene: Scene
    pieces: str
    fate: str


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

    @property
    def heading(self) -> str:
        if self.step is None:
            return "The puzzle" if self.kind == "start" else "The result"
        if self.run:
            first, *_, last = self.ids
            return f"Steps {first} {'and' if last == first + 1 else 'to'} {last}"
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
        return tuple(fact for step in self.run or [self.step] for fact in step.concludes)

    @cached_property
    def scene(self) -> Scene:
        index = self.after.index
        names = [name for name in self.step.focus if name not in index.homes] if self.step else []
        focus = index.cells(names or [name for fact in self.facts for name in fact.cells])
        lit = union(self.before.string[cell] for cell in members(focus))
        scene = position_scene(self.after, self.groups, 0 if self.kind == "run" else lit, self.before)
        if len(self.facts) == 1 and self.facts[0].kind == "exclude":
            return replace(scene, crossed=frozenset(index.puzzle.cells_in(index.cells(self.facts[0].cells))))
        return scene

    @cached_property
    def ways(self) -> list[WayPicture]:
        if self.step is None or self.step.by != "ways" or self.run:
            return []
        return [way_picture(self.before, way) for way in ways_of(self.before, self.step)]

    @property
    def tray(self) -> tuple[TrayPiece, ...]:
        return tray_of(self.after, self.groups)

    @property
    def notes(self) -> list[str]:
        return notes_on(self.after)


def way_picture(known: Knowledge, way: Way) -> WayPicture:
    index, puzzle = known.index, known.index.puzzle
    finished = union(index.footprint[number] for number in members(known.finished))
    looks = {cell: Look(faded=has(finished, number)) for number, cell in enumerate(puzzle.cells)}
    for group, number in enumerate(way.placements):
        for cell in puzzle.cells_in(index.footprint[number]):
            looks[cell] = Look(group, puzzle.game.mark(cell) or index.piece[number])
    crossed = frozenset(puzzle.cells_in(way.stranded))
    fate = FATES.get(way.fate) or f"cuts off {counted(size(way.stranded), 'cell')}"
    pieces = listed(index.piece[number] for number in way.placements if puzzle.game.has_named_pieces)
    return WayPicture(Scene(puzzle.lattice, puzzle.box, looks, crossed=crossed), pieces, fate)


def frames(proof: Proof) -> Iterator[Frame]:
    known = Knowledge.at_start(proof.puzzle)
    last = Frame("start", None, introduction(proof), known, known, regrouped({}, known), ())
    for frame in step_frames(proof.steps, known, last.groups, ()):
        yield last
        last = frame
    yield last
    yield Frame("end", None, ending(proof), last.after, last.after, last.groups, ())


def step_frames(
    steps: tuple[Step, ...], known: Knowledge, groups: Groups, supposing: tuple[Step, ...]
) -> Iterator[Frame]:
    for step in steps:
        if step.suppose:
            inside = known.after(step.suppose)
            opened = Frame(
                "step", step, printable(step.text), known, inside, regrouped(groups, inside), (*supposing, step)
            )
            yield opened
            yield from step_frames(step.steps, inside, opened.groups, opened.supposing)
        before, known = known, known.after(*step.concludes)
        groups = regrouped(groups, known)
        if step.suppose:
            yield Frame("closing", step, printable(step.closing), before, known, groups, supposing)
        else:
            yield Frame("step", step, printable(step.text), before, known, groups, supposing)
