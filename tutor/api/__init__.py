"""The functions of the public interface. The commands make the same calls."""

import os

MOST_SOLUTIONS = 2500  # on one sheet


def cores(threads: int | None) -> int:
    return threads or os.cpu_count() or 1
