"""Replays a list of steps, and deletes those that it can do without."""

from tutor.bits import has, lowest
from tutor.native.jit import helper
from tutor.native.structs import Grid, Row, Struct, after, copy
from tutor.oracle.problem import ENDLESS
from tutor.reasoning.desk import CHOICE, ORACLE, SUPPOSE, Desk, Step
from tutor.reasoning.looks import effort_of
from tutor.reasoning.position import EXCLUDE, IS, MERGE, PLACE, SPLIT, can_join, holds, is_solved, learn, restore, save

FAILED = ENDLESS
# So high that any proof without an oracle step is preferred.
ORACLE_EFFORT = 1 << 32


class Tape(Struct):
    """Steps in reading order. A supposition's block is the deeper steps that follow it."""

    steps: Row[Step]
    count: int
    kept: Row[Step]  # those that still said something in the last replay
    kept_count: int
    opened: Row[int]  # [depth]: the supposition that is open there
    before: Grid[int]  # [depth]: the position before it
    prefixes: Grid[int]  # [step]: the position before it
    prefix_efforts: Row[int]
    work: int


@helper
def assume(desk: Desk, step: Step, true: bool) -> None:
    """Learns the fact that the step states, or its opposite."""
    kind, pieces = step.kind, step.pieces
    if not true and kind == IS:
        pieces = desk.board.all_pieces & ~pieces
    elif not true:
        kind ^= 1
    learn(desk.board, desk.position, kind, step.first, step.second, pieces)


@helper
def _ruled_out(desk: Desk, step: Step, kind: int) -> bool:
    """Is a fact of this kind, about the step's cells or placement, known to be false?"""
    board, position = desk.board, desk.position
    if kind == SPLIT:
        return has(position.string[step.first], step.second)
    if kind == MERGE:
        return not (has(position.string[step.first], step.second) or can_join(board, position, step.first, step.second))
    if kind == PLACE:
        return not holds(position.live, step.first)
    if kind == EXCLUDE:
        cells = board.footprint[step.first]
        return holds(position.live, step.first) and not cells & position.marks.leads and _is_string(desk, step.first)
    return False


@helper
def _is_string(desk: Desk, placement: int) -> bool:
    cells = desk.board.footprint[placement]
    return desk.position.string[lowest(cells)] == cells


@helper
def end_of_block(tape: Tape, at: int, depth: int) -> int:
    """The first step from `at` on that is no deeper than `depth`."""
    while at < tape.count and tape.steps[at].depth > depth:
        at += 1
    return at


@helper
def replay(desk: Desk, tape: Tape, at: int, base: int, bound: int) -> int:
    """The effort of the steps from `at` on, if they settle the position within the bound; else FAILED."""
    depth, effort, tape.kept_count = base, 0, 0
    while at < tape.count and tape.steps[at].depth == depth and effort <= bound:
        step, desk.broken = tape.steps[at], 0
        at += 1
        if step.look != SUPPOSE:
            price = take(desk, step)
        elif _ruled_out(desk, step, step.kind):
            price, at = 0, end_of_block(tape, at, depth)
        elif step.kind != IS and _ruled_out(desk, step, step.kind ^ 1):
            return FAILED
        else:
            save(desk.position, tape.before[depth])
            tape.opened[depth] = at - 1
            assume(desk, step, True)
            depth += 1
            price = depth
        tape.work += 1
        if price:
            tape.kept[tape.kept_count] = step
            tape.kept_count += 1
            effort += price
        if depth == base and (desk.broken or is_solved(desk.board, desk.position)):
            return effort if effort <= bound else FAILED
        if desk.broken:
            depth -= 1
            at = end_of_block(tape, at, depth)
            restore(desk.position, tape.before[depth])
            assume(desk, tape.steps[tape.opened[depth]], False)
    return effort if depth == base and effort <= bound and is_solved(desk.board, desk.position) else FAILED


@helper
def take(desk: Desk, step: Step) -> int:
    """Takes any step but a supposition, and returns its effort."""
    if step.look < SUPPOSE:
        return effort_of(desk, step)
    desk.broken = 0
    assume(desk, step, True)
    return ORACLE_EFFORT if step.look == ORACLE else 1


@helper
def trim(desk: Desk, tape: Tape, base: int, most: int) -> int:
    """Tries to do without each step up to the first supposition, last first, and returns the effort then."""
    save(desk.position, tape.prefixes[0])
    effort = replay(desk, tape, 0, base, FAILED - 1)
    if effort == FAILED:
        return effort
    _keep(tape, 0)
    restore(desk.position, tape.prefixes[0])
    own, tape.prefix_efforts[0] = 0, 0
    while own < min(tape.count - 1, most) and tape.steps[own].look < SUPPOSE:
        tape.prefix_efforts[own + 1] = tape.prefix_efforts[own] + take(desk, tape.steps[own])
        own += 1
        save(desk.position, tape.prefixes[own])
    for at in range(min(own, tape.count - 1), -1, -1):
        if tape.steps[at].look != CHOICE:
            restore(desk.position, tape.prefixes[at])
            spent = tape.prefix_efforts[at]
            rest = replay(desk, tape, end_of_block(tape, at + 1, base), base, effort - spent)
            if rest != FAILED:
                effort = spent + rest
                _keep(tape, at)
    return effort


@helper
def _keep(tape: Tape, at: int) -> None:
    copy(after(tape.steps, at), tape.kept, tape.kept_count)
    tape.count = at + tape.kept_count
