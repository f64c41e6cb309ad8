"""Cuts a count into jobs, and runs them on threads."""

import random
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from statistics import fmean
from threading import Event
from typing import NamedTuple

import numpy as np

from tutor.oracle.engine import Counter
from tutor.oracle.problem import ENDLESS, ExactCover
from tutor.puzzle.table import Mask, Numbers
from tutor.support.reporting import Report, no_report

JOBS_PER_THREAD = 48
# Slices to run before a count is taken to be long, and worth cutting up.
TRIAL_SLICES = 3


class Job(NamedTuple):
    """Counts the solutions within `allowed`, each standing for `weight`."""

    weight: int
    allowed: Mask
    engine: Callable[[Mask], Counter]
    # The order in which the engine takes the items, if it keeps to one.
    order: Numbers | None = None


def total(problem: ExactCover, jobs: list[Job], threads: int, report: Report) -> int:
    found, slices, jobs = 0, 0, jobs[:]
    patience = ENDLESS if threads == 1 and report is no_report else TRIAL_SLICES
    while jobs and slices < patience:
        search = jobs[-1].engine(jobs[-1].allowed)
        while not search.finished and slices < patience:
            search.advance(ENDLESS)
            slices += not search.finished
        if search.finished:
            found += jobs.pop().weight * search.found
    return found + (_on_threads(_cut(problem, jobs, JOBS_PER_THREAD * threads), threads, report) if jobs else 0)


def _cut(problem: ExactCover, jobs: list[Job], wanted: int) -> list[Job]:
    """Splits the oldest job on one item's options, until there are enough."""
    whole: list[Job] = []
    while jobs and len(jobs) + len(whole) < wanted:
        job = jobs.pop(0)
        counts = np.bincount(problem.entries[job.allowed[problem.owner]], minlength=problem.items)[: problem.primary]
        order = np.argsort(counts, kind="stable") if job.order is None else job.order
        undecided = order[counts[order] > 1]
        if not len(undecided) or counts[undecided[0]] > 8 * wanted:
            whole.append(job)
        elif counts.all():
            options = problem.owner[problem.entries == undecided[0]]
            jobs += [
                job._replace(allowed=problem.given(job.allowed, option)) for option in options if job.allowed[option]
            ]
    # In random order, the jobs done so far are a fair sample for the estimate.
    return random.Random(0).sample(whole + jobs, len(whole + jobs))


def _on_threads(jobs: list[Job], threads: int, report: Report) -> int:
    stop, spent, expected = Event(), [0] * len(jobs), [0.0] * len(jobs)

    def run(number: int) -> int:
        search = jobs[number].engine(jobs[number].allowed)
        while not search.finished and not stop.is_set():
            search.advance(ENDLESS)
            spent[number] += 1
            expected[number] = spent[number] / (1.0 if search.finished else max(search.fraction(), 1e-18))
        return jobs[number].weight * search.found

    pool = ThreadPoolExecutor(threads)
    try:
        futures = [pool.submit(run, number) for number in range(len(jobs))]
        while wait(futures, timeout=0.1).not_done:
            # Jobs that have not begun are taken to be as long as the average one that has.
            begun = [slices for slices in expected if slices] or [ENDLESS]
            report(fraction=min(sum(spent) / (fmean(begun) * len(jobs)), 0.999))
        return sum(future.result() for future in futures)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)
