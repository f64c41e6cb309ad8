"""Steps as rows of numbers. They lie in reading order: a supposition's block is the deeper rows after it."""

from tutor.native.jit import helper
from tutor.native.structs import Struct
from tutor.puzzle.table import Numbers
from tutor.reasoning.state.facts import IS, FactRow, opposite_kind
from tutor.support.bits import Cells, Pieces

# What a step looks at: a closed area, the counts round a string, a string's ways, two strings' ways, a piece's homes,
# or a pattern.
AREA, STRING, WAYS, PAIR, HOMES, PATTERN = LOOKS = range(6)
LOOK_COUNT = len(LOOKS)
COUNTING = (AREA, STRING)
# Steps that state a fact instead.
SUPPOSE, CHOICE, ORACLE, CASES = STATING = (6, 7, 8, 9)
CASE, SHARED = 10, 11  # the parts of a step by cases

BY_SYMMETRY = 1  # as the rule of a choice
Steps = Numbers


class StepRow(Struct):
    """Only a place to look: the rules find its facts afresh, unless it names those that are wanted of it."""

    look: int
    first: int
    second: int
    kind: int  # with `first`, `second` and `pieces`, the fact that it states
    pieces: Pieces
    depth: int
    rule: (
        int  # 1 more than the number of the rule to try first round a string, toward the cell `second`, or of a pattern
    )
    first_wanted: int  # in `view.fact_table`
    wanted_count: int


LOOK, FIRST, SECOND, KIND, DEPTH = map(StepRow.slot, ("look", "first", "second", "kind", "depth"))


@helper
def negate(step: StepRow, all_pieces: Cells) -> None:
    """Makes the step state the opposite fact."""
    step.kind = opposite_kind(step.kind)
    if step.kind == IS:
        step.pieces = all_pieces & ~step.pieces


def step_row(look: int, first: int, second: int = 0, kind: int = 0, pieces: Cells = 0) -> Numbers:
    return StepRow(look=look, first=first, second=second, kind=kind, pieces=pieces).numbers


def stated_fact(step: Numbers) -> Numbers:
    source = StepRow.viewing(step)
    return FactRow(kind=source.kind, first=source.first, second=source.second, pieces=source.pieces).numbers
