"""The one matcher, which serves every pattern."""

from tutor.native.jit import helper, inlined
from tutor.proof.tariff import PATTERN_LOAD
from tutor.reasoning.rules.one_shape import is_news
from tutor.reasoning.state.facts import CONTRADICTION, IS, MERGE
from tutor.reasoning.state.pattern_rows import CELL, CLOSED, COVERED, FOCUS, JOINED, MARGIN, SHUT, WALLED, Spot
from tutor.reasoning.state.position import can_join, count_over
from tutor.reasoning.state.steps import PATTERN, StepRow
from tutor.reasoning.state.view import View, conclude, contradict
from tutor.support.bits import NO_CELLS, Cells, has, members, single


@helper
def _at(view: View, anchor: int, down: int, right: int) -> int:
    place = view.board.spots[anchor]
    return view.patterns.grid[place.row + MARGIN + down][place.column + MARGIN + right]


@helper
def find_spots(view: View) -> None:
    """Once for a board: wherever it has a pattern's cells."""
    patterns, count = view.patterns, 0
    for anchor in range(view.board.cell_count):
        parity = (view.board.spots[anchor].row + view.board.spots[anchor].column) % 2
        for number in range(patterns.orientation_count):
            lying, spot = patterns.orientations[number], patterns.spots[count]
            spot.orientation, spot.pattern = number, lying.pattern
            count += lying.parity != 1 - parity and _fill(view, count, anchor)
        patterns.first_spot[anchor + 1] = count


@helper
def _fill(view: View, at: int, anchor: int) -> bool:
    patterns, spot = view.patterns, view.patterns.spots[at]
    lying = patterns.orientations[spot.orientation]
    patterns.cells[at] = patterns.joined[at] = patterns.walled[at] = NO_CELLS
    for number in range(lying.first_term, lying.first_fact + 1):
        term = view.patterns.terms[number]
        one, spot.second = (
            _at(view, anchor, term.down, term.right),
            _at(view, anchor, term.other_down, term.other_right),
        )
        if one < 0 or (term.clue and term.clue != view.patterns.clue[one]):
            return False
        if term.kind == CELL:
            patterns.cells[at] |= single(one)
        elif term.kind == JOINED:
            patterns.joined[at] |= single(one) | single(spot.second)
        elif term.kind == WALLED and spot.second >= 0:
            patterns.walled[at] |= single(one)
    return True


@helper
def take_stock(view: View) -> None:
    """What lets most spots be passed over at a glance."""
    board, position = view.board, view.position
    view.open_cells, view.spent = board.everywhere & ~position.sets.finished, NO_CELLS
    for piece in range(board.piece_count):
        most = board.kinds[piece].most
        if position.holder[piece] and (most == 1 or position.used[piece] >= most):
            view.spent |= single(piece)


@helper
def next_match(view: View, anchor: int, first: int) -> int:
    """The first spot of the anchor, from this one on, that gives something new; or -1. Stock must have been taken."""
    patterns = view.patterns
    for number in range(first, patterns.first_spot[anchor + 1]):
        if _is_likely(view, number) and _gives(view, number, anchor):
            return number
    return -1


@inlined
def _is_familiar(view: View, family: int) -> bool:
    return has(view.position.sets.patterns_seen | view.patterns.obvious, family)


@inlined
def _is_likely(view: View, at: int) -> bool:
    patterns, sets = view.patterns, view.position.sets
    missing = (
        patterns.cells[at] & ~view.open_cells | patterns.joined[at] & ~sets.joined | patterns.walled[at] & ~sets.walled
    )
    row = patterns.rows[patterns.spots[at].pattern]
    return not missing and not row.taken & ~view.spent and (not view.only_routine or _is_familiar(view, row.family))


@helper
def aim(view: View, step: StepRow, anchor: int, number: int) -> None:
    spot = view.patterns.spots[number]
    step.look, step.kind, step.first, step.second, step.rule = PATTERN, 0, anchor, spot.second, spot.pattern + 1


@helper
def _gives(view: View, at: int, anchor: int) -> bool:
    board, position, patterns, spot = view.board, view.position, view.patterns, view.patterns.spots[at]
    lying, is_new = patterns.orientations[spot.orientation], False
    for number in range(lying.first_fact, lying.end_term):
        term = patterns.terms[number]
        one, other = _at(view, anchor, term.down, term.right), _at(view, anchor, term.other_down, term.other_right)
        if term.kind == IS:
            is_new |= (
                is_news(view, one, patterns.rows[spot.pattern].named) and count_over(board, position.live, one) > 0
            )
        elif term.kind == CONTRADICTION or can_join(board, position, one, other):
            is_new = True
        elif has(position.string[one], other) != (term.kind == MERGE):
            return False  # That is a dead end, which the rules will find.
    return (
        is_new
        and _matches(view, spot, anchor)
        and not _has_home(view, patterns.rows[spot.pattern].taken, patterns.cells[at])
    )


@helper
def _matches(view: View, spot: Spot, anchor: int) -> bool:
    position, lying = view.position, view.patterns.orientations[spot.orientation]
    shut = covered = view.spots = NO_CELLS
    for number in range(lying.first_term, lying.first_fact):
        term = view.patterns.terms[number]
        one, other = _at(view, anchor, term.down, term.right), _at(view, anchor, term.other_down, term.other_right)
        if term.kind == JOINED and not has(position.string[one], other):
            return False
        if term.kind == WALLED and other >= 0 and has(position.exits[one], other):
            return False
        view.spots |= single(one) if term.kind == FOCUS else NO_CELLS
        shut |= single(one) if term.kind == SHUT else NO_CELLS
        covered |= single(one) if term.kind == COVERED else NO_CELLS
        if term.kind == CLOSED:
            # The pattern's proof counts this area, and a string that leads out of it would spoil that.
            for cell in members(shut):
                if position.string[cell] & ~shut and not position.string[cell] & covered:
                    return False
            shut = covered = NO_CELLS
    return True


@helper
def _has_home(view: View, pieces: Cells, cells: Cells) -> bool:
    board = view.board
    for piece in members(pieces):
        for cell in members(cells):
            for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
                if view.position.live[word] & board.homes[piece][word] & board.over[cell][word]:
                    return True
    return False


@helper
def apply_pattern(view: View) -> None:
    """The step names the pattern and its two anchors."""
    step, patterns = view.step, view.patterns
    take_stock(view)
    for number in range(patterns.first_spot[step.first], patterns.first_spot[step.first + 1]):
        spot = patterns.spots[number]
        is_meant = spot.pattern + 1 == step.rule and spot.second == step.second
        if is_meant and _is_likely(view, number) and _gives(view, number, step.first):
            view.rule, view.matched = patterns.first_rule + spot.pattern, number
            _conclude(view, spot, step.first)
            if view.facts:
                family = patterns.rows[spot.pattern].family
                view.load, view.is_idea = PATTERN_LOAD, not _is_familiar(view, family)
                view.position.sets.patterns_seen |= single(family)
                return


@helper
def _conclude(view: View, spot: Spot, anchor: int) -> None:
    lying, named = view.patterns.orientations[spot.orientation], view.patterns.rows[spot.pattern].named
    for number in range(lying.first_fact, lying.end_term):
        term = view.patterns.terms[number]
        one, other = _at(view, anchor, term.down, term.right), _at(view, anchor, term.other_down, term.other_right)
        if term.kind == CONTRADICTION:
            contradict(view)
        elif term.kind == IS:
            conclude(view, IS, one, 0, named)
        elif can_join(view.board, view.position, one, other):
            conclude(view, term.kind, one, other, NO_CELLS)
