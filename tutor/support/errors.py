"""Errors whose message is meant for the user."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """The input is malformed, ambiguous or past a limit."""

    def __init__(self, cause: str, line: int | None = None, source: str = "") -> None:
        self.cause, self.line, self.source = cause, line, source
        place = ", ".join(part for part in (source, f"line {line}" if line else "") if part)
        super().__init__(f"{place}: {cause}" if place else cause)

    def within(self, source: str) -> "InputError":
        """The same error, placed in a file unless it already names one."""
        return InputError(self.cause, self.line, self.source or source)


class Unmet(Exception):
    """The request is well formed, but cannot be met."""


class Cancelled(Exception):
    """Raised by a progress callback to abandon the work that calls it."""


_on_command_line = [False]


@contextmanager
def naming_options() -> Iterator[None]:
    """Within it, the caller is a command, and not a Python program."""
    _on_command_line.append(True)
    try:
        yield
    finally:
        _on_command_line.pop()


def option(name: str, value: object = None) -> str:
    """An argument as the caller would write it: `--piece-count 4`, or `piece_count=4`."""
    if _on_command_line[-1]:
        return f"--{name.replace('_', '-')}" + ("" if value is None else f" {shlex.quote(str(value))}")
    return name if value is None else f"{name}={value!r}"
