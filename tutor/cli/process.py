"""Readies the process: its standard streams, and the signals that ask it to stop."""

import os
import signal
import sys
from collections.abc import Callable
from threading import Timer
from types import FrameType

INTERRUPTED = 130
SECONDS_TO_STOP = 10  # A request that comes while the work is starting may be lost.
STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def plug_closed_streams() -> None:
    """Input and output are opened the wrong way round, so that using one fails as any unreadable file would."""
    for number, name, access, mode in (
        (0, "stdin", os.O_WRONLY, "r"),
        (1, "stdout", os.O_RDONLY, "w"),
        (2, "stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, access), number)
            os.set_inheritable(number, True)
            setattr(sys, name, os.fdopen(number, mode, closefd=False))


def stop_on_signals() -> None:
    """A kill or a closed terminal acts as Ctrl-C, so that a command keeps what it has. nohup still holds."""
    for number in STOPPING:
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)


def stop_with(stop: Callable[[], object]) -> None:
    """For work that must tidy up in its own time, and that an exception at any moment would leave in a mess."""

    def stop_in_time(*_: object) -> None:
        last_resort = Timer(SECONDS_TO_STOP, os._exit, [INTERRUPTED])
        last_resort.daemon = True
        last_resort.start()
        stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop_in_time)


def die_with_terminal() -> None:
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_DFL)


def _interrupt(number: int, frame: FrameType | None) -> None:
    # These often come twice, and the second must not cut the saving short.
    if number != signal.SIGINT:
        for other in STOPPING[1:]:
            signal.signal(other, signal.SIG_IGN)
    raise KeyboardInterrupt
