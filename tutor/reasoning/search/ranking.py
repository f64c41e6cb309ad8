"""Lists what could be supposed, and scores it: by what a person can see, then by looking ahead."""

from math import exp, log

from tutor.native.jit import helper
from tutor.native.structs import Row, Struct, after, copy
from tutor.oracle.bitsets import Bitsets, branch, explore
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import AT_ONCE, FURTHER_CASE, JUMP, PIECE_SCAN, RECALL
from tutor.reasoning.search.deduce import Agenda, count_ways, deduce
from tutor.reasoning.search.loads import supposition_load
from tutor.reasoning.search.replay import Replay, is_quick, recall, trim_run
from tutor.reasoning.search.statements import assume
from tutor.reasoning.search.ways import note_needed_clues
from tutor.reasoning.state.areas import area_of, first_side
from tutor.reasoning.state.facts import MERGE, SPLIT
from tutor.reasoning.state.position import count_common, count_over, holds, is_solved, restore, save
from tutor.reasoning.state.steps import HOMES, SUPPOSE, WAYS, StepRow, negate
from tutor.reasoning.state.view import NOTHING, View
from tutor.support.bits import NO_CELLS, Cells, has, lowest, members, single, size

SEEN_WAYS = 12
RANKED = 16
MOST_ESTIMATE = 1e30


class Weights(Struct):
    """`features.py` says what each measures. A lower score is better."""

    placement: float
    home: float
    shape: float
    joined_size: float
    string_size: float
    exits: float
    other_exits: float
    exits_after: float
    passage: float
    few_ways: float
    distance: float
    area: float
    ways: float
    other_ways: float
    ways_if_true: float
    ways_if_false: float
    look_ahead: float
    unsettled: float
    dead_end: float
    dead_end_load: float
    backtracking: float
    placements_left: float
    fewest_ways: float
    deductions: float


class Sight(Struct):
    """What the eye goes by, in an open step."""

    cells: Cells
    kinds: int  # a bit for each kind of fact that it gives
    rule: int  # NOTHING for a quick try


class Ranking(Struct):
    weights: Weights
    nesting: float
    merges: int  # whether to suppose merges, and below how many ways to go through them as cases
    case_ways: int
    home_cases: int  # whether a piece's homes may be the cases
    shortlist: int
    backtrack_work: int
    candidates: Row[StepRow]
    scores: Row[float]
    sights: Row[Sight]  # of the candidates, if they are open steps
    passed_over: Cells  # where no quick try is looked for
    count: int
    capacity: int
    tiling: Row[int]  # on the way to a solution, its placements
    solving: int
    recent: int  # a cell of the last supposition
    only_best: int  # whether the order of the others does not matter
    enough: float  # an estimate with which the candidate in hand could not be the best
    noise: float
    random: int
    start: Row[int]
    counts: Row[int]
    listable: Cells
    estimates: Row[float]  # [placement]: the load of refuting it, or 0 if it has not been probed
    trial: StepRow
    supposed: Row[int]  # the position inside the supposition that is being probed
    lightest: Row[StepRow]  # the best run to a dead end so far
    replay: Replay
    search: Bitsets
    work: int


@helper
def rank(view: View, agenda: Agenda, ranking: Ranking, depth: int) -> None:
    """Puts the best first: a join or wall to refute, or the step by ways that ends a list of cases."""
    ranking.count = 0
    region = _region(view, ranking)
    for cell in members(view.position.sets.leads & region):
        if ranking.merges:
            _offer_merges(view, ranking, cell)
        _offer_cases(view, ranking, cell)
    if ranking.home_cases and region == view.board.everywhere:
        _offer_homes(view, ranking)
    for cell in members(NO_CELLS if ranking.count else view.position.sets.leads):
        _offer_merges(view, ranking, cell)
    _sort(ranking)
    if ranking.shortlist > 1 and ranking.count > 1:
        _look_ahead(view, agenda, ranking, region, depth)
        _sort(ranking)
    for n in range(ranking.count):
        step = ranking.candidates[n]
        step.depth = depth
        if step.look == SUPPOSE and ranking.solving and _true_in_tiling(view, step, ranking.tiling):
            negate(step, view.board.all_pieces)


@helper
def _region(view: View, ranking: Ranking) -> Cells:
    """A closed area that fails by itself, if one is quick to find: then the others do not matter."""
    board, position = view.board, view.position
    region, unseen = board.everywhere, position.sets.leads
    if ranking.solving or not ranking.backtrack_work or not unseen & ~area_of(board, position, lowest(unseen)):
        return region
    fewest = _backtrack(view, ranking, region, ranking.backtrack_work)
    while unseen:
        area = area_of(board, position, lowest(unseen))
        nodes = _backtrack(view, ranking, area, ranking.backtrack_work)
        if ranking.search.depth < 0 and not ranking.search.found and nodes <= fewest:
            region, fewest = area, nodes
        unseen &= ~area
    return region


@helper
def _backtrack(view: View, ranking: Ranking, region: Cells, work: int) -> int:
    """How many placements plain backtracking tries in the region, within a limit on work."""
    board, position, search = view.board, view.position, ranking.search
    level, words, items = search.levels[0], search.words[0], search.open[0]
    level.word_count = level.open_count = search.found = search.depth = 0
    if not work:
        return 0
    for word in range(board.words):
        words[level.word_count].index, words[level.word_count].live = word, position.live[word]
        level.word_count += position.live[word] != 0
    for cell in members(position.sets.leads & region):
        items[level.open_count] = cell
        level.open_count += 1
    if region == board.everywhere:
        for piece in range(board.piece_count):
            if board.kinds[piece].item and not position.used[piece]:
                items[level.open_count] = board.kinds[piece].item
                level.open_count += 1
    if not level.open_count:
        return 0
    branch(search, 0)
    before = search.work
    nodes = explore(search, ENDLESS, work, False)
    ranking.work += (search.work - before) // 1000
    return nodes


@helper
def _offer(ranking: Ranking, look: int, first: int, second: int, score: float) -> None:
    if ranking.count < ranking.capacity:
        step = ranking.candidates[ranking.count]
        step.look, step.kind, step.first, step.second, step.rule = look, MERGE, first, second, 0
        if ranking.noise:
            ranking.random = next_random(ranking.random)
            score += ranking.noise * random_below(ranking.random, 1000) / 1000
        ranking.scores[ranking.count] = score
        ranking.count += 1


@helper
def _string_score(view: View, ranking: Ranking, cell: int, ways: int) -> float:
    board, position, weights = view.board, view.position, ranking.weights
    score = weights.string_size * size(position.string[cell]) / board.largest
    score += weights.exits * log(1 + _exit_count(view, position.string[cell]))
    score += weights.few_ways * log(1 + min(count_over(board, position.fitting, cell), SEEN_WAYS + 1))
    score += weights.ways * log(1 + ways) + weights.area * log(size(area_of(board, position, cell)))
    if ranking.recent != NOTHING:
        here, there = board.spots[cell], board.spots[ranking.recent]
        score += weights.distance * log(1 + abs(here.row - there.row) + abs(here.column - there.column))
    return score


@helper
def _exit_count(view: View, string: Cells) -> int:
    exits = NO_CELLS
    for cell in members(string):
        exits |= view.position.exits[cell]
    return size(exits & ~string & view.position.sets.leads)


@helper
def _odds_score(weights: Weights, if_true: int, ways: int) -> float:
    return weights.ways_if_true * log(1 + if_true) + weights.ways_if_false * log(1 + ways - if_true)


@helper
def _offer_merges(view: View, ranking: Ranking, cell: int) -> None:
    board, position, weights = view.board, view.position, ranking.weights
    ways = count_over(board, position.live, cell)
    base = _string_score(view, ranking, cell, ways)
    for other in members(position.exits[cell] & position.sets.leads & ~single(cell)):
        other_ways = count_over(board, position.live, other)
        # Each pair is offered once, from the side with fewer ways.
        if other_ways < ways or (other_ways == ways and other < cell):
            continue
        joined, shared = position.string[cell] | position.string[other], 0
        for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
            shared += size(position.live[word] & board.over[cell][word] & board.over[other][word])
        score = base + _odds_score(weights, shared, ways) + weights.other_ways * log((1 + other_ways) / (1 + ways))
        score += weights.joined_size * size(joined) / board.largest
        score += weights.other_exits * log(1 + _exit_count(view, position.string[other]))
        score += weights.exits_after * log(1 + _exit_count(view, joined))
        if first_side(position, joined, (position.exits[cell] | position.exits[other]) & ~joined):
            score += weights.passage
        for near in members(position.string[cell]):
            touching = board.adjacent[near] & position.string[other]
            if touching:
                _offer(ranking, SUPPOSE, near, lowest(touching), score)
                break


@helper
def _offer_cases(view: View, ranking: Ranking, cell: int) -> None:
    board, position, weights = view.board, view.position, ranking.weights
    ways = count_over(board, position.live, cell)
    if 0 < ways <= ranking.case_ways and count_over(board, position.fitting, cell) <= view.most_ways:
        pieces = _pieces_among(view, board.over[cell])
        if 2 + pieces + note_needed_clues(view, cell, cell) <= view.heaviest:
            score = weights.placement + weights.shape * log(pieces) + _odds_score(weights, 1, ways)
            _offer(ranking, WAYS, cell, 0, score + _string_score(view, ranking, cell, ways))


@helper
def _pieces_among(view: View, placements: Row[int]) -> int:
    pieces = NO_CELLS
    for word in range(view.board.words):
        for bit in members(view.position.fitting[word] & placements[word]):
            pieces |= single(view.board.piece[64 * word + bit])
    return size(pieces)


@helper
def _offer_homes(view: View, ranking: Ranking) -> None:
    board, position, weights = view.board, view.position, ranking.weights
    for piece in range(board.piece_count):
        homes = count_common(board, position.live, board.homes[piece])
        listable = count_common(board, position.fitting, board.homes[piece]) <= view.most_ways
        if board.kinds[piece].item and not position.used[piece] and 0 < homes <= ranking.case_ways and listable:
            score = weights.home + weights.ways * log(1 + homes) + _odds_score(weights, 1, homes)
            score += weights.few_ways * log(1 + min(homes, SEEN_WAYS + 1)) + weights.area * log(board.cell_count)
            _offer(ranking, HOMES, piece, 0, score)


@helper
def _sort(ranking: Ranking) -> None:
    """Brings the best to the front, in order, and forgets those that no one will ask for."""
    count, spare = ranking.count, ranking.candidates[ranking.capacity]
    ranking.count = min(count, max(ranking.shortlist, RANKED))
    for n in range(ranking.count):
        best = n
        for other in range(n + 1, count):
            if ranking.scores[other] < ranking.scores[best]:
                best = other
        ranking.candidates[ranking.capacity] = ranking.candidates[n]
        ranking.candidates[n] = ranking.candidates[best]
        ranking.candidates[best] = spare
        ranking.scores[n], ranking.scores[best] = ranking.scores[best], ranking.scores[n]


@helper
def ready_for_tries(view: View, agenda: Agenda, ranking: Ranking) -> Cells:
    """Returns the strings with few enough ways to list."""
    agenda.is_local = 0
    listable, cells = count_ways(view, agenda), view.board.cell_count
    ranking.listable = listable
    view.position.sets.changed = NO_CELLS
    save(view.position, ranking.start)
    copy(ranking.counts, agenda.fitting, cells)
    copy(after(ranking.counts, cells), agenda.live, cells)
    return listable


@helper
def restore_counts(view: View, agenda: Agenda, ranking: Ranking) -> None:
    """To those of the position that was made ready for tries."""
    copy(agenda.fitting, ranking.counts, view.board.cell_count)
    copy(agenda.live, after(ranking.counts, view.board.cell_count), view.board.cell_count)
    agenda.listable, agenda.stale, agenda.is_local = ranking.listable, NO_CELLS, view.board.is_local


@helper
def begin_try(view: View, agenda: Agenda, ranking: Ranking, step: StepRow) -> None:
    restore_counts(view, agenda, ranking)
    assume(view, step, True)
    save(view.position, ranking.supposed)


@helper
def _look_ahead(view: View, agenda: Agenda, ranking: Ranking, region: Cells, depth: int) -> None:
    """Follows each side or case a little way, and adds an estimate of the load that they will take together."""
    ready_for_tries(view, agenda, ranking)
    ranking.count = min(ranking.count, ranking.shortlist)
    best, weight = MOST_ESTIMATE, ranking.weights.look_ahead
    for n in range(ranking.count):
        step = ranking.candidates[n]
        ranking.enough = (
            _bounded_exp((best - ranking.scores[n]) / weight) if weight > 0 and ranking.only_best else MOST_ESTIMATE
        )
        if step.look == SUPPOSE:
            total = _estimate_sides(view, agenda, ranking, step, region, depth)
        else:
            total = _estimate_cases(view, agenda, ranking, step, region, depth)
        ranking.scores[n] += weight * log(total)
        best = min(best, ranking.scores[n])


@helper
def _nested(view: View, ranking: Ranking, estimate: float, depth: int, further_case: bool) -> float:
    if estimate <= AT_ONCE:
        return estimate
    return supposition_load(view, depth, further_case) + estimate + ranking.nesting * (estimate - AT_ONCE)


@helper
def _estimate_sides(view: View, agenda: Agenda, ranking: Ranking, step: StepRow, region: Cells, depth: int) -> float:
    """It turns the step so that its lighter side is supposed."""
    jump = 0 if (single(step.first) | single(step.second)) & view.position.sets.in_sight else JUMP
    if_joined = _probe(view, agenda, ranking, step, region)
    if if_joined + jump >= ranking.enough:
        return MOST_ESTIMATE
    step.kind = SPLIT
    if_parted = _probe(view, agenda, ranking, step, region)
    step.kind = MERGE
    if _true_in_tiling(view, step, ranking.tiling) if ranking.solving else if_parted < if_joined:
        step.kind = SPLIT
    inside, outside = (if_joined, if_parted) if step.kind == MERGE else (if_parted, if_joined)
    return jump + _nested(view, ranking, inside, depth, False) + outside


@helper
def _estimate_cases(view: View, agenda: Agenda, ranking: Ranking, step: StepRow, region: Cells, depth: int) -> float:
    """The lightest case is opened first, and the true or heaviest one is what remains."""
    board, case, sets = view.board, ranking.trial, view.position.sets
    placements = board.over[step.first] if step.look == WAYS else board.homes[step.first]
    total, lightest, last = 0.0, MOST_ESTIMATE, 0.0
    for word in range(board.words):
        for bit in members(view.position.live[word] & placements[word]):
            case.first = 64 * word + bit
            if not ranking.estimates[case.first]:
                ranking.estimates[case.first] = _probe(view, agenda, ranking, case, region)
            estimate = ranking.estimates[case.first]
            total, lightest = (
                total + _nested(view, ranking, estimate, depth, step.look == WAYS),
                min(lightest, estimate),
            )
            if holds(ranking.tiling, case.first) if ranking.solving else estimate > last:
                last = estimate
            if total + last - _nested(view, ranking, last, depth, step.look == WAYS) + 2 >= ranking.enough:
                return MOST_ESTIMATE
    total += last - _nested(view, ranking, last, depth, step.look == WAYS)
    if step.look == HOMES:
        return total + PIECE_SCAN + 2
    if lightest > AT_ONCE and not has(sets.last_case, step.first):
        total += supposition_load(view, depth, False) - FURTHER_CASE
    return total + 1 + _pieces_among(view, placements) + (0 if has(sets.in_sight, step.first) else JUMP)


@helper
def _probe(view: View, agenda: Agenda, ranking: Ranking, step: StepRow, region: Cells) -> float:
    """Roughly what it would take to settle the position, if the step's fact were true."""
    board, position, weights = view.board, view.position, ranking.weights
    if recall(view, ranking.replay, step, ranking.start):
        return float(RECALL)
    begin_try(view, agenda, ranking, step)
    deduce(view, agenda, 0, False)
    ranking.work += 5 + 3 * agenda.count
    if view.dead_end or is_solved(board, position):
        restore(position, ranking.supposed)
        estimate = float(max(1, trim_run(view, ranking.replay, agenda.steps, agenda.count, 0)))
        if not is_quick(view, ranking.replay, int(estimate)):
            beyond = max(0.1, estimate - AT_ONCE)
            estimate = AT_ONCE + _bounded_exp(weights.dead_end + weights.dead_end_load * log(beyond))
    else:
        fewest, left = ENDLESS, 0
        for cell in members(position.sets.leads):
            fewest = min(fewest, agenda.fitting[cell])
        for word in range(board.words):
            left += size(position.live[word])
        estimate = weights.placements_left * log(1 + left) + weights.fewest_ways * log(1 + min(fewest, 1000))
        estimate += weights.unsettled + weights.deductions * log(1 + agenda.load)
        estimate += weights.backtracking * log(2 + _backtrack(view, ranking, region, ranking.backtrack_work))
        estimate = AT_ONCE + 1 + _bounded_exp(estimate)
    restore(position, ranking.start)
    return estimate


@helper
def _bounded_exp(power: float) -> float:
    return exp(max(-10.0, min(power, 25.0)))


@helper
def _true_in_tiling(view: View, step: StepRow, tiling: Row[int]) -> bool:
    """Of a join or a wall."""
    board, joined = view.board, False
    for word in range(board.words):
        joined |= tiling[word] & board.over[step.first][word] & board.over[step.second][word] != 0
    return joined == (step.kind == MERGE)
