"""Puzzles as YAML, and as the same keys inside a proof."""

from dataclasses import replace
from hashlib import sha256
from itertools import product
from typing import Any

import msgspec
import yaml

from tutor.formats.clue_grids import clue_rows
from tutor.formats.clue_keys import clued_puzzle, shows_clues
from tutor.formats.fact_records import fact_data, read_fact
from tutor.formats.pictures import SIZE, read_board
from tutor.formats.piece_files import shape_rows
from tutor.formats.pool_keys import pool_spec
from tutor.formats.puzzle_records import (
    FORMAT,
    VERSION,
    Locator,
    Picture,
    PuzzleRecord,
    at_line,
    inside_picture,
    joined,
    refuse_keys,
)
from tutor.formats.voter_pictures import read_voters, voter_rows
from tutor.proof.game import Refused, position_puzzle
from tutor.proof.grades import SCALE
from tutor.proof.knowledge import Flaw
from tutor.puzzle.lattice import SQUARE, Cell, cell_name
from tutor.puzzle.pool import PENTOMINOES, make_pool
from tutor.puzzle.puzzle import Placement, Puzzle
from tutor.support.english import printable
from tutor.support.errors import InputError

LONGEST_LABEL = 12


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
    if record.cell is not None and SIZE.fullmatch(joined(record.board or "")):
        refuse_keys(record, ["cell"], "a size has no marks", line)
    if record.clues is None and not record.link and shows_clues(record):
        record = msgspec.structs.replace(record, board=None, clues=record.board)
        return _with_clues(record, lambda key: line("board" if key == "clues" else key))
    if record.genre or record.clues is not None or record.link:
        return _with_clues(record, line)
    if record.board is None:
        raise InputError("the puzzle has no 'board'")
    spec = pool_spec(record, line)
    with at_line(line("shapes") or line("counts") or line("pieces")):
        pool = make_pool(spec)
        spec = replace(spec, all_pieces=True, gaps=None) if record.gaps else spec
        pool, area = make_pool(spec), pool.area
    with inside_picture(line("board")):
        board = read_board(joined(record.board), pool, record.cell, is_bare)
    if record.gaps and area:
        pool = make_pool(replace(spec, gaps=max(0, len(board.cells) - area)))
    title, source = (printable(text) for text in (record.title or board.title, record.source))
    placed = tuple(sorted([*board.placed, *_placed(record, board.cells, line)]))
    with at_line(line("placed")):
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
    puzzle = clued_puzzle(record, line)
    if not (record.genre or record.link):
        puzzle = replace(puzzle, remarks=(f"This is read as the clues of a {puzzle.game.title(0)}.", *puzzle.remarks))
    placed = tuple(sorted([*puzzle.placed, *_placed(record, puzzle.cells, line)]))
    title, source = printable(record.title or puzzle.title), printable(record.source)
    with at_line(line("placed")):
        return _annotated(replace(puzzle, placed=placed, title=title, source=source), record, line)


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
        with at_line(line("given")):
            facts = tuple(read_fact(fact, "given") for fact in record.given)
            if any(fact.kind == "place" for fact in facts):
                raise InputError("a piece that is laid beforehand belongs under 'placed', and not under 'given'")
            try:
                puzzle = position_puzzle(puzzle, facts)
            except (Flaw, Refused) as error:
                raise InputError(f"a given fact cannot hold: {error}") from None
    return puzzle


def _with_voters(record: PuzzleRecord, voters: Picture, line: Locator) -> Puzzle:
    refuse_keys(record, ["placed", "genre", "clues", "link", "cell"], "voters are divided into districts", line)
    with inside_picture(line("voters")):
        puzzle = read_voters(joined(voters), (record.pieces and "".join(record.pieces)) or None)
    pool_spec(msgspec.structs.replace(record, pieces=puzzle.pieces), line)  # It refuses what districts cannot have.
    if record.board is not None and read_board(joined(record.board), puzzle.pool).cells != puzzle.cells:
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
        del data["repeat"], data["pieces"]
    elif data["pieces"] == PENTOMINOES and not puzzle.pool.spec.shapes:
        del data["pieces"]
    keys = yaml.safe_dump({"format": f"{FORMAT}/{VERSION}", **data}, sort_keys=False, allow_unicode=True, width=1000)
    return keys + "".join(f"{key}: |\n" + "".join(f"  {row}\n" for row in rows) for key, rows in pictures.items())
