"""Lists the ways to cover a string, two strings or a piece, and what becomes of each."""

from tutor.bits import has, lowest, members, single, size
from tutor.native.cells import NO_CELLS
from tutor.native.jit import helper
from tutor.native.structs import Row
from tutor.reasoning.areas import stranded_by
from tutor.reasoning.board import Board
from tutor.reasoning.desk import EXCLUDED, NOTHING, OPEN, STRANDS, STUCK, TAKEN, TWINS, Desk, Way
from tutor.reasoning.position import (
    CLAIM,
    EXCLUDE,
    IS,
    MERGE,
    NOTE,
    PLACE,
    SPLIT,
    Fact,
    count_common,
    count_over,
    holds,
    is_taken,
)


@helper
def survey_string(desk: Desk, cell: int) -> bool:
    """Each survey is False if there are too many ways to list."""
    if count_over(desk.board, desk.position.fitting, cell) > desk.most_ways:
        return False
    _list(desk, desk.board.over[cell])
    desk.subjects[0].cell = cell
    _judge(desk, 1)
    return True


@helper
def survey_piece(desk: Desk, piece: int) -> bool:
    if count_common(desk.board, desk.position.fitting, desk.board.homes[piece]) > desk.most_ways:
        return False
    _list(desk, desk.board.homes[piece])
    _judge(desk, 1)
    shared = desk.subjects[0].common
    desk.subjects[0].cell = lowest(shared) if desk.open_count and shared else NOTHING
    return True


@helper
def survey_pair(desk: Desk, one: int, other: int) -> bool:
    """Lays the string with fewer ways first, as the proof format prescribes."""
    board, position = desk.board, desk.position
    leads, these, those = position.marks.leads, position.string[one], position.string[other]
    if these == those or not leads & these or not leads & those:
        return False
    if count_over(board, position.fitting, other) < count_over(board, position.fitting, one):
        one, other = other, one
    desk.way_count = 0
    for word in range(board.spots[one].first_word, board.spots[one].end_word):
        for bit in members(position.fitting[word] & board.over[one][word]):
            if not _continue_way(desk, 64 * word + bit, other):
                return False
    desk.subjects[0].cell, desk.subjects[1].cell = one, other
    _judge(desk, 2)
    return True


@helper
def _continue_way(desk: Desk, first: int, cell: int) -> bool:
    board, covered, before = desk.board, desk.board.footprint[first], desk.way_count
    if has(covered, cell):
        return _add(desk, first, first)
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        free = desk.position.fitting[word] & board.over[cell][word]
        if free:
            for used in members(covered):
                free &= ~board.over[used][word]
            for bit in members(free):
                if not _add(desk, first, 64 * word + bit):
                    return False
    return desk.way_count > before or _add(desk, first, NOTHING)


@helper
def _list(desk: Desk, placements: Row[int]) -> None:
    desk.way_count = 0
    for word in range(desk.board.words):
        for bit in members(desk.position.fitting[word] & placements[word]):
            _add(desk, 64 * word + bit, 64 * word + bit)


@helper
def _add(desk: Desk, first: int, second: int) -> bool:
    way = desk.ways[desk.way_count]
    way.first, way.second = first, second
    desk.way_count += 1
    return desk.way_count <= desk.most_ways


@helper
def _judge(desk: Desk, subjects: int) -> None:
    board = desk.board
    desk.subject_count, desk.open_count = subjects, 0
    for n in range(subjects):
        subject = desk.subjects[n]
        subject.common, subject.reach, subject.pieces = board.everywhere, NO_CELLS, NO_CELLS
    for number in range(desk.way_count):
        way = desk.ways[number]
        way.fate = _fate(desk, way)
        if way.fate == OPEN:
            for n in range(subjects):
                subject, placement = desk.subjects[n], way.second if n else way.first
                subject.sole = placement if not desk.open_count or subject.sole == placement else NOTHING
                subject.common &= board.footprint[placement]
                subject.reach |= board.footprint[placement]
                subject.pieces |= single(board.piece[placement])
            desk.open_count += 1


@helper
def _fate(desk: Desk, way: Way) -> int:
    board, position = desk.board, desk.position
    if way.second == NOTHING:
        return STUCK
    if not holds(position.live, way.first):
        return TAKEN if is_taken(board, position, way.first) else EXCLUDED
    if not holds(position.live, way.second):
        return TAKEN if is_taken(board, position, way.second) else EXCLUDED
    piece = board.piece[way.first]
    twice = way.first != way.second and piece == board.piece[way.second]
    if twice and position.used[piece] + 2 > board.kinds[piece].most:
        return TWINS
    if desk.strand_ways:
        way.stranded = stranded_by(board, position, board.footprint[way.first] | board.footprint[way.second])
        if way.stranded:
            return STRANDS
    return OPEN


@helper
def charge_stranding(desk: Desk) -> int:
    """How many ways the facts need dismissed by area. One that shows them all anyway is reopened."""
    charged = 0
    for number in range(desk.way_count):
        way = desk.ways[number]
        if way.fate == STRANDS:
            way.fate = OPEN
            for n in range(desk.found):
                if not _shows(desk.board, way, desk.findings[n]):
                    way.fate = STRANDS
                    charged += 1
                    break
    return charged


@helper
def _shows(board: Board, way: Way, fact: Fact) -> bool:
    these, those = board.footprint[way.first], board.footprint[way.second]
    pieces = single(board.piece[way.first]) | single(board.piece[way.second])
    if fact.kind <= SPLIT:
        both, wanted = single(fact.first) | single(fact.second), 2 if fact.kind == MERGE else 1
        return size(these & both) == wanted or size(those & both) == wanted
    if fact.kind == IS:
        placement = way.first if has(these, fact.first) else way.second
        return has(these | those, fact.first) and has(fact.pieces, board.piece[placement])
    if fact.kind == CLAIM:
        return not fact.pieces & ~pieces
    if fact.kind <= EXCLUDE:
        if fact.first == way.first or fact.first == way.second:
            return fact.kind == PLACE
        piece = board.piece[fact.first]
        overlaps = size(board.footprint[fact.first] & (these | those)) > 0
        return fact.kind == EXCLUDE and (overlaps or (has(pieces, piece) and board.kinds[piece].most == 1))
    return fact.kind >= NOTE
