"""`tutor list` and `tutor rules`."""

import sys
from typing import Annotated

from typer import Option

from tutor.cli import options as shared
from tutor.cli.console import emit, remark


def list_(
    grade: Annotated[shared.Grade | None, Option(case_sensitive=False, help="Only those of this grade.")] = None,
    as_json: shared.Json = False,
) -> None:
    """List the bundled puzzles."""
    from tutor.formats.loading import bundled_names, load

    names = bundled_names()
    for name in names:
        puzzle = load(name)
        if grade not in (None, puzzle.grade):
            continue
        if as_json:
            about = {"name": name, "title": puzzle.title, "grade": puzzle.grade or None}
            emit(about | {"cells": len(puzzle.cells), "board": puzzle.picture()})
        else:
            print(f"{name:{max(map(len, names))}}  {len(puzzle.cells):3} cells  {puzzle.grade:8}  {puzzle.title}")
    sys.stdout.flush()
    if not (as_json or grade):
        remark("The calendar takes any date, as calendar-05-01 or calendar-today.")


def rules(as_json: shared.Json = False) -> None:
    """List the rules that a profile can name."""
    from tutor.geometry.game_type import TILING
    from tutor.reasoning.rules import RULES

    for name, rule in RULES.items():
        summary = TILING.phrase(rule.summary)
        emit({"rule": name, "summary": summary}) if as_json else print(f"{name:18}{summary}")
