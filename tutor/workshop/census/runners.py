"""Runs ranges on this machine's threads or on Dask, with a bounded number in flight."""

import logging
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

from tutor.support.errors import InputError, Unmet, option
from tutor.support.reporting import Report, mention
from tutor.workshop.census.ranges import CODE, Census, Done, Totals, run_range
from tutor.workshop.census.store import CensusStore

MOST_RANGES = 100_000_000
IN_FLIGHT_PER_THREAD = 3
ANSWERING_SECONDS = 10
POLL_SECONDS = 0.2
LOCAL_DASHBOARD = "--no-dashboard --dashboard-address 127.0.0.1:0"
SAME_CODE = "the scheduler and each worker need this version of the tutor"

Results = Generator[Done | None, None, None]


def visit(
    census: Census,
    db: Path | None,
    scheduler: str | None,
    threads: int,
    report: Report,
) -> Totals:
    """With a store, it does just the ranges that are missing there."""
    if census.range_count > MOST_RANGES:
        raise Unmet(f"{census.board_count:.1e} boards are too many to visit; {option('sample')} estimates the columns")
    with ExitStack() as stack:
        store = stack.enter_context(closing(CensusStore(db, census))) if db else None
        finished, ranges = store.finished() if store else set(), census.range_count
        if finished:
            mention(f"Resuming: {len(finished):,} of {ranges:,} ranges are in {db} already.")
        job = census, (number for number in range(ranges) if number not in finished), bool(db)
        totals, count = Totals(), 0
        for done in stack.enter_context(
            closing(on_cluster(*job, scheduler) if scheduler else on_threads(*job, threads))
        ):
            if done:
                totals, count = totals.plus(done.totals), count + 1
                if store:
                    store.add(done)
            report(f"Range {len(finished) + count:,} of {ranges:,}", count / (ranges - len(finished)))
        return store.totals() if store else totals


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
    with _connection(address) as client:
        pool, was_idle = client.get_executor(pure=False), False

        def threads() -> int:
            nonlocal was_idle
            count: int = sum(client.nthreads(callback_timeout=ANSWERING_SECONDS).values())
            if not count and not was_idle:
                mention(f"The scheduler has no worker, so this waits for: dask worker {address} {LOCAL_DASHBOARD}")
            was_idle = not count
            return count

        try:
            for done in _bounded(numbers, lambda number: pool.submit(run_range, census, number, keep_boards), threads):
                if done and done.code != CODE:
                    raise Unmet(f"a worker runs other code than this, so its result is refused; {SAME_CODE}")
                yield done
        except Unmet:
            raise
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or client.status != "running":
                raise Unmet(f"the scheduler at {address} has stopped answering") from None
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            raise Unmet(f"a worker failed ({cause}); {SAME_CODE}") from None


@contextmanager
def _connection(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise Unmet("--scheduler needs Dask: install this project with the extra 'cluster'") from None
    # These would log a traceback for a scheduler that has died.
    for name in ("distributed", "distributed.client", "tornado", "asyncio"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=ANSWERING_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"'{address}' is no scheduler's address, such as tcp://host:8786: {error}") from None
    except OSError:
        raise Unmet(f"no Dask scheduler answers at {address}") from None
    try:
        yield client
    finally:
        with suppress(Exception):
            client.close(timeout=2)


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
