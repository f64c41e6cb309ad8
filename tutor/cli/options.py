"""Arguments and options that several commands share."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

from typer import Argument, BadParameter, Option

from tutor.cli.console import remark

if TYPE_CHECKING:
    from tutor.geometry.puzzle import Puzzle

PUZZLE_HELP = "A bundled name, a size such as 6x10, a picture with rows joined by '/', a file, or - for standard input."
READING = "Reading the puzzle"
SEARCH = "Searching for the proof"
MOST_THREADS = 256


class Method(StrEnum):
    strings = "strings"
    pieces = "pieces"


def _seconds(value: float) -> float:
    if not value >= 0:
        raise BadParameter("it must be a number of seconds")
    return value


OnePuzzle = Annotated[str, Argument(metavar="PUZZLE", help=PUZZLE_HELP, show_default=False)]
Puzzles = Annotated[list[str], Argument(metavar="PUZZLE...", help=PUZZLE_HELP, show_default=False)]
Pieces = Annotated[
    str | None,
    Option(help="A set (pentominoes, hexiamonds, ...), letters (LTY) or a file.", rich_help_panel=READING),
]
Repeat = Annotated[bool, Option("--repeat", help="Let pieces repeat.", rich_help_panel=READING)]
AllPieces = Annotated[bool, Option("--all-pieces", help="Demand every piece.", rich_help_panel=READING)]
CellMark = Annotated[
    str | None,
    Option("--cell", metavar="MARK", help="The mark that is a cell in the picture.", rich_help_panel=READING),
]
LatticeName = Annotated[
    str | None,
    Option("--lattice", help="square, triangular or hexagonal; a named set implies it.", rich_help_panel=READING),
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Threads = Annotated[
    int | None, Option(min=1, max=MOST_THREADS, metavar="N", help="Threads to use; all cores by default.")
]
Seed = Annotated[int, Option(min=0, metavar="N", help="The same seed gives the same result.")]
MethodName = Annotated[
    Method, Option("--method", help="Reason with strings, or backtrack over whole pieces.", rich_help_panel=SEARCH)
]
Heuristic = Annotated[str, Option(metavar="NAME|FILE", help="The heuristic profile.", rich_help_panel=SEARCH)]
MaxSteps = Annotated[
    int,
    Option(min=1, metavar="N", help="Past this, the oracle settles the hardest suppositions.", rich_help_panel=SEARCH),
]
NoOracle = Annotated[bool, Option("--no-oracle", help="Lift the limit on steps.", rich_help_panel=SEARCH)]
Think = Annotated[
    float,
    Option(
        metavar="SECONDS", callback=_seconds, help="Look for a shorter proof for this long.", rich_help_panel=SEARCH
    ),
]
Playouts = Annotated[
    int, Option(min=0, metavar="N", help="The same for N playouts, which repeats exactly.", rich_help_panel=SEARCH)
]


class Reading(NamedTuple):
    pieces: str | None = None
    repeat: bool = False
    all_pieces: bool = False
    cell: str | None = None
    lattice: str | None = None

    def load(self, name: str) -> "Puzzle":
        from tutor.formats.loading import load

        puzzle = load(name, **self._asdict())
        for text in puzzle.remarks:
            remark(text)
        return puzzle


def cores(threads: int | None) -> int:
    return threads or os.cpu_count() or 1
