"""What went wrong at a dead end, from the position before it."""

from tutor.proof.knowledge import Knowledge
from tutor.proof.model import Step
from tutor.proof.names import Names
from tutor.reasoning.telling.dead_ends import what_broke


def what_broke_in(known: Knowledge, step: Step) -> str:
    say = Names(known.index.puzzle)
    first = say.number.get(step.focus[0]) if step.focus else None
    return what_broke(step, "" if first is None else say.string(known.string[first]), say)
