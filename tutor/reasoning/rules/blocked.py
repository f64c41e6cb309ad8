"""A placement that clashes with every way of a string is ruled out."""

from tutor.bits import members
from tutor.english import listed
from tutor.native.cells import NO_CELLS
from tutor.native.jit import helper
from tutor.reasoning.desk import HOMES, OPEN, PAIR, WAYS, Desk, conclude
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import EXCLUDE
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    board = desk.board
    for word in range(board.words if desk.open_count else 0):
        blocked = desk.position.live[word]
        for n in range(desk.way_count):
            way = desk.ways[n]
            if blocked and way.fate == OPEN:
                blocked &= _clashing(desk, way.first, word) | _clashing(desk, way.second, word)
                blocked &= ~(_bit_of(way.first, word) | _bit_of(way.second, word))
        for bit in members(blocked):
            conclude(desk, EXCLUDE, 64 * word + bit, 0, NO_CELLS)


@helper
def _clashing(desk: Desk, placement: int, word: int) -> int:
    board, piece = desk.board, desk.board.piece[placement]
    clashing = board.homes[piece][word] if board.kinds[piece].most == 1 else 0
    for cell in members(board.footprint[placement]):
        clashing |= board.over[cell][word]
    return clashing


@helper
def _bit_of(placement: int, word: int) -> int:
    return 1 << (placement & 63) if placement >> 6 == word else 0


def words(found: Finding) -> str:
    placements = listed(f"the {fact.pieces[0]} on {' '.join(fact.cells)}" for fact in found.facts)
    out = "that is" if len(found.facts) == 1 else "those are"
    return f"{found.every_way} takes a cell or the piece from {placements}, so {out} out."


RULE = Rule("blocked", __doc__, (WAYS, PAIR, HOMES), apply, words)
