"""Turns whatever names a puzzle into one."""

import os
import re
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from tutor.errors import InputError
from tutor.formats.files import STANDARD_INPUT, read_text, source_name
from tutor.formats.pictures import SIZE
from tutor.formats.piece_files import read_piece_sheet, shape_rows
from tutor.formats.proof_files import MOST_MEGABYTES, is_proof, read_proofs
from tutor.formats.puzzle_files import Locator, PuzzleRecord, build_puzzle, lattice_named, read_record
from tutor.geometry.lattice import LATTICES, SQUARE
from tutor.geometry.piece_sets import is_set_name
from tutor.geometry.puzzle import Puzzle
from tutor.geometry.shapes import Handling
from tutor.proof.model import Proof

YAML_ENDINGS = (".yaml", ".yml")
YAML_KEY = re.compile(r"""^[ \t{]*["']?(board|shapes|pieces)["']?[ \t]*:""", re.MULTILINE)
FILE_NAME = re.compile(r"[^#]*[A-Za-z0-9]\.(?![xXoO01]+$)[A-Za-z]{2,5}")


def bundled_names() -> list[str]:
    entries = files("tutor.puzzles").iterdir()
    return sorted(entry.name.removesuffix(".yaml") for entry in entries if entry.name.endswith(".yaml"))


def load(
    puzzle: str | Path,
    *,
    pieces: str | None = None,
    repeat: bool = False,
    all_pieces: bool = False,
    cell: str | None = None,
    lattice: str | None = None,
) -> Puzzle:
    """A bundled name, a size, a picture, YAML text, a file or '-'. Options override what a file says."""
    found = load_puzzle_or_proof(puzzle, pieces, repeat, all_pieces, cell, lattice)
    return found.puzzle if isinstance(found, Proof) else found


def load_puzzle_or_proof(
    puzzle: str | Path,
    pieces: str | None = None,
    repeat: bool = False,
    all_pieces: bool = False,
    cell: str | None = None,
    lattice: str | None = None,
) -> Puzzle | Proof:
    text, source = _text_of(puzzle)
    try:
        if is_proof(text):
            if pieces or repeat or all_pieces or cell or lattice:
                raise InputError("a saved proof fixes its board and pieces, so options about those do not apply")
            return read_proofs(text)[0]
        record, line = _record_of(text, source)
        record = replace(
            record,
            repeat=repeat or record.repeat,
            all_pieces=all_pieces or record.all_pieces,
            cell=record.cell if cell is None else cell,
            lattice=lattice or record.lattice,
        )
        return build_puzzle(record if pieces is None else _with_pieces(record, pieces), line)
    except InputError as error:
        raise error.within(source) from None


def is_file(name: str | Path) -> bool:
    """Pipes count. A picture may be too long for a file name, which `Path.exists` would raise on."""
    return os.path.exists(name) and not Path(name).is_dir()  # noqa: PTH110


def _text_of(puzzle: str | Path) -> tuple[str, str]:
    """The text, and the name of its source."""
    if isinstance(puzzle, Path) or puzzle == STANDARD_INPUT or is_file(puzzle):
        ending = Path(puzzle).suffix.lower()
        if ending == ".dlx":
            raise InputError("a .dlx problem has no board; only count and solve take one", source=str(puzzle))
        return read_text(puzzle, MOST_MEGABYTES if ending == ".json" else 1), source_name(puzzle)
    if "\n" in puzzle or "#" in puzzle or SIZE.fullmatch(puzzle) or YAML_KEY.match(puzzle):
        return puzzle.removeprefix("\ufeff"), ""
    names = bundled_names()
    if puzzle.lower() in names:
        return (files("tutor.puzzles") / f"{puzzle.lower()}.yaml").read_text("utf-8"), puzzle
    if FILE_NAME.fullmatch(puzzle) or (re.search("[a-z]", puzzle) and re.search("[a-np-wyz]", puzzle)):
        close = get_close_matches(puzzle, names, n=1)
        hint = f"did you mean {close[0]}?" if close else "'tutor list' shows the bundled ones"
        raise InputError(f"'{puzzle}' is no file, size, picture or bundled puzzle; {hint}")
    return puzzle, ""


def _is_yaml(text: str, source: str) -> bool:
    return source.lower().endswith(YAML_ENDINGS) or YAML_KEY.search(text) is not None


def _record_of(text: str, source: str) -> tuple[PuzzleRecord, Locator]:
    return read_record(text) if _is_yaml(text, source) else (PuzzleRecord(board=text), lambda _: None)


def _with_pieces(record: PuzzleRecord, pieces: str) -> PuzzleRecord:
    if is_set_name(pieces) or not (is_file(pieces) or "." in pieces):
        return replace(record, pieces=pieces, shapes={}, counts={})
    text = read_text(pieces)
    try:
        if _is_yaml(text, pieces):
            own, line = read_record(text)
            own = replace(own, lattice=own.lattice or record.lattice)
            build_puzzle(replace(own, board="#", cell=None, placed=[]), line)  # so that errors name this file
        else:
            lattice = LATTICES[lattice_named(record.lattice)] if record.lattice else SQUARE
            shapes, counts = read_piece_sheet(text, Handling(lattice))
            pictures: dict[str, str | list[str]] = {name: shape_rows(shape) for name, shape in shapes.items()}
            own = PuzzleRecord(lattice=lattice.name, pieces="", shapes=pictures, counts=dict(counts))
    except InputError as error:
        raise error.within(pieces) from None
    kept = {key: getattr(own, key) for key in ("lattice", "pieces", "shapes", "counts", "flips")}
    return replace(record, repeat=record.repeat or own.repeat, all_pieces=record.all_pieces or own.all_pieces, **kept)
