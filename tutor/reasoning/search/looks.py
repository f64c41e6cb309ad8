"""Runs one step: prepares the view that its look calls for, lets the rules conclude, and prices it."""

from tutor.bits import lowest
from tutor.native.jit import helper
from tutor.native.structs import call
from tutor.reasoning.search.prices import listing_price
from tutor.reasoning.search.ways import survey_pair, survey_piece, survey_string
from tutor.reasoning.state.areas import area_of, first_side, room_of, side_of
from tutor.reasoning.state.facts import OPENING
from tutor.reasoning.state.steps import AREA, PAIR, STRING, WAYS, StepRow
from tutor.reasoning.state.view import RuleList, View, doors, make_room, subject


def run_step(view: View) -> None:
    """Takes `view.step`, and leaves its price in `view.price`: 0 if it concludes nothing."""
    step = view.step
    view.look, view.focus = step.look, step.first
    view.found = view.facts = view.noted_count = view.dead_end = view.dead_end_next = view.price = 0
    view.next_wanted, view.end_wanted = (
        step.first_wanted,
        step.first_wanted + step.wanted_count if step.wanted_count else 0,
    )
    rules = view.rule_lists[step.look]
    if step.look == AREA:
        view.area = area_of(view.board, view.position, view.focus)
        _apply_first(view, rules)
    elif step.look == STRING:
        # Each conclusion changes the counts, and all that follows for the one string costs no more.
        while _view_string(view) and _apply_first(view, rules):
            pass
    elif _survey(view, step) and _worth_listing(view, rules):
        for n in range(rules.count):
            _apply(view, rules, n)
            if view.dead_end:
                break
        if view.facts:
            view.price += listing_price(view)


@helper
def price_of(view: View, step: StepRow) -> int:
    """Runs the step through a pointer, so that the rules' machinery is compiled once and not into every caller."""
    view.step = step
    call(view.runner, view)
    return view.price


@helper
def _survey(view: View, step: StepRow) -> bool:
    if step.look == WAYS:
        return survey_string(view, step.first)
    if step.look == PAIR:
        return survey_pair(view, step.first, step.second)
    return survey_piece(view, step.first)


@helper
def _worth_listing(view: View, rules: RuleList) -> bool:
    """A long list that settles little costs more than a supposition would."""
    if not view.uses_patience or not view.open_count:
        return True
    return view.way_count <= (rules.sole_patience if view.open_count == 1 else rules.patience)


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
def _apply_first(view: View, rules: RuleList) -> bool:
    """Applies the first rule that has something to say; True if the step may go on after it."""
    for n in range(rules.count):
        if _apply(view, rules, n) or view.dead_end_next:
            return not (view.dead_end or view.dead_end_next)
    return False


@helper
def _apply(view: View, rules: RuleList, n: int) -> bool:
    view.rule = rules.number[n]
    if view.end_wanted and (view.next_wanted == view.end_wanted or view.fact_table[view.next_wanted].rule != view.rule):
        return False
    found, facts, noted = view.found, view.facts, view.noted_count
    if view.look == STRING and view.noting:
        make_room(view, OPENING, 1)[0] = subject(view)
    call(rules.address[n], view)
    if view.facts == facts:
        view.found, view.noted_count = found, noted
    else:
        view.price = max(view.price, rules.price[n])
    return view.facts > facts
