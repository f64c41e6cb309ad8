"""What work on several cores needs."""

import os
import sys
from threading import Thread

MOST_ON_WINDOWS = 61  # Python's pools of processes refuse more.


def cores(threads: int | None = None) -> int:
    """So many, or all that this process may run on."""
    return threads or (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) or 1


def most_processes(wanted: int) -> int:
    return min(wanted, MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


def follow_parent() -> None:
    """A worker ends with the process that started it, however that ends."""
    from multiprocessing import parent_process

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=wait, daemon=True).start()
