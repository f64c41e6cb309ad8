"""Checks the arguments of the public functions, so that a wrong one is named before any work begins."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import wraps
from numbers import Real
from typing import Any, ParamSpec, TypedDict, TypeVar

from tutor.english import listed
from tutor.errors import InputError
from tutor.proof.grades import GRADES

Terms = ParamSpec("Terms")
Result = TypeVar("Result")
Check = Callable[[str, Any], Any]  # takes a name and a value, and gives the value in its plain form


class ReadingKeywords(TypedDict, total=False):
    pieces: str | None
    repeat: bool
    all_pieces: bool
    cell: str | None
    lattice: str | None
    gaps: bool


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def _whole(least: int, most: int = 10**18) -> Check:
    def check(name: str, value: Any) -> int:
        if not isinstance(value, Real) or value % 1:
            raise wrong_type(name, "a whole number", value)
        if not least <= (number := int(value)) <= most:  # type: ignore[call-overload]
            raise InputError(
                f"{name} must be {f'at least {least}' if number < least else f'at most {most:,}'}, not {number}"
            )
        return int(number)

    return check


def _seconds(name: str, value: Any) -> float:
    if not isinstance(value, Real):
        raise wrong_type(name, "a number of seconds", value)
    if not float(value) >= 0:
        raise InputError(f"{name} must be at least 0 seconds, not {value}")
    return float(value)


def _flag(name: str, value: Any) -> bool:
    if value not in (True, False, None):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def _text(name: str, value: Any) -> str:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, "a string", value)
    return str(value)


def _one_of(*choices: str) -> Check:
    def check(name: str, value: Any) -> str:
        if (text := _text(name, value).lower()) not in choices:
            raise InputError(f"{name} must be {listed(map(repr, choices), 'or')}, not {text[:40]!r}")
        return text

    return check


def _moves(name: str, value: Any) -> tuple[str, ...]:
    moves = tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
    if strange := [move for move in moves if not isinstance(move, str)]:
        raise wrong_type(name, "a string such as 'merge a1 a2', or a list of them", strange[0])
    return moves


def _function(name: str, value: Any) -> Any:
    if not callable(value):
        raise wrong_type(name, "a function", value)
    return value


def _profile(name: str, value: Any) -> Any:
    from tutor.reasoning.profile import Profile

    return value if isinstance(value, Profile) else _text(name, value)


CHECKS: dict[str, Check] = {
    **dict.fromkeys(("repeat", "all_pieces", "gaps", "distinct", "assume_unique", "uses", "ladder"), _flag),
    **dict.fromkeys(("rearrange", "verdicts_only", "solutions"), _flag),
    **dict.fromkeys(("pieces", "cell", "lattice", "needs", "upto", "db", "scheduler", "output"), _text),
    **dict.fromkeys(("limit", "max_steps", "piece_count", "budget", "reshape", "step", "threads"), _whole(1)),
    **dict.fromkeys(("progress", "pulse", "each"), _function),
    "boards": _whole(1, 1_000_000),
    "clues": _one_of("placed", "pieces"),
    "grade": _one_of(*GRADES),
    "heuristic": _profile,
    "level": _whole(1, 3),
    "method": _one_of("strings", "pieces"),
    "move": _moves,
    "playouts": _whole(0),
    "sample": _whole(2, 10**8),
    "seed": _whole(-(2**1000), 2**1000),
    "think": _seconds,
}
MAY_BE_NONE = ("threads", "max_steps")  # beside those whose default it is


def public(function: Callable[Terms, Result]) -> Callable[Terms, Result]:
    """An argument means the same in every function, so it is checked by its name. `**reading` is spelt out."""
    own = inspect.signature(function)
    parts = [part for part in own.parameters.values() if part.kind is not part.VAR_KEYWORD]
    if "reading" in own.parameters:
        parts += [
            inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=False if kind is bool else None, annotation=kind
            )
            for name, kind in ReadingKeywords.__annotations__.items()
        ]
    signature = own.replace(parameters=parts)

    @wraps(function)
    def checking(*args: Terms.args, **keywords: Terms.kwargs) -> Result:
        try:
            bound = signature.bind(*args, **keywords)
        except TypeError as error:
            raise TypeError(f"{function.__name__}() {error}") from None
        for name, value in bound.arguments.items():
            is_unset = value is None and (name in MAY_BE_NONE or signature.parameters[name].default is None)
            if name in CHECKS and not is_unset:
                bound.arguments[name] = CHECKS[name](name, value)
        return function(*bound.args, **bound.kwargs)

    checking.__signature__ = signature  # type: ignore[attr-defined]
    return checking
