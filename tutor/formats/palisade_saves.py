"""A saved game of Simon Tatham's Palisade. Each of its moves flips some bits of some cells."""

import re
from collections import defaultdict

from tutor.formats.links import read_link
from tutor.formats.marked_games import game_with_marks
from tutor.proof.game import Game
from tutor.puzzle.facts import Fact, Kind
from tutor.puzzle.lattice import Cell, cell_name
from tutor.support.errors import InputError

# A cell's low four bits are walls, clockwise from the top. The next four say that there is none.
WALL_BITS, SIDES, NO_WALL_SHIFT = {(0, 1): 2, (1, 0): 4}, 15, 4
FLIP = re.compile(r"F([0-9]{1,4}),([0-9]{1,4}),([0-9]{1,3})")


def is_palisade_save(text: str) -> bool:
    return text.lstrip().startswith("SAVEFILE:")


def read_palisade_save(text: str) -> Game:
    entries = re.findall(r"^\s*([A-Z]+) *:[0-9]+:(.*?)\s*$", text, re.MULTILINE)
    keys, moves = dict(entries), [entry for entry in entries if entry[0] in ("MOVE", "SOLVE", "RESTART")]
    if keys.get("GAME", "Palisade") != "Palisade":
        raise InputError(f"this is a game of {keys['GAME'][:30]}, and the tutor reads only Palisade")
    played = int(keys["STATEPOS"]) - 1 if re.fullmatch("[0-9]{1,9}", keys.get("STATEPOS", "")) else -1
    if not {"CPARAMS", "DESC"} <= keys.keys() or not 0 <= played <= len(moves):
        raise InputError("this saved game is cut short")
    puzzle, bits = read_link(f"{keys['CPARAMS']}:{keys['DESC']}"), defaultdict[Cell, int](int)
    for key, move in moves[:played]:
        if key == "RESTART":
            bits.clear()
        elif move.startswith("S") and len(move) == len(puzzle.cells) + 1:
            bits.update(zip(puzzle.cells, (ord(mark) & SIDES for mark in move[1:]), strict=True))
        elif FLIP.sub("", move):
            raise InputError(f"'{move[:30]}' is no move of Palisade")
        else:
            for column, row, flipped in FLIP.findall(move):
                bits[int(row), int(column)] ^= int(flipped)
    shifts: dict[Kind, int] = {"split": 0, "merge": NO_WALL_SHIFT}
    marks = [
        Fact(kind, (cell_name(cell), cell_name(near)))
        for cell in puzzle.cells
        for (down, right), bit in WALL_BITS.items()
        for kind, shift in shifts.items()
        if (near := (cell[0] + down, cell[1] + right)) in puzzle.number and bits[cell] & bit << shift
    ]
    return game_with_marks(puzzle, marks)
