"""An operation's request is its signature. It is checked once, before any work, in the caller's own terms."""

import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, wraps
from numbers import Real
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, ParamSpec, TypedDict, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta

from tutor.support.english import listed
from tutor.support.errors import InputError, option
from tutor.support.reporting import Lines, Report, no_report

Terms = ParamSpec("Terms")
Result = TypeVar("Result")
Whole = Annotated[int, Meta(ge=1, le=10**18)]
Some = Annotated[int, Meta(ge=0, le=10**18)]
Boards = Annotated[int, Meta(ge=1, le=10**6)]
Threads = Annotated[int, Meta(ge=1, le=256)]
Seconds = Annotated[float, Meta(ge=0)]
Grade = Annotated[str, Literal["intro", "easy", "medium", "hard", "fiendish"]]
File = str | os.PathLike[str]
Moves = str | list[str]
Progress = Callable[[str], object] | None
WANTED = {int: "a whole number", float: "a number", bool: "True or False", str: "a string", list: "a list of strings"}


class ReadingKeywords(TypedDict, total=False):
    pieces: File | None
    repeat: bool
    all_pieces: bool
    cell: str | None
    lattice: str | None
    gaps: bool
    open: str | list[str] | None


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def report_to(progress: Progress) -> Report:
    return progress if isinstance(progress, Lines) else Lines(progress) if progress else no_report


def operation(function: Callable[Terms, Result]) -> Callable[Terms, Result]:
    """Holds each argument to its annotation. `**reading` is spelt out."""
    own = inspect.signature(function)
    parts = [part for part in own.parameters.values() if part.kind is not part.VAR_KEYWORD]
    for name, kind in ReadingKeywords.__annotations__.items() if "reading" in own.parameters else ():
        parts.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=False if kind is bool else None))
    signature = own.replace(parameters=parts)
    kinds = cache(lambda: ReadingKeywords.__annotations__ | get_type_hints(function, include_extras=True))

    @wraps(function)
    def checking(*args: Terms.args, **keywords: Terms.kwargs) -> Result:
        try:
            bound = signature.bind(*args, **keywords)
        except TypeError as error:
            raise TypeError(f"{function.__name__}() {error}") from None
        bound.arguments.update({name: _checked(name, kinds()[name], value) for name, value in bound.arguments.items()})
        return function(*bound.args, **bound.kwargs)

    checking.__signature__ = signature  # type: ignore[attr-defined]
    return checking


def _checked(name: str, kind: Any, value: Any) -> Any:
    choices = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    if isinstance(value, Real) and not isinstance(value, int):  # such as numpy's
        value = float(value) if value % 1 else int(value)  # type: ignore[call-overload]
    if kind is bool and value in (True, False, None):
        return bool(value)
    for choice in choices:
        base, *terms = get_args(choice) if get_origin(choice) is Annotated else (choice,)
        if (plain := get_origin(base) or base) not in WANTED:
            if isinstance(value, plain):
                return value
            continue
        with suppress(msgspec.ValidationError):
            value = list(value) if plain is list and isinstance(value, Iterator) else value
            value = msgspec.convert(str(value) if isinstance(value, str) else value, base)
            return _within(option(name), value, choice, terms[0]) if terms else value
    kinds = [get_args(choice)[0] if get_origin(choice) is Annotated else choice for choice in choices]
    words = (WANTED.get(it := get_origin(each) or each, f"a {it.__name__}") for each in kinds if each is not NoneType)
    raise wrong_type(name, listed(words, "or"), value)


def _within(name: str, value: Any, kind: Any, terms: Any) -> Any:
    try:
        return msgspec.convert(value, kind) if isinstance(terms, Meta) else msgspec.convert(value.lower(), terms)
    except msgspec.ValidationError:
        if not isinstance(terms, Meta):
            wanted = listed(map(repr, get_args(terms)), "or")
        elif terms.le is not None and value > terms.le:
            wanted = f"at most {terms.le:,}"
        else:
            wanted = f"at least {terms.ge}"
        raise InputError(f"{name} must be {wanted}, not {repr(value)[:40]}") from None
