"""Steps that state a fact, and do not deduce it."""

from tutor.native.jit import helper
from tutor.reasoning.search.loads import look_at
from tutor.reasoning.state.facts import EXCLUDE, IS, MERGE, PLACE, SPLIT, opposite_kind
from tutor.reasoning.state.position import can_join, holds, learn
from tutor.reasoning.state.steps import StepRow
from tutor.reasoning.state.view import View
from tutor.support.bits import NO_CELLS, Cells, has, lowest, single


@helper
def assume(view: View, step: StepRow, true: bool) -> None:
    """Learns the fact that the step states, or its opposite."""
    kind = step.kind if true else opposite_kind(step.kind)
    pieces = step.pieces if true else view.board.all_pieces & ~step.pieces
    learn(view.board, view.position, kind, step.first, step.second, pieces)
    if true:
        view.jump = look_at(view, cells_stated(view, step))
    else:
        view.position.sets.counted = NO_CELLS
        view.position.sets.last_case = cells_stated(view, step) if step.kind == PLACE else NO_CELLS


@helper
def cells_stated(view: View, step: StepRow) -> Cells:
    if step.kind in (PLACE, EXCLUDE):
        return view.board.footprint[step.first]
    return single(step.first) | single(step.first if step.kind == IS else step.second)


@helper
def is_ruled_out(view: View, step: StepRow, kind: int) -> bool:
    """Is a fact of this kind, about the step's cells or placement, known to be false?"""
    board, position = view.board, view.position
    if kind == SPLIT:
        return has(position.string[step.first], step.second)
    if kind == MERGE:
        return not (has(position.string[step.first], step.second) or can_join(board, position, step.first, step.second))
    if kind == PLACE:
        return not holds(position.live, step.first)
    if kind == EXCLUDE:
        cells = board.footprint[step.first]
        return holds(position.live, step.first) and not cells & position.sets.leads and _is_string(view, step.first)
    return False


@helper
def _is_string(view: View, placement: int) -> bool:
    cells = view.board.footprint[placement]
    return view.position.string[lowest(cells)] == cells
