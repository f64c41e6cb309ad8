"""Applies the rules until they have nothing more to say, looking again only where something has changed."""

from tutor.bits import has, lowest, members, single
from tutor.native.cells import NO_CELLS, Cells
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.areas import around
from tutor.reasoning.desk import AREA, HOMES, LOOKS, NOTHING, PAIR, STRING, WAYS, Desk, Step
from tutor.reasoning.looks import effort_of
from tutor.reasoning.position import count_common, count_over, is_solved

LONGEST_RUN = 500


class Agenda(Struct):
    order: Row[int]  # the looks in force, first to last
    look_count: int
    pending: Row[Cells]  # [look]: where it is worth looking
    fitting: Row[int]  # [cell]: the ways of the string that it leads, when last counted
    live: Row[int]  # [cell]
    homes: Row[int]  # [piece]: its live homes, when last looked at
    steps: Row[Step]
    count: int
    effort: int
    random: int  # 0 to take the cheapest step first, or a seed to vary the order


@helper
def deduce(desk: Desk, agenda: Agenda, depth: int, thorough: bool) -> None:
    """Fills the agenda's steps. Unless it is thorough, it trusts the agenda's counts and leaves out pairs."""
    board, position = desk.board, desk.position
    agenda.count = agenda.effort = desk.broken = 0
    for look in range(LOOKS):
        agenda.pending[look] = board.everywhere if thorough else NO_CELLS
    if thorough:
        for piece in range(board.piece_count):
            agenda.homes[piece] = NOTHING
    swept, desk.picky = 0, 1
    while agenda.count < LONGEST_RUN and not desk.broken and not is_solved(board, position):
        _notice_changes(desk, agenda)
        step = agenda.steps[agenda.count]
        step.depth = depth
        if _next_step(desk, agenda, step, thorough):
            agenda.count += 1
            agenda.effort += desk.effort
        elif thorough and swept < agenda.count:
            # A new wall can make a bottleneck far away.
            agenda.pending[STRING] = agenda.pending[WAYS] = board.everywhere
            swept = agenda.count
        else:
            break
    desk.picky = 0


@helper
def _notice_changes(desk: Desk, agenda: Agenda) -> None:
    stirred = desk.position.marks.stirred
    desk.position.marks.stirred = NO_CELLS
    nearby = around(desk.position, stirred)
    agenda.pending[AREA] |= stirred
    agenda.pending[STRING] |= nearby
    agenda.pending[WAYS] |= nearby
    agenda.pending[PAIR] |= stirred


@helper
def _next_step(desk: Desk, agenda: Agenda, step: Step, thorough: bool) -> bool:
    for n in range(agenda.look_count):
        step.look, step.second = agenda.order[n], 0
        if step.look <= STRING:
            found = _by_counting(desk, agenda, step)
        elif step.look == WAYS:
            found = _by_ways(desk, agenda, step)
        elif step.look == HOMES:
            found = _by_homes(desk, agenda, step)
        else:
            found = thorough and _by_pairs(desk, agenda, step)
        if found:
            return True
    return False


@helper
def _by_counting(desk: Desk, agenda: Agenda, step: Step) -> bool:
    look, position = step.look, desk.position
    if look == STRING:
        agenda.pending[look] &= position.marks.leads
    while agenda.pending[look]:
        step.first = _pick(agenda, agenda.pending[look])
        effort = effort_of(desk, step)
        agenda.pending[look] &= ~(desk.area if look == AREA else single(step.first))
        if effort:
            return True
    return False


@helper
def _pick(agenda: Agenda, cells: Cells) -> int:
    if agenda.random:
        agenda.random = next_random(agenda.random)
        for _ in range(random_below(agenda.random, 4)):
            if cells != single(lowest(cells)):
                cells &= ~single(lowest(cells))
    return lowest(cells)


@helper
def count_ways(desk: Desk, agenda: Agenda) -> Cells:
    """Recounts every string's ways, and returns the strings with few enough to list."""
    board, position, listable = desk.board, desk.position, NO_CELLS
    for cell in members(position.marks.leads):
        fitting = count_over(board, position.fitting, cell)
        if fitting <= desk.most_ways:
            listable |= single(cell)
            live = count_over(board, position.live, cell)
            if live != agenda.live[cell] or fitting != agenda.fitting[cell]:
                agenda.pending[WAYS] |= single(cell)
                agenda.pending[PAIR] |= single(cell)
            agenda.live[cell] = live
        agenda.fitting[cell] = fitting
    return listable


@helper
def _cheapest(agenda: Agenda, cells: Cells) -> int:
    """The string with fewest ways, though one with none alive comes first."""
    best, least = 0, ENDLESS
    for cell in members(cells):
        price = agenda.fitting[cell] + (12 if agenda.live[cell] else 0)
        if agenda.random:
            agenda.random = next_random(agenda.random)
            price += random_below(agenda.random, 6)
        if price < least:
            best, least = cell, price
    return best


@helper
def _by_ways(desk: Desk, agenda: Agenda, step: Step) -> bool:
    listable = count_ways(desk, agenda)
    while agenda.pending[WAYS] & listable:
        step.first = _cheapest(agenda, agenda.pending[WAYS] & listable)
        agenda.pending[WAYS] &= ~single(step.first)
        if effort_of(desk, step):
            return True
    return False


@helper
def _by_pairs(desk: Desk, agenda: Agenda, step: Step) -> bool:
    listable = count_ways(desk, agenda)
    partners = desk.position.marks.leads
    while agenda.pending[PAIR] & listable:
        step.first = _cheapest(agenda, agenda.pending[PAIR] & listable)
        nearby = around(desk.position, around(desk.position, desk.position.exits[step.first]))
        for other in members(partners & (listable | nearby)):
            step.second = other
            fewer = has(listable, other) or agenda.fitting[other] <= 4 * desk.most_ways
            if fewer and effort_of(desk, step):
                return True
        agenda.pending[PAIR] &= ~single(step.first)
        partners &= ~single(step.first)
    return False


@helper
def _by_homes(desk: Desk, agenda: Agenda, step: Step) -> bool:
    board, position = desk.board, desk.position
    for piece in range(board.piece_count):
        if position.used[piece] < board.kinds[piece].least:
            homes = count_common(board, position.fitting, board.homes[piece])
            if homes <= desk.most_ways:
                homes += 64 * count_common(board, position.live, board.homes[piece])
                if homes != agenda.homes[piece]:
                    agenda.homes[piece], step.first = homes, piece
                    if effort_of(desk, step):
                        return True
    return False
