"""Clocks, the yardstick X, and the table of boards."""

import csv
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tutor
from benchmarks.peers import as_options, count_with_xcover
from tutor.oracle.problem import tiling_problem


class Process(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # of its largest process
    output: str


def report(what: str, measured: str, target: str = "") -> None:
    print(f"  {what:58} {measured:34} {target and f'target {target}'}".rstrip(), flush=True)


def fastest(work: Callable[[], object], expected: object, runs: int = 1) -> float:
    """The least time of several runs. A wrong answer stops the benchmark."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - began)
        if answer != expected:
            sys.exit(f"Expected {expected}, but got {answer}.")
    return min(times)


def in_x(seconds: float) -> str:
    share = seconds / yardstick()
    return f"{seconds:.3g} s = " + (f"{share:.3g} X" if share >= 0.1 else f"X/{1 / share:.0f}")


@cache
def yardstick() -> float:
    count_with_xcover(as_options(tiling_problem(tutor.load("3x5"))))
    problem = as_options(tiling_problem(tutor.load("6x10")))
    return fastest(lambda: count_with_xcover(problem), 9356, 2)


def command(*words: object, **environment: str) -> Process:
    """Runs `tutor` as a whole process."""
    began = time.perf_counter()
    line = [sys.executable, str(Path(__file__).with_name("watched.py")), *map(str, words)]
    done = subprocess.run(line, capture_output=True, text=True, env=os.environ | environment, check=True)
    cpu_seconds, megabytes = map(float, done.stderr.splitlines()[-1].split())
    return Process(time.perf_counter() - began, cpu_seconds, megabytes, done.stdout)


def boards(*tiers: str) -> list[dict[str, str]]:
    with Path(__file__).with_name("boards.tsv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["tier"] in tiers]
