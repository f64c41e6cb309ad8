"""`tutor play`."""

import os
import sys
from typing import Annotated

from typer import Argument

from tutor.cli import options as shared
from tutor.errors import InputError
from tutor.native import notice


def play(
    puzzle: Annotated[str | None, Argument(metavar="[PUZZLE]", help="A puzzle in any form, or a saved proof.")] = None,
    heuristic: shared.Heuristic = "default",
    pieces: shared.Pieces = None,
    repeat: shared.Repeat = False,
    all_pieces: shared.AllPieces = False,
    cell: shared.CellMark = None,
    lattice: shared.LatticeName = None,
) -> None:
    """Open the app, and step through a puzzle's deductions."""
    from tutor.app.tutor_app import TutorApp

    if puzzle == "-":
        raise InputError("the app needs standard input for the keyboard; save the puzzle to a file first")
    reading = shared.Reading(pieces, repeat, all_pieces, cell, lattice)
    subject = None if puzzle is None else reading.subject(puzzle)
    if heuristic != "default":
        from tutor.reasoning.profile import load_profile

        load_profile(heuristic)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("the app needs a terminal; 'tutor explain PUZZLE' prints the same steps, and --help has more")
    notice.compile_listeners.clear()
    app = TutorApp(subject, heuristic)
    app.run()
    if app.engine.busy:
        # A compiler thread cannot be stopped, and would hold up or crash the interpreter's shutdown.
        sys.stdout.flush()
        os._exit(app.return_code or 0)
    sys.exit(app.return_code)
