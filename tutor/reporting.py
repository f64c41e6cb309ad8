"""How long work keeps in touch with whoever waits for it. Either callback may raise to stop the work."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.english import duration

Report = Callable[[str], None]  # told what is going on, many times a second
Pulse = Callable[[], None]


def unheard(*_: object) -> None:
    """For work that nobody watches."""


def estimating(report: Report) -> Callable[[str, float], None]:
    """Adds the time that is left, from the fraction done since now."""
    began = time.monotonic()

    def estimate(doing: str, fraction: float) -> None:
        spent = time.monotonic() - began
        left = f", about {duration(spent * (1 - fraction) / fraction)} left" if fraction > 1e-15 else ""
        report(f"{doing}: {fraction:.1%} done{left}")

    return estimate


_hearers: list[Report] = [unheard]


@contextmanager
def hearing_remarks(hearer: Report) -> Iterator[None]:
    _hearers.append(hearer)
    try:
        yield
    finally:
        _hearers.remove(hearer)


def mention(text: str) -> None:
    """Tells the front end of something that the user should know, from work that goes on regardless."""
    _hearers[-1](text)


COMPILING = "Compiling the parts of the engine that this needs, just once"
compile_watchers: list[Callable[[float | None], None]] = []


def tell_compiling(fraction: float | None) -> None:
    """Any work may turn out to need a kernel, so the front end hears of that directly. None says that it is over."""
    for watcher in compile_watchers[-1:]:
        watcher(fraction)
