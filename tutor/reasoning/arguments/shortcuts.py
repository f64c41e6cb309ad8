"""Cuts refutations short, where an argument that the search does not know ends them sooner."""

from collections.abc import Callable
from dataclasses import replace

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step, walk
from tutor.proof.tariff import JUMP

# A dead end in a position, if there is one that weighs less than this.
DeadEndFinder = Callable[[Knowledge, float], Step | None]


def cut_short(
    steps: tuple[Step, ...], start: Knowledge, loads: dict[int, int], find: DeadEndFinder
) -> tuple[Step, ...]:
    """`loads` has that of each step which is a frame."""

    def cut(steps: tuple[Step, ...], known: Knowledge, earlier: tuple[int, ...]) -> tuple[Step, ...]:
        kept: list[Step] = []
        for at, step in enumerate(steps):
            to_come = sum(loads.get(later.id, 0) for later in walk(steps[at:]))
            if steps[-1].concludes == (CONTRADICTION,) and (found := find(known, to_come - JUMP)):
                return (*kept, replace(found, id=steps[-1].id, uses=earlier))
            if step.suppose and step.steps[0].id in loads:
                step = replace(step, steps=cut(step.steps, known.after(step.suppose), (*earlier, step.id)))
            kept.append(step)
            known, earlier = known.after(*step.concludes), (*earlier, step.id)
        return tuple(kept)

    left = cut(steps, start, ())
    return _renumbered(left, {step.id: number for number, step in enumerate(walk(left), 1)})


def _renumbered(steps: tuple[Step, ...], ids: dict[int, int]) -> tuple[Step, ...]:
    renumbered = []
    for step in steps:
        number, block = ids[step.id], _renumbered(step.steps, ids)
        cases = tuple(replace(case, id=number, steps=_renumbered(case.steps, ids)) for case in step.cases)
        uses = (
            {used for inner in block for used in inner.uses if used < number}
            if block
            else map(ids.__getitem__, step.uses)
        )
        renumbered.append(replace(step, id=number, steps=block, cases=cases, uses=tuple(sorted(uses))))
    return tuple(renumbered)
