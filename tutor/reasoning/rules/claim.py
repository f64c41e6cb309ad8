"""Two strings that use a piece between them, whichever way they go, leave it for no one else."""

from tutor.bits import members, single
from tutor.native.cells import NO_CELLS
from tutor.reasoning.desk import OPEN, PAIR, Desk, conclude
from tutor.reasoning.finding import Finding
from tutor.reasoning.position import CLAIM
from tutor.reasoning.rules.rule import Rule


def apply(desk: Desk) -> None:
    board, one, other = desk.board, desk.subjects[0], desk.subjects[1]
    claimed = one.pieces & other.pieces if desk.open_count else NO_CELLS
    for n in range(desk.way_count):
        way = desk.ways[n]
        if way.fate == OPEN:
            claimed &= single(board.piece[way.first]) | single(board.piece[way.second])
    strings = desk.position.string[one.cell] | desk.position.string[other.cell]
    for piece in members(claimed):
        if board.kinds[piece].most > 1 or desk.position.holder[piece] & strings:
            claimed &= ~single(piece)
    if claimed:
        conclude(desk, CLAIM, one.cell, other.cell, claimed)


def words(found: Finding) -> str:
    (fact,) = found.facts
    them = "it" if len(fact.pieces) == 1 else "those"
    return f"{found.whichever} {fact} between them, so no other cells can have {them}."


RULE = Rule("claim", __doc__, (PAIR,), apply, words)
