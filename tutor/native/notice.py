"""Tells a front end when kernels are being compiled. Importing this does not load numba."""

import time
from collections.abc import Callable
from typing import Any

from tutor.reporting import mention

NOTICE = "Compiling the parts of the engine that this needs. That may take a minute"

LONGEST_KERNEL = 20  # seconds

_begun: list[float] = []
compile_listeners: list[Callable[[], None]] = []
under_way: list[object] = []  # not empty while the compiler runs


def before_compiling() -> None:
    """A listener may raise, to have the kernel compiled elsewhere."""
    for listener in compile_listeners:
        listener()
    _begun[:] = [time.monotonic()]
    mention(f"{NOTICE}.")


def is_still_compiling() -> bool:
    """Work goes on between one kernel and the next, and its progress would look stuck."""
    return any(time.monotonic() - begun < LONGEST_KERNEL for begun in _begun)


def watch_compiler() -> None:
    from numba.core import event

    class Watcher(event.Listener):
        def on_start(self, started: Any) -> None:
            under_way.append(started)

        def on_end(self, ended: Any) -> None:
            under_way.pop()

    event.register("numba:compiler_lock", Watcher())
