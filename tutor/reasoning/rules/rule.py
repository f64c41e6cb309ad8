"""What a rule consists of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tutor.geometry.pool import Pool
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.state.view import View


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
    words: Callable[[Reason[Any]], str]
    record: Any = None  # the named tuple that it notes, of `Cells` and `int`
    holds_for: Callable[[Pool], bool] = always
    price: int = 1  # a step costs as much as its dearest rule, and then the ways that it lists
    obvious: bool = False  # folded in a brief transcript, and played by 'auto'
    essential: bool = False  # without it, some positions could be neither finished nor refuted
    visible: bool = True  # the board can show what it concludes, so hints may use it
