"""Takes a puzzle in any form."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Integral
from pathlib import Path
from typing import Any, Unpack

from tutor.api.arguments import ReadingKeywords, public, wrong_type
from tutor.errors import InputError
from tutor.formats.game_files import play_typed
from tutor.formats.loading import Reading, Subject, load_one, puzzle_of
from tutor.formats.marks import LONGEST_SIDE
from tutor.formats.puzzle_files import puzzle_text
from tutor.geometry.puzzle import Puzzle
from tutor.proof.game import Game, position_after
from tutor.reporting import unheard

AnyPuzzle = Subject | str | os.PathLike[str] | Iterable[tuple[int, int]] | Iterable[str] | Mapping[str, Any]
Moves = str | list[str] | tuple[str, ...]
WANTED = "a name, a size, a picture, a path, a list of (row, column) or a puzzle"


@public
def load(puzzle: AnyPuzzle, **reading: Unpack[ReadingKeywords]) -> Puzzle:
    """A bundled name, a size, a picture, YAML text, a file, or a list of (row, column). Options override a file."""
    if not (found := puzzle_of(subject_of(puzzle, reading))).is_grade_due:
        return found
    from tutor.reasoning.explain import with_fresh_grade

    return with_fresh_grade(found, unheard)


def subject_of(puzzle: object, keywords: ReadingKeywords, name: str = "puzzle") -> Subject:
    """A saved proof or game stays one."""
    reading = Reading(**keywords)
    if isinstance(puzzle, Subject):
        return puzzle if reading == Reading() else load_one(puzzle_text(puzzle_of(puzzle)), reading)
    if isinstance(puzzle, str | os.PathLike):
        return load_one(puzzle if isinstance(puzzle, str) else Path(puzzle), reading)
    if isinstance(puzzle, Mapping):
        return load_one(json.dumps(dict(puzzle), default=str), reading)
    if not isinstance(puzzle, Iterable) or isinstance(puzzle, bytes):
        raise wrong_type(name, WANTED, puzzle)
    entries = list(puzzle)
    rows = entries if entries and all(isinstance(row, str) for row in entries) else _picture(entries, name)
    return load_one("".join(f"{row}\n" for row in rows), reading if rows is entries else reading._replace(cell="#"))


def game_after(subject: Subject, moves: Iterable[str]) -> Game:
    """A saved game goes on from where it stands, and is itself left as it is."""
    game = Game(puzzle_of(subject), subject.moves[: subject.at] if isinstance(subject, Game) else ())
    play_typed(game, moves)
    return game


def puzzle_after(subject: Subject, moves: Moves | None) -> Puzzle:
    """With no moves, a saved game is taken from its start."""
    return position_after(game_after(subject, moves).so_far()) if moves else puzzle_of(subject)


def _picture(entries: list[Any], name: str) -> list[str]:
    pairs = [tuple(entry) if isinstance(entry, Iterable) else (entry,) for entry in entries]
    for written, times in Counter(map(repr, pairs)).items():
        if times > 1:
            raise InputError(f"{name} lists {written[:40]} twice")
    for pair in pairs:
        if len(pair) != 2 or not all(isinstance(number, Integral) for number in pair):
            raise TypeError(f"{name} must list pairs of whole numbers, (row, column), and not {repr(pair)[:40]}")
        if not 0 <= min(pair) <= max(pair) < LONGEST_SIDE:
            raise InputError(
                f"{name} has the cell ({pair[0]}, {pair[1]}); rows and columns run from 0 to {LONGEST_SIDE - 1}"
            )
    if not pairs:
        raise InputError(f"{name} lists no cell")
    cells, (rows, columns) = set(pairs), (1 + max(axis) for axis in zip(*pairs, strict=True))
    return ["".join(".#"[(row, column) in cells] for column in range(columns)) for row in range(rows)]
