"""Runs the reasoner off the app's thread, so that the screen never waits for it."""

from dataclasses import replace
from threading import Event, Lock, Thread
from typing import NamedTuple

from tutor.errors import Cancelled, InputError
from tutor.geometry.puzzle import Puzzle
from tutor.native import notice
from tutor.proof.checker import check
from tutor.proof.model import Proof
from tutor.render.frames import Frame, frames


class Explanation(NamedTuple):
    proof: Proof
    frames: list[Frame]


class Task:
    """The screen polls `status` and `result`, and calls `cancel` when it no longer cares."""

    def __init__(self) -> None:
        self.status = "Starting the engine"
        self.result: Explanation | Exception | None = None
        self._cancelled = Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def report(self, status: str) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self.status = status


class Engine:
    def __init__(self, heuristic: str) -> None:
        self.heuristic = heuristic
        self._turn = Lock()

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    @property
    def compiling(self) -> bool:
        return bool(notice.under_way)

    def open(self, subject: Puzzle | Proof) -> Task:
        task = Task()
        Thread(target=self._work, args=(subject, task), daemon=True).start()
        return task

    def _work(self, subject: Puzzle | Proof, task: Task) -> None:
        with self._turn:
            try:
                proof = self._checked(subject, task) if isinstance(subject, Proof) else self._explained(subject, task)
                laid_out = []
                for frame in frames(proof):
                    task.report("Laying out the steps")
                    laid_out.append(frame)
                task.result = Explanation(proof, laid_out)
            except Exception as error:
                task.result = error

    def _explained(self, puzzle: Puzzle, task: Task) -> Proof:
        from tutor.reasoning.explain import explain

        return explain(puzzle, heuristic=self.heuristic, progress=task.report)

    @staticmethod
    def _checked(proof: Proof, task: Task) -> Proof:
        verdict = check(proof, lambda: task.report("Checking the proof"))
        if not verdict.valid:
            place = "" if verdict.step is None else f" at step {verdict.step}"
            raise InputError(f"this proof is not valid{place}: {verdict.reason}")
        return replace(proof, figures=verdict.figures)
