"""Lists what could be supposed, and scores it: by what a person can see, then by looking ahead."""

from math import exp, log

from tutor.bits import has, lowest, members, single, size
from tutor.native.cells import NO_CELLS, Cells
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct, after, copy
from tutor.oracle.bitsets import Bitsets, branch, explore
from tutor.oracle.engine import next_random, random_below
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.areas import area_of, first_side
from tutor.reasoning.deduce import Agenda, count_ways, deduce
from tutor.reasoning.desk import NOTHING, SUPPOSE, Desk, Step
from tutor.reasoning.position import IS, MERGE, PLACE, count_common, count_over, holds, is_solved, restore, save
from tutor.reasoning.replay import assume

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


class Scout(Struct):
    weights: Weights
    nesting: float
    merges: int  # whether to suppose merges, and below how many ways to suppose placements and shapes
    case_ways: int
    shortlist: int
    backtrack_work: int
    candidates: Row[Step]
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
def rank(desk: Desk, agenda: Agenda, scout: Scout, depth: int) -> None:
    """Puts the best suppositions first, each turned so that it is the side to refute."""
    scout.count = 0
    region = _region(desk, scout)
    for cell in members(desk.position.marks.leads & region):
        if scout.merges:
            _offer_merges(desk, scout, cell)
        _offer_cases(desk, scout, cell)
    if region == desk.board.everywhere:
        _offer_homes(desk, scout)
    _sort(scout)
    if scout.shortlist > 1 and scout.count > 1:
        _look_ahead(desk, agenda, scout, region)
        _sort(scout)
    for n in range(scout.count):
        step = scout.candidates[n]
        step.look, step.depth = SUPPOSE, depth
        if scout.solving and _true_in_tiling(desk, scout, step):
            if step.kind == IS:
                step.pieces = desk.board.all_pieces & ~step.pieces
            else:
                step.kind ^= 1


@helper
def _region(desk: Desk, scout: Scout) -> Cells:
    """A closed area that fails by itself, if one is quick to find: then the others do not matter."""
    board, position = desk.board, desk.position
    region, unseen = board.everywhere, position.marks.leads
    if scout.solving or not scout.backtrack_work or not unseen & ~area_of(board, position, lowest(unseen)):
        return region
    fewest = _backtrack(desk, scout, region, scout.backtrack_work)
    while unseen:
        area = area_of(board, position, lowest(unseen))
        nodes = _backtrack(desk, scout, area, scout.backtrack_work)
        if scout.search.depth < 0 and not scout.search.found and nodes <= fewest:
            region, fewest = area, nodes
        unseen &= ~area
    return region


@helper
def _backtrack(desk: Desk, scout: Scout, region: Cells, work: int) -> int:
    """How many placements plain backtracking tries in the region, within a limit on work."""
    board, position, search = desk.board, desk.position, scout.search
    level, words, items = search.levels[0], search.words[0], search.open[0]
    level.word_count = level.open_count = search.found = search.depth = 0
    if not work:
        return 0
    for word in range(board.words):
        words[level.word_count].index, words[level.word_count].live = word, position.live[word]
        level.word_count += position.live[word] != 0
    for cell in members(position.marks.leads & region):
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
    scout.work += (search.work - before) // 1000
    return nodes


@helper
def _offer(scout: Scout, kind: int, first: int, second: int, pieces: Cells, score: float) -> None:
    if scout.count < scout.capacity:
        step = scout.candidates[scout.count]
        step.kind, step.first, step.second, step.pieces = kind, first, second, pieces
        if scout.noise:
            scout.random = next_random(scout.random)
            score += scout.noise * random_below(scout.random, 1000) / 1000
        scout.scores[scout.count] = score
        scout.count += 1


@helper
def _string_score(desk: Desk, scout: Scout, cell: int, ways: int) -> float:
    board, position, weights = desk.board, desk.position, scout.weights
    score = weights.string_size * size(position.string[cell]) / board.largest
    score += weights.exits * log(1 + _exit_count(desk, position.string[cell]))
    score += weights.few_ways * log(1 + min(count_over(board, position.fitting, cell), SEEN_WAYS + 1))
    score += weights.ways * log(1 + ways) + weights.area * log(size(area_of(board, position, cell)))
    if scout.recent != NOTHING:
        here, there = board.spots[cell], board.spots[scout.recent]
        score += weights.distance * log(1 + abs(here.row - there.row) + abs(here.column - there.column))
    return score


@helper
def _exit_count(desk: Desk, string: Cells) -> int:
    exits = NO_CELLS
    for cell in members(string):
        exits |= desk.position.exits[cell]
    return size(exits & ~string & desk.position.marks.leads)


@helper
def _odds_score(weights: Weights, if_true: int, ways: int) -> float:
    return weights.ways_if_true * log(1 + if_true) + weights.ways_if_false * log(1 + ways - if_true)


@helper
def _offer_merges(desk: Desk, scout: Scout, cell: int) -> None:
    board, position, weights = desk.board, desk.position, scout.weights
    ways = count_over(board, position.live, cell)
    base = _string_score(desk, scout, cell, ways)
    for other in members(position.exits[cell] & position.marks.leads & ~single(cell)):
        other_ways = count_over(board, position.live, other)
        # Each pair is offered once, from the side with fewer ways.
        if other_ways < ways or (other_ways == ways and other < cell):
            continue
        joined, shared = position.string[cell] | position.string[other], 0
        for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
            shared += size(position.live[word] & board.over[cell][word] & board.over[other][word])
        score = base + _odds_score(weights, shared, ways) + weights.other_ways * log((1 + other_ways) / (1 + ways))
        score += weights.joined_size * size(joined) / board.largest
        score += weights.other_exits * log(1 + _exit_count(desk, position.string[other]))
        score += weights.exits_after * log(1 + _exit_count(desk, joined))
        if first_side(board, position, joined, (position.exits[cell] | position.exits[other]) & ~joined):
            score += weights.passage
        for near in members(position.string[cell]):
            touching = board.adjacent[near] & position.string[other]
            if touching:
                _offer(scout, MERGE, near, lowest(touching), NO_CELLS, score)
                break


@helper
def _offer_cases(desk: Desk, scout: Scout, cell: int) -> None:
    """Each way of a string that has few, and each piece that it could be in several of them."""
    board, position, weights = desk.board, desk.position, scout.weights
    ways = count_over(board, position.live, cell)
    # With no exit left and several sizes of piece, only a placement can be supposed.
    if ways > scout.case_ways and position.exits[cell] != position.string[cell]:
        return
    base, seen, twice = _string_score(desk, scout, cell, ways), NO_CELLS, NO_CELLS
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        for bit in members(position.live[word] & board.over[cell][word]):
            placement = 64 * word + bit
            twice |= seen & single(board.piece[placement])
            seen |= single(board.piece[placement])
            _offer_placement(scout, placement, base + weights.placement + _odds_score(weights, 1, ways))
    if scout.merges and size(seen) > 1:
        for piece in members(twice):
            _offer(scout, IS, cell, 0, single(piece), base + weights.shape + _odds_score(weights, 2, ways))


@helper
def _offer_homes(desk: Desk, scout: Scout) -> None:
    board, position, weights = desk.board, desk.position, scout.weights
    for piece in range(board.piece_count):
        homes = count_common(board, position.live, board.homes[piece])
        if board.kinds[piece].item and not position.used[piece] and homes <= scout.case_ways:
            score = weights.home + weights.ways * log(1 + homes) + _odds_score(weights, 1, homes)
            score += weights.few_ways * log(1 + min(homes, SEEN_WAYS + 1)) + weights.area * log(board.cell_count)
            for word in range(board.words):
                for bit in members(position.live[word] & board.homes[piece][word]):
                    _offer_placement(scout, 64 * word + bit, score)


@helper
def _offer_placement(scout: Scout, placement: int, score: float) -> None:
    for n in range(scout.count):
        step = scout.candidates[n]
        if step.kind == PLACE and step.first == placement:
            scout.scores[n] = min(scout.scores[n], score)
            return
    _offer(scout, PLACE, placement, 0, NO_CELLS, score)


@helper
def _sort(scout: Scout) -> None:
    """Brings the best to the front, in order, and forgets those that no one will ask for."""
    count, spare = scout.count, scout.candidates[scout.capacity]
    scout.count = min(count, max(scout.shortlist, RANKED))
    for n in range(scout.count):
        best = n
        for other in range(n + 1, count):
            if scout.scores[other] < scout.scores[best]:
                best = other
        scout.candidates[scout.capacity] = scout.candidates[n]
        scout.candidates[n] = scout.candidates[best]
        scout.candidates[best] = spare
        scout.scores[n], scout.scores[best] = scout.scores[best], scout.scores[n]


@helper
def _look_ahead(desk: Desk, agenda: Agenda, scout: Scout, region: Cells) -> None:
    """Follows both sides of each supposition, and adds an estimate of the effort that they will take."""
    position, cells = desk.position, desk.board.cell_count
    count_ways(desk, agenda)
    position.marks.stirred = NO_CELLS
    save(position, scout.start)
    copy(scout.counts, agenda.fitting, cells)
    copy(after(scout.counts, cells), agenda.live, cells)
    scout.count = min(scout.count, scout.shortlist)
    for n in range(scout.count):
        step = scout.candidates[n]
        if_true, if_false = (
            _probe(desk, agenda, scout, step, True, region),
            _probe(desk, agenda, scout, step, False, region),
        )
        nested = min(if_true, if_false)
        if scout.solving:
            nested = if_false if _true_in_tiling(desk, scout, step) else if_true
        scout.scores[n] += scout.weights.look_ahead * log(if_true + if_false + scout.nesting * nested)


@helper
def _probe(desk: Desk, agenda: Agenda, scout: Scout, step: Step, true: bool, region: Cells) -> float:
    board, position, weights = desk.board, desk.position, scout.weights
    copy(agenda.fitting, scout.counts, board.cell_count)
    copy(agenda.live, after(scout.counts, board.cell_count), board.cell_count)
    assume(desk, step, true)
    deduce(desk, agenda, 0, False)
    scout.work += 5 + 3 * agenda.count
    if desk.broken or is_solved(board, position):
        estimate = weights.dead_end + weights.dead_end_effort * log(1 + agenda.effort)
    else:
        fewest, left = ENDLESS, 0
        for cell in members(position.marks.leads):
            fewest = min(fewest, agenda.fitting[cell])
        for word in range(board.words):
            left += size(position.live[word])
        estimate = weights.placements_left * log(1 + left) + weights.fewest_ways * log(1 + min(fewest, 1000))
        estimate += weights.deductions * log(1 + agenda.effort)
        estimate += weights.backtracking * log(2 + _backtrack(desk, scout, region, scout.backtrack_work))
    restore(position, scout.start)
    return exp(max(-30.0, min(estimate, 30.0)))


@helper
def _true_in_tiling(desk: Desk, scout: Scout, step: Step) -> bool:
    board = desk.board
    if step.kind == PLACE:
        return holds(scout.tiling, step.first)
    placement = 0
    for word in range(board.words):
        for bit in members(scout.tiling[word] & board.over[step.first][word]):
            placement = 64 * word + bit
    return has(step.pieces, board.piece[placement]) if step.kind == IS else has(board.footprint[placement], step.second)
