"""Patterns as YAML, and as the same keys inside a profile or a proof."""

import re
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

import msgspec
import yaml

from tutor.formats.piece_files import shape_rows
from tutor.formats.pool_keys import pool_spec
from tutor.formats.puzzle_records import Picture, PuzzleRecord
from tutor.formats.yaml_document import Document, documents, suggestion
from tutor.genres import genre_named
from tutor.genres.genre import Genre
from tutor.proof.model import CONTRADICTION
from tutor.proof.pattern_proofs import proof_of
from tutor.proof.surroundings import Surroundings
from tutor.puzzle.facts import Fact
from tutor.puzzle.lattice import SQUARE, Cell, cell_at, cell_name
from tutor.puzzle.pattern import ANY as ANY_LETTER
from tutor.puzzle.pattern import LETTER_WORDS, LONGEST_SIDE, Edge, Pattern
from tutor.puzzle.pool import PoolSpec, make_pool
from tutor.support.english import listed, printable
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-pattern", 2
CELL, WALLED, ANY, STRINGS = "#", "x", ".", "123456789"
MOST_WORDS, MOST_CELLS, LARGEST_PIECE = 24, 16, 8
FOLLOWS = "'join a1 a2', 'wall a1 a2', 'is a1 P' or 'dead end'"


class PatternRecord(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    says: str
    picture: Picture
    follows: str | list[str]
    walls: str | list[str] = []
    taken: str | list[str] = []
    genre: str = ""
    clues: str | list[str] = []
    variant_of: str = ""
    format: str = ""
    pieces: str | None = None
    lattice: str | None = None
    shapes: dict[str, Picture] = {}
    counts: dict[str, Annotated[int, msgspec.Meta(ge=0)] | Literal["any"]] = {}
    flips: bool | None = None
    repeat: bool | None = None


@cache
def bundled_patterns() -> dict[str, Pattern]:
    """Each is proved when a puzzle first needs it."""
    text = (files("tutor.heuristics") / "patterns" / "bundled.yaml").read_text("utf-8")
    every = yaml.load_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {record["name"]: pattern_from(record) for record in every}


def read_patterns(text: str) -> list[Pattern]:
    found = []
    for above, part in documents(text):
        try:
            found.append(proved(_built(Document(part).record(PatternRecord, FORMAT, VERSION))))
        except InputError as error:
            raise InputError(error.cause, above + (error.line or 1)) from None
    return found


def pattern_from(data: object) -> Pattern:
    try:
        return _built(msgspec.convert(data, PatternRecord, strict=False))
    except msgspec.ValidationError as error:
        raise InputError(f"this is no pattern: {error}") from None


def proved(pattern: Pattern) -> Pattern:
    """A false one is refused, with a case that breaks it."""
    for here in map(Surroundings.of, pattern.with_letters(pattern.pool.names)):
        if not (case := here.breaking_case(pattern.follows)):
            continue
        marks = {cell: piece for cells, piece in case for cell in here.cells_in(cells)}
        (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*marks, strict=True))
        left -= (top + left) % 2 * (not pattern.pool.handling.lattice.slides_freely)
        shown = {cell: f"[{piece}]" if cell in pattern.cells else f" {piece} " for cell, piece in marks.items()}
        rows = ("".join(shown.get((r, c), " . ") for c in range(left, right + 1)) for r in range(top, bottom + 1))
        cause = f"the pattern '{pattern.name}' is false. These pieces break it, with its cells in brackets:"
        raise InputError("\n".join([cause, *rows]))
    if not proof_of(pattern):
        raise InputError(f"the pattern '{pattern.name}' holds, but its proof is too long; draw fewer cells")
    return pattern


def pattern_data(pattern: Pattern) -> dict[str, Any]:
    spec, lattice, cells = pattern.spec, pattern.pool.handling.lattice, set(pattern.cells)
    marks = dict.fromkeys(cells, CELL)
    for digit, string in zip(STRINGS, (string for string in pattern.strings if string[1:]), strict=False):
        marks |= dict.fromkeys(string, digit)
    for place in set(pattern.places) - cells:
        is_walled = all((cell, place) in pattern.walls for cell in cells.intersection(lattice.neighbours(place)))
        marks[place] = WALLED if is_walled else ANY
    rows, columns = (1 + max(axis) for axis in zip(*marks, strict=True))
    words = {"merge": "join", "split": "wall", "is": "is", "contradiction": "dead end"}
    others = {
        "variant_of": pattern.variant_of,
        "genre": pattern.genre,
        "clues": [f"{cell_name(cell)} {clue}" for cell, clue in pattern.clues],
        "walls": [" ".join(map(cell_name, wall)) for wall in pattern.walls if marks[wall[1]] != WALLED],
        "taken": list(pattern.taken),
        "pieces": spec.pieces if (spec.pieces != "pentominoes" or spec.shapes) and not pattern.genre else "",
        "lattice": lattice is not SQUARE and lattice.name,
        "shapes": {name: shape_rows(shape) for name, shape in spec.shapes},
        "counts": {name: "any" if count is None else count for name, count in spec.counts},
        "repeat": spec.repeat and not pattern.genre,
    }
    return {
        "name": pattern.name,
        "says": pattern.says,
        "picture": ["".join(marks.get((r, c), ANY) for c in range(columns)) for r in range(rows)],
        **{key: value for key, value in others.items() if value},
        **({} if spec.flips else {"flips": False}),
        "follows": [" ".join([words[fact.kind], *fact.cells, *fact.pieces]) for fact in pattern.follows],
    }


def pattern_text(pattern: Pattern) -> str:
    data = pattern_data(pattern)
    rows = "".join(f"  {row}\n" for row in data.pop("picture"))
    opening, rest = {key: data.pop(key) for key in ("name", "says")}, data
    terms: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 1000}
    return (
        f"{yaml.safe_dump(opening, **terms)}picture: |\n{rows}{yaml.safe_dump(rest, default_flow_style=None, **terms)}"
    )


def _built(record: PatternRecord) -> Pattern:
    try:
        return _drawn(record)
    except InputError as error:
        raise InputError(f"in the pattern '{printable(record.name)[:40]}', {error.cause}") from None


def _drawn(record: PatternRecord) -> Pattern:
    says = printable(record.says)
    if not all(re.fullmatch(r"[a-z][a-z0-9-]{0,39}", it) for it in (record.name, record.variant_of or record.name)):
        raise InputError("the name must be up to 40 small letters, digits and hyphens")
    if not 0 < len(says.split()) <= MOST_WORDS:
        raise InputError(f"'says' must be a sentence of up to {MOST_WORDS} words")
    keys = {key: getattr(record, key) for key in ("pieces", "lattice", "shapes", "counts", "flips", "repeat")}
    spec = pool_spec(PuzzleRecord(**keys), lambda _: None)
    genre = genre_named(record.genre) if record.genre else None
    if genre and (record.taken or replace(spec, repeat=False) != pool_spec(PuzzleRecord(), lambda _: None)):
        raise InputError(f"{genre.spoken} has its own pieces, and none is ever taken")
    spec = genre.pool().spec if genre else spec
    marks, pool = _marks(record.picture), make_pool(spec)
    if pool.largest > LARGEST_PIECE or (pool.handling.keeps_colour and pool.handling.lattice.slides_freely):
        raise InputError(f"the pieces must have up to {LARGEST_PIECE} cells, and no colours")
    cells, neighbours = (
        tuple(cell for cell in marks if marks[cell] not in (WALLED, ANY)),
        pool.handling.lattice.neighbours,
    )
    if not 0 < len(cells) <= MOST_CELLS or any(
        max(axis) - min(axis) >= LONGEST_SIDE for axis in zip(*cells, strict=True)
    ):
        raise InputError(f"there must be 1 to {MOST_CELLS} cells, within {LONGEST_SIDE}x{LONGEST_SIDE}")
    leads = {marks[cell]: cell for cell in reversed(cells) if marks[cell] != CELL}
    joins = tuple((leads[marks[cell]], cell) for cell in cells if leads.get(marks[cell], cell) != cell)
    walls = [(cell, place) for cell in cells for place in neighbours(cell) if marks.get(place) == WALLED]
    walls += [_wall(entry, cells, spec) for entry in _entries(record.walls)]
    taken = " ".join(_entries(record.taken)).replace(",", " ").split()
    follows = tuple(fact for entry in _entries(record.follows) for fact in _facts(entry, cells, spec))
    for piece in (*taken, *(piece for fact in follows for piece in fact.pieces)):
        if piece not in pool.names:
            raise InputError(f"there is no piece '{piece[:20]}'{suggestion(piece, pool.names)}")
    if not follows or (follows[1:] and any(fact.kind in ("is", "contradiction") for fact in follows)):
        raise InputError(f"'follows' must list {FOLLOWS}, and only joins and walls may be several")
    if any(marks[one] == marks.get(other) != CELL for one, other in walls):
        raise InputError("a wall stands inside a string")
    clues = sorted({_clue(entry, cells, genre) for entry in _entries(record.clues)})
    if len(dict(clues)) < len(clues):
        raise InputError("a cell has two clues")
    if (words := [clue for _, clue in clues if clue in LETTER_WORDS]) and words.count(ANY_LETTER) != 1:
        raise InputError("just one clue must be 'any', for 'same' and 'another' to refer to")
    drawn = Pattern(record.name, says, spec, cells, joins, tuple(walls), tuple(taken), follows)
    return replace(drawn, genre=genre.genre if genre else "", clues=tuple(clues), variant_of=record.variant_of)


def _clue(entry: str, cells: tuple[Cell, ...], genre: type[Genre] | None) -> tuple[Cell, str]:
    if not genre:
        raise InputError("clues need a genre")
    *where, clue = entry.upper().split() or [""]
    allowed = [*genre.alphabet, *LETTER_WORDS * genre.twins_clash]
    clue = clue.lower() if clue[1:] else clue
    if len(places := _places(where)) != 1 or where[1:] or places[0] not in cells or clue not in allowed:
        raise InputError(f"the clue '{entry[:30]}' must name a cell, and one of {listed(allowed, 'or')}")
    return places[0], clue


def _marks(picture: Picture) -> dict[Cell, str]:
    rows = (picture if isinstance(picture, str) else "\n".join(picture)).lower().replace("/", "\n").split()
    if max(len(rows), *map(len, rows), 0) > LONGEST_SIDE + 3:
        raise InputError(f"the picture may have up to {LONGEST_SIDE + 3} rows and columns")
    if strange := sorted(set("".join(rows)) - set(CELL + WALLED + ANY + STRINGS)):
        raise InputError(f"{listed(map(repr, strange[:5]))} is no '{CELL}', digit, '{WALLED}' or '{ANY}'")
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}


def _entries(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _places(names: list[str]) -> list[Cell]:
    return [cell_at(name.lower()) for name in names if re.fullmatch("[a-iA-I][1-9]", name)]


def _wall(entry: str, cells: tuple[Cell, ...], spec: PoolSpec) -> Edge:
    ends = sorted(_places(entry.split()), key=lambda place: place not in cells)
    if len(ends) != 2 or ends[0] not in cells or ends[1] not in make_pool(spec).handling.lattice.neighbours(ends[0]):
        raise InputError(f"the wall '{entry[:30]}' must name a cell and a place beside it")
    return ends[0], ends[1]


def _facts(entry: str, cells: tuple[Cell, ...], spec: PoolSpec) -> list[Fact]:
    verb, *words = entry.split() or [""]
    names = [cell_name(place) for place in _places(words) if place in cells]
    if entry.lower().split() == ["dead", "end"]:
        return [CONTRADICTION]
    if verb == "is" and len(words) == 2 and _places(words[:1]) and len(names) == 1:
        return [Fact("is", (names[0],), (words[1],))]
    if verb == "join" and len(set(names)) == len(words) > 1:
        return [Fact("merge", (names[0], other)) for other in names[1:]]
    if verb == "wall" and len(names) == len(words) and _wall(" ".join(words), cells, spec):
        return [Fact("split", tuple(names))]
    raise InputError(f"'{entry[:30]}' must be like {FOLLOWS}, and name cells of the picture")
