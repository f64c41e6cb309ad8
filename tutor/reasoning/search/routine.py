"""Plays the routine alone: what a walk-through would only number. Under a supposition, any dead end may close it."""

from tutor.native.jit import helper
from tutor.proof.tariff import ROUTINE_WAYS
from tutor.reasoning.patterns.matcher import take_stock
from tutor.reasoning.search.deduce import (
    GLANCE,
    Agenda,
    by_area,
    by_counting,
    by_homes,
    by_patterns,
    count_ways,
    lightest_to_list,
    notice_changes,
)
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.state.position import is_solved
from tutor.reasoning.state.steps import AREA, HOMES, PATTERN, STRING, WAYS, StepRow
from tutor.reasoning.state.view import NOTHING, View
from tutor.support.bits import NO_CELLS, Cells, members, single


@helper
def play_routine(view: View, agenda: Agenda, is_supposing: bool, is_fresh: bool) -> None:
    """Fills the agenda's steps. Unless it `is_fresh`, it looks only near what changes."""
    board, position = view.board, view.position
    agenda.count = agenda.load = view.dead_end = 0
    for look in range(GLANCE + 1):
        agenda.pending[look] = board.everywhere if is_fresh else NO_CELLS
    for piece in range(board.piece_count):
        agenda.homes[piece] = NOTHING
    take_stock(view)
    agenda.is_local = 0 if is_fresh else agenda.is_local
    swept, view.only_routine, agenda.spent = 0, 1, view.spent
    while agenda.count < agenda.longest and not view.dead_end and not is_solved(board, position):
        notice_changes(view, agenda)
        step = agenda.steps[agenda.count]
        step.depth = step.wanted_count = 0
        if _next_move(view, agenda, step, is_supposing):
            agenda.count += 1
            agenda.load += view.load + view.jump
        elif is_fresh and swept < agenda.count:
            agenda.pending[STRING] = agenda.pending[WAYS] = agenda.pending[PATTERN] = board.everywhere
            swept = agenda.count
        else:
            break
    view.only_routine = 0


@helper
def _next_move(view: View, agenda: Agenda, step: StepRow, is_supposing: bool) -> bool:
    step.look, step.second, step.rule = AREA, 0, 0
    if is_supposing and by_area(view, agenda, step):
        return True
    if by_counting(view, agenda, step, STRING) or by_patterns(view, agenda, step):
        return True
    listable, few = count_ways(view, agenda), NO_CELLS
    for cell in members(listable):
        ways = agenda.live[cell] if view.board.twins_clash else agenda.fitting[cell]
        few |= single(cell) if ways <= ROUTINE_WAYS or not agenda.live[cell] else NO_CELLS
    if _by_ways_of(view, agenda, step, few):
        return True
    view.only_dead_ends = 1
    found = is_supposing and _by_ways_of(view, agenda, step, listable)
    step.look = HOMES if is_supposing and not found else step.look
    found = found or (is_supposing and by_homes(view, agenda, step))
    view.only_dead_ends = 0
    return found


@helper
def _by_ways_of(view: View, agenda: Agenda, step: StepRow, strings: Cells) -> bool:
    step.look, step.second, step.rule = WAYS, 0, 0
    while agenda.pending[WAYS] & strings:
        step.first = lightest_to_list(view, agenda, agenda.pending[WAYS] & strings)
        agenda.pending[WAYS] &= ~single(step.first)
        if load_of_step(view, step):
            return True
    return False
