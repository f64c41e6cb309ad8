"""Lists every step that is open in a position, for a player who has no proof to follow."""

from tutor.native.jit import helper
from tutor.reasoning.patterns.matcher import aim, next_match, take_stock
from tutor.reasoning.search.deduce import Agenda, count_ways, deduce, longest_run
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.search.ranking import Ranking, begin_try, ready_for_tries
from tutor.reasoning.search.replay import is_quick, trim_run
from tutor.reasoning.state.facts import MERGE, SPLIT, opposite_kind
from tutor.reasoning.state.position import restore
from tutor.reasoning.state.steps import AREA, HOMES, PAIR, STRING, SUPPOSE, WAYS, StepRow
from tutor.reasoning.state.view import NOTHING, View
from tutor.support.bits import NO_CELLS, Cells, lowest, members, single, size

# A quick try is followed for this many steps, as some of them may turn out to be beside the point.
FOLLOWED = 6


@helper
def list_direct(view: View, agenda: Agenda, ranking: Ranking) -> None:
    """Each list adds to the ranking's candidates, with their loads as the scores. The position is `ranking.start`."""
    board, position = view.board, view.position
    unseen = position.sets.leads if position.sets.leads else single(0)
    while unseen:
        _consider(view, ranking, AREA, lowest(unseen), 0)
        unseen &= ~view.area
    for cell in members(position.sets.leads):
        _consider(view, ranking, STRING, cell, 0)
        _consider(view, ranking, WAYS, cell, 0)
    for piece in range(board.piece_count if _is_in_force(agenda, HOMES) else 0):
        if position.used[piece] < board.kinds[piece].least:
            _consider(view, ranking, HOMES, piece, 0)
    _list_patterns(view, ranking)


@helper
def list_pairs(view: View, agenda: Agenda, ranking: Ranking) -> None:
    partners, agenda.is_local = view.position.sets.leads, 0
    for cell in members(count_ways(view, agenda) if _is_in_force(agenda, PAIR) else NO_CELLS):
        partners &= ~single(cell)
        for other in members(partners & view.board.reach[cell] if view.board.is_local else partners):
            _consider(view, ranking, PAIR, cell, other)


@helper
def _is_in_force(agenda: Agenda, look: int) -> bool:
    for n in range(agenda.look_count):
        if agenda.order[n] == look:
            return True
    return False


@helper
def _consider(view: View, ranking: Ranking, look: int, first: int, second: int) -> None:
    step = ranking.candidates[ranking.count]
    step.look, step.kind, step.first, step.second, step.depth = look, 0, first, second, 0
    step.rule = 0
    _weigh(view, ranking, step)


@helper
def _list_patterns(view: View, ranking: Ranking) -> None:
    take_stock(view)
    for anchor in members(view.open_cells):
        number = next_match(view, anchor, view.patterns.first_spot[anchor])
        while number >= 0:
            aim(view, ranking.candidates[ranking.count], anchor, number)
            ranking.candidates[ranking.count].depth = 0
            _weigh(view, ranking, ranking.candidates[ranking.count])
            number = next_match(view, anchor, number + 1)


@helper
def _weigh(view: View, ranking: Ranking, step: StepRow) -> None:
    if load_of_step(view, step):
        kinds = 0
        for number in range(view.found):
            kinds |= 1 << view.results[number].kind
        _keep(ranking, view.load + view.jump, view.spots, kinds, view.results[0].rule)
        restore(view.position, ranking.start)


@helper
def _keep(ranking: Ranking, load: int, cells: Cells, kinds: int, rule: int) -> None:
    if ranking.count < ranking.capacity:
        sight, ranking.scores[ranking.count] = ranking.sights[ranking.count], load
        sight.cells, sight.kinds, sight.rule = cells, kinds, rule
        ranking.count += 1


@helper
def list_quick_tries(view: View, agenda: Agenda, ranking: Ranking) -> None:
    """The joins and walls that fail at once, where a string is hemmed in enough to catch the eye."""
    board, position = view.board, view.position
    tight = ready_for_tries(view, agenda, ranking)
    for cell in members(position.sets.leads):
        if size(position.string[cell]) > 1 or size(position.exits[cell]) <= 3:
            tight |= single(cell)
    partners = position.sets.leads
    for cell in members(tight & ~ranking.passed_over):
        partners &= ~single(cell)
        for other in members(position.exits[cell] & partners):
            for near in members(position.string[cell]):
                touching = board.adjacent[near] & position.string[other]
                if touching:
                    _try_both(view, agenda, ranking, near, lowest(touching))
                    break


@helper
def _try_both(view: View, agenda: Agenda, ranking: Ranking, one: int, other: int) -> None:
    for kind in (MERGE, SPLIT):
        step = ranking.candidates[ranking.count]
        step.look, step.kind, step.first, step.second, step.depth = SUPPOSE, kind, one, other, 0
        step.rule = 0
        load = quick_try(view, agenda, ranking, step)
        if load:
            _keep(ranking, load, single(one) | single(other), 1 << opposite_kind(kind), NOTHING)
            return


@helper
def quick_try(view: View, agenda: Agenda, ranking: Ranking, step: StepRow) -> int:
    """Its load if it fails at once, with its block in the replay; else 0."""
    begin_try(view, agenda, ranking, step)
    position, jump, load = view.position, view.jump, 0
    agenda.longest = FOLLOWED
    deduce(view, agenda, 1, False)
    agenda.longest = longest_run(view.board)
    if view.dead_end:
        restore(position, ranking.supposed)
        block_load = trim_run(view, ranking.replay, agenda.steps, agenda.count, 1)
        if is_quick(view, ranking.replay, block_load):
            load = block_load + jump
    restore(position, ranking.start)
    return load
