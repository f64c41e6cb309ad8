"""Errors whose message is meant for the user."""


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
