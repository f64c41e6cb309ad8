"""A placement that clashes with every way of a string is ruled out."""

from tutor.bits import members
from tutor.english import listed
from tutor.native.cells import NO_CELLS
from tutor.native.jit import helper
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import EXCLUDE
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import OPEN, View, conclude


def apply(view: View) -> None:
    board = view.board
    for word in range(board.words if view.open_count else 0):
        blocked = view.position.live[word]
        for n in range(view.way_count):
            way = view.ways[n]
            if blocked and way.fate == OPEN:
                blocked &= _clashing(view, way.first, word) | _clashing(view, way.second, word)
                blocked &= ~(_bit_of(way.first, word) | _bit_of(way.second, word))
        for bit in members(blocked):
            conclude(view, EXCLUDE, 64 * word + bit, 0, NO_CELLS)


@helper
def _clashing(view: View, placement: int, word: int) -> int:
    board, piece = view.board, view.board.piece[placement]
    clashing = board.homes[piece][word] if board.kinds[piece].most == 1 else 0
    for cell in members(board.footprint[placement]):
        clashing |= board.over[cell][word]
    return clashing


@helper
def _bit_of(placement: int, word: int) -> int:
    return 1 << (placement & 63) if placement >> 6 == word else 0


def words(reason: Reason[None]) -> str:
    placements = listed(f"{reason.say.the(*fact.pieces)} on {' '.join(fact.cells)}" for fact in reason.facts)
    out = "that is" if len(reason.facts) == 1 else "those are"
    return f"{reason.every_way} takes a cell or the {reason.say.piece} from {placements}, so {out} out."


def caption(reason: Reason[None]) -> str:
    return f"Each clashes with the {reason.say.piece if len(reason.facts) == 1 else reason.say.pieces} crossed out."


RULE = Rule("blocked", __doc__, (WAYS, PAIR, HOMES), apply, words, caption, visible=False)
