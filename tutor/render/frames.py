"""A proof as a sequence of positions: the start, each step, each supposition's closing, and the end."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from tutor.bits import has, lowest, members, size
from tutor.english import counted, listed, printable
from tutor.proof.knowledge import Knowledge, union
from tutor.proof.model import Fact, Proof, Step
from tutor.proof.ways import Way, ways_of
from tutor.render.scene import PALETTE, STRANDED, Look, Scene
from tutor.render.summary import ending, introduction

STRING_LABELS = "123456789αβγδεζθλμπσφψω"
FATES = {"stands": "fits", "stuck": "blocks the other", "taken": "taken", "excluded": "ruled out"}

# Each string's number, which gives it its colour and its label for as long as it lasts.
Groups = dict[int, int]


class WayPicture(NamedTuple):
    scene: Scene
    pieces: str
    fate: str


class TrayPiece(NamedTuple):
    name: str
    left: int | None  # None if there is no end to it
    group: int | None  # of the string that used the last copy


@dataclass(frozen=True)
class Frame:
    kind: Literal["start", "step", "closing", "end"]
    step: Step | None
    text: str
    before: Knowledge
    after: Knowledge
    groups: Groups
    supposing: tuple[Step, ...]  # the suppositions that are open, outermost first

    @property
    def heading(self) -> str:
        if self.step is None:
            return "The puzzle" if self.kind == "start" else "The result"
        if self.kind == "closing":
            return f"End of supposition {self.step.id}"
        return f"Step {self.step.id}: {printable(self.step.rule).replace('-', ' ')}"

    @property
    def facts(self) -> tuple[Fact, ...]:
        if self.step is None:
            return ()
        return (self.step.suppose,) if self.step.suppose and self.kind == "step" else self.step.concludes

    @cached_property
    def scene(self) -> Scene:
        index = self.after.index
        names = [name for name in self.step.focus if name not in index.homes] if self.step else []
        focus = index.cells(names or [name for fact in self.facts for name in fact.cells])
        lit = union(self.before.string[cell] for cell in members(focus))
        return position_scene(self.after, self.groups, lit, self.before)

    @cached_property
    def ways(self) -> list[WayPicture]:
        if self.step is None or self.step.by != "ways":
            return []
        return [self._way_picture(way) for way in ways_of(self.before, self.step)]

    @property
    def tray(self) -> list[TrayPiece]:
        known, tray = self.after, []
        for name, supply in known.index.supply.items():
            used = [known.index.footprint[number] for number in members(known.finished & known.index.homes[name])]
            left = None if supply is None else max(0, supply - len(used))
            tray.append(TrayPiece(name, left, self.groups.get(used[-1]) if left == 0 else None))
        return tray

    @property
    def notes(self) -> list[str]:
        """What is known that the picture cannot show."""
        known, index = self.after, self.after.index
        notes = []
        for name, homes in index.homes.items():
            left = homes & known.usable
            if homes & known.taken and left and not homes & known.finished:
                shared = [index.footprint[number] for number in members(left)]
                cells = [cell for cell in members(shared[0]) if all(has(other, cell) for other in shared)]
                notes.append(f"The {name} is needed" + (f" at {index.puzzle.names[cells[0]]}." if cells else "."))
        return notes

    def _way_picture(self, way: Way) -> WayPicture:
        index = self.before.index
        cells = index.puzzle.cells
        finished = union(index.footprint[number] for number in members(self.before.finished))
        looks = {cells[cell]: Look() for cell in members(index.everywhere & ~finished)}
        looks |= {cells[cell]: Look(label=STRANDED, lit=True) for cell in members(way.stranded)}
        for group, number in enumerate(way.placements):
            looks |= {cells[cell]: Look(group, index.piece[number]) for cell in members(index.footprint[number])}
        fate = FATES.get(way.fate) or f"cuts off {counted(size(way.stranded), 'cell')}"
        pieces = listed(index.piece[number] for number in way.placements)
        return WayPicture(Scene(index.puzzle.lattice, index.puzzle.box, looks), pieces, fate)


def position_scene(known: Knowledge, groups: Groups, lit: int = 0, earlier: Knowledge | None = None) -> Scene:
    index, puzzle = known.index, known.index.puzzle
    pieces = {index.footprint[number]: index.piece[number] for number in members(known.finished)}
    looks, walls = {}, set()
    for number, cell in enumerate(puzzle.cells):
        string = known.string[number]
        group = groups.get(string)
        label = "" if group is None else pieces.get(string) or STRING_LABELS[group % len(STRING_LABELS)]
        looks[cell] = Look(group, label, has(lit, number), earlier is not None and earlier.string[number] != string)
        shut = index.adjacent[number] & ~known.links[number]
        walls |= {frozenset((cell, puzzle.cells[other])) for other in members(shut)}
    return Scene(puzzle.lattice, puzzle.box, looks, frozenset(walls))


def regrouped(groups: Groups, known: Knowledge) -> Groups:
    """A string keeps the number of its largest part. A new one takes a colour unlike its neighbours'."""
    index = known.index
    finished = {index.footprint[number] for number in members(known.finished)}
    strings = sorted({string for string in known.string if size(string) > 1} | finished, key=lowest)
    found = {}
    for string in strings:
        if parts := [part for part in groups if part & string]:
            found[string] = groups[max(parts, key=size)]
    for string in strings:
        if string not in found:
            beside = {group % len(PALETTE) for other, group in found.items() if other & index.border(string)}
            free = [group for group in range(len(strings) + len(PALETTE)) if group not in found.values()]
            found[string] = min(free, key=lambda group: group % len(PALETTE) in beside)
    return found


def frames(proof: Proof) -> Iterator[Frame]:
    known = Knowledge.at_start(proof.puzzle)
    last = Frame("start", None, introduction(proof), known, known, regrouped({}, known), ())
    for frame in _block(proof.steps, known, last.groups, ()):
        yield last
        last = frame
    yield last
    yield Frame("end", None, ending(proof), last.after, last.after, last.groups, ())


def _block(steps: tuple[Step, ...], known: Knowledge, groups: Groups, supposing: tuple[Step, ...]) -> Iterator[Frame]:
    for step in steps:
        if step.suppose:
            inside = known.after(step.suppose)
            opened = Frame(
                "step", step, printable(step.text), known, inside, regrouped(groups, inside), (*supposing, step)
            )
            yield opened
            yield from _block(step.steps, inside, opened.groups, opened.supposing)
        before, known = known, known.after(*step.concludes)
        groups = regrouped(groups, known)
        if step.suppose:
            yield Frame("closing", step, printable(step.closing), before, known, groups, supposing)
        else:
            yield Frame("step", step, printable(step.text), before, known, groups, supposing)
