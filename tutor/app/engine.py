"""Runs slow work off the app's thread, so that the screen never waits for it."""

import subprocess
import sys
from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from tutor.errors import Cancelled
from tutor.native.notice import NOTICE

Report = Callable[[str], None]

WARM_UP = "from tutor.reasoning.explain import warm_up; warm_up()"


class Task:
    def __init__(self) -> None:
        self.status = "Starting the engine"
        self.cancelled = False

    def report(self, status: str) -> None:
        if self.cancelled:
            raise Cancelled
        self.status = status


class Engine:
    def __init__(self) -> None:
        self.ready = Event()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._threads: list[Thread] = []
        self._stopped = False

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def start(self) -> None:
        self._spawn(self._warm_up)

    def stop(self) -> None:
        self._stopped = True
        if self._compiler:
            self._compiler.kill()

    def run(self, work: Callable[[Report], Any], finish: Callable[[Task, Any], None], kernels: bool = True) -> Task:
        """`finish` gets the result or the exception, on the task's thread."""
        task = Task()

        def attempt() -> None:
            try:
                while kernels and not self.ready.wait(0.05):
                    task.report(NOTICE.removesuffix(".") if self._compiler else task.status)
                task.report("Working")
                result = work(task.report)
            except Exception as error:
                result = error
            finish(task, result)

        self._spawn(attempt)
        return task

    def _spawn(self, work: Callable[[], None]) -> None:
        self._threads = [*(thread for thread in self._threads if thread.is_alive()), Thread(target=work, daemon=True)]
        self._threads[-1].start()

    def _warm_up(self) -> None:
        """The compiler is Python code, and would hold the screen up for the GIL. So it gets a process of its own."""
        from tutor.native.jit import warmth_marker

        try:
            if (marker := warmth_marker()) and not marker.exists() and not self._stopped:
                quiet = subprocess.DEVNULL
                self._compiler = subprocess.Popen(
                    [sys.executable, "-P", "-c", WARM_UP], stdin=quiet, stdout=quiet, stderr=quiet
                )
                self._compiler.wait()
            if not self._stopped:
                from tutor.reasoning.explain import warm_up

                warm_up()
        finally:
            self.ready.set()
