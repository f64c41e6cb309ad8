"""Lists what could be supposed, and scores it: by what a person can see, then by looking ahead."""

from math import exp, log

from tutor.bits import has, lowest, members, single, size
from tutor.native.cells import NO_CELLS, Cells
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct, after, copy
from tutor.oracle.bitsets import Bitsets, branch, explore
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.search.deduce import Agenda, count_ways, deduce
from tutor.reasoning.search.replay import assume
from tutor.reasoning.state.areas import area_of, first_side
from tutor.reasoning.state.facts import IS, MERGE, PLACE
from tutor.reasoning.state.position import count_common, count_over, holds, is_solved, restore, save
from tutor.reasoning.state.steps import SUPPOSE, StepRow, negate
from tutor.reasoning.state.view import NOTHING, View

SEEN_WAYS = 12
RANKED = 16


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
    dead_end: float
    dead_end_effort: float
    backtracking: float
    placements_left: float
    fewest_ways: float
    deductions: float


class Ranking(Struct):
    weights: Weights
    nesting: float
    merges: int  # whether to suppose merges, and below how many ways to suppose placements and shapes
    case_ways: int
    shortlist: int
    backtrack_work: int
    candidates: Row[StepRow]
    scores: Row[float]
    count: int
    capacity: int
    tiling: Row[int]  # on the way to a solution, its placements
    solving: int
    recent: int  # a cell of the last supposition
    noise: float
    random: int
    start: Row[int]
    counts: Row[int]
    search: Bitsets
    work: int


@helper
def rank(view: View, agenda: Agenda, ranking: Ranking, depth: int) -> None:
    """Puts the best suppositions first, each turned so that it is the side to refute."""
    ranking.count = 0
    region = _region(view, ranking)
    for cell in members(view.position.sets.leads & region):
        if ranking.merges:
            _offer_merges(view, ranking, cell)
        _offer_cases(view, ranking, cell)
    if region == view.board.everywhere:
        _offer_homes(view, ranking)
    _sort(ranking)
    if ranking.shortlist > 1 and ranking.count > 1:
        _look_ahead(view, agenda, ranking, region)
        _sort(ranking)
    for n in range(ranking.count):
        step = ranking.candidates[n]
        step.look, step.depth = SUPPOSE, depth
        if ranking.solving and _true_in_tiling(view, ranking, step):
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
    nodes = explore(search, ENDLESS, work)
    ranking.work += (search.work - before) // 1000
    return nodes


@helper
def _offer(ranking: Ranking, kind: int, first: int, second: int, pieces: Cells, score: float) -> None:
    if ranking.count < ranking.capacity:
        step = ranking.candidates[ranking.count]
        step.kind, step.first, step.second, step.pieces = kind, first, second, pieces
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
                _offer(ranking, MERGE, near, lowest(touching), NO_CELLS, score)
                break


@helper
def _offer_cases(view: View, ranking: Ranking, cell: int) -> None:
    """Each way of a string that has few, and each piece that it could be in several of them."""
    board, position, weights = view.board, view.position, ranking.weights
    ways = count_over(board, position.live, cell)
    # With no exit left and several sizes of piece, only a placement can be supposed.
    if ways > ranking.case_ways and position.exits[cell] != position.string[cell]:
        return
    base, seen, twice = _string_score(view, ranking, cell, ways), NO_CELLS, NO_CELLS
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        for bit in members(position.live[word] & board.over[cell][word]):
            placement = 64 * word + bit
            twice |= seen & single(board.piece[placement])
            seen |= single(board.piece[placement])
            _offer_placement(ranking, placement, base + weights.placement + _odds_score(weights, 1, ways))
    if ranking.merges and size(seen) > 1:
        for piece in members(twice):
            _offer(ranking, IS, cell, 0, single(piece), base + weights.shape + _odds_score(weights, 2, ways))


@helper
def _offer_homes(view: View, ranking: Ranking) -> None:
    board, position, weights = view.board, view.position, ranking.weights
    for piece in range(board.piece_count):
        homes = count_common(board, position.live, board.homes[piece])
        if board.kinds[piece].item and not position.used[piece] and homes <= ranking.case_ways:
            score = weights.home + weights.ways * log(1 + homes) + _odds_score(weights, 1, homes)
            score += weights.few_ways * log(1 + min(homes, SEEN_WAYS + 1)) + weights.area * log(board.cell_count)
            for word in range(board.words):
                for bit in members(position.live[word] & board.homes[piece][word]):
                    _offer_placement(ranking, 64 * word + bit, score)


@helper
def _offer_placement(ranking: Ranking, placement: int, score: float) -> None:
    for n in range(ranking.count):
        step = ranking.candidates[n]
        if step.kind == PLACE and step.first == placement:
            ranking.scores[n] = min(ranking.scores[n], score)
            return
    _offer(ranking, PLACE, placement, 0, NO_CELLS, score)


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
def _look_ahead(view: View, agenda: Agenda, ranking: Ranking, region: Cells) -> None:
    """Follows both sides of each supposition, and adds an estimate of the price that they will take."""
    position, cells = view.position, view.board.cell_count
    count_ways(view, agenda)
    position.sets.changed = NO_CELLS
    save(position, ranking.start)
    copy(ranking.counts, agenda.fitting, cells)
    copy(after(ranking.counts, cells), agenda.live, cells)
    ranking.count = min(ranking.count, ranking.shortlist)
    for n in range(ranking.count):
        step = ranking.candidates[n]
        if_true, if_false = (
            _probe(view, agenda, ranking, step, True, region),
            _probe(view, agenda, ranking, step, False, region),
        )
        nested = min(if_true, if_false)
        if ranking.solving:
            nested = if_false if _true_in_tiling(view, ranking, step) else if_true
        ranking.scores[n] += ranking.weights.look_ahead * log(if_true + if_false + ranking.nesting * nested)


@helper
def _probe(view: View, agenda: Agenda, ranking: Ranking, step: StepRow, true: bool, region: Cells) -> float:
    board, position, weights = view.board, view.position, ranking.weights
    copy(agenda.fitting, ranking.counts, board.cell_count)
    copy(agenda.live, after(ranking.counts, board.cell_count), board.cell_count)
    assume(view, step, true)
    deduce(view, agenda, 0, False)
    ranking.work += 5 + 3 * agenda.count
    if view.dead_end or is_solved(board, position):
        estimate = weights.dead_end + weights.dead_end_effort * log(1 + agenda.price)
    else:
        fewest, left = ENDLESS, 0
        for cell in members(position.sets.leads):
            fewest = min(fewest, agenda.fitting[cell])
        for word in range(board.words):
            left += size(position.live[word])
        estimate = weights.placements_left * log(1 + left) + weights.fewest_ways * log(1 + min(fewest, 1000))
        estimate += weights.deductions * log(1 + agenda.price)
        estimate += weights.backtracking * log(2 + _backtrack(view, ranking, region, ranking.backtrack_work))
    restore(position, ranking.start)
    return exp(max(-30.0, min(estimate, 30.0)))


@helper
def _true_in_tiling(view: View, ranking: Ranking, step: StepRow) -> bool:
    board = view.board
    if step.kind == PLACE:
        return holds(ranking.tiling, step.first)
    placement = 0
    for word in range(board.words):
        for bit in members(ranking.tiling[word] & board.over[step.first][word]):
            placement = 64 * word + bit
    return has(step.pieces, board.piece[placement]) if step.kind == IS else has(board.footprint[placement], step.second)
