"""Lists the ways to cover a string, two strings or a piece, and what becomes of each."""

from tutor.native.jit import helper
from tutor.native.structs import Row
from tutor.proof.tariff import DISMISSED_PER_POINT, counting_load
from tutor.reasoning.state.areas import stranded_by
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import CONTRADICTION, IS, MERGE, PLACE, SPLIT, FactRow
from tutor.reasoning.state.position import count_common, count_over, holds, is_taken, touches
from tutor.reasoning.state.view import EXCLUDED, NOTHING, OPEN, STRANDS, STUCK, TAKEN, TWINS, View, WayRow
from tutor.support.bits import NO_CELLS, has, lowest, members, single, size

# Load makes ways with a taken piece almost free, but a reader must still work out each pair.
MOST_PAIRS_DISMISSED = 4


@helper
def survey_string(view: View, cell: int) -> bool:
    """Each survey is False if there are too many ways to list."""
    if count_over(view.board, view.position.fitting, cell) > view.most_ways:
        return False
    _list(view, view.board.over[cell])
    view.subjects[0].cell = cell
    _judge(view, 1)
    return True


@helper
def survey_piece(view: View, piece: int) -> bool:
    if count_common(view.board, view.position.fitting, view.board.homes[piece]) > view.most_ways:
        return False
    _list(view, view.board.homes[piece])
    _judge(view, 1)
    shared = view.subjects[0].common
    view.subjects[0].cell = lowest(shared) if view.open_count and shared else NOTHING
    return True


@helper
def survey_pair(view: View, one: int, other: int) -> bool:
    """Lays the string with fewer ways first, as the proof format prescribes."""
    board, position = view.board, view.position
    leads, these, those = position.sets.leads, position.string[one], position.string[other]
    if these == those or not leads & these or not leads & those:
        return False
    if count_over(board, position.fitting, other) < count_over(board, position.fitting, one):
        one, other = other, one
    view.way_count = 0
    for word in range(board.spots[one].first_word, board.spots[one].end_word):
        for bit in members(position.fitting[word] & board.over[one][word]):
            if not _continue_way(view, 64 * word + bit, other):
                return False
    view.subjects[0].cell, view.subjects[1].cell = one, other
    _judge(view, 2)
    return view.way_count - view.open_count <= MOST_PAIRS_DISMISSED


@helper
def _continue_way(view: View, first: int, cell: int) -> bool:
    board, covered, before = view.board, view.board.footprint[first], view.way_count
    if has(covered, cell):
        return _add(view, first, first)
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        free = view.position.fitting[word] & board.over[cell][word]
        if free:
            for used in members(covered):
                free &= ~board.over[used][word]
            for bit in members(free):
                if not _add(view, first, 64 * word + bit):
                    return False
    return view.way_count > before or _add(view, first, NOTHING)


@helper
def _list(view: View, placements: Row[int]) -> None:
    view.way_count = 0
    for word in range(view.board.words):
        for bit in members(view.position.fitting[word] & placements[word]):
            _add(view, 64 * word + bit, 64 * word + bit)


@helper
def _add(view: View, first: int, second: int) -> bool:
    way = view.ways[view.way_count]
    way.first, way.second = first, second
    view.way_count += 1
    return view.way_count <= view.most_ways


@helper
def _judge(view: View, subjects: int) -> None:
    board = view.board
    view.subject_count, view.open_count = subjects, 0
    for n in range(subjects):
        subject = view.subjects[n]
        subject.common, subject.reach, subject.pieces = board.everywhere, NO_CELLS, NO_CELLS
    for number in range(view.way_count):
        way = view.ways[number]
        way.fate = _fate(view, way)
        mark = (way.first * 31 + way.second * 7) % 61
        view.way_marks |= single(mark) | (single(64 + mark) if way.fate in (OPEN, STRANDS) else NO_CELLS)
        if way.fate == OPEN:
            for n in range(subjects):
                subject, placement = view.subjects[n], way.second if n else way.first
                subject.sole = placement if not view.open_count or subject.sole == placement else NOTHING
                subject.common &= board.footprint[placement]
                subject.reach |= board.footprint[placement]
                subject.pieces |= single(board.piece[placement])
            view.open_count += 1


@helper
def _fate(view: View, way: WayRow) -> int:
    board, position = view.board, view.position
    if way.second == NOTHING:
        return STUCK
    if not holds(position.live, way.first):
        return TAKEN if is_taken(board, position, way.first) else EXCLUDED
    if not holds(position.live, way.second):
        return TAKEN if is_taken(board, position, way.second) else EXCLUDED
    piece = board.piece[way.first]
    twice = way.first != way.second and piece == board.piece[way.second]
    if twice and (
        position.used[piece] + 2 > board.kinds[piece].most or touches(board, way.first, board.footprint[way.second])
    ):
        return TWINS
    if view.strand_ways:
        way.stranded = stranded_by(board, position, board.footprint[way.first] | board.footprint[way.second])
        if way.stranded:
            return STRANDS
    return OPEN


@helper
def reopen_harmless(view: View) -> int:
    """A way that strands cells need not be dismissed if it shows all the facts anyway. Returns the load saved."""
    saved = 0
    for number in range(view.way_count):
        way = view.ways[number]
        if way.fate == STRANDS:
            way.fate = OPEN
            for n in range(view.found):
                if not _shows(view.board, way, view.results[n]):
                    way.fate = STRANDS
                    break
            saved += counting_load(way.stranded) if way.fate == OPEN else 0
    return saved


@helper
def _shows(board: Board, way: WayRow, fact: FactRow) -> bool:
    these, those = board.footprint[way.first], board.footprint[way.second]
    if fact.kind in (MERGE, SPLIT):
        both, wanted = single(fact.first) | single(fact.second), 2 if fact.kind == MERGE else 1
        return size(these & both) == wanted or size(those & both) == wanted
    if fact.kind == IS:
        placement = way.first if has(these, fact.first) else way.second
        return has(these | those, fact.first) and has(fact.pieces, board.piece[placement])
    if fact.kind == PLACE:
        return fact.first == way.first or fact.first == way.second
    return fact.kind != CONTRADICTION


@helper
def note_needed_clues(view: View, one: int, other: int) -> int:
    """Notes the clues that dismiss a way over either cell, and returns the load of those clues and ways."""
    board, alone, ways, view.clues = view.board, NO_CELLS, 0, NO_CELLS
    for turn in range(2 if board.clued else 0):
        for cell in members(single(one) | single(other)):
            for at in range(board.first_dismissed[cell], board.first_dismissed[cell + 1]):
                blamed = board.blamed[at]
                if (size(blamed) > 1) == turn and _would_fit(view, cell, at):
                    ways += not blamed & view.position.string[cell]
                    view.clues |= NO_CELLS if blamed & alone else blamed
        alone = view.clues
    return size(view.clues) + ways // DISMISSED_PER_POINT


@helper
def _would_fit(view: View, cell: int, at: int) -> bool:
    cells, position = view.board.dismissed[at], view.position
    if position.string[cell] & ~cells:
        return False
    for own in members(cells):
        if position.string[own] & ~cells or position.apart[own] & cells:
            return False
    return True
