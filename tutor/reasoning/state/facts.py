"""Facts as rows of numbers."""

from tutor.native.jit import helper
from tutor.native.structs import Struct
from tutor.puzzle.facts import Kind
from tutor.support.bits import Pieces

MERGE, SPLIT, PLACE, EXCLUDE, IS, CONTRADICTION = range(6)
KINDS: tuple[Kind, ...] = ("merge", "split", "place", "exclude", "is", "contradiction")
# Among a step's facts lie pointers into `view.noted`: to a rule's record, and to the string that a rule began with.
RECORD, OPENING = 6, 7


class FactRow(Struct):
    """`first` and `second` are cells, except that a placement's number goes in `first`."""

    kind: int
    first: int
    second: int
    pieces: Pieces
    rule: int


@helper
def opposite_kind(kind: int) -> int:
    """The opposite of an IS is another, which lists the other pieces."""
    if kind in (MERGE, SPLIT):
        return SPLIT if kind == MERGE else MERGE
    return EXCLUDE if kind == PLACE else PLACE if kind == EXCLUDE else kind
