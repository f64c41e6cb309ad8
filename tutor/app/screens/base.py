"""What every screen shares: a way back, and a way to have slow work done."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, cast

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Static

from tutor.app.navigation import Navigator
from tutor.support.english import as_message
from tutor.support.errors import InputError, Unmet
from tutor.support.reporting import Lines
from tutor.teaching.engine_thread import Task

Answer = TypeVar("Answer")


class TutorScreen(Screen[None]):
    """`HELP` opens the help page, and a binding's tooltip is its line there and in the palette."""

    HELP = ""
    HAS_KEY = False  # Its help page shows what the marks on a board mean.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back", tooltip="Go back")]

    @dataclass
    class Finished(Message, bubble=False):
        task: Task
        result: Any
        then: Callable[[Any], object]

    def __init__(self) -> None:
        super().__init__()
        self.task_in_hand: Task | None = None
        # It has a place of its own, so that it never replaces words that nobody would put back.
        self._progress = Static(id="progress", markup=False)

    @property
    def tutor(self) -> Navigator:
        return cast(Navigator, self.app)

    def on_mount(self) -> None:
        self._progress.display = False
        self.mount(self._progress)
        self.set_interval(0.25, self._show_progress)
        self.app.theme_changed_signal.subscribe(self, lambda _: self.redraw())

    def redraw(self) -> None:
        """For a new size or theme."""

    def _show_progress(self) -> None:
        if self.task_in_hand:
            self._progress.update(f"{self.task_in_hand.status}…")
            self._progress.display = True

    def on_unmount(self) -> None:
        self.drop_task()

    def action_back(self) -> None:
        self.app.pop_screen()

    def ask(self, work: Callable[[Lines], Answer], then: Callable[[Answer], object], kernels: bool = True) -> None:
        """Gives up whatever was asked before. `then` runs on the app's thread."""
        self.drop_task()

        def finish(task: Task, result: Any) -> None:
            if not task.cancelled:
                self.post_message(self.Finished(task, result, then))

        self.task_in_hand = self.tutor.engine.run(work, finish, kernels)

    def drop_task(self) -> None:
        if self.task_in_hand:
            self.task_in_hand.cancelled, self.task_in_hand = True, None
        self._progress.display = False

    def show_status(self, text: str) -> None:
        raise NotImplementedError

    def on_tutor_screen_finished(self, finished: Finished) -> None:
        if finished.task is not self.task_in_hand:
            return
        self.task_in_hand, self._progress.display = None, False
        if isinstance(finished.result, InputError | Unmet):
            self.show_status(as_message(finished.result))
        elif isinstance(finished.result, Exception):
            raise finished.result
        else:
            finished.then(finished.result)
