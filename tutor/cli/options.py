"""Arguments and options that several commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, cast

from typer import Argument, Option

from tutor import api

if TYPE_CHECKING:
    from tutor.formats.loading import Subject

PUZZLE_HELP = "A bundled name, a size such as 6x10, a picture with rows joined by '/', an address, a file or -."
READING = "Reading the puzzle"
SEARCH = "Searching for the proof"


class Method(StrEnum):
    strings = "strings"
    pieces = "pieces"


class Words(StrEnum):
    captions = "captions"
    full = "full"


class Grade(StrEnum):
    intro = "intro"
    easy = "easy"
    medium = "medium"
    hard = "hard"
    fiendish = "fiendish"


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
Gaps = Annotated[
    bool, Option("--gaps", help="Use every piece, and leave the other cells empty.", rich_help_panel=READING)
]
Open = Annotated[
    list[str] | None,
    Option(
        "--open", metavar="LABEL", help="Leave this cell uncovered; give it once for each.", rich_help_panel=READING
    ),
]
Moves = Annotated[
    list[str] | None,
    Option("--move", help="A move, such as 'merge a1 a2' or 'place V a1 a2 a3 b3 c3'; give it once for each."),
]

Wording = Annotated[Words, Option("--words", help="Captions that point to marks, or the full text.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Threads = Annotated[int | None, Option(metavar="N", help="Threads to use; all cores by default.")]
Seed = Annotated[int, Option(metavar="N", help="The same seed gives the same result.")]
MethodName = Annotated[
    Method, Option("--method", help="Reason with strings, or backtrack over whole pieces.", rich_help_panel=SEARCH)
]
Heuristic = Annotated[str, Option(metavar="NAME|FILE", help="The heuristic profile.", rich_help_panel=SEARCH)]
MaxSteps = Annotated[
    int,
    Option(
        min=1,
        metavar="N",
        help="Past this, a search by computer settles the hardest suppositions.",
        rich_help_panel=SEARCH,
    ),
]
NoOracle = Annotated[bool, Option("--no-oracle", help="Lift the limit on steps.", rich_help_panel=SEARCH)]
Think = Annotated[
    float,
    Option(metavar="SECONDS", help="Look for a lighter proof for this long.", rich_help_panel=SEARCH),
]
Playouts = Annotated[
    int, Option(metavar="N", help="The same for N playouts, which repeats exactly.", rich_help_panel=SEARCH)
]


class ReadingOptions(NamedTuple):
    """The options about the puzzle."""

    pieces: Pieces = None
    repeat: Repeat = False
    all_pieces: AllPieces = False
    cell: CellMark = None
    lattice: LatticeName = None
    gaps: Gaps = False
    open: Open = None

    def subject(self, name: str) -> "Subject":
        from tutor.api.puzzles import subject_of

        return subject_of(name, cast(Any, self._asdict()))

    def subjects(self, names: list[str]) -> list[tuple[str, "Subject"]]:
        return api.subjects(names, **self._asdict())


class SearchOptions(NamedTuple):
    method: MethodName = Method.strings
    heuristic: Heuristic = "default"
    think: Think = 0
    playouts: Playouts = 0
    seed: Seed = 0
    threads: Threads = None
    max_steps: MaxSteps = 5000
    no_oracle: NoOracle = False

    @property
    def terms(self) -> dict[str, Any]:
        terms = self._asdict()
        return terms | ({"max_steps": None} if terms.pop("no_oracle") else {})


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees a keyword argument that is a named tuple of options as those options."""
    own = inspect.signature(command).parameters
    groups = {name: part.annotation for name, part in own.items() if part.kind is part.KEYWORD_ONLY}
    parts = [part for name, part in own.items() if name not in groups]
    parts += [part for group in groups.values() for part in inspect.signature(group).parameters.values()]

    @wraps(command)
    def gathering(**given: Any) -> None:
        gathered = {name: group._make(map(given.pop, group._fields)) for name, group in groups.items()}
        command(**given, **gathered)

    gathering.__annotations__ = {part.name: part.annotation for part in parts}
    gathering.__signature__ = inspect.Signature(parts)  # type: ignore[attr-defined]
    return gathering
