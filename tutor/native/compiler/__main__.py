"""Compiles the units that are named. It writes pickles of the fraction done, each with any unit that is finished."""

import os
import pickle
import sys
from threading import Thread

from tutor.native.compiler.building import build


def leave_with_caller() -> None:
    """Standard input closes when the caller ends, however that ends.

    While a thread reads standard input, Windows stalls every import of a DLL and every new process that touches it
    (https://github.com/python/cpython/issues/78961). So the thread reads a copy, and the null device takes its place.
    """
    from_caller = os.dup(sys.stdin.fileno())
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123
        os.dup2(nothing.fileno(), sys.stdin.fileno())

    def wait() -> None:
        os.read(from_caller, 1)
        os._exit(1)

    Thread(target=wait, daemon=True).start()


leave_with_caller()
for message in build(sys.argv[1:]):
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.flush()
