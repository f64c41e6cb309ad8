"""A string whose every way is the same {piece} takes that {piece}."""

from tutor.bits import Cells, has, lowest, members, size
from tutor.native.jit import helper
from tutor.proof.names import stated
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import IS
from tutor.reasoning.state.steps import HOMES, PAIR, WAYS
from tutor.reasoning.state.view import NOTHING, View, conclude


def apply(view: View) -> None:
    take_shared_piece(view)


@helper
def take_shared_piece(view: View) -> None:
    board, position = view.board, view.position
    for n in range(view.subject_count if view.open_count else 0):
        cell, pieces = view.subjects[n].cell, view.subjects[n].pieces
        if cell != NOTHING and size(pieces) == 1 and position.sets.leads & position.string[cell]:
            unclaimed = (
                board.kinds[lowest(pieces)].most == 1 and not position.holder[lowest(pieces)] & position.string[cell]
            )
            if unclaimed or _narrows(view, cell, pieces):
                conclude(view, IS, cell, 0, pieces)


@helper
def _narrows(view: View, cell: int, pieces: Cells) -> bool:
    """Does some other piece still fit over the cell?"""
    board = view.board
    for word in range(board.spots[cell].first_word, board.spots[cell].end_word):
        for bit in members(view.position.fitting[word] & board.over[cell][word]):
            if not has(pieces, board.piece[64 * word + bit]):
                return True
    return False


def words(reason: Reason[None]) -> str:
    puzzle, sentences = reason.say.puzzle, []
    for fact in reason.facts:
        single_copy = puzzle.pool.pieces[puzzle.pool.names.index(fact.pieces[0])].supply == 1
        taking = f", and no other cells can have the {fact.pieces[0]}" * single_copy
        sentences.append(f"{reason.whichever} {stated(fact, puzzle)}{taking}.")
    return " ".join(sentences)


def caption(reason: Reason[None]) -> str:
    return f"{reason.whichever} it uses up {reason.say.the(*(fact.pieces[0] for fact in reason.facts))}."


RULE = Rule("one-shape", __doc__, (WAYS, PAIR, HOMES), apply, words, caption)
