"""`tutor play`."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.process import INTERRUPTED, die_with_terminal, stop_with
from tutor.formats.files import sparing_inputs
from tutor.support.errors import InputError
from tutor.support.reporting import compile_watchers, handling_remarks, no_report

if TYPE_CHECKING:
    from tutor.formats.loading import Subject


def play(
    puzzle: Annotated[
        str | None, Argument(metavar="[PUZZLE]", help="A puzzle in any form, or a saved game or proof.")
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Step through the tutor's proof instead.")] = False,
    heuristic: shared.Heuristic = "default",
    *,
    reading: shared.ReadingOptions,
) -> None:
    """Open the app: solve a puzzle with hints, or step through a proof."""
    if puzzle == "-":
        raise InputError("the app needs standard input for the keyboard; save the puzzle to a file first")
    subject = None if puzzle is None else reading.subject(puzzle)
    if heuristic != "default":
        api.advice(heuristic)  # A fault in it is better told here than in the app.
    open_app(subject, heuristic, "watch" if watch else "")


def open_app(subject: "Subject | None", heuristic: str = "default", start: str = "") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("the app needs a terminal; 'tutor explain PUZZLE' prints the steps, and --help has more")
    from tutor.app.tutor_app import TutorApp

    die_with_terminal()  # Every move is saved already, and Textual cannot tidy a terminal that is gone.
    # Textual draws on standard error, which may be going to a log.
    sys.__stderr__ = sys.stdout  # type: ignore[misc, assignment]
    app = TutorApp(subject, heuristic, start)
    compile_watchers.append(no_report)  # The app has its own way to show that.
    stop_with(lambda: app.call_later(app.exit, return_code=INTERRUPTED))
    with sparing_inputs(False), handling_remarks(app.warn):  # It asks before it replaces a file.
        app.run()
    if app.engine.busy:
        # A thread inside a kernel could crash the interpreter's shutdown.
        sys.stdout.flush()
        os._exit(app.return_code or 0)
    sys.exit(app.return_code)
