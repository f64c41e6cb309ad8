"""Runs one step: prepares the view that its look calls for, lets the rules conclude, and finds its load."""

from tutor.native.jit import Kernel, helper
from tutor.native.structs import call
from tutor.proof.tariff import ROUTINE_WAYS
from tutor.reasoning.patterns.matcher import apply_pattern
from tutor.reasoning.rules.rule import RUNS_ON
from tutor.reasoning.search.loads import listing_load, settle_load
from tutor.reasoning.search.ways import note_needed_clues, reopen_harmless, survey_pair, survey_piece, survey_string
from tutor.reasoning.state.areas import area_of, first_side, room_of, side_of
from tutor.reasoning.state.facts import IS, MERGE, OPENING, PLACE, SPLIT
from tutor.reasoning.state.steps import AREA, COUNTING, HOMES, PAIR, PATTERN, STRING, WAYS, StepRow
from tutor.reasoning.state.view import NOTHING, TAKEN, RuleList, View, doors, make_room, subject
from tutor.support.bits import NO_CELLS, Cells, lowest, single

MOST_ARGUMENTS = 2


def run_step(view: View) -> None:
    """Takes `view.step`, and leaves its load in `view.load`: 0 if it concludes nothing."""
    step = view.step
    view.look, view.focus = step.look, step.first
    view.found = view.facts = view.noted_count = view.dead_end = view.load = view.is_idea = 0
    view.next_wanted, view.end_wanted = (
        step.first_wanted,
        step.first_wanted + step.wanted_count if step.wanted_count else 0,
    )
    rules, view.way_marks, view.spots = view.rule_lists[step.look], NO_CELLS, NO_CELLS
    view.most_paid, view.counted = view.heaviest, NO_CELLS
    if step.look == PATTERN:
        apply_pattern(view)
    elif step.look == AREA:
        view.spots = view.area = area_of(view.board, view.position, view.focus)
        _apply_first(view, rules, False)
    elif step.look == STRING:
        view.spots = subject(view)
        view.most_paid = min(view.heaviest, rules.patience) if view.uses_patience else view.heaviest
        _count_round(view, rules)
    elif _survey(view, step):
        _list_ways(view, rules)
    if view.load:
        named = _named(view)
        view.spots |= named
        settle_load(view, named)


@helper
def _count_round(view: View, rules: RuleList) -> None:
    """One argument, or two that grow the string at a glance: a caption can give the reasons for no more."""
    if not _view_string(view):
        return
    last = NOTHING
    for n in range(rules.count):
        if rules.number[n] + 1 == view.step.rule and _apply(view, rules, n):
            last = n
    last = _apply_first(view, rules, view.glancing == 1) if last == NOTHING else last
    load, arguments = view.load, 1
    while last != NOTHING and rules.glance[last] and _view_string(view):
        if rules.glance[last] != RUNS_ON or not _apply(view, rules, last):
            last = _apply_first(view, rules, True) if arguments < MOST_ARGUMENTS else NOTHING
            arguments += 1
    view.load = load


@helper
def _list_ways(view: View, rules: RuleList) -> None:
    listing, ways = listing_load(view), 0
    for number in range(view.way_count):
        ways += not (view.board.twins_clash and view.ways[number].fate == TAKEN)
    view.is_idea = view.look != WAYS or ways > ROUTINE_WAYS
    most = view.heaviest
    if view.uses_patience and view.open_count:
        # A long list that settles little costs more than a supposition would.
        most = min(most, rules.sole_patience if view.open_count == 1 else rules.patience)
    view.clues = NO_CELLS
    if listing < most and view.look != HOMES:
        listing += note_needed_clues(view, view.subjects[0].cell, view.subjects[view.subject_count - 1].cell)
    for n in range(rules.count if listing < most else 0):
        _apply(view, rules, n)
        if view.dead_end:
            break
    if view.facts:
        view.load += listing - reopen_harmless(view)
        if view.look != HOMES:
            view.spots = single(view.focus) | single(view.step.second if view.look == PAIR else view.focus)


@helper
def _named(view: View) -> Cells:
    """The cells in the step's facts."""
    cells = NO_CELLS
    for n in range(view.found):
        fact = view.results[n]
        if fact.kind == PLACE:
            cells |= view.board.footprint[fact.first]
        elif fact.kind in (MERGE, SPLIT, IS):
            cells |= single(fact.first) | single(fact.first if fact.kind == IS else fact.second)
    return cells


@helper
def load_of_step(view: View, step: StepRow) -> int:
    """Runs the step through a pointer, so that the rules' machinery is compiled once and not into every caller."""
    view.step = step
    call(view.runner, view)
    return view.load


@helper
def _survey(view: View, step: StepRow) -> bool:
    if step.look == WAYS:
        return survey_string(view, step.first)
    if step.look == PAIR:
        return survey_pair(view, step.first, step.second)
    return survey_piece(view, step.first)


@helper
def _view_string(view: View) -> bool:
    board, position, string, unseen = view.board, view.position, subject(view), doors(view)
    if not position.sets.leads & string:
        return False
    view.room = room_of(board, position, string, position.apart[view.focus])
    view.side_count = 0
    side = first_side(position, string, unseen)
    while side:
        view.sides[view.side_count] = side
        view.side_count += 1
        unseen &= ~side
        if not unseen:
            break
        side = side_of(board, position, string, lowest(unseen))
    return True


@helper
def _apply_first(view: View, rules: RuleList, glancing: bool) -> int:
    """Applies the first rule that has something to say, and returns its place in the list."""
    for n in range(rules.count):
        if (
            (rules.glance[n] or not glancing)
            and (rules.routine[n] or not view.only_routine or view.look == AREA)
            and _apply(view, rules, n)
        ):
            return n
    return NOTHING


@helper
def _apply(view: View, rules: RuleList, n: int) -> bool:
    view.rule, view.paid = rules.number[n], 0
    if view.end_wanted and (view.next_wanted == view.end_wanted or view.fact_table[view.next_wanted].rule != view.rule):
        return False
    found, facts, noted = view.found, view.facts, view.noted_count
    if view.look == STRING and view.noting:
        make_room(view, OPENING, 1)[0] = subject(view)
    call(rules.address[n], view)
    if view.facts == facts:
        view.found, view.noted_count, view.counted = found, noted, NO_CELLS
    else:
        view.load = max(view.load, rules.load[n] + view.paid)
        view.is_idea |= view.look in COUNTING and not rules.routine[n]
    return view.facts > facts


RUN_STEP = Kernel(run_step, __name__)
