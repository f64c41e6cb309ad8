"""Maps a function over work on several processes, in order."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from tutor.reasoning.explain import warm_up

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


@contextmanager
def workers(count: int) -> Iterator[Mapper]:
    """Ctrl-C reaches only the caller, and leaving the block ends the workers at once."""
    if count == 1:
        yield map
        return
    warm_up()  # or each worker would compile the kernels for itself
    # Ignored signals stay ignored in a child, which covers it while it is still starting.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(count)
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield pool.imap
