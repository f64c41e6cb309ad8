"""What a rule consists of."""

from collections.abc import Callable
from dataclasses import dataclass

from tutor.geometry.pool import Pool
from tutor.reasoning.desk import Desk
from tutor.reasoning.finding import Finding


def always(pool: Pool) -> bool:
    return True


def one_size(pool: Pool) -> bool:
    return pool.unit > 0


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str
    # The looks at which it runs. Naming the rule in a profile switches on the first of them.
    looks: tuple[int, ...]
    apply: Callable[[Desk], None]
    words: Callable[[Finding], str]
    holds_for: Callable[[Pool], bool] = always
