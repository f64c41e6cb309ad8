"""What rules run in: the position, what is being looked at, and what has been concluded."""

from tutor.native.jit import helper
from tutor.native.structs import Row, Struct, after, store
from tutor.proof import tariff
from tutor.proof.tariff import is_same_count
from tutor.reasoning.state.board import Board
from tutor.reasoning.state.facts import CONTRADICTION, IS, MERGE, RECORD, SPLIT, FactRow
from tutor.reasoning.state.pattern_rows import Patterns
from tutor.reasoning.state.position import Position, can_join, learn
from tutor.reasoning.state.steps import StepRow
from tutor.support.bits import NO_CELLS, Cells, has, lowest, members, size

# What becomes of a way.
OPEN, TAKEN, EXCLUDED, TWINS, STRANDS, STUCK = range(6)
NOTHING = -1

# The checker shares these, and runs without the compiler.
helper(tariff.counting_load)
helper(tariff.supposing_load)
helper(tariff.is_same_count)
helper(tariff.frame_has_room)


class WayRow(Struct):
    first: int  # the placement over each subject; they may be the same
    second: int
    fate: int
    stranded: Cells


class SubjectRow(Struct):
    """What the open ways agree on, about one string or piece in focus."""

    cell: int  # NOTHING for a piece whose homes share no cell
    sole: int  # the placement, if they all use one
    common: Cells
    reach: Cells
    pieces: Cells


class RuleList(Struct):
    """The rules in force for one look."""

    count: int
    patience: int  # the heaviest count worth making, or list of ways if several of them stay open
    sole_patience: int  # and if just one does
    address: Row[int]
    number: Row[int]
    load: Row[int]
    glance: Row[int]
    routine: Row[int]


class View(Struct):
    board: Board
    position: Position
    rule_lists: Row[RuleList]  # [look]
    most_ways: int
    heaviest: int  # the most that a step may weigh
    glancing: int  # whether only the rules that see at a glance may count
    only_routine: int  # whether only routine counts may, and only patterns that have been seen
    only_dead_ends: int
    idea_load: int  # what a step weighs more for being an idea
    strand_ways: int
    uses_patience: int  # whether patience applies: it does to new steps, and not to replayed ones
    # What the look prepares for the rules.
    look: int
    focus: int
    area: Cells
    room: Cells
    sides: Row[Cells]  # what is left when the string is lifted out, if that is more than one part
    side_count: int
    ways: Row[WayRow]
    way_count: int
    open_count: int
    subjects: Row[SubjectRow]
    subject_count: int
    clues: Cells  # that the ways heed
    patterns: Patterns
    open_cells: Cells  # What the matcher notes of a position: cells in no finished piece,
    spent: Cells  # and the pieces that are taken.
    matched: int  # the spot

    # The step under way.
    counted: Cells  # by a count that the next step might go on from
    slack: int
    runner: int  # the address of `looks.run_step`
    step: StepRow
    load: int
    is_idea: int
    case_rows: int
    paid: int  # by the rule under way, beside its own load
    most_paid: int
    jump: int
    alone: int  # its load and its jump, if it stood alone
    spots: Cells  # that the step names
    way_marks: Cells  # two bits at random for each way: one if it fits, and one if it is live
    rule: int
    results: Row[FactRow]  # its facts, and what it notes
    found: int
    facts: int
    dead_end: int  # it found a contradiction
    fact_table: Row[FactRow]
    known: Row[int]  # some of that table, to be learnt
    next_wanted: int
    end_wanted: int
    noting: int  # whether to keep the rules' records: only the words need them
    noted: Row[Cells]
    noted_count: int


@helper
def conclude(view: View, kind: int, first: int, second: int, pieces: Cells) -> bool:
    """Records and learns a fact. A step with wanted facts takes only the next of them, in that one's own terms."""
    if view.only_dead_ends and kind != CONTRADICTION:
        return False
    if view.end_wanted:
        if view.next_wanted == view.end_wanted:
            return False
        wanted = view.fact_table[view.next_wanted]
        if not _says(view.position, wanted, kind, first, second, pieces):
            return False
        first, second, pieces = wanted.first, wanted.second, wanted.pieces
        view.next_wanted += 1
    fact = view.results[view.found]
    fact.kind, fact.first, fact.second, fact.pieces, fact.rule = kind, first, second, pieces, view.rule
    view.found += 1
    view.facts += 1
    learn(view.board, view.position, kind, first, second, pieces)
    return True


@helper
def _says(position: Position, wanted: FactRow, kind: int, first: int, second: int, pieces: Cells) -> bool:
    if wanted.kind != kind:
        return False
    if kind in (MERGE, SPLIT):
        return has(position.string[first], wanted.first) and has(position.string[second], wanted.second)
    if kind == IS:
        return has(position.string[first], wanted.first) and not pieces & ~wanted.pieces
    return first == wanted.first


@helper
def join(view: View, cell: int, others: Cells) -> bool:
    """Merges the strings of `others` with the cell's. False if that was nothing new."""
    return _decide(view, MERGE, cell, others)


@helper
def part(view: View, cell: int, others: Cells) -> bool:
    """The same for splitting them off."""
    return _decide(view, SPLIT, cell, others)


@helper
def _decide(view: View, kind: int, cell: int, others: Cells) -> bool:
    before = view.facts
    for other in members(others):
        if can_join(view.board, view.position, cell, other):
            conclude(view, kind, cell, other, NO_CELLS)
    return view.facts > before


@helper
def contradict(view: View) -> bool:
    if not view.facts and conclude(view, CONTRADICTION, 0, 0, NO_CELLS):
        view.dead_end = 1
    return view.dead_end == 1


@helper
def pay(view: View, load: int) -> bool:
    """Adds what a rule has to count to its load. False if that is too much for one step."""
    view.paid = load
    return load < view.most_paid


@helper
def pay_to_count(view: View, load: int, cells: Cells, slack: int) -> bool:
    """The same for a count that can go on from the last, if that differs by no more cells than `slack`."""
    sets = view.position.sets
    view.counted, view.slack = cells, slack
    is_like = sets.last_rule == view.rule and is_same_count(sets.counted, cells, slack)
    return pay(view, load) or (is_like and load < view.heaviest)


@helper
def last_decided(view: View) -> int:
    """A cell of the string in focus: one that the last step named, if there is one."""
    named = subject(view) & view.position.sets.decided
    return lowest(named) if named and view.position.sets.counted else view.focus


@helper
def note(view: View, record: tuple[int, ...]) -> None:
    """Hands the rule's record of what it saw to its words."""
    if view.noting:
        store(make_room(view, RECORD, len(record)), record)


@helper
def make_room(view: View, kind: int, fields: int) -> Row[Cells]:
    pointer = view.results[view.found]
    pointer.kind, pointer.first, pointer.rule = kind, view.noted_count, view.rule
    view.found, view.noted_count = view.found + 1, view.noted_count + fields
    return after(view.noted, pointer.first)


@helper
def subject(view: View) -> Cells:
    """The string in focus."""
    return view.position.string[view.focus]


@helper
def doors(view: View) -> Cells:
    """The strings that it could join next."""
    return view.position.exits[view.focus] & ~subject(view)


@helper
def chosen_doors(view: View) -> Cells:
    """A rule that could decide several of them takes one: that of the step, when it is replayed."""
    chosen = doors(view) & view.position.string[view.step.second]
    return chosen if chosen and view.step.rule else doors(view)


@helper
def is_one_string(position: Position, cells: Cells) -> bool:
    return size(cells) > 0 and cells == position.string[lowest(cells)]
