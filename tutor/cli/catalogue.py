"""`tutor list` and `tutor rules`."""

from typing import Annotated

from typer import Option

from tutor import api
from tutor.cli import options as shared
from tutor.cli.console import emit, remark


def list_(
    grade: Annotated[shared.Grade | None, Option(case_sensitive=False, help="Only those of this grade.")] = None,
    as_json: shared.Json = False,
) -> None:
    """List the bundled puzzles."""
    for name, puzzle in api.bundled(grade).items():
        if as_json:
            about = {"name": name, "title": puzzle.title, "grade": puzzle.grade or None}
            emit(about | {"cells": len(puzzle.cells), "board": puzzle.picture()})
        else:
            print(f"{name:22}  {len(puzzle.cells):3} cells  {puzzle.grade:8}  {puzzle.title}", flush=True)
    if not (as_json or grade):
        remark("The calendar takes any date, as calendar-05-01 or calendar-today.")


def rules(as_json: shared.Json = False) -> None:
    """List the rules that a profile can name."""
    for name, summary in api.rules().items():
        emit({"rule": name, "summary": summary}) if as_json else print(f"{name:18}{summary}")
