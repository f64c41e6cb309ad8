"""Replays a list of steps, and deletes those that it can do without."""

from tutor.native.jit import helper
from tutor.native.structs import Grid, Row, Struct, after, copy
from tutor.oracle.problem import ENDLESS
from tutor.proof.tariff import AT_ONCE, MOST_STEPS_AT_ONCE, RECALL
from tutor.reasoning.search.cases import BROKEN, take_cases
from tutor.reasoning.search.loads import QUICK_TRY_PENALTY, idea_penalty, statement_load, supposition_load
from tutor.reasoning.search.looks import load_of_step
from tutor.reasoning.search.memory import Memory, enter, is_told, mixed, step_key
from tutor.reasoning.search.statements import assume, cells_stated, is_ruled_out
from tutor.reasoning.state.facts import PLACE, opposite_kind
from tutor.reasoning.state.position import is_solved, restore, save
from tutor.reasoning.state.steps import CASES, CHOICE, PATTERN, STATING, SUPPOSE, StepRow
from tutor.reasoning.state.view import NOTHING, View
from tutor.support.bits import NO_CELLS, Cells, Pieces

FAILED = ENDLESS
NESTED_TRIALS = 100
LONGEST_RECALLED = 60  # steps


class Block(Struct):
    """The steps so far under one supposition."""

    opened: int  # the supposition, among the steps and among those kept
    opened_kept: int
    jump: int
    fee: int  # for supposing, unless it turns out to be told at once or recalled
    load: int
    weight: int  # the load if nothing in it were recalled
    ideas: int  # the part of its load that is a penalty for them
    nested: int
    key: int
    way_marks: Pieces
    told_before: int
    in_sight: Cells


class Replay(Struct):
    """The steps being replayed, and the positions to go back to."""

    steps: Row[StepRow]
    count: int
    kept: Row[StepRow]  # those that still said something in the last replay
    kept_count: int
    memory: Memory
    blocks: Row[Block]  # [depth]
    recalled: int  # whether the last supposition to close was told before
    trials: int  # the suppositions that had to be followed, of which a nested one counts for many
    before: Grid[int]  # [depth]: the position before it
    prefixes: Grid[int]  # [step]: the position before it
    prefix_loads: Row[int]
    work: int


@helper
def end_of_block(state: Replay, at: int, depth: int) -> int:
    """The first step from `at` on that is no deeper than `depth`."""
    while at < state.count and state.steps[at].depth > depth:
        at += 1
    return at


@helper
def replay(view: View, state: Replay, at: int, base: int, bound: int) -> int:
    """The load of the steps from `at` on, if they settle the position within the bound; else FAILED."""
    depth, whole, state.kept_count, state.recalled = base, state.blocks[base], 0, 0
    whole.load, state.memory.count, state.trials = 0, state.memory.settled, 0
    while at < state.count and state.steps[at].depth == depth and whole.load <= bound:
        step, view.dead_end = state.steps[at], 0
        at += 1
        state.work += 1
        if step.look == CASES:
            rows, end = after(state.steps, at - 1), end_of_block(state, at, depth)
            load = take_cases(view, rows, end - at + 1, after(state.kept, state.kept_count), state.before[depth])
            if load == BROKEN:
                return FAILED
            state.trials += load > 0
            whole.load, state.kept_count, at = (
                whole.load + load,
                state.kept_count + (view.case_rows if load else 0),
                end,
            )
            continue
        if step.look != SUPPOSE:
            if not take(view, step):
                continue
            _add_step(view, state.memory, state.blocks[depth], step.look in STATING, depth > 0)
        elif is_ruled_out(view, step, step.kind):
            at = end_of_block(state, at, depth)
            continue
        elif is_ruled_out(view, step, opposite_kind(step.kind)):
            return FAILED
        else:
            _open(view, state, at - 1, depth)
            depth += 1
        state.kept[state.kept_count] = step
        state.kept_count += 1
        if depth == base and (view.dead_end or is_solved(view.board, view.position)):
            return whole.load if whole.load <= bound else FAILED
        if view.dead_end:
            depth -= 1
            at = end_of_block(state, at, depth)
            _close(view, state, depth)
    return whole.load if depth == base and whole.load <= bound and is_solved(view.board, view.position) else FAILED


@helper
def _add_step(view: View, memory: Memory, block: Block, stated: bool, is_supposing: bool) -> None:
    load = view.load
    if not stated:
        key = step_key(view)
        block.key, block.way_marks = mixed(block.key, key), block.way_marks | view.way_marks
        if load > RECALL and is_told(memory, key, view.way_marks, load):
            load = RECALL
        elif load > RECALL:
            enter(memory, key, view.way_marks, load, NOTHING, NOTHING)
    penalty = 0 if stated else idea_penalty(view, is_supposing)
    block.ideas += penalty
    block.load, block.weight = block.load + load + view.jump + penalty, block.weight + (load if stated else view.alone)
    block.nested |= not stated and view.look == PATTERN and _has_block(view)


@helper
def _has_block(view: View) -> bool:
    """A quick try cannot hold a pattern that is proved by supposing."""
    return view.patterns.rows[view.step.rule - 1].has_block != 0


@helper
def is_quick(view: View, state: Replay, load: int) -> bool:
    """Of the steps that have just been trimmed: could they be told at once?"""
    for n in range(state.count):
        if state.steps[n].look == PATTERN and view.patterns.rows[state.steps[n].rule - 1].has_block:
            return False
    return load <= AT_ONCE and state.count <= MOST_STEPS_AT_ONCE


@helper
def _open(view: View, state: Replay, at: int, depth: int) -> None:
    step, block, sets = state.steps[at], state.blocks[depth + 1], view.position.sets
    block.fee = supposition_load(
        view, depth, step.kind == PLACE and sets.last_case & cells_stated(view, step) != NO_CELLS
    )
    save(view.position, state.before[depth])
    assume(view, step, True)
    block.opened, block.opened_kept, block.jump, block.in_sight = at, state.kept_count, view.jump, sets.in_sight
    block.load = block.weight = block.nested = block.ideas = 0
    block.key, block.way_marks = mixed(mixed(step.kind + 1, step.first), step.second), NO_CELLS
    block.told_before = state.memory.count


@helper
def _close(view: View, state: Replay, depth: int) -> None:
    """A block that is told in one frame leaves the eyes at its supposition, and none of its steps to recall."""
    outer, block, memory, in_sight = (
        state.blocks[depth],
        state.blocks[depth + 1],
        state.memory,
        view.position.sets.in_sight,
    )
    length = state.kept_count - block.opened_kept - 1
    at_once = not block.nested and block.weight <= AT_ONCE and length <= MOST_STEPS_AT_ONCE
    load = block.weight if at_once else block.fee + block.load
    state.recalled = load > RECALL and is_told(memory, block.key, block.way_marks, block.weight)
    state.trials += 0 if at_once else NESTED_TRIALS if depth else 1
    if at_once or state.recalled:
        memory.count, in_sight = block.told_before, block.in_sight
    if state.recalled:
        load = RECALL
    elif load > RECALL:
        enter(memory, block.key, block.way_marks, block.weight, block.opened_kept, state.kept_count)
    load += 0 if state.recalled else view.idea_load + (QUICK_TRY_PENALTY + block.ideas if at_once else 0)
    outer.load, outer.weight, outer.nested = outer.load + load + block.jump, outer.weight + block.weight, 1
    outer.key, outer.way_marks = mixed(outer.key, block.key), outer.way_marks | block.way_marks
    seen = view.position.sets.patterns_seen
    restore(view.position, state.before[depth])
    assume(view, state.steps[block.opened], False)
    view.position.sets.in_sight, view.position.sets.patterns_seen = in_sight, seen


@helper
def settle_memory(state: Replay, most_rows: int) -> None:
    """Keeps what the last replay told, for the steps that come after it."""
    memory = state.memory
    if memory.row_count + state.kept_count <= most_rows:
        copy(after(memory.rows, memory.row_count), state.kept, state.kept_count)
        for number in range(memory.settled, memory.count):
            told = memory.told[number]
            if told.first_row != NOTHING:
                told.first_row, told.end_row = told.first_row + memory.row_count, told.end_row + memory.row_count
        memory.settled, memory.row_count = memory.count, memory.row_count + state.kept_count


@helper
def recall(view: View, state: Replay, step: StepRow, start: Row[int]) -> bool:
    """Does an earlier refutation of this supposition hold here too? It is then in `kept`. The position is `start`."""
    memory = state.memory
    for number in range(memory.settled - 1, -1, -1):
        told = memory.told[number]
        if told.first_row != NOTHING and told.end_row - told.first_row <= LONGEST_RECALLED:
            earlier = memory.rows[told.first_row]
            if earlier.kind == step.kind and earlier.first == step.first and earlier.second == step.second:
                state.count = told.end_row - told.first_row
                copy(state.steps, after(memory.rows, told.first_row), state.count)
                replay(view, state, 0, earlier.depth, FAILED - 1)
                restore(view.position, start)
                if state.recalled and state.kept_count == state.count and state.blocks[earlier.depth].load:
                    return True
    return False


@helper
def take(view: View, step: StepRow) -> int:
    """Takes any step but a supposition, and returns its load."""
    if step.look not in STATING:
        return load_of_step(view, step)
    view.dead_end, view.load = 0, statement_load(step.look)
    assume(view, step, True)
    return view.load


@helper
def trim(view: View, state: Replay, base: int, most: int) -> int:
    """Tries to do without each step up to the first supposition, last first, and returns the load then."""
    save(view.position, state.prefixes[0])
    load = replay(view, state, 0, base, FAILED - 1)
    if load == FAILED:
        return load
    _keep(state, 0)
    restore(view.position, state.prefixes[0])
    own, state.prefix_loads[0], state.memory.count = 0, 0, state.memory.settled
    while own < min(state.count - 1, most) and state.steps[own].look not in STATING:
        take(view, state.steps[own])
        recalled = view.load > RECALL and is_told(state.memory, step_key(view), view.way_marks, view.load)
        paid = (RECALL if recalled else view.load) + view.jump + idea_penalty(view, base > 0)
        state.prefix_loads[own + 1] = state.prefix_loads[own] + paid
        own += 1
        save(view.position, state.prefixes[own])
    for at in range(min(own, state.count - 1), -1, -1):
        if state.steps[at].look != CHOICE:
            restore(view.position, state.prefixes[at])
            spent = state.prefix_loads[at]
            rest = replay(view, state, end_of_block(state, at + 1, base), base, load - spent)
            if rest != FAILED:
                load = spent + rest
                _keep(state, at)
    return load


@helper
def _keep(state: Replay, at: int) -> None:
    copy(after(state.steps, at), state.kept, state.kept_count)
    state.count = at + state.kept_count


@helper
def trim_run(view: View, state: Replay, steps: Row[StepRow], count: int, depth: int) -> int:
    """The same for a run of deductions that is kept elsewhere."""
    copy(state.steps, steps, count)
    state.count = count
    return trim(view, state, depth, count)
