"""Cuts a list down to what is needed."""

from collections.abc import Callable
from typing import TypeVar

Item = TypeVar("Item")


def fewest(items: list[Item], enough: Callable[[list[Item]], bool]) -> list[Item]:
    """Drops runs of items, from long runs down to single ones, while what is left is enough."""
    run = len(items)
    while run:
        at = 0
        while at < len(items):
            rest = items[:at] + items[at + run :]
            if enough(rest):
                items = rest
            else:
                at += run
        run = min((run + 1) // 2, len(items)) if run > 1 else 0
    return items
