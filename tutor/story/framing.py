"""Groups checked steps into frames, and adds up their load: what they ask of a reader who takes a frame at a time."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tutor.proof.checker import Checker
from tutor.proof.knowledge import Index
from tutor.proof.model import CONTRADICTION, SHADED, Figures, Step, walk
from tutor.proof.tariff import (
    AT_ONCE,
    EXCLUSION,
    FURTHER_CASE,
    GOING_ON,
    JUMP,
    MOST_STEPS_AT_ONCE,
    NEAR,
    PATTERN_LOAD,
    RECALL,
    StepLoad,
    frame_has_room,
    is_same_count,
    supposing_load,
)
from tutor.puzzle.facts import Fact
from tutor.puzzle.symmetry import plain_symmetries
from tutor.story.captions.deductions import WORDINGS
from tutor.support.bits import members
from tutor.support.flooding import around

Motion = dict[str, str]  # where a symmetry takes each cell; empty for none


class Framed(NamedTuple):
    steps: tuple[Step, ...]
    loads: dict[int, int]  # by the id of each step that is a frame
    figures: Figures


def framed(checker: Checker, steps: tuple[Step, ...], is_new: bool) -> Framed:
    """Of steps that the checker has passed.

    New ones are marked wherever they fail at once, repeat an earlier one or go on with its count. Saved ones keep
    their own marks, but for any that is false.
    """
    framer = Framer(checker.start.index, checker.step_loads, is_new)
    marked, loads = framer.read(steps), framer.frame_loads
    counts = {name: checker.tally[name] for name in Figures.__annotations__}
    counts |= {"load": sum(loads.values()), "heaviest": max(loads.values(), default=0), "nesting": framer.nesting}
    return Framed(marked, loads, Figures(**counts))


def load_of(checker: Checker, step: Step) -> int:
    """With its block, and with no jump to it."""
    return framed(checker, (step,), True).figures.load - JUMP


class Framer:
    def __init__(self, index: Index, step_loads: dict[int, StepLoad], is_new: bool) -> None:
        self.index, self.step_loads, self.is_new = index, step_loads, is_new
        self.frame_loads: dict[int, int] = {}
        self.nesting = 0
        self._near, self._in_sight = index.puzzle.within(NEAR), 0
        self._told: defaultdict[object, list[tuple[Step, Motion]]] = defaultdict(list)

    def read(self, steps: tuple[Step, ...], depth: int = 0) -> tuple[Step, ...]:
        self.nesting = max(self.nesting, depth)
        read, frame, last_case = [], list[Step](), 0
        for step in steps:
            step = self._folded(step) if self.is_new else self._as_marked(step)
            case = self.index.cells(step.suppose.cells) if step.suppose and step.suppose.kind == "place" else 0
            jump, self._in_sight = self._look_at(step, self._in_sight)
            load, last_case = self._load(step, depth, bool(case & last_case)) + jump + _exclusions(step), case
            going_on = load if step.pattern else GOING_ON
            fits = self._goes_on(frame, step) and frame_has_room(len(frame), self.frame_loads[frame[0].id], going_on)
            if fits and self.is_new and step.rule == frame[0].rule and (step.pattern or WORDINGS[step.rule].together):
                step = replace(step, told_with=frame[0].id, same_as=None)
            elif not (fits and step.told_with == frame[0].id):
                step = replace(step, told_with=None)
            frame = [step] if step.told_with is None else [*frame, step]
            self.frame_loads[frame[0].id] = self.frame_loads[frame[0].id] + going_on if frame[1:] else load
            if step.suppose and not step.in_one_frame:
                step = replace(step, steps=self.read(step.steps, depth + 1))
            step = replace(step, cases=tuple(replace(it, steps=self.read(it.steps, depth + 1)) for it in step.cases))
            for motion in self._motions if step.by in ("counting", "ways", "supposing") and not step.pattern else ():
                self._told[_skeleton(step, motion)].append((step, motion))
            read.append(step)
        return tuple(read)

    def _goes_on(self, frame: list[Step], step: Step) -> bool:
        """Is it the same pattern again, or the same count at the cells just decided, with a few cells more or less?"""
        if not frame or frame[0].pattern != step.pattern:
            return False
        if step.pattern:
            return CONTRADICTION not in step.concludes
        pair, cells = (frame[-1], step), self.index.cells
        shaded = [[cells(mark.cells) for mark in it.marks if mark.name == SHADED] for it in pair]
        if not all(
            it.by == "counting" and len(areas) == len(it.concludes) == 1 for areas, it in zip(shaded, pair, strict=True)
        ):
            return False
        (last,), (fact,) = frame[-1].concludes, step.concludes
        slack = self.index.pool.unit if fact.kind == "merge" else 0
        return bool(cells(last.cells) & cells(fact.cells)) and is_same_count(shaded[0][0], shaded[1][0], slack)

    def _load(self, step: Step, depth: int, further_case: bool) -> int:
        if step.same_as is not None:
            return RECALL
        if step.pattern:
            return PATTERN_LOAD
        if step.suppose:
            return self._block_load(step) if step.at_once else FURTHER_CASE if further_case else supposing_load(depth)
        return self.step_loads[step.id].load + (2 * depth if step.cases else 0)

    def _folded(self, step: Step) -> Step:
        step = replace(step, same_as=None, told_with=None)
        if step.pattern:
            return step
        at_once = self._is_quick(step) and len(step.steps) <= MOST_STEPS_AT_ONCE
        weight = self._block_load(step) if at_once else AT_ONCE if step.suppose else self.step_loads[step.id].load
        if weight > RECALL and (earlier := next(self._models(step), None)):
            return replace(step, same_as=earlier)
        return replace(step, at_once=at_once)

    def _as_marked(self, step: Step) -> Step:
        is_repeat = step.same_as is not None and step.same_as in self._models(step)
        at_once = step.at_once and self._is_quick(step)
        return replace(step, same_as=step.same_as if is_repeat else None, at_once=at_once)

    def _is_quick(self, step: Step) -> bool:
        return (
            bool(step.suppose)
            and not step.pattern
            and not any(inner.suppose or inner.cases or inner.moves or inner.weights for inner in step.steps)
            and self._block_load(step) <= AT_ONCE
        )

    def _block_load(self, step: Step) -> int:
        load, in_sight = 0, self._look_at(step, 0)[1]
        for inner in step.steps:
            jump, in_sight = self._look_at(inner, in_sight)
            load += (PATTERN_LOAD if inner.pattern else self.step_loads[inner.id].load) + jump + _exclusions(inner)
        return load

    def _models(self, step: Step) -> Iterator[int]:
        """The earlier steps whose argument does this one's job, first the first."""
        for earlier, motion in self._told.get(_skeleton(step, {}), ()):
            pairs = zip(walk([earlier]), walk([step]), strict=True)
            if all(self._still_holds(then, now, motion) for then, now in pairs if not now.suppose):
                yield earlier.id

    def _still_holds(self, earlier: Step, step: Step, motion: Motion) -> bool:
        then, now, index = self.step_loads[earlier.id], self.step_loads[step.id], self.index
        if step.by != "ways":
            return step.by == "counting" and not step.weights and now.load <= then.load

        def moved(cells: int) -> int:
            return index.cells(motion[index.puzzle.names[cell]] for cell in members(cells)) if motion else cells

        return now.ways <= {(frozenset(map(moved, way)), live) for way, live in then.ways}

    def _look_at(self, step: Step, in_sight: int) -> tuple[int, int]:
        """The load of moving the eyes to the step, and what is near them then."""
        names = [name for fact in _facts(step) for name in fact.cells]
        spots = self.index.cells([*names, *(name for name in step.focus if name not in self.index.homes)])
        return JUMP if spots and not spots & in_sight else 0, around(self._near, spots) or in_sight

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
