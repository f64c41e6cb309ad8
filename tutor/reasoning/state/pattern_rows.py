"""A profile's patterns as rows of numbers, and the spots on one board where each could ever match."""

from tutor.native.structs import Grid, Row, Struct
from tutor.support.bits import Cells, Pieces

# What a term asks. A fact's own kind says that it follows.
CELL, JOINED, WALLED, FOCUS, SHUT, COVERED, CLOSED = range(10, 17)
MARGIN = 12  # round the board, so that every term has a place


class Term(Struct):
    """About one or two places, counted from the pattern's first anchor."""

    kind: int
    down: int
    right: int
    other_down: int
    other_right: int
    clue: int  # the code of the character that the first must have, or 0


class Orientation(Struct):
    pattern: int
    parity: int  # of the cells that it can be anchored at, or -1 for all
    first_term: int
    first_fact: int
    end_term: int


class Spot(Struct):
    """An orientation at a cell."""

    orientation: int
    pattern: int
    second: int  # its other anchor


class PatternRow(Struct):
    taken: Pieces
    named: Pieces  # the piece that it concludes
    has_block: int
    family: int  # the number of the first pattern that is the same shape to a person


class Patterns(Struct):
    terms: Row[Term]
    orientations: Row[Orientation]
    orientation_count: int
    rows: Row[PatternRow]
    obvious: Pieces  # the families that need no showing
    first_rule: int  # Patterns are numbered on from the rules.
    grid: Grid[int]  # the cell at each place, or -1
    clue: Row[int]  # [cell], as in a term
    spots: Row[Spot]
    cells: Row[Cells]  # [spot]
    joined: Row[Cells]  # [spot]: those that must be in strings
    walled: Row[Cells]  # [spot]: those that need a wall which is not the board's own
    first_spot: Row[int]  # [cell], and one more
