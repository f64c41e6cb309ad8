"""Puzzles as YAML, and as the same keys inside a proof."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from itertools import product
from typing import Annotated, Any, Literal

import msgspec
import yaml

from tutor.english import printable
from tutor.errors import InputError
from tutor.formats.clue_grids import clue_rows, read_clues
from tutor.formats.fact_records import FactRecord, fact_data, read_fact
from tutor.formats.links import read_link
from tutor.formats.pictures import read_board
from tutor.formats.piece_files import read_shape, shape_rows
from tutor.formats.voter_pictures import read_voters, voter_rows
from tutor.formats.yaml_document import Document, suggestion
from tutor.geometry.genres import POOL, genre_named
from tutor.geometry.lattice import LATTICES, SQUARE, Cell, cell_name
from tutor.geometry.pool import PENTOMINOES, PoolSpec, lattice_name, make_pool
from tutor.geometry.puzzle import MOST_CELLS, Placement, Puzzle
from tutor.proof.game import Refused, position_puzzle
from tutor.proof.grades import SCALE
from tutor.proof.knowledge import Flaw

FORMAT, VERSION = "tutor-puzzle", 3
LONGEST_LABEL = 12
LATTICE_ALIASES = {"hex": "hexagonal", "triangle": "triangular"}

Picture = str | list[str]
# Finds the line of a key's value.
Locator = Callable[[str], int | None]


class PuzzleRecord(msgspec.Struct, frozen=True):
    format: str = ""
    title: str = ""
    source: str = ""
    lattice: str | None = None
    board: Picture | None = None
    cell: str | None = None
    pieces: str | list[str] | None = None
    shapes: dict[str, Picture] = {}
    counts: dict[str, Annotated[int, msgspec.Meta(ge=0, le=MOST_CELLS)] | str] = {}
    flips: bool = True
    turns: bool = True
    repeat: bool = False
    all_pieces: bool = False
    gaps: bool = False
    placed: list[str] = []
    given: list[FactRecord] = []
    labels: dict[str, str] = {}
    voters: Picture | None = None
    genre: str = ""
    clues: Picture | None = None
    link: str = ""  # Lists of puzzles have it beside their clues.
    grade: Literal["", "intro", "easy", "medium", "hard", "fiendish"] = ""
    load: Annotated[int, msgspec.Meta(ge=0)] = 0
    seal: str = ""


def read_record(text: str) -> tuple[PuzzleRecord, Document]:
    document = Document(text)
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
    if isinstance(grid := pictures["board"], list) and grid and all(isinstance(row, list) for row in grid):
        document.data["board"] = ["".join(str(mark or ".") for mark in row) for row in grid]
    if isinstance(counts := document.data.get("counts"), dict):
        document.data["counts"] = {name: _number(count) for name, count in counts.items()}
    return document.record(PuzzleRecord, FORMAT, VERSION), document


def _number(count: object) -> object:
    return int(count) if isinstance(count, str) and count.isdecimal() and len(count) < 10 else count


def build_puzzle(record: PuzzleRecord, line: Locator = lambda _: None, is_bare: bool = False) -> Puzzle:
    """`is_bare` says that the board came as a picture alone, which may be anybody's."""
    puzzle = _ungraded(record, line, is_bare)
    if record.grade and record.seal == seal_of(puzzle, record.grade, record.load):
        return puzzle.graded(record.grade, record.load)
    return replace(puzzle, is_grade_due=True) if record.grade else puzzle


def seal_of(puzzle: Puzzle, grade: str, load: int = 0) -> str:
    """It is written beside a grade, and matches no longer if that, the puzzle or the way of grading has changed."""
    return "s" + sha256(f"{puzzle.key} {grade} {load} {SCALE}".encode()).hexdigest()[:8]


def _ungraded(record: PuzzleRecord, line: Locator, is_bare: bool) -> Puzzle:
    if record.voters is not None:
        return _with_voters(record, record.voters, line)
    if record.genre or record.clues is not None or record.link:
        return _with_clues(record, line)
    if record.board is None:
        raise InputError("the puzzle has no 'board'")
    spec = pool_spec(record, line)
    with _near(line("shapes") or line("counts") or line("pieces")):
        pool = make_pool(spec)
        spec = replace(spec, all_pieces=True, gaps=None) if record.gaps else spec
        pool, area = make_pool(spec), pool.area
    with _inside(line("board")):
        board = read_board(_joined(record.board), pool, record.cell, is_bare)
    if record.gaps and area:
        pool = make_pool(replace(spec, gaps=max(0, len(board.cells) - area)))
    title, source = (printable(text) for text in (record.title or board.title, record.source))
    placed = tuple(sorted([*board.placed, *_placed(record, board.cells, line)]))
    with _near(line("placed")):
        puzzle = Puzzle(board.cells, board.box, pool, placed, title, source, remarks=board.remarks)
    return _annotated(puzzle, record, line)


def _placed(record: PuzzleRecord, cells: tuple[Cell, ...], line: Locator) -> list[Placement]:
    named, placed = {cell_name(cell): cell for cell in cells} if record.placed else {}, []
    for number, entry in enumerate(record.placed):
        piece, *names = entry.replace(",", " ").split() or [""]
        if not names or any(name.lower() not in named for name in names):
            cause = f"'{entry}' should be a piece and its cells on the board, such as 'V a1 a2 a3 b3 c3'"
            raise InputError(cause, line(f"placed[{number}]"))
        placed.append(Placement(piece, tuple(sorted(named[name.lower()] for name in names))))
    return placed


def _with_clues(record: PuzzleRecord, line: Locator) -> Puzzle:
    """With no board, it is the whole grid of clues."""
    if record.link and record.clues is None:
        return replace(read_link(record.link), title=printable(record.title), source=printable(record.source))
    if not record.genre or (record.clues is None and record.board is None):
        raise InputError(
            "clues need a 'genre', pentominous or five-cells, and a genre needs 'clues'", line("clues") or line("genre")
        )
    with _near(line("genre")):
        kind, pool = genre_named(record.genre), make_pool(POOL)
    if (
        make_pool(replace(pool_spec(record, line), repeat=True)).pieces != pool.pieces
        or record.all_pieces
        or record.gaps
    ):
        raise InputError(f"{kind.spoken} has all twelve pentominoes, as often as needed, and takes no other pieces")
    with _inside(line("clues")):
        clues, box = ({}, (0, 0)) if record.clues is None else read_clues(_joined(record.clues), kind)
    with _inside(line("board")):
        board = read_board(f"{box[0]}x{box[1]}" if record.board is None else _joined(record.board), pool, record.cell)
    if off := clues.keys() - set(board.cells):
        raise InputError(f"the clue at {cell_name(min(off))} is on no cell of the board", line("clues"))
    placed = tuple(sorted([*board.placed, *_placed(record, board.cells, line)]))
    about = printable(record.title), printable(record.source)
    with _near(line("placed")):
        puzzle = Puzzle(board.cells, board.box, pool, placed, *about, game=kind(tuple(clues.items())))
    return _annotated(puzzle, record, line)


def _annotated(puzzle: Puzzle, record: PuzzleRecord, line: Locator) -> Puzzle:
    """With its labels and its given facts."""
    if record.labels:
        places = {cell_name(cell): cell for cell in product(range(puzzle.box[0]), range(puzzle.box[1]))}
        for name, text in record.labels.items():
            if name.lower() not in places:
                raise InputError(
                    f"a label is for '{name[:30]}', which is no cell or hole of the picture", line(f"labels.{name}")
                )
            if len(text) > LONGEST_LABEL:
                raise InputError(
                    f"the label of {name} has {len(text)} characters; the limit is {LONGEST_LABEL}",
                    line(f"labels.{name}"),
                )
        labels = {places[name.lower()]: printable(text) for name, text in record.labels.items()}
        puzzle = replace(puzzle, labels=tuple(sorted((cell, text) for cell, text in labels.items() if text)))
    if record.given:
        with _near(line("given")):
            facts = tuple(read_fact(fact, "given") for fact in record.given)
            if any(fact.kind == "place" for fact in facts):
                raise InputError("a piece that is laid beforehand belongs under 'placed', and not under 'given'")
            try:
                puzzle = position_puzzle(puzzle, facts)
            except (Flaw, Refused) as error:
                raise InputError(f"a given fact cannot hold: {error}") from None
    return puzzle


def _with_voters(record: PuzzleRecord, voters: Picture, line: Locator) -> Puzzle:
    if record.shapes or record.counts or record.placed or record.all_pieces or record.gaps:
        raise InputError("a puzzle with voters has no shapes, counts, gaps or placed pieces", line("voters"))
    with _inside(line("voters")):
        puzzle = read_voters(_joined(voters), (record.pieces and "".join(record.pieces)) or None)
    if record.board is not None and read_board(_joined(record.board), puzzle.pool).cells != puzzle.cells:
        raise InputError("the board must be the rectangle that the voters fill", line("board"))
    title, source = (printable(text) for text in (record.title or puzzle.title, record.source))
    return _annotated(replace(puzzle, title=title, source=source), record, line)


def puzzle_data(puzzle: Puzzle) -> dict[str, Any]:
    """`board`, `pieces`, and every other key that is not at its default."""
    spec = puzzle.pool.spec
    others = {
        "title": puzzle.title,
        "source": puzzle.source,
        "lattice": puzzle.lattice is not SQUARE and puzzle.lattice.name,
        "shapes": {name: shape_rows(shape) for name, shape in spec.shapes},
        "counts": {name: _count_text(count, dict(spec.least).get(name, 0)) for name, count in spec.counts},
        "repeat": spec.repeat,
        "all_pieces": spec.all_pieces and not spec.gaps,
        "gaps": bool(spec.gaps),
        "placed": [" ".join([piece, *map(cell_name, cells)]) for piece, cells in puzzle.placed],
        "given": list(map(fact_data, puzzle.given)),
        "labels": {cell_name(cell): text for cell, text in puzzle.labels},
        "voters": voter_rows(puzzle),
        "genre": puzzle.game.genre,
        "clues": clue_rows(puzzle),
        "grade": puzzle.grade,
        "load": puzzle.load,
        "seal": puzzle.grade and seal_of(puzzle, puzzle.grade, puzzle.load),
    }
    data = {"board": puzzle.board, "pieces": puzzle.pieces} | {key: value for key, value in others.items() if value}
    return data | {key: False for key in ("flips", "turns") if not getattr(spec, key)}


def _count_text(most: int | None, least: int) -> int | str:
    return f"{least}-{most or 'any'}" if least else "any" if most is None else most


def puzzle_text(puzzle: Puzzle) -> str:
    """As YAML, with the board last."""
    data = puzzle_data(puzzle)
    pictures = {key: data.pop(key) for key in ("board", "voters", "clues") if key in data}
    if len(pictures) > 1 and "." not in "".join(pictures["board"]):
        del pictures["board"]
    if puzzle.game.genre:
        del data["repeat"]
    if data["pieces"] == PENTOMINOES and not puzzle.pool.spec.shapes:
        del data["pieces"]
    keys = yaml.safe_dump({"format": f"{FORMAT}/{VERSION}", **data}, sort_keys=False, allow_unicode=True, width=1000)
    return keys + "".join(f"{key}: |\n" + "".join(f"  {row}\n" for row in rows) for key, rows in pictures.items())


def lattice_named(name: str) -> str:
    name = LATTICE_ALIASES.get(name.lower(), name.lower())
    if name not in LATTICES:
        raise InputError(f"unknown lattice '{name}'{suggestion(name, list(LATTICES))}")
    return name


def pool_spec(record: PuzzleRecord, line: Locator) -> PoolSpec:
    pieces = record.pieces
    if isinstance(pieces, list):
        pieces = ("" if all(len(name) == 1 for name in pieces) else "+").join(pieces)
    if pieces is None:
        pieces = "" if record.shapes else "pentominoes"
    with _near(line("lattice")):
        stated = record.lattice and lattice_named(record.lattice)
    with _near(line("pieces")):
        lattice = lattice_name(PoolSpec(pieces, stated))
    shapes = []
    for name, picture in record.shapes.items():
        with _inside(line(f"shapes.{name}")):
            shapes.append((name, read_shape(_joined(picture), LATTICES[lattice])))
    bounds = {name: _bounds(name, count, line) for name, count in record.counts.items()}
    counts = tuple((name, most) for name, (_, most) in bounds.items())
    spec = PoolSpec(pieces, lattice, tuple(shapes), counts, record.flips, record.repeat, record.all_pieces)
    return replace(spec, turns=record.turns, least=tuple((name, least) for name, (least, _) in bounds.items() if least))


def _bounds(name: str, count: int | str, line: Locator) -> tuple[int, int | None]:
    found = re.fullmatch(r"(?:([0-9]{1,3}) *(?:-|–|\.\.|to) *)?([0-9]{1,4}|any)", str(count).strip().lower())
    least, most = (int(found[1] or 0), None if found[2] == "any" else int(found[2])) if found else (1, 0)
    if most is not None and not least <= most <= MOST_CELLS:
        cause = f"the count of {name[:20]} must be a number, 'any' or a range such as 1-2, not '{str(count)[:20]}'"
        raise InputError(cause, line(f"counts.{name}"))
    return least, most


def _joined(picture: Picture) -> str:
    return picture if isinstance(picture, str) else "\n".join(picture)


@contextmanager
def _near(line: int | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.line or line) from None


@contextmanager
def _inside(first_line: int | None) -> Iterator[None]:
    """Turns the lines of a picture into lines of the file that holds it."""
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, first_line + (error.line or 1) - 1 if first_line else error.line) from None
