"""The keys of a puzzle, as they stand in YAML."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import msgspec

from tutor.formats.fact_records import FactRecord
from tutor.formats.yaml_document import Document
from tutor.puzzle.puzzle import MOST_CELLS
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-puzzle", 3

Picture = str | list[str]
# Finds the line of a key's value.
Locator = Callable[[str], int | None]


class PuzzleRecord(msgspec.Struct, frozen=True):
    """A truth is None where it is not stated, since one that is stated must take effect or be refused."""

    format: str = ""
    title: str = ""
    source: str = ""
    lattice: str | None = None
    board: Picture | None = None
    cell: str | None = None
    pieces: str | list[str] | None = None
    shapes: dict[str, Picture] = {}
    counts: dict[str, Annotated[int, msgspec.Meta(ge=0, le=MOST_CELLS)] | str] = {}
    flips: bool | None = None
    turns: bool = True
    repeat: bool | None = None
    all_pieces: bool | None = None
    gaps: bool = False
    placed: list[str] = []
    given: list[FactRecord] = []
    labels: dict[str, str] = {}
    voters: Picture | None = None
    genre: str = ""
    clues: Picture | None = None
    link: str = ""  # `generate --json` writes it beside the clues.
    grade: Literal["", "intro", "easy", "medium", "hard", "fiendish"] = ""
    load: Annotated[int, msgspec.Meta(ge=0)] = 0
    seal: str = ""


def read_record(text: str) -> tuple[PuzzleRecord, Document]:
    document = Document(_with_blanks_kept(text))
    document.data.pop("effort", None)  # Versions 1 and 2 hold that measure, in place of the load.
    document.keep_whole("title", "source")
    shapes = document.data.get("shapes")
    pictures = {key: document.data.get(key, "") for key in ("board", "voters", "clues")}
    pictures |= {f"shapes.{name}": rows for name, rows in shapes.items()} if isinstance(shapes, dict) else {}
    for key, rows in pictures.items():
        if rows is None or (isinstance(rows, list) and None in rows):
            raise InputError(
                f"{key} is empty, as '#' starts a comment in YAML; quote it, or use '|'", document.line(key)
            )
        for line, comment in document.comments_within(key):
            if re.fullmatch(r"[#._/ -]+|#[#._A-Z]*[#._][#._A-Z]*", comment):
                remedy = f"to make it a row, indent it like the others under '{key.split('.')[-1]}: |'"
                raise InputError(f"YAML takes '{comment}' for a comment; {remedy}", line)
        # YAML joins such lines with blanks, which would read as holes.
        if isinstance(rows, str) and document.is_folded(key):
            raise InputError(f"write '{key.split('.')[-1]}: |' above a picture of several lines", document.line(key))
    for key in ("board", "clues"):
        if isinstance(grid := pictures[key], list) and grid and all(isinstance(row, list) for row in grid):
            document.data[key] = ["".join(str(mark or "").strip() or "." for mark in row) for row in grid]
    if isinstance(counts := document.data.get("counts"), dict):
        document.data["counts"] = {name: _number(count) for name, count in counts.items()}
    return document.record(PuzzleRecord, FORMAT, VERSION), document


def refuse_keys(record: PuzzleRecord, keys: Iterable[str], why: str, line: Locator) -> None:
    """Refuses the first of them that is stated."""
    for key in keys:
        if getattr(record, key) != getattr(PuzzleRecord(), key):
            raise InputError(f"{why}, so '{key}' does not apply", line(key))


def _with_blanks_kept(text: str) -> str:
    """YAML takes the blanks of a first row for the indentation, though they may be cells, or a corner of the axes."""

    def with_indentation(block: re.Match[str]) -> str:
        indents = [len(blanks) for blanks in re.findall(r"^( +)[^ #\r\n]", block[1], re.MULTILINE)]
        has_only_blanks = not re.search(r"[^\w\s]|[_\t]", block[1])
        if indents and (has_only_blanks or indents[0] > min(indents)):
            return f"clues: |{min(2, *indents)}+\n{block[1]}"
        return block[0]

    return re.sub(r"^clues: *\|[-+]? *\r?\n((?:[ \t].*\n?|\r?\n)+)", with_indentation, text, flags=re.MULTILINE)


def _number(count: object) -> object:
    return int(count) if isinstance(count, str) and count.isdecimal() and len(count) < 10 else count


def joined(picture: Picture) -> str:
    return picture if isinstance(picture, str) else "\n".join(picture)


@contextmanager
def at_line(line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.line or line) from None


@contextmanager
def inside_picture(first_line: int | None) -> Iterator[None]:
    """Turns the lines of a picture into lines of the file that holds it."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, first_line + (error.line or 1) - 1 if first_line else error.line) from None
