"""On a checkerboard, a closed area must be no more lopsided than its {pieces} can be."""

from typing import NamedTuple

from tutor.native.jit import helper
from tutor.proof.tariff import counting_load
from tutor.puzzle.pool import Pool
from tutor.reasoning.rules.rule import Rule, one_size
from tutor.reasoning.state.steps import AREA
from tutor.reasoning.state.view import View, contradict, note, pay
from tutor.support.bits import Cells, members, size


class Imbalance(NamedTuple):
    area: Cells
    most: int  # that the pieces can make up
    by_parity: int  # the difference is small enough, but no sum of theirs


def apply(view: View) -> None:
    board, area = view.board, view.area
    imbalance = abs(size(area & board.dark) - size(area & ~board.dark))
    # With pieces of an even size, or on an untouched board, little else could take the place of a long count.
    worth_it = (
        pay(view, 2 * counting_load(area) - 1) or board.unit % 2 == 0 or view.position.sets.leads == board.everywhere
    )
    if size(area) % board.unit or not worth_it:
        return
    # A piece of odd size is always off by at least one, so most areas need no closer look.
    if imbalance > size(area) // board.unit * (board.unit % 2) and imbalance > _most_imbalance(view):
        if contradict(view):
            note(view, Imbalance(area, _most_imbalance(view), 0))
    elif board.unit % 2 == 0 and size(area) == board.pool_area and _wrong_parity(view, imbalance) and contradict(view):
        note(view, Imbalance(area, 0, 1))


@helper
def _most_imbalance(view: View) -> int:
    """Fills the area with the most lopsided pieces that still have a place in it."""
    board, total = view.board, 0
    places, plain = size(view.area) // board.unit, board.unit % 2
    for imbalance in range(board.unit, plain, -1):
        for piece in range(board.piece_count):
            if board.kinds[piece].imbalance == imbalance and _has_home(view, piece):
                copies = min(board.kinds[piece].most, places)
                total, places = total + copies * imbalance, places - copies
    return total + places * plain


@helper
def _has_home(view: View, piece: int) -> bool:
    board = view.board
    for word in range(board.words):
        for bit in members(view.position.live[word] & board.homes[piece][word]):
            if board.footprint[64 * word + bit] & view.area:
                return True
    return False


@helper
def _wrong_parity(view: View, imbalance: int) -> bool:
    """Every piece is used, and swapping the colours under one changes the total by a multiple of 4."""
    for piece in range(view.board.piece_count):
        imbalance -= view.board.kinds[piece].imbalance * view.board.kinds[piece].most
    return imbalance % 4 != 0


def two_coloured(pool: Pool) -> bool:
    return one_size(pool) and pool.handling.lattice.two_coloured


RULE = Rule("colours", __doc__, (AREA,), apply, Imbalance, two_coloured)
