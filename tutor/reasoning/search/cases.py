"""Replays a step by cases.

Its rows are a CASES, which names the focus. One deeper lie each CASE, with its steps deeper still, and last each
SHARED fact.
"""

from tutor.native.jit import helper
from tutor.native.structs import Row
from tutor.reasoning.search.loads import idea_penalty, look_at
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.search.statements import assume, is_ruled_out
from tutor.reasoning.state.facts import PLACE, opposite_kind
from tutor.reasoning.state.position import restore, save
from tutor.reasoning.state.steps import CASE, SHARED, WAYS, StepRow
from tutor.reasoning.state.view import View
from tutor.support.bits import single

BROKEN = -1


@helper
def take_cases(view: View, rows: Row[StepRow], count: int, kept: Row[StepRow], before: Row[int]) -> int:
    """Its load, or BROKEN, or 0 if it shows nothing new. It keeps `view.case_rows` rows that still say something."""
    first_shared, news, view.case_rows = count, 0, 1
    while rows[first_shared - 1].look == SHARED:
        first_shared -= 1
        news += not is_marked(view, rows[first_shared])
    if not news:
        return 0
    load, kept[0], at = 1 + look_at(view, single(rows[0].first)), rows[0], 1
    save(view.position, before)
    while at < first_shared:
        case, end = rows[at], at + 1
        while end < first_shared and rows[end].look != CASE:
            end += 1
        if is_ruled_out(view, case, case.kind) or is_ruled_out(view, case, opposite_kind(case.kind)):
            return BROKEN
        load += 1 + _follow(view, rows, at, end, kept)
        for number in range(first_shared, first_shared if view.dead_end else count):
            if not is_marked(view, rows[number]):
                return BROKEN
        seen = view.position.sets.patterns_seen
        restore(view.position, before)
        view.position.sets.patterns_seen, at = seen, end
    if rows[1].kind == PLACE:
        listing = _leaves_no_way(view, rows, first_shared, kept[view.case_rows])
        restore(view.position, before)
        if not listing:
            return BROKEN
        load += max(0, listing - first_shared)
    for number in range(first_shared, count):
        if not is_marked(view, rows[number]):
            assume(view, rows[number], True)
            _keep(view, kept, rows[number])
    view.dead_end = 0
    return load + view.idea_load


@helper
def is_marked(view: View, fact: StepRow) -> bool:
    return is_ruled_out(view, fact, opposite_kind(fact.kind))


@helper
def _follow(view: View, rows: Row[StepRow], first: int, end: int, kept: Row[StepRow]) -> int:
    assume(view, rows[first], True)
    _keep(view, kept, rows[first])
    load = view.dead_end = 0
    for at in range(first + 1, end):
        if not view.dead_end and load_of_step(view, rows[at]):
            load += view.load + view.jump + idea_penalty(view, True)
            _keep(view, kept, rows[at])
    return load


@helper
def _keep(view: View, kept: Row[StepRow], row: StepRow) -> None:
    kept[view.case_rows] = row
    view.case_rows += 1


@helper
def _leaves_no_way(view: View, rows: Row[StepRow], end: int, spare: StepRow) -> int:
    """The load of seeing that the focus has no other way, or 0 if it has."""
    for at in range(end):
        if rows[at].look == CASE:
            assume(view, rows[at], False)
    spare.look, spare.first, spare.second, spare.rule, spare.wanted_count = WAYS, rows[0].first, 0, 0, 0
    view.only_dead_ends = 1
    load = load_of_step(view, spare)
    view.only_dead_ends = 0
    return load
