"""The named piece sets. Whole families are generated, and only their customary letters are listed."""

import re
from dataclasses import dataclass
from functools import cache
from string import ascii_letters

from tutor.puzzle.lattice import HEXAGONAL, SQUARE, TRIANGULAR
from tutor.puzzle.shapes import Handling, Shape, polyforms
from tutor.support.errors import InputError

ORDERS = {"mon": 1, "d": 2, "di": 2, "tr": 3, "tri": 3, "tetr": 4, "pent": 5, "hex": 6, "hept": 7, "oct": 8}
FAMILIES = {"omino": SQUARE, "iamond": TRIANGULAR, "hex": HEXAGONAL}
SET_NAME = re.compile(
    rf"(?P<style>free-|one-sided-|checkered-)?(?P<order>{'|'.join(ORDERS)}|\d+-)[ao]?(?P<family>omino|iamond|hex)(e?s)?"
)
HIGHEST_ORDER = 8
LETTERS = {
    1: {"M": "#"},
    2: {"D": "##"},
    3: {"I": "###", "V": "#./##"},
    4: {"I": "####", "L": "#./#./##", "O": "##/##", "S": ".##/##.", "T": "###/.#."},
    5: {
        "F": ".##/##./.#.",
        "I": "#####",
        "L": "#./#./#./##",
        "N": ".#/.#/##/#.",
        "P": "##/##/#.",
        "T": "###/.#./.#.",
        "U": "#.#/###",
        "V": "#../#../###",
        "W": "#../##./.##",
        "X": ".#./###/.#.",
        "Y": ".#/##/.#/.#",
        "Z": "##./.#./.##",
    },
}
SETS_OF_ONE_SIZE = (
    "pentominoes",
    "hexiamonds",
    "tetrahexes",
    "one-sided-pentominoes",
    "checkered-tetrominoes",
    "hexominoes",
)
PIECE_SETS = (*SETS_OF_ONE_SIZE, "kanoodle")
# As the box of that name, by Educational Insights, letters them.
KANOODLE = {
    "A": "#./#./##", "B": "##/##/#.", "C": "#./#./#./##", "D": "#./##/#./#.", "E": "#./##/.#/.#", "F": "##/#.",
    "G": "#../#../###", "H": "#../##./.##", "I": "##/#./##", "J": "#/#/#/#", "K": "##/##", "L": ".#./###/.#.",
}  # fmt: skip
# Boxes whose pieces come from several families.
BOXES = {
    "genius-square": "monominoes+dominoes+trominoes+tetrominoes",
    "iq-puzzler": "FLNPUVWY+tetrominoes:LST+trominoes:V",
}
MIRROR_LETTERS = {4: {"L": "J", "S": "Z"}}


@dataclass(frozen=True)
class PieceSet:
    handling: Handling
    shapes: dict[str, Shape]


def is_set_name(name: str) -> bool:
    return name.lower() in ("kanoodle", *BOXES) or SET_NAME.fullmatch(name.lower()) is not None


def is_boxed_set(pieces: str) -> bool:
    return pieces.lower().startswith("kanoodle") or pieces in (*BOXES, *BOXES.values())


@cache
def piece_set(name: str) -> PieceSet:
    if name.lower() == "kanoodle":
        return PieceSet(Handling(SQUARE), {letter: _drawn(picture) for letter, picture in KANOODLE.items()})
    match = SET_NAME.fullmatch(name.lower())
    if not match:
        raise InputError(f"'{name}' is no piece set; try pentominoes, hexiamonds, tetrahexes or one-sided-tetrominoes")
    order = ORDERS.get(match["order"]) or int(match["order"][:-1][:9])
    if not 1 <= order <= HIGHEST_ORDER:
        raise InputError(f"generated sets have orders 1 to {HIGHEST_ORDER}, not {order}")
    lattice, checkered = FAMILIES[match["family"]], match["style"] == "checkered-"
    if checkered and not lattice.two_coloured:
        raise InputError("hexagons cannot be checkered, since three of them meet at each corner")
    # A checkered piece is painted on one side, so it is one-sided too.
    handling = Handling(lattice, flips=match["style"] in (None, "free-"), checkered=checkered)
    shapes = polyforms(handling, order)
    if lattice is SQUARE and order in LETTERS:
        return PieceSet(handling, _by_customary_letter(handling, shapes, order))
    names = ascii_letters if len(shapes) <= len(ascii_letters) else [f"P{n + 1}" for n in range(len(shapes))]
    return PieceSet(handling, dict(zip(names, shapes, strict=False)))


def _drawn(picture: str) -> Shape:
    return tuple((r, c) for r, row in enumerate(picture.split("/")) for c, mark in enumerate(row) if mark == "#")


def _by_customary_letter(handling: Handling, shapes: tuple[Shape, ...], order: int) -> dict[str, Shape]:
    """Mirror images go in lower case, and a second colouring takes the first of lower case or a prime."""
    uncoloured = Handling(SQUARE, flips=handling.flips)
    letter_of: dict[Shape, str] = {}
    for letter, picture in LETTERS[order].items():
        cells = _drawn(picture)
        letter_of[uncoloured.canonical(cells)] = letter
        mirrored = uncoloured.canonical(tuple(SQUARE.moved(cells, SQUARE.turns)))
        letter_of.setdefault(mirrored, MIRROR_LETTERS.get(order, {}).get(letter, letter.lower()))
    named: dict[str, Shape] = {}
    for shape in shapes:
        letter = letter_of[uncoloured.canonical(shape)]
        if letter in named:
            letter = f"{letter}'" if letter.lower() in letter_of.values() else letter.lower()
        named[letter] = shape
    return dict(sorted(named.items()))
