"""Compiles the units that are named. It writes pickles of the fraction done, each with any unit that is finished."""

import os
import pickle
import sys
from threading import Thread

from tutor.native.compiler.building import build


def leave_with_caller() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


Thread(target=leave_with_caller, daemon=True).start()
for message in build(sys.argv[1:]):
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.flush()
