"""`tutor list` and `tutor rules`."""

from tutor.cli import options as shared
from tutor.cli.console import emit


def list_puzzles(as_json: shared.Json = False) -> None:
    """List the bundled puzzles."""
    from tutor.formats.loading import bundled_names, load

    names = bundled_names()
    for name in names:
        puzzle = load(name)
        if as_json:
            emit(
                {
                    "name": name,
                    "title": puzzle.title,
                    "grade": puzzle.grade or None,
                    "cells": len(puzzle.cells),
                    "board": puzzle.picture(),
                }
            )
        else:
            print(f"{name:{max(map(len, names))}}  {len(puzzle.cells):3} cells  {puzzle.grade:8}  {puzzle.title}")


def rules(as_json: shared.Json = False) -> None:
    """List the rules that a profile can name."""
    from tutor.reasoning.rules import RULES

    for rule in RULES:
        if as_json:
            emit({"rule": rule.name, "summary": rule.summary})
        else:
            print(f"{rule.name:18}{rule.summary}")
