"""How long work keeps in touch with whoever waits for it. A report may raise to stop the work."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from tutor.support.english import duration


class Report(Protocol):
    """Called many times a second: with what is going on, with the fraction of it that is done, or with nothing new."""

    def __call__(self, doing: str = "", fraction: float | None = None) -> object: ...


def no_report(*_: object, **__: object) -> None:
    """For work that nobody watches."""


def about(report: Report, doing: str) -> Report:
    """For a part of the work, whose own details would only flicker."""
    return lambda *_, **__: report(doing)


class Lines:
    """Turns reports into lines of text, with the time that is left."""

    def __init__(self, show_line: Callable[[str], object]) -> None:
        self._show_line, self._doing, self._began = show_line, "Working", time.monotonic()

    def __call__(self, doing: str = "", fraction: float | None = None) -> None:
        self._doing = line = doing or self._doing
        if fraction is not None:
            spent = time.monotonic() - self._began
            left = f", about {duration(spent * (1 - fraction) / fraction)} left" if fraction > 1e-15 else ""
            line += f": {fraction:.1%} done{left}"
        self._show_line(line)


_remark_handlers: list[Callable[[str], object]] = [no_report]


@contextmanager
def handling_remarks(handler: Callable[[str], object]) -> Iterator[None]:
    _remark_handlers.append(handler)
    try:
        yield
    finally:
        _remark_handlers.remove(handler)


def mention(text: str) -> None:
    """Tells the front end of something that the user should know, from work that goes on regardless."""
    _remark_handlers[-1](text)


COMPILING = "Compiling the parts of the engine that this needs, just once"
compile_watchers: list[Callable[[float | None], None]] = []


def tell_compiling(fraction: float | None) -> None:
    """Any work may turn out to need a kernel, so the front end hears of that directly. None says that it is over."""
    for watcher in compile_watchers[-1:]:
        watcher(fraction)
