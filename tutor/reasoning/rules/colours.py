"""On a checkerboard, a closed area must be no more lopsided than its pieces can be."""

from tutor.bits import members, size
from tutor.english import counted, listed
from tutor.geometry.pool import Pool
from tutor.native.jit import helper
from tutor.reasoning.desk import AREA, Desk, contradict, note, tell
from tutor.reasoning.finding import Finding
from tutor.reasoning.rules.rule import Rule, one_size


def apply(desk: Desk) -> None:
    board, area = desk.board, desk.area
    imbalance = abs(size(area & board.dark) - size(area & ~board.dark))
    if size(area) % board.unit:
        return
    # A piece of odd size is always off by at least one, so most areas need no closer look.
    if imbalance > size(area) // board.unit * (board.unit % 2) and imbalance > _most_imbalance(desk):
        if contradict(desk):
            note(desk, area)
            tell(desk, _most_imbalance(desk))
    elif board.unit % 2 == 0 and size(area) == board.pool_area and _wrong_parity(desk, imbalance) and contradict(desk):
        note(desk, area)


@helper
def _most_imbalance(desk: Desk) -> int:
    """Fills the area with the most lopsided pieces that still have a place in it."""
    board, total = desk.board, 0
    places, plain = size(desk.area) // board.unit, board.unit % 2
    for imbalance in range(board.unit, plain, -1):
        for piece in range(board.piece_count):
            if board.kinds[piece].imbalance == imbalance and _has_home(desk, piece):
                copies = min(board.kinds[piece].most, places)
                total, places = total + copies * imbalance, places - copies
    return total + places * plain


@helper
def _has_home(desk: Desk, piece: int) -> bool:
    board = desk.board
    for word in range(board.words):
        for bit in members(desk.position.live[word] & board.homes[piece][word]):
            if board.footprint[64 * word + bit] & desk.area:
                return True
    return False


@helper
def _wrong_parity(desk: Desk, imbalance: int) -> bool:
    """Every piece is used, and swapping the colours under one changes the total by a multiple of 4."""
    for piece in range(desk.board.piece_count):
        imbalance -= desk.board.kinds[piece].imbalance * desk.board.kinds[piece].most
    return imbalance % 4 != 0


def words(found: Finding) -> str:
    (area,), say = found.notes, found.voice
    more, fewer = sorted((size(area & say.board.dark), size(area & ~say.board.dark)), reverse=True)
    place = "The board has" if area == say.board.everywhere else f"The closed area of {say.region(area)} has"
    start = f"Colour the cells like a checkerboard. {place} {more} of one colour and {fewer} of the other"
    if found.numbers == [0]:
        return f"{start}, but each piece that fits there covers as many of one as of the other."
    if found.numbers:
        pieces = counted(size(area) // say.unit, "piece")
        return f"{start}, but {pieces} can make up a difference of at most {found.numbers[0]} there."
    uneven = [piece for piece in say.board.puzzle.pool.pieces if piece.imbalance]
    if not uneven:
        return f"{start}, but each piece covers as many of one as of the other."
    offs = listed(
        f"{'the' if p.supply == 1 else f'each of {p.supply}'} {p.name} is off by {p.imbalance}" for p in uneven
    )
    return f"{start}. Every piece must be used; {offs}, and the rest are even. That never adds up to {more - fewer}."


def two_coloured(pool: Pool) -> bool:
    return one_size(pool) and pool.handling.lattice.two_coloured


RULE = Rule("colours", __doc__, (AREA,), apply, words, two_coloured)
