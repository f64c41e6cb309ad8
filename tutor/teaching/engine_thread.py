"""Runs slow work off the app's thread, so that the screen never waits for it."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from tutor.support.errors import Cancelled, Unmet
from tutor.support.reporting import COMPILING, Lines, compile_watchers

STARTING = "Starting the engine"


class Task:
    def __init__(self) -> None:
        self.status = STARTING
        self.cancelled = False
        self.report = Lines(self._show_line)

    def _show_line(self, status: str) -> None:
        if self.cancelled:
            raise Cancelled
        self.status = status


class Engine:
    def __init__(self) -> None:
        self.ready = Event()
        self._status = STARTING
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

    def run(self, work: Callable[[Lines], Any], finish: Callable[[Task, Any], None], kernels: bool = True) -> Task:
        """`finish` gets the result or the exception, on the task's thread."""
        task = Task()

        def attempt() -> None:
            try:
                while kernels and not self.ready.wait(0.05):
                    task.report(self._status)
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
        from tutor.reasoning.warm_up import warm_up

        compile_watchers.append(self._compiling)
        with suppress(Cancelled, Unmet):  # The first task that needs a kernel will say what is wrong.
            warm_up()
        compile_watchers.remove(self._compiling)
        self.ready.set()

    def _compiling(self, fraction: float | None) -> None:
        if self._stopped:
            raise Cancelled
        self._status = STARTING if fraction is None else f"{COMPILING}: {fraction:.0%}"
