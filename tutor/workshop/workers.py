"""Maps a function over work on several processes, in order."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import Any

from tutor.reasoning.warm_up import warm_up
from tutor.support.errors import Unmet, option
from tutor.support.processes import follow_parent, most_processes

Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]

JOBS_AHEAD = 16  # for each worker, so that one slow job does not leave the others idle


@contextmanager
def workers(count: int) -> Iterator[Mapper]:
    """Ctrl-C reaches only the caller, and leaving the block ends the workers at once."""
    if count == 1:
        yield map
        return
    warm_up()  # or each worker would compile the kernels for itself
    count, others = most_processes(count), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), follow_parent)

    def in_order(function: Callable[[Any], Any], jobs: Iterable[Any]) -> Iterator[Any]:
        submitted = (pool.submit(function, job) for job in jobs)
        waiting = deque(islice(submitted, JOBS_AHEAD * count))
        while waiting:
            yield waiting.popleft().result()
            waiting.extend(islice(submitted, 1))

    try:
        _start_all(pool, count)
        yield in_order
    except BrokenExecutor:
        raise Unmet(f"a worker was killed, perhaps for lack of memory; fewer {option('threads')} need less") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _start_all(pool: ProcessPoolExecutor, count: int) -> None:
    """Ignored signals stay ignored in a child, which covers it while it is still starting."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for _ in range(count):
            pool.submit(int)
    finally:
        signal.signal(signal.SIGINT, handler)
