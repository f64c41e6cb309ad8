"""What is known about a board, and how each kind of fact changes it."""

import numpy as np

from tutor.native.cells import pack
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct, copy
from tutor.puzzle.table import Numbers
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import EXCLUDE, IS, MERGE, PLACE, SPLIT
from tutor.support.bits import NO_CELLS, Cells, Pieces, bit_set, has, lowest, members, single, size
from tutor.support.flooding import around


class CellSets(Struct):
    leads: Cells  # the first cell of each unfinished string
    changed: Cells  # cells whose strings or exits have changed
    in_sight: Cells  # those near the last step
    last_case: Cells  # the placement that the last step refuted, if it did
    counted: Cells  # by the last step, if its count could go on
    decided: Cells  # the cells in that step's fact
    lettered: Cells  # those whose shape is known, where twins clash
    finished: Cells
    joined: Cells  # those in strings
    walled: Cells  # all that have a wall which is not the board's own, and maybe some more
    patterns_seen: Pieces  # by the numbers of their families
    last_rule: int
    frame_steps: int  # in the last step's frame
    frame_load: int


class Position(Struct):
    """Every field lies in the one block `data`, so a position is saved by copying it."""

    data: Row[int]
    width: int
    sets: CellSets
    string: Row[Cells]  # [cell]: the cells known to share its piece
    apart: Row[Cells]  # [cell]: the cells known not to
    exits: Row[Cells]  # [cell]: its string, and the strings beside it that could still join it
    holder: Row[Cells]  # [piece]: cells that are known to need it
    lacking: Row[Cells]  # [piece]: cells that are said to be any shape but it
    used: Row[int]  # [piece]: how many finished strings have its shape
    fitting: Row[int]  # placements that agree with the merges, splits and shapes
    live: Row[int]  # those of them that are neither taken nor excluded

    def __init__(self, board: Board) -> None:
        cells, pieces, lettered = board.cell_count, board.piece_count, board.lettered if board.twins_clash else 0
        singles = pack([1 << cell for cell in range(cells)], board.cell_width)
        everything = np.bitwise_or.reduce(board.array("homes"), axis=0)
        parts = {
            "sets": CellSets(
                leads=board.everywhere,
                changed=board.everywhere,
                lettered=lettered,
                walled=0 if board.largest > 1 else board.everywhere,
            ).numbers,
            "string": singles,
            "apart": np.zeros_like(singles),
            "exits": singles | board.array("adjacent") if board.largest > 1 else singles,
            "holder": pack(
                [
                    bit_set(it for it in members(lettered) if board.array("clue")[it] == piece)
                    for piece in range(pieces)
                ],
                board.cell_width,
            ),
            "lacking": board.no_sets(pieces),
            "used": np.zeros(pieces, np.int64),
            "fitting": everything,
            "live": everything,
        }
        data = np.concatenate([part.ravel() for part in parts.values()])
        pieces_of_data = np.split(data, np.cumsum([part.size for part in parts.values()]))
        views: dict[str, Numbers] = {
            name: it.reshape(parts[name].shape) for name, it in zip(parts, pieces_of_data, strict=False)
        }
        super().__init__(data=data, width=len(data), sets=CellSets.viewing(views.pop("sets")), **views)


@helper
def save(position: Position, snapshot: Row[int]) -> None:
    copy(snapshot, position.data, position.width)


@helper
def restore(position: Position, snapshot: Row[int]) -> None:
    copy(position.data, snapshot, position.width)


@helper
def holds(placements: Row[int], placement: int) -> bool:
    return has(placements[placement >> 6], placement & 63)


@helper
def count_over(board: Board, placements: Row[int], cell: int) -> int:
    """How many of the placements cover the cell."""
    count, over = 0, board.over[cell]
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        count += size(placements[word] & over[word])
    return count


@helper
def count_common(board: Board, placements: Row[int], others: Row[int]) -> int:
    count = 0
    for word in range(board.words):
        count += size(placements[word] & others[word])
    return count


@helper
def can_join(board: Board, position: Position, one: int, other: int) -> bool:
    """Are the two cells in different strings that could still share a piece?"""
    if has(position.string[one] | position.apart[one], other):
        return False
    return size(position.string[one] | position.string[other]) <= board.largest


@helper
def is_solved(board: Board, position: Position) -> bool:
    if position.sets.leads:
        return False
    for piece in range(board.piece_count):
        if position.used[piece] < board.kinds[piece].least:
            return False
    return True


@helper
def learn(board: Board, position: Position, kind: int, first: int, second: int, pieces: Cells) -> None:
    if kind == MERGE:
        _merge(board, position, first, second)
    elif kind == SPLIT:
        _split(board, position, first, second)
    elif kind == PLACE:
        _place(board, position, first)
    elif kind == EXCLUDE:
        position.live[first >> 6] &= ~(1 << (first & 63))
    elif kind == IS:
        _narrow(board, position, first, pieces)


@helper
def _merge(board: Board, position: Position, one: int, other: int) -> None:
    if has(position.string[one], other):
        return
    joined, foreign = position.string[one] | position.string[other], position.apart[one] | position.apart[other]
    nearby, exits = (position.exits[one] | position.exits[other]) & ~joined, joined
    for cell in members(foreign):
        position.apart[cell] |= joined
    for cell in members(nearby):
        if has(foreign, cell) or size(position.string[cell] | joined) > board.largest:
            position.exits[cell] &= ~joined
            position.sets.walled |= single(cell) | joined
        else:
            position.exits[cell] |= joined
            exits |= single(cell)
    for cell in members(joined):
        position.string[cell], position.apart[cell], position.exits[cell] = joined, foreign, exits
    position.sets.leads = position.sets.leads & ~joined | single(lowest(joined))
    position.sets.changed |= joined | nearby
    position.sets.joined |= joined
    fitting, live, over_one, over_other = position.fitting, position.live, board.over[one], board.over[other]
    here, there = board.spots[one], board.spots[other]
    for word in range(min(here.first_word, there.first_word), max(here.end_word, there.end_word)):
        fitting[word] &= ~(over_one[word] ^ over_other[word])
        live[word] &= fitting[word]
    if joined & position.sets.lettered:
        _bar_twins(board, position, letter_of(board, position, joined), joined)
    if size(joined) == board.largest:
        _finish(board, position, one)


@helper
def _split(board: Board, position: Position, one: int, other: int) -> None:
    these, those = position.string[one], position.string[other]
    for cell in members(these):
        position.apart[cell] |= those
        position.exits[cell] &= ~those
    for cell in members(those):
        position.apart[cell] |= these
        position.exits[cell] &= ~these
    position.sets.changed |= these | those
    position.sets.walled |= these | those
    for word in range(board.spots[one].first_word, board.spots[one].end_word):
        position.fitting[word] &= ~(board.over[one][word] & board.over[other][word])
        position.live[word] &= position.fitting[word]


@helper
def _place(board: Board, position: Position, placement: int) -> None:
    cells = board.footprint[placement]
    lead = lowest(cells)
    for cell in members(cells):
        _merge(board, position, lead, cell)
    if size(cells) < board.largest or board.largest == 1:
        for cell in members(cells):
            for beside in members(board.adjacent[cell] & ~cells):
                _split(board, position, lead, beside)
        if has(position.sets.leads, lead):
            _finish(board, position, lead)


@helper
def _finish(board: Board, position: Position, cell: int) -> None:
    """Uses up the piece of a string that can grow no more. If that piece is gone, the string stays open."""
    string = position.string[cell]
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        fitting = position.fitting[word] & board.over[cell][word]
        if fitting:
            piece = board.piece[64 * word + lowest(fitting)]
            if position.live[word] & fitting:
                position.sets.leads &= ~string
                position.sets.finished |= string
                if board.twins_clash:
                    _bar_twins(board, position, piece, string)
            earlier = position.holder[piece]
            position.used[piece] += 1
            owners = string if board.kinds[piece].most == 1 else position.holder[piece] | string
            if position.used[piece] >= board.kinds[piece].most:
                _reserve(board, position, piece, owners)
            else:
                position.holder[piece] = owners
            if earlier and position.sets.leads & string and board.kinds[piece].most > 1:
                position.holder[piece] = earlier  # The piece was needed there first.


@helper
def letter_of(board: Board, position: Position, string: Cells) -> int:
    """The shape that a lettered string is known to have."""
    if string & board.lettered:
        return board.clue[lowest(string & board.lettered)]
    piece = 0
    while not position.holder[piece] & string:
        piece += 1
    return piece


@helper
def _bar_twins(board: Board, position: Position, piece: int, string: Cells) -> None:
    """The string is that piece, so no other of them may lie beside it."""
    position.holder[piece] |= string
    position.sets.lettered |= string
    for cell in members(around(board.adjacent, string) & ~string):
        position.sets.changed |= single(cell)
        for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
            position.live[word] &= ~(
                board.over[cell][word] & board.homes[piece][word] & ~board.over[lowest(string)][word]
            )


@helper
def touches(board: Board, placement: int, cells: Cells) -> bool:
    """Would it clash with a twin on those cells?"""
    own = board.footprint[placement]
    return board.twins_clash != 0 and around(board.adjacent, own) & ~own & cells != NO_CELLS


@helper
def _narrow(board: Board, position: Position, cell: int, pieces: Cells) -> None:
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        allowed = 0
        for piece in members(pieces):
            allowed |= board.homes[piece][word]
        position.fitting[word] &= allowed | ~board.over[cell][word]
        position.live[word] &= position.fitting[word]
    if size(pieces) == 1 and board.kinds[lowest(pieces)].most == 1:
        _reserve(board, position, lowest(pieces), single(cell))
    if board.twins_clash and size(pieces) == 1:
        _bar_twins(board, position, lowest(pieces), position.string[cell])
    for piece in members(board.all_pieces & ~pieces if board.twins_clash and size(pieces) > 1 else NO_CELLS):
        position.lacking[piece] |= single(cell)
        position.sets.changed |= single(cell)


@helper
def _reserve(board: Board, position: Position, piece: int, cells: Cells) -> None:
    """From now on the piece lies only where it covers one of the cells."""
    if board.kinds[piece].most == 1:
        position.holder[piece] |= cells
    elif position.used[piece] <= board.kinds[piece].most:
        position.holder[piece] = cells
    for word in range(board.words):
        touching = 0
        for cell in members(cells):
            touching |= board.over[cell][word]
        position.live[word] &= touching | ~board.homes[piece][word]


@helper
def is_taken(board: Board, position: Position, placement: int) -> bool:
    """Of a placement that fits but is not live: is that because its piece is needed elsewhere, or lies beside it?"""
    piece = board.piece[placement]
    if touches(board, placement, position.holder[piece]):
        return True
    if board.kinds[piece].most == 1:
        return position.holder[piece] & ~board.footprint[placement] != NO_CELLS
    spent = position.used[piece] >= board.kinds[piece].most
    return spent and position.holder[piece] != NO_CELLS and not position.holder[piece] & board.footprint[placement]
