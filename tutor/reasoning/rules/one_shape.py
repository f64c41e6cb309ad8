"""A string whose every way is the same piece takes that piece."""

from tutor.bits import has, lowest, members, size
from tutor.native.cells import Cells
from tutor.native.jit import helper
from tutor.reasoning.desk import HOMES, NOTHING, PAIR, WAYS, Desk, conclude
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import IS
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    board, position = desk.board, desk.position
    for n in range(desk.subject_count if desk.open_count else 0):
        cell, pieces = desk.subjects[n].cell, desk.subjects[n].pieces
        if cell != NOTHING and size(pieces) == 1 and position.marks.leads & position.string[cell]:
            unclaimed = (
                board.kinds[lowest(pieces)].most == 1 and not position.holder[lowest(pieces)] & position.string[cell]
            )
            if unclaimed or _narrows(desk, cell, pieces):
                conclude(desk, IS, cell, 0, pieces)


@helper
def _narrows(desk: Desk, cell: int, pieces: Cells) -> bool:
    """Does some other piece still fit over the cell?"""
    board = desk.board
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        for bit in members(desk.position.fitting[word] & board.over[cell][word]):
            if not has(pieces, board.piece[64 * word + bit]):
                return True
    return False


def words(found: Finding) -> str:
    return " ".join(f"{found.whichever} {fact}{found.voice.taking(fact.pieces[0])}." for fact in found.facts)


RULE = Rule("one-shape", __doc__, (WAYS, PAIR, HOMES), apply, words)
