"""How long work keeps in touch with whoever waits for it. Either callback may raise to stop the work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[str], None]  # told what is going on, many times a second
Pulse = Callable[[], None]


def unheard(*_: object) -> None:
    """For work that nobody watches."""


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
