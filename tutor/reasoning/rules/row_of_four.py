"""A string of four cells in a row can only be the I, the L or the Y."""

from tutor.bits import size
from tutor.reasoning.rules.only_way import take_what_is_left, what_was_left
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.rules.rule import Rule, pentominoes
from tutor.reasoning.state.areas import extent
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import View, subject


def apply(view: View) -> None:
    rows, columns = extent(view.board, subject(view))
    if size(subject(view)) == 4 == rows * columns and rows != 2:
        take_what_is_left(view)


def words(reason: Reason[None]) -> str:
    return f"Only the I, the L and the Y have four cells in a row. {what_was_left(reason)}"


def caption(reason: Reason[None]) -> str:
    return f"Four in a row mean the I, L or Y. {reason.listing}"


RULE = Rule(
    "row-of-four",
    __doc__,
    (WAYS,),
    apply,
    words,
    caption,
    holds_for=pentominoes,
    by_sight=True,
)
