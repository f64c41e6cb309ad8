"""What a rule consists of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.puzzle.pool import Pool
from tutor.reasoning.state.view import View
from tutor.support.bits import Cells

# A step that grows a string at a glance goes on for nothing, by one more such rule or by the same one that runs on.
AT_A_GLANCE, RUNS_ON = 1, 2


class Area(NamedTuple):
    """The record of a closed area, of a string's room, or of one of its sides."""

    cells: Cells


def always(pool: Pool) -> bool:
    return True


def one_size(pool: Pool) -> bool:
    return pool.unit > 0


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str  # with `{piece}` and the other nouns of a game left open
    # The looks at which it runs. Naming the rule in a profile switches on the first of them.
    looks: tuple[int, ...]
    apply: Callable[[View], None]
    record: Any = None  # the named tuple that it notes, of `Cells` and `int`
    holds_for: Callable[[Pool], bool] = always
    reads_clues: bool = False  # Then only a genre that names it uses it, and its record opens with their cells.
    load: int = 1  # its load, beside what it pays for counting and the ways that its step lists
    glance: int = 0  # AT_A_GLANCE or RUNS_ON, if it joins cells for a load of 1
    routine: bool = False  # a count of fewer cells than a piece, which a walk-through only numbers
    obvious: bool = False  # so plain that a printed hint passes over it
    essential: bool = False  # without it, some positions could be neither finished nor refuted
