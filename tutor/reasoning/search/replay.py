"""Replays a list of steps, and deletes those that it can do without."""

from tutor.bits import has, lowest
from tutor.native.jit import helper
from tutor.native.structs import Grid, Row, Struct, after, copy
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.search.looks import price_of
from tutor.reasoning.search.prices import statement_price, supposition_price
from tutor.reasoning.state.facts import EXCLUDE, MERGE, PLACE, SPLIT, opposite_kind
from tutor.reasoning.state.position import can_join, holds, is_solved, learn, restore, save
from tutor.reasoning.state.steps import CHOICE, STATING, SUPPOSE, StepRow
from tutor.reasoning.state.view import View

FAILED = ENDLESS


class Replay(Struct):
    """The steps being replayed, and the positions to go back to."""

    steps: Row[StepRow]
    count: int
    kept: Row[StepRow]  # those that still said something in the last replay
    kept_count: int
    opened: Row[int]  # [depth]: the supposition that is open there
    before: Grid[int]  # [depth]: the position before it
    prefixes: Grid[int]  # [step]: the position before it
    prefix_prices: Row[int]
    work: int


@helper
def assume(view: View, step: StepRow, true: bool) -> None:
    """Learns the fact that the step states, or its opposite."""
    kind = step.kind if true else opposite_kind(step.kind)
    pieces = step.pieces if true else view.board.all_pieces & ~step.pieces
    learn(view.board, view.position, kind, step.first, step.second, pieces)


@helper
def _ruled_out(view: View, step: StepRow, kind: int) -> bool:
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


@helper
def end_of_block(state: Replay, at: int, depth: int) -> int:
    """The first step from `at` on that is no deeper than `depth`."""
    while at < state.count and state.steps[at].depth > depth:
        at += 1
    return at


@helper
def replay(view: View, state: Replay, at: int, base: int, bound: int) -> int:
    """The price of the steps from `at` on, if they settle the position within the bound; else FAILED."""
    depth, total, state.kept_count = base, 0, 0
    while at < state.count and state.steps[at].depth == depth and total <= bound:
        step, view.dead_end = state.steps[at], 0
        at += 1
        if step.look != SUPPOSE:
            price = take(view, step)
        elif _ruled_out(view, step, step.kind):
            price, at = 0, end_of_block(state, at, depth)
        elif _ruled_out(view, step, opposite_kind(step.kind)):
            return FAILED
        else:
            save(view.position, state.before[depth])
            state.opened[depth] = at - 1
            assume(view, step, True)
            price, depth = supposition_price(depth), depth + 1
        state.work += 1
        if price:
            state.kept[state.kept_count] = step
            state.kept_count += 1
            total += price
        if depth == base and (view.dead_end or is_solved(view.board, view.position)):
            return total if total <= bound else FAILED
        if view.dead_end:
            depth -= 1
            at = end_of_block(state, at, depth)
            restore(view.position, state.before[depth])
            assume(view, state.steps[state.opened[depth]], False)
    return total if depth == base and total <= bound and is_solved(view.board, view.position) else FAILED


@helper
def take(view: View, step: StepRow) -> int:
    """Takes any step but a supposition, and returns its price."""
    if step.look not in STATING:
        return price_of(view, step)
    view.dead_end = 0
    assume(view, step, True)
    return statement_price(step.look)


@helper
def trim(view: View, state: Replay, base: int, most: int) -> int:
    """Tries to do without each step up to the first supposition, last first, and returns the price then."""
    save(view.position, state.prefixes[0])
    price = replay(view, state, 0, base, FAILED - 1)
    if price == FAILED:
        return price
    _keep(state, 0)
    restore(view.position, state.prefixes[0])
    own, state.prefix_prices[0] = 0, 0
    while own < min(state.count - 1, most) and state.steps[own].look not in STATING:
        state.prefix_prices[own + 1] = state.prefix_prices[own] + take(view, state.steps[own])
        own += 1
        save(view.position, state.prefixes[own])
    for at in range(min(own, state.count - 1), -1, -1):
        if state.steps[at].look != CHOICE:
            restore(view.position, state.prefixes[at])
            spent = state.prefix_prices[at]
            rest = replay(view, state, end_of_block(state, at + 1, base), base, price - spent)
            if rest != FAILED:
                price = spent + rest
                _keep(state, at)
    return price


@helper
def _keep(state: Replay, at: int) -> None:
    copy(after(state.steps, at), state.kept, state.kept_count)
    state.count = at + state.kept_count
