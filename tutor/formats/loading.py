"""Turns whatever names a puzzle into one."""

import dataclasses
import os
import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import convert
from msgspec.structs import replace

from tutor.formats.addresses import addresses_in
from tutor.formats.calendar import date_named, day_named, for_date, for_day
from tutor.formats.clue_keys import shows_clues, tilings_up_to_two
from tutor.formats.files import MEGABYTE, STANDARD_INPUT, read_text, source_name
from tutor.formats.game_files import is_game, read_game
from tutor.formats.labels import labelled_record, labels_in, left_open, without_title
from tutor.formats.palisade_saves import is_palisade_save, read_palisade_save
from tutor.formats.pictures import ALMOST_A_SIZE, SIZE, pictures_in
from tutor.formats.piece_files import read_piece_sheet, shape_rows
from tutor.formats.pool_keys import lattice_named, pool_spec
from tutor.formats.proof_files import MOST_MEGABYTES, is_proof, read_proofs
from tutor.formats.puzzle_files import LONGEST_LABEL, build_puzzle, puzzle_data, puzzle_text
from tutor.formats.puzzle_records import Locator, Picture, PuzzleRecord, read_record
from tutor.formats.pzprv3 import is_pzprv3, read_pzprv3
from tutor.formats.spreadsheet_lists import is_list, puzzles_listed
from tutor.formats.voter_pictures import read_voters, shows_voters
from tutor.formats.yaml_document import documents
from tutor.proof.game import Game
from tutor.proof.model import Proof
from tutor.puzzle.lattice import LATTICES, SQUARE, Cell
from tutor.puzzle.piece_sets import is_set_name
from tutor.puzzle.puzzle import Puzzle
from tutor.puzzle.shapes import Handling
from tutor.support.english import counted, listed, printable
from tutor.support.errors import InputError, option

Subject = Puzzle | Proof | Game

MOST_PUZZLES = 5000
BUNDLES = ("", "collection", "genres")
YAML_ENDINGS = (".yaml", ".yml")
YAML_KEY = re.compile(
    r"""^[ \t]*(\{(.*, ?)?)?["']?(board|shapes|pieces|voters|genre|clues|link)["']?[ \t]*:""", re.MULTILINE
)
BOARD_ROW = re.compile(r"^[ \t]*[#._]*#[#._]+[ \t]*\r?$", re.MULTILINE)  # An address above one is its source.
FOREIGN = "the tutor does not read {} files; draw a flat board with '#' and '.', and name its pieces with {}"
FILE_NAME = re.compile(r"[^#]*[A-Za-z0-9]\.(?![xXoO01]+$)[A-Za-z]{2,5}")


class Reading(NamedTuple):
    """Options that override what a file says."""

    pieces: str | None = None
    repeat: bool = False
    all_pieces: bool = False
    cell: str | None = None
    lattice: str | None = None
    gaps: bool = False
    open: tuple[str, ...] = ()


@cache
def _bundled(folders: tuple[str, ...] = BUNDLES) -> dict[str, Traversable]:
    entries = [entry for folder in folders for entry in files("tutor.puzzles").joinpath(folder).iterdir()]
    return {entry.name.removesuffix(".yaml"): entry for entry in entries if entry.name.endswith(".yaml")}


def bundled_names(*folders: str) -> list[str]:
    return sorted(_bundled(folders or BUNDLES))


def load(puzzle: str | Path, **reading: Any) -> Puzzle:
    """A bundled name, a size, a picture, YAML text, a file or '-'."""
    return puzzle_of(load_one(puzzle, Reading(**reading)))


def puzzle_of(subject: Subject) -> Puzzle:
    return subject if isinstance(subject, Puzzle) else subject.puzzle


def load_one(name: str | Path, reading: Reading | None = None) -> Subject:
    first, *others = load_all(name, reading or Reading())
    if others:
        raise InputError(f"it holds {len(others) + 1} puzzles; pick one by its number, as in '{str(name)[:60]}:2'")
    return first


def load_all(name: str | Path, reading: Reading) -> list[Subject]:
    """All that the name stands for. 'FILE:3' picks the third in a file."""
    path, _, number = str(name).rpartition(":")
    if re.fullmatch("[0-9]{1,9}", number) and (is_file(path) or _is_folder(path)) and not is_file(name):
        found = load_all(path, reading)
        if not 1 <= int(number) <= len(found):
            raise InputError(f"it holds {counted(len(found), 'puzzle')}, so there is no number {number}", source=path)
        return [found[int(number) - 1]]
    if _is_folder(name):
        entries = sorted(
            entry for entry in Path(name).iterdir() if entry.suffix.lower() in YAML_ENDINGS and is_file(entry)
        )
        if not entries:
            raise InputError("this folder holds no .yaml puzzle", source=str(name))
        return [subject for entry in entries for subject in load_all(entry, reading)]
    text, source = text_of(name)
    try:
        if is_proof(text) or is_game(text):
            if reading != Reading():
                raise InputError(
                    "a saved proof or game fixes its board and pieces, so options about those do not apply"
                )
            return [read_game(text)] if is_game(text) else list(read_proofs(text))
        if len(text) > MEGABYTE:
            raise InputError("it is larger than the limit of 1 MB")
        if is_pzprv3(text) or is_palisade_save(text):
            if reading != Reading():
                raise InputError("a saved position fixes its board and pieces, so options about those do not apply")
            return [read_pzprv3(text) if is_pzprv3(text) else read_palisade_save(text)]
        if is_list(text):
            _check_number(len(rows := puzzles_listed(text)))
            return [_in_document(row, line - 1, reading) for line, row in rows]
        _refuse_foreign(text)
        if not _is_yaml(text, source) and not BOARD_ROW.search(text) and (links := addresses_in(text)):
            _check_number(len(links))
            return [_built(PuzzleRecord(link=link), lambda _: None, reading) for link in links]
        if not _is_yaml(text, source) and (labels := labels_in(text)) and not _shows_clues(text, reading):
            return [_labelled(labels, reading)]
        if shows_voters(text) and reading == Reading():
            return [read_voters(text)]
        if not _is_yaml(text, source):
            return _several_boards(text, reading) or [_built(PuzzleRecord(board=text), lambda _: None, reading, True)]
        parts = documents(text)
        _check_number(len(parts))
        return [_in_document(document, above, reading) for above, document in parts]
    except InputError as error:
        raise error.within(source) from None


def _check_number(puzzles: int) -> None:
    if puzzles > MOST_PUZZLES:
        raise InputError(f"it holds {puzzles:,} puzzles; the limit is {MOST_PUZZLES:,}")


def _refuse_foreign(text: str) -> None:
    if re.search(r"^\s*D:\s*xDim\s*=", text, re.MULTILINE):
        raise InputError(FOREIGN.format("polycube definition", option("pieces")))
    if re.match(r"\s*<(\?xml|puzzle)\b", text):
        raise InputError(FOREIGN.format("BurrTools or other XML", option("pieces")))


def _several_boards(text: str, reading: Reading) -> list[Subject]:
    """Nothing, unless the text falls into several pictures, and most are boards that the pieces could fill."""
    if len(parts := pictures_in(text)) < 2:
        return []
    _check_number(len(parts))
    try:
        boards = [_built(PuzzleRecord(board=part), lambda _: None, reading, True) for _, part in parts]
    except InputError:
        return []
    fillable = (tilings_up_to_two(it) if it.game.genre else it.pool.can_fill(len(it.cells)) for it in boards)
    if 2 * sum(map(bool, fillable)) <= len(boards):
        return []
    parting = f"This is read as {len(boards)} boards."
    return [_remarking(boards[0], parting), *boards[1:]]


def _remarking(puzzle: Puzzle, *remarks: str) -> Puzzle:
    return dataclasses.replace(puzzle, remarks=(*remarks, *puzzle.remarks)) if remarks else puzzle


def _in_document(text: str, lines_above: int, reading: Reading) -> Subject:
    try:
        record, document = read_record(text)
        return _built(record, document.line, reading)
    except InputError as error:
        if error.source or not lines_above:
            raise
        raise InputError(error.cause, lines_above + (error.line or 1)) from None


def _shows_clues(text: str, reading: Reading) -> bool:
    return shows_clues(PuzzleRecord(board=text, pieces=reading.pieces, cell=reading.cell))


def _labelled(labels: dict[Cell, str], reading: Reading) -> Puzzle:
    """What may be a title is one, if it could be no label or if only the rest can be filled."""

    def read(labels: dict[Cell, str]) -> Puzzle:
        return _built(labelled_record(labels), lambda _: None, reading)

    if not (rest := without_title(labels)):
        return read(labels)
    if len(labels[0, 0]) > LONGEST_LABEL or all(row != 1 for row, _ in labels):
        return read(rest)
    if (whole := read(labels)).pool.can_fill(len(whole.cells)) or not whole.pool.can_fill(len(whole.cells) - 1):
        return whole
    return _remarking(read(rest), f"'{printable(labels[0, 0])}' is read as a title.")


def _built(record: PuzzleRecord, line: Locator, reading: Reading, is_bare: bool = False) -> Puzzle:
    if reading.open:
        whole = _built(record, line, reading._replace(open=()), is_bare)
        data = puzzle_data(left_open(whole, reading.open).graded(""))
        return _remarking(build_puzzle(convert(data, PuzzleRecord)), *whole.remarks)
    if reading != Reading():
        record = replace(
            record,
            repeat=reading.repeat or record.repeat,
            all_pieces=reading.all_pieces or record.all_pieces,
            gaps=reading.gaps or record.gaps,
            cell=record.cell if reading.cell is None else reading.cell,
            lattice=reading.lattice or record.lattice,
            grade="",
        )
    if reading.pieces is None:
        return build_puzzle(record, line, is_bare)
    record, remarks = _with_pieces(record, reading.pieces)
    return _remarking(build_puzzle(record, line, is_bare), *remarks)


def is_file(name: str | Path) -> bool:
    """Pipes count. A picture may be too long for a file name, which `Path.exists` would raise on."""
    return os.path.exists(name) and not Path(name).is_dir()  # noqa: PTH110


def _is_folder(name: str | Path) -> bool:
    """A picture such as '../..' is none, and nor is a folder that shares a bundled puzzle's name."""
    return os.path.isdir(name) and name not in _bundled() and str(name).strip("./") != ""  # noqa: PTH112


def text_of(puzzle: str | Path) -> tuple[str, str]:
    """The text, and the name of its source."""
    if isinstance(puzzle, Path) or puzzle == STANDARD_INPUT or is_file(puzzle):
        ending = Path(puzzle).suffix.lower()
        if ending == ".xmpuzzle":
            raise InputError(FOREIGN.format("BurrTools", option("pieces")), source=str(puzzle))
        if ending == ".dlx":
            raise InputError("a .dlx problem has no board; only count and solve take one", source=str(puzzle))
        return read_text(
            puzzle, MOST_MEGABYTES if ending in (".json", ".jsonl") or puzzle == STANDARD_INPUT else 1
        ), source_name(puzzle)
    if "\n" in puzzle or "#" in puzzle or SIZE.fullmatch(puzzle) or puzzle.startswith("{") or YAML_KEY.match(puzzle):
        return puzzle.removeprefix("\ufeff"), ""
    if ALMOST_A_SIZE.fullmatch(puzzle) or is_pzprv3(puzzle) or addresses_in(puzzle):
        return puzzle, ""
    if when := date_named(puzzle):
        return puzzle_text(for_date(puzzle_of(load_one("calendar")), when)), puzzle
    if when := day_named(puzzle):
        return puzzle_text(for_day(puzzle_of(load_one("weekdays")), when)), puzzle
    if (name := puzzle.lower().replace(" ", "-")) in _bundled():
        return _bundled()[name].read_text("utf-8"), puzzle
    if FILE_NAME.fullmatch(puzzle) or (re.search("[a-z]", puzzle) and re.search("[a-np-wyz]", puzzle)):
        close = get_close_matches(puzzle, bundled_names(), n=1)
        hint = f"did you mean {close[0]}?" if close else "'tutor list' shows the bundled ones"
        raise InputError(f"'{puzzle[:80]}' is no file, size, picture or bundled puzzle; {hint}")
    return puzzle, ""


def _is_yaml(text: str, source: str) -> bool:
    return source.lower().endswith(YAML_ENDINGS) or YAML_KEY.search(text) is not None


def _with_pieces(record: PuzzleRecord, pieces: str) -> tuple[PuzzleRecord, list[str]]:
    """They take the place of any that the puzzle names or draws, and of the counts of those. Its other keys stay.

    With a remark on what a sheet of pictures was taken to hold.
    """
    if record.pieces is not None or record.shapes:
        record = replace(record, shapes={}, counts={})
    is_borrowed = pieces in _bundled() and not is_file(pieces)
    if is_set_name(pieces) or not (is_file(pieces) or "." in pieces or is_borrowed):
        return replace(record, pieces=pieces), []
    text = text_of(pieces)[0] if is_borrowed else read_text(pieces)
    try:
        own, remarks = (_pieces_in_yaml(text, record), []) if _is_yaml(text, pieces) else _drawn(text, record, pieces)
    except InputError as error:
        raise error.within(pieces) from None
    for key in ("lattice", "flips", "repeat", "all_pieces"):
        stated = {getattr(record, key), getattr(own, key)} - {None}
        if len(set(map(lattice_named, stated)) if key == "lattice" else stated) > 1:
            raise InputError(f"the puzzle and {pieces} differ in '{key}'")
        record = replace(record, **{key: next(iter(stated), None)})
    terms = {"turns": record.turns and own.turns, "gaps": record.gaps or own.gaps, "counts": own.counts | record.counts}
    return replace(record, pieces=own.pieces, shapes=own.shapes, **terms), remarks


def _pieces_in_yaml(text: str, puzzle: PuzzleRecord) -> PuzzleRecord:
    own, document = read_record(text)
    if own.genre or own.link or own.clues is not None or own.voters is not None:
        raise InputError("it has clues or voters, and no pieces of its own")
    own = replace(own, lattice=own.lattice or puzzle.lattice)
    pool_spec(own, document.line)  # so that errors name this file
    return own


def _drawn(text: str, puzzle: PuzzleRecord, name: str) -> tuple[PuzzleRecord, list[str]]:
    """Two pictures are copies of one piece only if the puzzle lets one be moved onto the other."""
    lattice = LATTICES[lattice_named(puzzle.lattice)] if puzzle.lattice else SQUARE
    handling = Handling(lattice, flips=puzzle.flips is not False and puzzle.turns, turns=puzzle.turns)
    shapes, counts = read_piece_sheet(text, handling)
    pictures: dict[str, Picture] = {piece: shape_rows(shape) for piece, shape in shapes.items()}
    sizes = (f"{counts.get(piece, 1)} of {piece} ({counted(len(shapes[piece]), 'cell')})" for piece in shapes)
    own = PuzzleRecord(pieces="", shapes=pictures, counts=dict(counts))
    return own, [f"The pieces read from {name} are {listed(sizes)}."]


def subject_typed(typed: str) -> Subject:
    """A picture may be pasted with a line for each row."""
    if (name := "/".join(typed.strip().splitlines())) in ("", STANDARD_INPUT):
        raise InputError("type a file, an address, a size or a picture")
    return load_one(name)
