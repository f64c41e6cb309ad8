"""Applies the rules until they have nothing more to say, looking again only where something has changed."""

from tutor.native.jit import helper
from tutor.native.structs import Row, Struct
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.patterns.matcher import aim, next_match, take_stock
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.position import count_common, count_over, is_solved
from tutor.reasoning.state.steps import AREA, HOMES, LOOK_COUNT, PAIR, PATTERN, STRING, WAYS, StepRow
from tutor.reasoning.state.view import NOTHING, View
from tutor.support.bits import NO_CELLS, Cells, has, lowest, members, single, size
from tutor.support.flooding import around

GLANCE = LOOK_COUNT  # The agenda keeps the lightest counts round a string apart from the rest.


class Agenda(Struct):
    order: Row[int]  # the looks in force, first to last
    look_count: int
    pending: Row[Cells]  # [look]: where it is worth looking
    fitting: Row[int]  # [cell]: the ways of the string that it leads, when last counted
    live: Row[int]  # [cell]
    homes: Row[int]  # [piece]: its live homes, when last looked at
    steps: Row[StepRow]
    count: int
    longest: int
    load: int
    listable: Cells  # the strings with few enough ways to list
    is_counted: int  # whether that and the counts are of this position
    is_local: int  # whether only the stale strings need counting again
    stale: Cells
    spent: Cells  # the pieces that were taken when patterns were last looked for
    retries: int  # other orders to try, on the way to a dead end
    random: int  # 0 to take the nearest and lightest step first, or a seed to vary the order


@helper
def longest_run(board: Board) -> int:
    """In steps with no supposition. Each settles one of a cell's edges, or what it is or is not."""
    return max(500, 4 * board.cell_count)


@helper
def deduce(view: View, agenda: Agenda, depth: int, thorough: bool) -> None:
    """Fills the agenda's steps. Unless it is thorough, it trusts the agenda's counts and leaves out pairs."""
    board, position = view.board, view.position
    agenda.count = agenda.load = view.dead_end = 0
    for look in range(GLANCE + 1):
        agenda.pending[look] = board.everywhere if thorough else NO_CELLS
    if thorough:
        agenda.is_local = 0
        for piece in range(board.piece_count):
            agenda.homes[piece] = NOTHING
    take_stock(view)
    swept, view.uses_patience, agenda.spent = 0, 1, view.spent
    while agenda.count < agenda.longest and not view.dead_end and not is_solved(board, position):
        notice_changes(view, agenda)
        step = agenda.steps[agenda.count]
        step.depth = depth
        if _next_step(view, agenda, step, thorough):
            agenda.count += 1
            agenda.load += view.load + view.jump
        elif thorough and swept < agenda.count:
            # A new wall can make a bottleneck far away.
            agenda.pending[GLANCE] = agenda.pending[STRING] = agenda.pending[WAYS] = board.everywhere
            agenda.pending[PATTERN] = board.everywhere
            swept = agenda.count
        else:
            break
    view.uses_patience = 0


@helper
def notice_changes(view: View, agenda: Agenda) -> None:
    changed = view.position.sets.changed
    view.position.sets.changed = NO_CELLS
    nearby = around(view.position.exits, changed)
    if agenda.is_local:
        agenda.stale |= around(view.board.reach, changed)
    agenda.pending[AREA] |= changed
    agenda.pending[GLANCE] |= nearby
    agenda.pending[STRING] |= nearby
    agenda.pending[WAYS] |= nearby
    agenda.pending[PAIR] |= changed
    agenda.pending[PATTERN] |= around(view.board.near, changed)


@helper
def _next_step(view: View, agenda: Agenda, step: StepRow, thorough: bool) -> bool:
    step.look, step.second, step.rule = AREA, 0, 0
    if by_area(view, agenda, step):
        return True
    agenda.is_counted = 0
    if _now_and_then(agenda, 2) and _by_ways(view, agenda, step, True):
        return True
    if not _now_and_then(agenda, 4) and by_counting(view, agenda, step, GLANCE):
        return True
    if _by_ways(view, agenda, step, not _now_and_then(agenda, 3)):
        return True
    if not _now_and_then(agenda, 3) and by_patterns(view, agenda, step):
        return True
    for n in range(agenda.look_count):
        look = step.look = agenda.order[n]
        if look == STRING:
            found = by_counting(view, agenda, step, STRING)
        elif look == WAYS:
            found = _by_ways(view, agenda, step, False)
        elif look == HOMES:
            found = by_homes(view, agenda, step)
        else:
            found = look == PAIR and thorough and _by_pairs(view, agenda, step)
        if found:
            return True
    return by_patterns(view, agenda, step)


@helper
def by_patterns(view: View, agenda: Agenda, step: StepRow) -> bool:
    if not view.patterns.orientation_count or not agenda.pending[PATTERN]:
        return False
    take_stock(view)
    if view.spent != agenda.spent:
        agenda.pending[PATTERN], agenda.spent = view.open_cells, view.spent
    agenda.pending[PATTERN] &= view.open_cells
    while agenda.pending[PATTERN]:
        anchor = _pick(view, agenda, agenda.pending[PATTERN])
        number = next_match(view, anchor, view.patterns.first_spot[anchor])
        if number >= 0:
            aim(view, step, anchor, number)
            return load_of_step(view, step) > 0
        agenda.pending[PATTERN] &= ~single(anchor)
    return False


@helper
def _now_and_then(agenda: Agenda, odds: int) -> bool:
    if agenda.random:
        agenda.random = next_random(agenda.random)
    return agenda.random != 0 and random_below(agenda.random, odds) == 0


@helper
def by_area(view: View, agenda: Agenda, step: StepRow) -> bool:
    """Of several areas that cannot be filled, it takes the one that is quickest to count."""
    best, least, in_sight = NOTHING, ENDLESS, view.position.sets.in_sight
    while agenda.pending[AREA]:
        step.first = lowest(agenda.pending[AREA])
        load = load_of_step(view, step)
        agenda.pending[AREA] &= ~view.area
        if load and load * view.board.cell_count + size(view.area) < least:
            best, least = step.first, load * view.board.cell_count + size(view.area)
    step.first, view.position.sets.in_sight = best, in_sight
    return best != NOTHING and load_of_step(view, step) > 0


@helper
def by_counting(view: View, agenda: Agenda, step: StepRow, queue: int) -> bool:
    step.look, step.second, view.glancing, found = STRING, 0, queue == GLANCE, False
    agenda.pending[queue] &= view.position.sets.leads
    while agenda.pending[queue] and not found:
        step.first = _pick(view, agenda, agenda.pending[queue])
        agenda.pending[queue] &= ~single(step.first)
        found = load_of_step(view, step) > 0
    if found:
        step.rule, step.second = view.results[0].rule + 1, view.results[0].second
    view.glancing = 0
    return found


@helper
def _pick(view: View, agenda: Agenda, cells: Cells) -> int:
    if cells & view.position.sets.in_sight and not _now_and_then(agenda, 4):
        cells &= view.position.sets.in_sight
    while cells != single(lowest(cells)) and agenda.random and not _now_and_then(agenda, 1 + size(cells) // 2):
        cells &= ~single(lowest(cells))
    return lowest(cells)


@helper
def count_ways(view: View, agenda: Agenda) -> Cells:
    """Recounts every string's ways, and returns the strings with few enough to list."""
    board, position = view.board, view.position
    stale = agenda.stale if agenda.is_local else board.everywhere
    listable, agenda.stale = agenda.listable & position.sets.leads & ~stale, NO_CELLS
    for cell in members(position.sets.leads & stale):
        fitting = count_over(board, position.fitting, cell)
        if fitting <= view.most_ways:
            listable |= single(cell)
            live = count_over(board, position.live, cell)
            if live != agenda.live[cell] or fitting != agenda.fitting[cell]:
                agenda.pending[WAYS] |= single(cell)
                agenda.pending[PAIR] |= single(cell)
            agenda.live[cell] = live
        agenda.fitting[cell] = fitting
    agenda.listable, agenda.is_counted = listable, 1
    return listable


@helper
def lightest_to_list(view: View, agenda: Agenda, cells: Cells) -> int:
    """Roughly, the string whose ways are lightest to list, though one with none alive comes first."""
    best, least = 0, ENDLESS
    for cell in members(cells):
        load = agenda.fitting[cell] + 2 * agenda.live[cell] + (12 if agenda.live[cell] else 0)
        load += 0 if has(view.position.sets.in_sight, cell) else 2
        if agenda.random:
            agenda.random = next_random(agenda.random)
            load += random_below(agenda.random, 6)
        if load < least:
            best, least = cell, load
    return best


@helper
def _by_ways(view: View, agenda: Agenda, step: StepRow, only_dead: bool) -> bool:
    step.look, step.second, listable = WAYS, 0, agenda.listable if agenda.is_counted else count_ways(view, agenda)
    for cell in members(listable if only_dead else NO_CELLS):
        if agenda.live[cell]:
            listable &= ~single(cell)
    while agenda.pending[WAYS] & listable:
        step.first = lightest_to_list(view, agenda, agenda.pending[WAYS] & listable)
        agenda.pending[WAYS] &= ~single(step.first)
        if load_of_step(view, step):
            return True
    return False


@helper
def _by_pairs(view: View, agenda: Agenda, step: StepRow) -> bool:
    listable = count_ways(view, agenda)
    partners = view.position.sets.leads
    while agenda.pending[PAIR] & listable:
        step.first = lightest_to_list(view, agenda, agenda.pending[PAIR] & listable)
        nearby = around(view.position.exits, around(view.position.exits, view.position.exits[step.first]))
        for other in members(partners & (listable | nearby)):
            step.second = other
            fewer = has(listable, other) or agenda.fitting[other] <= 4 * view.most_ways
            if fewer and load_of_step(view, step):
                return True
        agenda.pending[PAIR] &= ~single(step.first)
        partners &= ~single(step.first)
    return False


@helper
def by_homes(view: View, agenda: Agenda, step: StepRow) -> bool:
    board, position = view.board, view.position
    for piece in range(board.piece_count):
        if position.used[piece] < board.kinds[piece].least:
            homes = count_common(board, position.fitting, board.homes[piece])
            if homes <= view.most_ways:
                homes += 64 * count_common(board, position.live, board.homes[piece])
                if homes != agenda.homes[piece]:
                    agenda.homes[piece], step.first = homes, piece
                    if load_of_step(view, step):
                        return True
    return False
