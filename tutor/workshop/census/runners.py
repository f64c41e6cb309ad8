"""Runs ranges on this machine's threads or on Dask, with a bounded number in flight."""

import logging
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import Any

from tutor.errors import InputError, Unmet
from tutor.workshop.census.ranges import Census, Done, run_range

IN_FLIGHT_PER_THREAD = 3
CONNECTING_SECONDS = 10
POLL_SECONDS = 0.2

Results = Generator[Done | None, None, None]


def on_threads(census: Census, numbers: Iterator[int], keep_boards: bool, threads: int) -> Results:
    """Yields each range as it ends, and None now and then while it waits."""
    stop = Event()
    with ThreadPoolExecutor(threads) as pool:
        try:
            yield from _bounded(
                numbers, lambda number: pool.submit(run_range, census, number, keep_boards, stop), lambda: threads
            )
        finally:
            stop.set()


def on_cluster(census: Census, numbers: Iterator[int], keep_boards: bool, address: str) -> Results:
    """Dask runs a lost worker's ranges again elsewhere, and gives each result once."""
    try:
        from distributed import Client
    except ImportError:
        raise Unmet("--scheduler needs Dask: install this project with the extra 'cluster'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client: Any = Client(address, timeout=CONNECTING_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"'{address}' is no scheduler's address, such as tcp://host:8786: {error}") from None
    except OSError:
        raise Unmet(f"no Dask scheduler answers at {address}") from None
    with client:
        pool = client.get_executor(pure=False)
        try:
            yield from _bounded(
                numbers,
                lambda number: pool.submit(run_range, census, number, keep_boards),
                lambda: sum(client.nthreads().values()),
            )
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise Unmet(f"the cluster failed ({cause}); each worker needs this version of the tutor") from None


def _bounded(
    numbers: Iterator[int], submit: Callable[[int], Future[Done]], threads: Callable[[], int]
) -> Iterator[Done | None]:
    running: set[Future[Done]] = set()
    while True:
        running |= set(map(submit, islice(numbers, max(0, IN_FLIGHT_PER_THREAD * max(1, threads()) - len(running)))))
        if not running:
            return
        ended, running = wait(running, POLL_SECONDS, FIRST_COMPLETED)
        yield from (future.result() for future in ended)
        yield None
