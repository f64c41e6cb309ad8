"""A string whose every way is the same {piece} takes that {piece}."""

from tutor.native.jit import helper
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import IS
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, conclude
from tutor.support.bits import Cells, has, lowest, members, size


def apply(view: View) -> None:
    for n in range(view.subject_count if view.open_count else 0):
        cell, pieces = view.subjects[n].cell, view.subjects[n].pieces
        if cell != NOTHING and size(pieces) == 1 and is_news(view, cell, pieces):
            conclude(view, IS, cell, 0, pieces)


@helper
def is_news(view: View, cell: int, piece: Cells) -> bool:
    """That the cell lies in the piece: would it use the piece up, bar its twins, or rule another out?"""
    board, position = view.board, view.position
    if not position.sets.leads & position.string[cell]:
        return False
    if (board.kinds[lowest(piece)].most == 1 or board.twins_clash) and not position.holder[
        lowest(piece)
    ] & position.string[cell]:
        return True
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        for bit in members(position.fitting[word] & board.over[cell][word]):
            if not has(piece, board.piece[64 * word + bit]):
                return True
    return False


RULE = Rule("one-shape", __doc__, (WAYS, PAIR, HOMES), apply)
