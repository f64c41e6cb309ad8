"""How long work keeps in touch with whoever waits for it. Either callback may raise to stop the work."""

from collections.abc import Callable

Report = Callable[[str], None]  # told what is going on, many times a second
Pulse = Callable[[], None]


def unheard(*_: object) -> None:
    """For work that nobody watches."""
