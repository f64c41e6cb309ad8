"""How a notebook shows a puzzle or a proof. They lie below all drawing, so `api` hands the means down to them."""

from collections.abc import Callable
from typing import Any

DISPLAYS: dict[str, Callable[[Any], str]] = {}


def displayed(kind: str, thing: object) -> str | None:
    return DISPLAYS[kind](thing) if kind in DISPLAYS else None
