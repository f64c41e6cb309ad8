"""The keys of a puzzle that describe its pieces."""

import re
from dataclasses import replace

from tutor.formats.piece_files import read_shape
from tutor.formats.puzzle_records import Locator, PuzzleRecord, at_line, inside_picture, joined, refuse_keys
from tutor.formats.yaml_document import suggestion
from tutor.puzzle.lattice import LATTICES, SQUARE
from tutor.puzzle.pool import DISTRICTS, PoolSpec, lattice_name, make_pool
from tutor.puzzle.puzzle import MOST_CELLS
from tutor.support.errors import InputError

LATTICE_ALIASES = {"hex": "hexagonal", "triangle": "triangular"}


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
    with at_line(line("lattice")):
        stated = record.lattice and lattice_named(record.lattice)
    with at_line(line("pieces")):
        lattice = lattice_name(PoolSpec(pieces, stated))
    shapes = []
    for name, picture in record.shapes.items():
        with inside_picture(line(f"shapes.{name}")):
            shapes.append((name, read_shape(joined(picture), LATTICES[lattice])))
    bounds = {name: _bounds(name, count, line) for name, count in record.counts.items()}
    counts = tuple((name, most) for name, (_, most) in bounds.items())
    least = tuple((name, least) for name, (least, _) in bounds.items() if least)
    spec = PoolSpec(pieces, lattice, tuple(shapes), counts, least=least, turns=record.turns)
    spec = replace(
        spec, flips=record.flips is not False, repeat=bool(record.repeat), all_pieces=bool(record.all_pieces)
    )
    _refuse_contradictions(record, spec, line)
    return spec


def _refuse_contradictions(record: PuzzleRecord, spec: PoolSpec, line: Locator) -> None:
    """No key may silently undo another."""
    if DISTRICTS.fullmatch(spec.pieces):
        why = "a district is any shape of squares, as often as needed"
        unusual = {"flips": not spec.flips, "repeat": record.repeat is False, "lattice": spec.lattice != SQUARE.name}
        unusual |= {"all_pieces": spec.all_pieces}
        refuse_keys(record, ["shapes", "counts", "turns", "gaps", *filter(unusual.get, unusual)], why, line)
    if record.flips and not record.turns:
        raise InputError(
            "a piece that may be flipped but not turned could be mirrored left to right, or top to bottom; "
            "leave out 'flips', and draw the mirror image that you mean as another shape",
            line("flips"),
        )
    if record.gaps and record.all_pieces is False:
        raise InputError("with gaps every piece is used, so 'all_pieces' cannot be false", line("all_pieces"))
    for name, count in record.counts.items() if record.gaps or record.all_pieces else ():
        if re.match(r"\s*0+ *[-–.t]", str(count)):
            raise InputError(f"every piece is to be used, so the count of {name} cannot start at 0", line("counts"))
    with at_line(line("shapes") or line("counts") or line("pieces")):
        is_one_sided = not make_pool(spec).handling.flips
    if record.flips and is_one_sided:
        raise InputError("these pieces are one-sided, so 'flips' cannot be true", line("flips"))


def _bounds(name: str, count: int | str, line: Locator) -> tuple[int, int | None]:
    found = re.fullmatch(r"(?:([0-9]{1,3}) *(?:-|–|\.\.|to) *)?([0-9]{1,4}|any)", str(count).strip().lower())
    least, most = (int(found[1] or 0), None if found[2] == "any" else int(found[2])) if found else (1, 0)
    if most is not None and not least <= most <= MOST_CELLS:
        cause = f"the count of {name[:20]} must be a number, 'any' or a range such as 1-2, not '{str(count)[:20]}'"
        raise InputError(cause, line(f"counts.{name}"))
    return least, most
