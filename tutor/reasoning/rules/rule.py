"""What a rule consists of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tutor.puzzle.pool import Pool
from tutor.reasoning.rules.reason import Reason
from tutor.reasoning.state.view import View

# A step that grows a string at a glance goes on for nothing, by one more such rule or by the same one that runs on.
AT_A_GLANCE, RUNS_ON = 1, 2


def always(pool: Pool) -> bool:
    return True


def one_size(pool: Pool) -> bool:
    return pool.unit > 0


def said_by_the_ways(reason: Reason[Any]) -> str:
    """A caption for a rule that adds nothing to the list of ways."""
    return ""


Wording = Callable[[Reason[Any]], str]


def about_clues(said: Callable[[Reason[Any], str], str]) -> tuple[Wording, Wording]:
    """The words and the caption of a rule that differ only in how they name the clues."""
    return (
        lambda reason: said(
            reason, f"the {reason.say.clue(reason.seen.clues)} at {reason.say.cells(reason.seen.clues)}"
        ),
        lambda reason: said(reason, f"the ringed {reason.pen.ring(reason.seen.clues)}"),
    )


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str  # with `{piece}` and the other nouns of a game left open
    # The looks at which it runs. Naming the rule in a profile switches on the first of them.
    looks: tuple[int, ...]
    apply: Callable[[View], None]
    words: Wording
    caption: Wording  # the same in a few words, pointing to marks
    record: Any = None  # the named tuple that it notes, of `Cells` and `int`
    holds_for: Callable[[Pool], bool] = always
    genre: str = ""  # whose clues it reads. Its record opens with their cells.
    price: int = 1  # its load, beside what it pays for counting and the ways that its step lists
    glance: int = 0  # AT_A_GLANCE or RUNS_ON, if it joins cells for a load of 1
    together: Callable[[list[Reason[Any]]], str] | None = None  # the caption of several steps whose count goes on
    obvious: bool = False  # folded in a brief transcript, and played by 'auto'
    essential: bool = False  # without it, some positions could be neither finished nor refuted
