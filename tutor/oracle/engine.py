"""What the search engines share. Each runs for a slice of work and returns, so Python stays in charge."""

from typing import Protocol

from tutor.native.cells import shift_down
from tutor.native.jit import helper
from tutor.puzzle.table import Numbers


class Counter(Protocol):
    found: int

    @property
    def finished(self) -> bool: ...

    def advance(self, wanted: int) -> None:
        """Searches for some milliseconds, or until `found` reaches `wanted`."""

    def fraction(self) -> float:
        """An estimate of how much of the search is done."""


class Finder(Counter, Protocol):
    work: int

    def solution(self) -> list[int]:
        """The options of the solution at which `advance` stopped."""


def fraction_done(tried: Numbers, choices: Numbers) -> float:
    """Knuth's estimate from the path to the current node, as if all its siblings were alike."""
    done, share = 0.0, 1.0
    for begun, count in zip(tried.tolist(), choices.tolist(), strict=True):
        share /= max(count, 1)
        done += max(begun - 1, 0) * share
    return done


@helper
def next_random(state: int) -> int:
    """Marsaglia's xorshift, which needs a state other than zero."""
    state ^= state << 13
    state ^= shift_down(state, 7)
    return state ^ state << 17


@helper
def random_below(state: int, bound: int) -> int:
    return shift_down(state, 32) * bound >> 32
