"""Cuts refutations short, where an argument that the search does not know ends them sooner."""

from collections.abc import Callable
from dataclasses import replace

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import CONTRADICTION, Step, walk
from tutor.proof.tariff import JUMP
from tutor.reasoning.telling.narration import Narration
from tutor.reasoning.telling.suppositions import closing

# A dead end in a position, if there is one that weighs less than this.
DeadEndFinder = Callable[[Knowledge, float], Step | None]


def cut_short(narration: Narration, start: Knowledge, loads: dict[int, int], find: DeadEndFinder) -> Narration:
    """`loads` has that of each step which is a frame."""
    puzzle, replaced = start.index.puzzle, set[int]()

    def cut(steps: tuple[Step, ...], known: Knowledge, earlier: tuple[int, ...]) -> tuple[Step, ...]:
        kept: list[Step] = []
        for at, step in enumerate(steps):
            to_come = sum(loads.get(later.id, 0) for later in walk(steps[at:]))
            if steps[-1].concludes == (CONTRADICTION,) and (found := find(known, to_come - JUMP)):
                replaced.add(steps[-1].id)
                return (*kept, replace(found, id=steps[-1].id, uses=earlier))
            if step.suppose and step.steps[0].id in loads:
                block = cut(step.steps, known.after(step.suppose), (*earlier, step.id))
                if block[-1] != step.steps[-1] and not block[-1].suppose:
                    step = replace(step, closing=closing("led to a dead end", step.concludes[0], puzzle))
                step = replace(step, steps=block)
            kept.append(step)
            known, earlier = known.after(*step.concludes), (*earlier, step.id)
        return tuple(kept)

    steps = cut(narration.steps, start, ())
    ids = {step.id: number for number, step in enumerate(walk(steps), 1)}
    tellers = {ids[old]: teller for old, teller in narration.tellers.items() if old in ids.keys() - replaced}
    trials = {ids[old]: trial for old, trial in narration.trials.items() if old in ids}
    return Narration(_renumbered(steps, ids), tellers, trials)


def _renumbered(steps: tuple[Step, ...], ids: dict[int, int]) -> tuple[Step, ...]:
    renumbered = []
    for step in steps:
        number, block = ids[step.id], _renumbered(step.steps, ids)
        uses = (
            {used for inner in block for used in inner.uses if used < number}
            if block
            else map(ids.__getitem__, step.uses)
        )
        renumbered.append(replace(step, id=number, steps=block, uses=tuple(sorted(uses))))
    return tuple(renumbered)
