"""Runs slow work off the app's thread, so that the screen never waits for it."""

import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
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
        from tutor.native.cache import caching_in

        try:
            if not self._loads() and not self._compiles():
                # The cache is full or read-only, so the kernels are handed over through a folder that is not kept.
                with suppress(OSError), TemporaryDirectory(prefix="tutor-") as folder, caching_in(folder):
                    self._compiles()
        finally:
            self.ready.set()

    def _compiles(self) -> bool:
        if self._stopped:
            return True
        self._compiler = Popen([sys.executable, "-P", "-c", WARM_UP], stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL)
        self._compiler.wait()
        return self._stopped or self._loads()

    def _loads(self) -> bool:
        from tutor.reasoning.explain import warm_up

        compile_listeners.append(self._compile_elsewhere)
        try:
            warm_up()
        except NotCompiled:
            return False
        finally:
            compile_listeners.remove(self._compile_elsewhere)
        return True

    def _compile_elsewhere(self) -> None:
        if current_thread() is self._loader:
            raise NotCompiled
