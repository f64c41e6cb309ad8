"""Looks for the lightest way to a dead end, where there is one with no supposition."""

from tutor.native.jit import helper
from tutor.native.structs import Row, copy
from tutor.oracle.engine import next_random
from tutor.proof.tariff import RECALL
from tutor.reasoning.search.deduce import Agenda, deduce
from tutor.reasoning.search.replay import Replay, trim_run
from tutor.reasoning.state.position import restore
from tutor.reasoning.state.steps import StepRow
from tutor.reasoning.state.view import View


@helper
def lighten(view: View, agenda: Agenda, state: Replay, start: Row[int], best: Row[StepRow], depth: int) -> None:
    """The agenda's steps refute `start`. It deduces again in other orders, and leaves the lightest steps there."""
    least, count, random, seed = 0, 0, agenda.random, agenda.random | 0x9E3779B97F4A7C1
    for attempt in range(agenda.retries + 1):
        if attempt:
            agenda.random = seed = next_random(seed * 3) | 1
            restore(view.position, start)
            deduce(view, agenda, depth, True)
            state.work += 20 + 5 * agenda.count
        if view.dead_end:
            restore(view.position, start)
            load = trim_run(view, state, agenda.steps, agenda.count, depth)
            if not attempt or load < least:
                least, count = load, state.count
                copy(best, state.steps, count)
        if least <= RECALL:
            break
    copy(agenda.steps, best, count)
    agenda.count, agenda.random, view.dead_end = count, random, 1
