"""Load: what a proof asks of its reader, who goes through it a frame at a time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tutor.proof.knowledge import Index
from tutor.proof.model import CONTRADICTION, SHADED, Step, walk
from tutor.proof.tariff import (
    AT_ONCE,
    EXCLUSION,
    FURTHER_CASE,
    GOING_ON,
    HEAVIEST,
    JUMP,
    MOST_STEPS_AT_ONCE,
    MOST_TOLD_TOGETHER,
    NEAR,
    PATTERN_LOAD,
    RECALL,
    Cost,
    supposing_load,
)
from tutor.puzzle.facts import Fact
from tutor.puzzle.symmetry import plain_symmetries
from tutor.support.bits import members, size
from tutor.support.flooding import around

COUNTS_THAT_GO_ON = ("stranding-cut", "remainders")
Motion = dict[str, str]  # where a symmetry takes each cell; empty for none


class Mistold(Exception):
    """A step claims to be seen at once, or to repeat another, and does not."""

    def __init__(self, step: int, reason: str) -> None:
        super().__init__(reason)
        self.step = step


class Reader:
    """Reads steps that the checker has passed and costed."""

    def __init__(self, index: Index, costs: dict[int, Cost], folding: bool = False) -> None:
        """With `folding`, it marks each step that can be told in one frame, and does not go by their marks."""
        self.index, self.costs, self.folding = index, costs, folding
        self.frame_loads: dict[int, int] = {}
        self.nesting = 0
        self._near, self._in_sight = index.puzzle.within(NEAR), 0
        self._told: defaultdict[object, list[tuple[Step, Motion]]] = defaultdict(list)

    def read(self, steps: tuple[Step, ...], depth: int = 0) -> tuple[Step, ...]:
        self.nesting = max(self.nesting, depth)
        read, frame, last_case = [], list[Step](), 0
        for step in steps:
            step = self._folded(step) if self.folding else self._as_marked(step)
            case = self.index.cells(step.suppose.cells) if step.suppose and step.suppose.kind == "place" else 0
            jump, self._in_sight = self._look_at(step, self._in_sight)
            load, last_case = self._price(step, depth, bool(case & last_case)) + jump + _exclusions(step), case
            going_on = load if step.pattern else GOING_ON
            fits = self._goes_on(frame, step) and self.frame_loads[frame[0].id] + going_on <= HEAVIEST
            if self.folding and fits:
                step = replace(step, told_with=frame[0].id, same_as=None)
            if step.told_with is not None and not (fits and step.told_with == frame[0].id):
                raise Mistold(step.id, f"it does not go on with the argument of step {step.told_with}")
            frame = [step] if step.told_with is None else [*frame, step]
            self.frame_loads[frame[0].id] = self.frame_loads[frame[0].id] + going_on if frame[1:] else load
            if step.suppose and not step.in_one_frame:
                step = replace(step, steps=self.read(step.steps, depth + 1))
            for motion in self._motions if step.by in ("counting", "ways", "supposing") and not step.pattern else ():
                self._told[_skeleton(step, motion)].append((step, motion))
            read.append(step)
        return tuple(read)

    def _goes_on(self, frame: list[Step], step: Step) -> bool:
        """Is it the same pattern again, or the same count at the cells just decided, with a few cells more or less?"""
        if not 0 < len(frame) < MOST_TOLD_TOGETHER or (frame[0].rule, frame[0].pattern) != (step.rule, step.pattern):
            return False
        if step.pattern:
            return CONTRADICTION not in step.concludes
        pair, cells = (frame[-1], step), self.index.cells
        shaded = [[cells(mark.cells) for mark in it.marks if mark.name == SHADED] for it in pair]
        if not all(len(areas) == len(it.concludes) == 1 for areas, it in zip(shaded, pair, strict=True)):
            return False
        (last,), (fact,), change = frame[-1].concludes, step.concludes, size(shaded[0][0] ^ shaded[1][0])
        return (
            step.rule in COUNTS_THAT_GO_ON
            and bool(cells(last.cells) & cells(fact.cells))
            and change <= self.index.pool.unit * (fact.kind == "merge")
        )

    def _price(self, step: Step, depth: int, further_case: bool) -> int:
        if step.same_as is not None:
            return RECALL
        if step.pattern:
            return PATTERN_LOAD
        if step.suppose:
            return self._block_load(step) if step.at_once else FURTHER_CASE if further_case else supposing_load(depth)
        return self.costs[step.id].load

    def _folded(self, step: Step) -> Step:
        step = replace(step, same_as=None, told_with=None)
        if step.pattern:
            return step
        at_once = self._is_quick(step) and len(step.steps) <= MOST_STEPS_AT_ONCE
        weight = self._block_load(step) if at_once else AT_ONCE if step.suppose else self.costs[step.id].load
        if weight > RECALL and (earlier := next(self._models(step), None)):
            return replace(step, same_as=earlier)
        return replace(step, at_once=at_once)

    def _as_marked(self, step: Step) -> Step:
        if step.same_as is not None and step.same_as not in self._models(step):
            raise Mistold(step.id, f"it is not step {step.same_as} again, nor its mirror image")
        if step.at_once and not self._is_quick(step):
            raise Mistold(step.id, "it is too much to see at once")
        return step

    def _is_quick(self, step: Step) -> bool:
        return (
            bool(step.suppose)
            and not step.pattern
            and not any(inner.suppose or inner.moves or inner.weights for inner in step.steps)
            and self._block_load(step) <= AT_ONCE
        )

    def _block_load(self, step: Step) -> int:
        load, in_sight = 0, self._look_at(step, 0)[1]
        for inner in step.steps:
            jump, in_sight = self._look_at(inner, in_sight)
            load += (PATTERN_LOAD if inner.pattern else self.costs[inner.id].load) + jump + _exclusions(inner)
        return load

    def _models(self, step: Step) -> Iterator[int]:
        """The earlier steps whose argument does this one's job, first the first."""
        for earlier, motion in self._told.get(_skeleton(step, {}), ()):
            pairs = zip(walk([earlier]), walk([step]), strict=True)
            if all(self._still_holds(then, now, motion) for then, now in pairs if not now.suppose):
                yield earlier.id

    def _still_holds(self, earlier: Step, step: Step, motion: Motion) -> bool:
        then, now, index = self.costs[earlier.id], self.costs[step.id], self.index
        if step.by != "ways":
            return step.by == "counting" and not step.weights and now.load <= then.load

        def moved(cells: int) -> int:
            return index.cells(motion[index.puzzle.names[cell]] for cell in members(cells)) if motion else cells

        return now.ways <= {(frozenset(map(moved, way)), live) for way, live in then.ways}

    def _look_at(self, step: Step, in_sight: int) -> tuple[int, int]:
        """The price of moving the eyes to the step, and what is near them then."""
        names = [name for fact in _facts(step) for name in fact.cells]
        spots = self.index.cells([*names, *(name for name in step.focus if name not in self.index.homes)])
        return JUMP * bool(spots and not spots & in_sight), around(self._near, spots) or in_sight

    @cached_property
    def _motions(self) -> list[Motion]:
        puzzle, names = self.index.puzzle, self.index.puzzle.names
        kept = plain_symmetries(puzzle)
        return [{}, *({name: names[cell] for name, cell in zip(names, move.cells, strict=True)} for move in kept)]


def _facts(step: Step) -> tuple[Fact, ...]:
    return (step.suppose, *step.concludes) if step.suppose else step.concludes


def _exclusions(step: Step) -> int:
    is_case = step.suppose is not None and step.suppose.kind == "place"
    return 0 if is_case else EXCLUSION * sum(fact.kind == "exclude" for fact in step.concludes)


def _skeleton(step: Step, motion: Motion) -> object:
    """All of a step but its words and its numbers."""

    def moved(names: tuple[str, ...]) -> frozenset[str]:
        return frozenset(motion.get(name, name) for name in names)

    facts = frozenset((fact.kind, moved(fact.cells), frozenset(fact.pieces)) for fact in _facts(step))
    supposed = step.suppose and step.suppose.kind
    return step.by, supposed, moved(step.focus), facts, tuple(_skeleton(inner, motion) for inner in step.steps)
