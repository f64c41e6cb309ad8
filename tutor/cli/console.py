"""Results go to standard output; remarks and progress go to standard error."""

import json
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Self

from tutor.support.english import printable
from tutor.support.reporting import COMPILING, Lines, compile_watchers

if TYPE_CHECKING:
    from rich.text import Text

CLEAR_LINE = "\r\x1b[K"
# Seconds between progress lines.
ON_TERMINAL, IN_PIPE = 0.2, 5.0
BAR = 16


def remark(text: str) -> None:
    _aside((CLEAR_LINE if sys.stderr.isatty() else "") + "".join(printable_row(row) + "\n" for row in text.split("\n")))


def printable_row(row: str) -> str:
    """A row of a picture keeps its blanks."""
    return row if row.isprintable() else printable(row)


def _aside(text: str) -> None:
    """The terminal may be gone, and that must not stop work from being saved."""
    with suppress(OSError):
        print(text, end="", file=sys.stderr, flush=True)


def _clear_progress() -> None:
    if sys.stderr.isatty():
        _aside(CLEAR_LINE)


def emit(data: dict[str, Any]) -> None:
    _clear_progress()
    print(json.dumps(data), flush=True)


def show(blocks: Iterable["Text"]) -> None:
    """In colour on a terminal, and as plain text anywhere else."""
    from rich.console import Console

    _clear_progress()
    console = Console(highlight=False, soft_wrap=True)
    for block in blocks:
        if console.is_terminal:
            console.print(block)
        else:
            print(block.plain)


def show_table(rows: list[list[str]]) -> None:
    """The first column is set left and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = [cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True)]
        print("  ".join([first.ljust(widths[0]), *cells]).rstrip())


@contextmanager
def showing_compiles() -> Iterator[None]:
    """A bar on a terminal, and one line in a pipe."""
    unsaid = iter([f"{COMPILING}."])

    def show_bar(fraction: float | None) -> None:
        if sys.stderr.isatty():
            done = round(BAR * (fraction or 0))
            line = "" if fraction is None else f"{'█' * done}{'░' * (BAR - done)} {COMPILING}"
            _aside(CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1])
        elif fraction == 0 and (line := next(unsaid, "")):
            remark(line)

    compile_watchers.append(show_bar)
    try:
        yield
    finally:
        compile_watchers.remove(show_bar)


class Status(Lines):
    """One line that rewrites itself on a terminal, and an occasional plain line in a pipe."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        super().__init__(self._show)
        self._due = time.monotonic() + (2 * ON_TERMINAL if self._live else IN_PIPE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def _show(self, text: str) -> None:
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + (ON_TERMINAL if self._live else IN_PIPE)
        if self._live:
            _aside(CLEAR_LINE + text[: shutil.get_terminal_size().columns - 1])
        else:
            remark(text)

    def clear(self) -> None:
        if self._live:
            _aside(CLEAR_LINE)
