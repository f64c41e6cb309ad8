"""A blind alley two cells wide can start in only a few ways."""

from tutor.bits import NO_CELLS, Cells, members, size
from tutor.native.jit import helper
from tutor.reasoning.rules.only_way import take_what_is_left, what_was_left
from tutor.reasoning.rules.reason import Area, Reason
from tutor.reasoning.rules.rule import Rule, pentominoes
from tutor.reasoning.state.areas import extent
from tutor.reasoning.state.steps import WAYS
from tutor.reasoning.state.view import View, note, subject


def apply(view: View) -> None:
    nook = _nook_at(view, view.focus) if size(subject(view)) <= 2 and view.open_count <= 1 else NO_CELLS
    if nook:
        take_what_is_left(view)
        note(view, Area(nook))


@helper
def _nook_at(view: View, cell: int) -> Cells:
    """A 2x2 block, two of whose cells lead nowhere else."""
    adjacent, exits = view.board.adjacent, view.position.exits
    beside = adjacent[cell] & exits[cell]
    for other in members(beside if size(beside) == 2 else NO_CELLS):
        nook = beside | adjacent[other] & exits[other]
        if size(nook) == 4 and extent(view.board, nook) == (2, 2):
            return nook
    return NO_CELLS


def words(reason: Reason[Area]) -> str:
    return f"Little fits there, as {reason.say.cells(reason.seen.cells)} are a nook. {what_was_left(reason)}"


def caption(reason: Reason[Area]) -> str:
    return f"{reason.it} is in a nook two cells wide, where little fits. {reason.listing}"


RULE = Rule("nook", __doc__, (WAYS,), apply, words, caption, Area, pentominoes, by_sight=True)
