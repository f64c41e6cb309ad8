"""Runs one step: prepares the view that its look calls for, lets the rules conclude, and prices it."""

from tutor.bits import lowest
from tutor.native.jit import helper
from tutor.native.structs import call
from tutor.reasoning.areas import area_of, first_side, room_of, side_of
from tutor.reasoning.desk import AREA, HOMES, PAIR, STRING, WAYS, Desk, Rulebook, Step, doors, note, subject
from tutor.reasoning.position import OPENING
from tutor.reasoning.survey import charge_stranding, survey_pair, survey_piece, survey_string

PIECE_EFFORT = 4


def run_step(desk: Desk) -> None:
    """Takes `desk.step`, and leaves its effort in `desk.effort`: 0 if it concludes nothing."""
    step = desk.step
    desk.look, desk.focus = step.look, step.first
    desk.found = desk.facts = desk.broken = desk.halted = 0
    desk.next_pin, desk.end_pin = step.first_pin, step.first_pin + step.pins if step.pins else 0
    book, effort = desk.books[step.look], 1
    if step.look == AREA:
        desk.area = area_of(desk.board, desk.position, desk.focus)
        _apply_first(desk, book)
    elif step.look == STRING:
        # Each conclusion changes the counts, and all that follows for the one string costs no more.
        while _view_string(desk) and _apply_first(desk, book):
            pass
    elif _survey(desk, step) and _worth_listing(desk, book):
        for n in range(book.count):
            _apply(desk, book, n)
            if desk.broken:
                break
        if desk.facts:
            effort = desk.subject_count + desk.way_count + charge_stranding(desk) + PIECE_EFFORT * (step.look == HOMES)
    desk.effort = effort if desk.facts else 0


@helper
def effort_of(desk: Desk, step: Step) -> int:
    """Runs the step through a pointer, so that the rules' machinery is compiled once and not into every caller."""
    desk.step = step
    call(desk.runner, desk)
    return desk.effort


@helper
def _survey(desk: Desk, step: Step) -> bool:
    if step.look == WAYS:
        return survey_string(desk, step.first)
    if step.look == PAIR:
        return survey_pair(desk, step.first, step.second)
    return survey_piece(desk, step.first)


@helper
def _worth_listing(desk: Desk, book: Rulebook) -> bool:
    """A long list that settles little costs more than a supposition would."""
    if not desk.picky or not desk.open_count:
        return True
    return desk.way_count <= (book.sole_patience if desk.open_count == 1 else book.patience)


@helper
def _view_string(desk: Desk) -> bool:
    board, position, string, unseen = desk.board, desk.position, subject(desk), doors(desk)
    if not position.marks.leads & string:
        return False
    desk.room = room_of(board, position, string, position.apart[desk.focus])
    desk.side_count = 0
    side = first_side(board, position, string, unseen)
    while side:
        desk.sides[desk.side_count] = side
        desk.side_count += 1
        unseen &= ~side
        if not unseen:
            break
        side = side_of(board, position, string, lowest(unseen))
    return True


@helper
def _apply_first(desk: Desk, book: Rulebook) -> bool:
    """Applies the first rule that has something to say; True if the step may go on after it."""
    for n in range(book.count):
        if _apply(desk, book, n) or desk.halted:
            return not (desk.broken or desk.halted)
    return False


@helper
def _apply(desk: Desk, book: Rulebook, n: int) -> bool:
    desk.rule = book.number[n]
    if desk.end_pin and (desk.next_pin == desk.end_pin or desk.pins[desk.next_pin].rule != desk.rule):
        return False
    found, facts = desk.found, desk.facts
    if desk.look == STRING and desk.noting:
        note(desk, subject(desk))
        desk.findings[found].kind = OPENING
    call(book.address[n], desk)
    if desk.facts == facts:
        desk.found = found
    return desk.facts > facts
