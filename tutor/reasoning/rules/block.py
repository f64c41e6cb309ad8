"""A string that is a 2x2 block can only be the P."""

from tutor.bits import size
from tutor.reasoning.rules.one_shape import take_shared_piece
from tutor.reasoning.rules.one_shape import words as shape_words
from tutor.reasoning.rules.only_way import take_what_is_left, what_was_left
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, pentominoes
from tutor.reasoning.state.areas import extent
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import View, subject


def apply(view: View) -> None:
    if size(subject(view)) == 4 and extent(view.board, subject(view)) == (2, 2):
        take_what_is_left(view)
        if not view.facts:
            take_shared_piece(view)


def words(reason: Reason[None]) -> str:
    so = shape_words(reason) if reason.facts[0].kind == "is" else what_was_left(reason)
    return f"It is a 2x2 block, and only the P has one. {so}"


def caption(reason: Reason[None]) -> str:
    start = f"{reason.it} is a 2x2 block, and only the P has one."
    if reason.all_taken:
        return f"{start} But the P is taken."
    return f"{start} So the P is used up here." if reason.facts[0].kind == "is" else f"{start} {reason.listing}"


RULE = Rule(
    "block",
    __doc__,
    (WAYS,),
    apply,
    words,
    caption,
    holds_for=pentominoes,
    by_sight=True,
    gist="2x2 blocks",
)
