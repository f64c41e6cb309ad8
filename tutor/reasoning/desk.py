"""The workspace in which rules run: the position, what is being looked at, and what has been concluded."""

from tutor.bits import has, lowest, members, size
from tutor.native.cells import NO_CELLS, Cells
from tutor.native.jit import helper
from tutor.native.structs import Row, Struct
from tutor.reasoning.board import Board
from tutor.reasoning.position import CLAIM, CONTRADICTION, IS, MERGE, NOTE, SPLIT, Fact, Position, can_join, learn

# What a step looks at: a closed area, the counts round a string, a string's ways, two strings' ways, a piece's homes.
AREA, STRING, WAYS, PAIR, HOMES = range(5)
LOOKS = 5
# Steps that state a fact instead.
SUPPOSE, CHOICE, ORACLE = range(LOOKS, LOOKS + 3)

# What becomes of a way.
OPEN, TAKEN, EXCLUDED, TWINS, STRANDS, STUCK = range(6)
NOTHING = -1


class Step(Struct):
    """A step is only a place to look: the rules find its facts afresh, unless some are pinned to it."""

    look: int
    first: int
    second: int
    kind: int  # with `first`, `second` and `pieces`, the fact that it states
    pieces: Cells
    depth: int
    first_pin: int
    pins: int


class Way(Struct):
    first: int  # the placement over each subject; they may be the same
    second: int
    fate: int
    stranded: Cells


class Subject(Struct):
    """What the open ways agree on, about one string or piece in focus."""

    cell: int  # NOTHING for a piece whose homes share no cell
    sole: int  # the placement, if they all use one
    common: Cells
    reach: Cells
    pieces: Cells


class Rulebook(Struct):
    """The rules in force for one look."""

    count: int
    patience: int  # the most ways worth listing for a step that leaves several of them open
    sole_patience: int  # and for one that leaves just one
    address: Row[int]
    number: Row[int]


class Desk(Struct):
    board: Board
    position: Position
    books: Row[Rulebook]  # [look]
    most_ways: int
    strand_ways: int
    picky: int  # whether patience applies: it does to new steps, and not to replayed ones
    # The view, which the look prepares for the rules.
    look: int
    focus: int
    area: Cells
    room: Cells
    sides: Row[Cells]  # what is left when the string is lifted out, if that is more than one part
    side_count: int
    ways: Row[Way]
    way_count: int
    open_count: int
    subjects: Row[Subject]
    subject_count: int
    scratch: Row[int]  # a spare set of placements
    # The step under way.
    runner: int  # the address of `looks.run_step`
    step: Step
    effort: int
    rule: int
    findings: Row[Fact]
    found: int
    facts: int
    broken: int  # it found a contradiction
    halted: int  # it found one after other facts, so the next step must say so
    pins: Row[Fact]
    next_pin: int
    end_pin: int
    noting: int


@helper
def conclude(desk: Desk, kind: int, first: int, second: int, pieces: Cells) -> bool:
    """Records and learns a fact. A pinned step takes only its next pinned fact, in the pin's own words."""
    if desk.end_pin:
        pin = desk.pins[desk.next_pin]
        if desk.next_pin == desk.end_pin or not _says(desk.position, pin, kind, first, second, pieces):
            return False
        first, second, pieces = pin.first, pin.second, pin.pieces
        desk.next_pin += 1
    fact = desk.findings[desk.found]
    fact.kind, fact.first, fact.second, fact.pieces, fact.rule = kind, first, second, pieces, desk.rule
    desk.found += 1
    desk.facts += 1
    learn(desk.board, desk.position, kind, first, second, pieces)
    return True


@helper
def _says(position: Position, pin: Fact, kind: int, first: int, second: int, pieces: Cells) -> bool:
    if pin.kind != kind:
        return False
    if kind <= SPLIT or kind == CLAIM:
        same_strings = has(position.string[first], pin.first) and has(position.string[second], pin.second)
        return same_strings and pieces == pin.pieces
    if kind == IS:
        return has(position.string[first], pin.first) and not pieces & ~pin.pieces
    return first == pin.first


@helper
def join(desk: Desk, cell: int, others: Cells) -> bool:
    """Merges the strings of `others` with the cell's. False if that was nothing new."""
    before = desk.facts
    for other in members(others):
        if can_join(desk.board, desk.position, cell, other):
            conclude(desk, MERGE, cell, other, NO_CELLS)
    return desk.facts > before


@helper
def part(desk: Desk, cell: int, others: Cells) -> bool:
    """Splits the strings of `others` from the cell's. False if that was nothing new."""
    before = desk.facts
    for other in members(others):
        if can_join(desk.board, desk.position, cell, other):
            conclude(desk, SPLIT, cell, other, NO_CELLS)
    return desk.facts > before


@helper
def contradict(desk: Desk) -> bool:
    if desk.facts:
        desk.halted = 1
    elif conclude(desk, CONTRADICTION, 0, 0, NO_CELLS):
        desk.broken = 1
    return desk.broken == 1


@helper
def note(desk: Desk, cells: Cells) -> None:
    """Passes cells to the rule's words."""
    if desk.noting:
        fact = desk.findings[desk.found]
        fact.kind, fact.cells, fact.rule = NOTE, cells, desk.rule
        desk.found += 1


@helper
def tell(desk: Desk, number: int) -> None:
    """Passes a number to the rule's words."""
    if desk.noting:
        note(desk, NO_CELLS)
        desk.findings[desk.found - 1].first = number


@helper
def subject(desk: Desk) -> Cells:
    """The string in focus."""
    return desk.position.string[desk.focus]


@helper
def doors(desk: Desk) -> Cells:
    """The strings that it could join next."""
    return desk.position.exits[desk.focus] & ~subject(desk)


@helper
def is_one_string(position: Position, cells: Cells) -> bool:
    return size(cells) > 0 and cells == position.string[lowest(cells)]
