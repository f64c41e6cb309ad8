"""A cell beside strings of one letter, which cannot all be one {piece} with it, is not that shape and joins none."""

from typing import NamedTuple

from tutor.native.jit import helper
from tutor.reasoning.rules.rule import Rule
from tutor.reasoning.state.facts import IS
from tutor.reasoning.state.letters import is_part_of, nearest
from tutor.reasoning.state.position import letter_of
from tutor.reasoning.state.steps import STRING
from tutor.reasoning.state.view import View, conclude, doors, note, part, pay, subject
from tutor.support.bits import NO_CELLS, Cells, lowest, members, single, size
from tutor.support.flooding import around


class Twins(NamedTuple):
    clues: Cells  # one in each string
    between: Cells


def apply(view: View) -> None:
    board, position = view.board, view.position
    own = subject(view) & position.sets.lettered
    if not own:
        return
    letter = letter_of(board, position, own)
    for near in members(doors(view) & around(board.adjacent, subject(view))):
        between = position.string[near]
        if between & (position.sets.lettered | position.lacking[letter]):
            continue
        twins = _clashing(view, between, letter)
        if twins and conclude(view, IS, near, 0, board.all_pieces & ~single(letter)):
            clues = NO_CELLS
            for cell in members(around(board.adjacent, between) & twins):
                part(view, lowest(board.adjacent[cell] & between), single(cell))
                if not clues & position.string[cell]:
                    clues |= nearest(board, position.string[cell] & position.holder[letter], between)
            pay(view, size(clues) - 1)
            note(view, Twins(clues, between))
            return


@helper
def _clashing(view: View, between: Cells, letter: int) -> Cells:
    """The string in focus with one other that is enough, or else with all that are beside the cells."""
    position, every = view.position, subject(view)
    for cell in members(around(view.board.adjacent, between) & ~between & ~subject(view)):
        twin = position.string[cell]
        if twin & position.holder[letter]:
            if not _could_be_one(view, subject(view) | between | twin, letter):
                return subject(view) | twin
            every |= twin
    return NO_CELLS if every == subject(view) or _could_be_one(view, every | between, letter) else every


@helper
def _could_be_one(view: View, cells: Cells, letter: int) -> bool:
    return not around(view.position.apart, cells) & cells and is_part_of(view.board, cells, letter)


RULE = Rule("between-twins", __doc__, (STRING,), apply, Twins, reads_clues=True)
