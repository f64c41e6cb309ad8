"""Follows every join, wall and short list of ways for a little routine, to see what one idea could show."""

from math import log

from tutor.native.jit import helper, kernel
from tutor.native.structs import Grid, Row, Struct, after, copy
from tutor.proof.tariff import MOST_CASES
from tutor.reasoning.search.cases import is_marked
from tutor.reasoning.search.deduce import Agenda, longest_run
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.search.ranking import Ranking, begin_try, ready_for_tries, restore_counts
from tutor.reasoning.search.replay import take, trim_run
from tutor.reasoning.search.routine import play_routine
from tutor.reasoning.search.ways import survey_string
from tutor.reasoning.state.facts import MERGE, PLACE, SPLIT
from tutor.reasoning.state.position import can_join, count_over, restore
from tutor.reasoning.state.steps import SUPPOSE, StepRow
from tutor.reasoning.state.view import OPEN, View
from tutor.support.bits import has, lowest, members, single

UNDECIDED, JOINED, WALLED = range(3)


class Scout(Struct):
    """The first tries are the joins and walls, two for each open edge. The rest are ways."""

    tries: Row[StepRow]
    count: int
    edge_count: int
    is_dead: Row[int]  # [try]
    marks: Grid[int]  # [try][edge]: what its routine makes of that edge
    lists: Grid[int]  # a cell, and then a try for each of its ways, or -1
    list_count: int
    try_of: Row[int]  # [placement]: 1 more than its try, or 0
    followed: int  # the most routine moves that a try is followed for
    most_ways: int  # that one of an edge's strings may have, for it to be tried


@kernel
def scout_all(view: View, agenda: Agenda, ranking: Ranking, scout: Scout) -> None:
    listable = ready_for_tries(view, agenda, ranking)
    scout.count = scout.list_count = 0
    _list_edges(view, agenda, scout)
    for cell in members(listable):
        _list_ways(view, scout, cell)
    for number in range(scout.count):
        _follow(view, agenda, ranking, scout, scout.tries[number])
        scout.is_dead[number] = view.dead_end
        for edge in range(0 if view.dead_end else scout.edge_count):
            scout.marks[number][edge] = _mark(view, scout.tries[2 * edge])
        restore(view.position, ranking.start)
        if scout.tries[number].kind == PLACE:
            scout.try_of[scout.tries[number].first] = 0


@helper
def _list_edges(view: View, agenda: Agenda, scout: Scout) -> None:
    """One for each two strings that touch."""
    position, partners = view.position, view.position.sets.leads
    for cell in members(position.sets.leads):
        partners &= ~single(cell)
        for other in members(position.exits[cell] & partners):
            if min(agenda.fitting[cell], agenda.fitting[other]) > scout.most_ways:
                continue
            for near in members(position.string[cell]):
                touching = view.board.adjacent[near] & position.string[other]
                if touching:
                    _add(scout, MERGE, near, lowest(touching))
                    _add(scout, SPLIT, near, lowest(touching))
                    break
    scout.edge_count = scout.count // 2


@helper
def _list_ways(view: View, scout: Scout, cell: int) -> None:
    if not survey_string(view, cell) or not 1 < view.open_count <= MOST_CASES:
        return
    row, count = scout.lists[scout.list_count], 0
    row[0], scout.list_count = cell, scout.list_count + 1
    for number in range(view.way_count):
        way = view.ways[number]
        if way.fate == OPEN:
            if not scout.try_of[way.first]:
                _add(scout, PLACE, way.first, 0)
                scout.try_of[way.first] = scout.count
            count += 1
            row[count] = scout.try_of[way.first] - 1
    for at in range(count + 1, MOST_CASES + 1):
        row[at] = -1


@helper
def _add(scout: Scout, kind: int, first: int, second: int) -> None:
    step = scout.tries[scout.count]
    step.look, step.kind, step.first, step.second = SUPPOSE, kind, first, second
    scout.count += 1


@helper
def _mark(view: View, edge: StepRow) -> int:
    if has(view.position.string[edge.first], edge.second):
        return JOINED
    return UNDECIDED if can_join(view.board, view.position, edge.first, edge.second) else WALLED


@helper
def _follow(view: View, agenda: Agenda, ranking: Ranking, scout: Scout, step: StepRow) -> None:
    begin_try(view, agenda, ranking, step)
    agenda.longest = scout.followed
    play_routine(view, agenda, True, False)
    agenda.longest = longest_run(view.board)
    ranking.work += 5 + 3 * agenda.count


@kernel
def block_of(view: View, agenda: Agenda, ranking: Ranking, scout: Scout, step: StepRow, fact: StepRow) -> int:
    """Leaves in the replay the fewest moves from the try to the fact, or to a dead end, whose load it returns."""
    state, load = ranking.replay, 0
    restore(view.position, ranking.start)
    _follow(view, agenda, ranking, scout, step)
    is_dead = view.dead_end
    restore(view.position, ranking.supposed)
    if is_dead:
        for number in range(agenda.count):
            agenda.steps[number].depth = 1
        return trim_run(view, state, agenda.steps, agenda.count, 1)
    state.count = 0
    while state.count < agenda.count and not is_marked(view, fact):
        state.steps[state.count] = agenda.steps[state.count]
        load_of_step(view, state.steps[state.count])
        state.count += 1
    for spare in range(state.count - 2, -1, -1):
        restore(view.position, ranking.supposed)
        for number in range(state.count):
            if number != spare and load_of_step(view, state.steps[number]) and view.is_idea:
                break
        if is_marked(view, fact) and not view.is_idea:
            state.count -= 1
            copy(after(state.steps, spare), after(state.steps, spare + 1), state.count - spare)
    return load


@kernel
def freedom_after(view: View, agenda: Agenda, ranking: Ranking, step: StepRow) -> float:
    """How much is left open, once the step and its routine are played from the scouted position."""
    restore(view.position, ranking.start)
    restore_counts(view, agenda, ranking)
    take(view, step)
    play_routine(view, agenda, False, False)
    ranking.work += 5 + 3 * agenda.count
    return _freedom(view)


@kernel
def play_all_routine(view: View, agenda: Agenda) -> float:
    play_routine(view, agenda, False, True)
    return _freedom(view)


@helper
def _freedom(view: View) -> float:
    total = 0.0
    for cell in members(view.position.sets.leads):
        total += log(1 + count_over(view.board, view.position.live, cell))
    return total
