"""Runs slow work off the app's thread, so that the screen never waits for it."""

import sys
from collections.abc import Callable
from subprocess import DEVNULL, Popen
from threading import Event, Thread, current_thread
from typing import Any

from tutor.errors import Cancelled
from tutor.native.notice import NOTICE, compile_listeners
from tutor.reporting import Report

WARM_UP = "from tutor.reasoning.explain import warm_up; warm_up()"


class NotCompiled(Exception):
    """A kernel is not on disk yet."""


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
        self._compiler: Popen[bytes] | None = None
        self._loader = Thread(target=self._warm_up, daemon=True)
        self._threads: list[Thread] = []
        self._stopped = False

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in (self._loader, *self._threads))

    def start(self) -> None:
        self._loader.start()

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
                    task.report(NOTICE if self._compiler else task.status)
                task.report("Working")
                result = work(task.report)
            except Exception as error:
                result = error
            finish(task, result)

        self._threads = [
            *(thread for thread in self._threads if thread.is_alive()),
            Thread(target=attempt, daemon=True),
        ]
        self._threads[-1].start()
        return task

    def _warm_up(self) -> None:
        """The compiler is Python code, and would hold the screen up for the GIL. So it gets a process of its own."""
        from tutor.reasoning.explain import warm_up

        compile_listeners.append(self._compile_elsewhere)
        try:
            warm_up()
        except NotCompiled:
            if not self._stopped:
                self._compiler = Popen(
                    [sys.executable, "-P", "-c", WARM_UP], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL
                )
                self._compiler.wait()
        finally:
            compile_listeners.remove(self._compile_elsewhere)
            self.ready.set()

    def _compile_elsewhere(self) -> None:
        if current_thread() is self._loader:
            raise NotCompiled
