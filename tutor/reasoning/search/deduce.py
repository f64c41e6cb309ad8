"""Applies the rules until they have nothing more to say, looking again only where something has changed."""

from tutor.bits import has, lowest, members, single
from tutor.flooding import around
from tutor.native.cells import NO_CELLS, Cells
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.search.looks import price_of
from tutor.reasoning.state.position import count_common, count_over, is_solved
from tutor.reasoning.state.steps import AREA, COUNTING, HOMES, LOOK_COUNT, PAIR, STRING, WAYS, StepRow
from tutor.reasoning.state.view import NOTHING, View

LONGEST_RUN = 500


class Agenda(Struct):
    order: Row[int]  # the looks in force, first to last
    look_count: int
    pending: Row[Cells]  # [look]: where it is worth looking
    fitting: Row[int]  # [cell]: the ways of the string that it leads, when last counted
    live: Row[int]  # [cell]
    homes: Row[int]  # [piece]: its live homes, when last looked at
    steps: Row[StepRow]
    count: int
    price: int
    random: int  # 0 to take the cheapest step first, or a seed to vary the order


@helper
def deduce(view: View, agenda: Agenda, depth: int, thorough: bool) -> None:
    """Fills the agenda's steps. Unless it is thorough, it trusts the agenda's counts and leaves out pairs."""
    board, position = view.board, view.position
    agenda.count = agenda.price = view.dead_end = 0
    for look in range(LOOK_COUNT):
        agenda.pending[look] = board.everywhere if thorough else NO_CELLS
    if thorough:
        for piece in range(board.piece_count):
            agenda.homes[piece] = NOTHING
    swept, view.uses_patience = 0, 1
    while agenda.count < LONGEST_RUN and not view.dead_end and not is_solved(board, position):
        _notice_changes(view, agenda)
        step = agenda.steps[agenda.count]
        step.depth = depth
        if _next_step(view, agenda, step, thorough):
            agenda.count += 1
            agenda.price += view.price
        elif thorough and swept < agenda.count:
            # A new wall can make a bottleneck far away.
            agenda.pending[STRING] = agenda.pending[WAYS] = board.everywhere
            swept = agenda.count
        else:
            break
    view.uses_patience = 0


@helper
def _notice_changes(view: View, agenda: Agenda) -> None:
    changed = view.position.sets.changed
    view.position.sets.changed = NO_CELLS
    nearby = around(view.position.exits, changed)
    agenda.pending[AREA] |= changed
    agenda.pending[STRING] |= nearby
    agenda.pending[WAYS] |= nearby
    agenda.pending[PAIR] |= changed


@helper
def _next_step(view: View, agenda: Agenda, step: StepRow, thorough: bool) -> bool:
    for n in range(agenda.look_count):
        step.look, step.second = agenda.order[n], 0
        if step.look in COUNTING:
            found = _by_counting(view, agenda, step)
        elif step.look == WAYS:
            found = _by_ways(view, agenda, step)
        elif step.look == HOMES:
            found = _by_homes(view, agenda, step)
        else:
            found = thorough and _by_pairs(view, agenda, step)
        if found:
            return True
    return False


@helper
def _by_counting(view: View, agenda: Agenda, step: StepRow) -> bool:
    look, position = step.look, view.position
    if look == STRING:
        agenda.pending[look] &= position.sets.leads
    while agenda.pending[look]:
        step.first = _pick(agenda, agenda.pending[look])
        price = price_of(view, step)
        agenda.pending[look] &= ~(view.area if look == AREA else single(step.first))
        if price:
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
def count_ways(view: View, agenda: Agenda) -> Cells:
    """Recounts every string's ways, and returns the strings with few enough to list."""
    board, position, listable = view.board, view.position, NO_CELLS
    for cell in members(position.sets.leads):
        fitting = count_over(board, position.fitting, cell)
        if fitting <= view.most_ways:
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
def _by_ways(view: View, agenda: Agenda, step: StepRow) -> bool:
    listable = count_ways(view, agenda)
    while agenda.pending[WAYS] & listable:
        step.first = _cheapest(agenda, agenda.pending[WAYS] & listable)
        agenda.pending[WAYS] &= ~single(step.first)
        if price_of(view, step):
            return True
    return False


@helper
def _by_pairs(view: View, agenda: Agenda, step: StepRow) -> bool:
    listable = count_ways(view, agenda)
    partners = view.position.sets.leads
    while agenda.pending[PAIR] & listable:
        step.first = _cheapest(agenda, agenda.pending[PAIR] & listable)
        nearby = around(view.position.exits, around(view.position.exits, view.position.exits[step.first]))
        for other in members(partners & (listable | nearby)):
            step.second = other
            fewer = has(listable, other) or agenda.fitting[other] <= 4 * view.most_ways
            if fewer and price_of(view, step):
                return True
        agenda.pending[PAIR] &= ~single(step.first)
        partners &= ~single(step.first)
    return False


@helper
def _by_homes(view: View, agenda: Agenda, step: StepRow) -> bool:
    board, position = view.board, view.position
    for piece in range(board.piece_count):
        if position.used[piece] < board.kinds[piece].least:
            homes = count_common(board, position.fitting, board.homes[piece])
            if homes <= view.most_ways:
                homes += 64 * count_common(board, position.live, board.homes[piece])
                if homes != agenda.homes[piece]:
                    agenda.homes[piece], step.first = homes, piece
                    if price_of(view, step):
                        return True
    return False
