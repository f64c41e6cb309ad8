"""Takes a puzzle in any form."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from numbers import Integral
from pathlib import Path
from typing import Any, Unpack

from tutor.api.arguments import Moves, Progress, ReadingKeywords, operation, report_to, wrong_type
from tutor.formats.game_files import play_typed
from tutor.formats.loading import Reading, Subject, load_all, load_one, puzzle_of
from tutor.formats.marks import LONGEST_SIDE
from tutor.formats.puzzle_files import puzzle_text
from tutor.proof.game import Game, position_after
from tutor.proof.model import Proof
from tutor.puzzle.puzzle import Puzzle
from tutor.support.errors import InputError
from tutor.support.reporting import mention

AnyPuzzle = object  # `subject_of` says which forms there are
WANTED = "a name, a size, a picture, a path, a list of (row, column) or a puzzle"


@operation
def load(puzzle: AnyPuzzle, *, progress: Progress = None, **reading: Unpack[ReadingKeywords]) -> Puzzle:
    """A bundled name, a size, a picture, YAML text, a file, or a list of (row, column). Options override a file."""
    if not (found := board_of(puzzle, reading)).is_grade_due:
        return found
    from tutor.story.explain import with_fresh_grade

    return with_fresh_grade(found, report_to(progress))


@operation
def subjects(puzzles: Iterable[AnyPuzzle], **reading: Unpack[ReadingKeywords]) -> list[tuple[str, Subject]]:
    """A file of several stands for them all, each under the name that would pick it."""
    named: list[tuple[str, Subject]] = []
    for name in [puzzles] if isinstance(puzzles, str) else puzzles:
        if not isinstance(name, str | Path):
            named.append((puzzle_of(found := subject_of(name, reading)).heading, found))
            continue
        every = list(map(_remarked, load_all(name, _reading(reading))))
        named += [(f"{name}:{number}" if every[1:] else str(name), it) for number, it in enumerate(every, 1)]
    return named


def board_of(puzzle: AnyPuzzle, keywords: ReadingKeywords, name: str = "puzzle") -> Puzzle:
    return puzzle_of(subject_of(puzzle, keywords, name))


def subject_of(puzzle: AnyPuzzle, keywords: ReadingKeywords, name: str = "puzzle") -> Subject:
    """A saved proof or game stays one."""
    reading, text = _reading(keywords), Path(puzzle) if isinstance(puzzle, os.PathLike) else puzzle
    if isinstance(puzzle, Subject) and reading == Reading():
        return puzzle
    if isinstance(puzzle, Subject):
        text = puzzle_text(puzzle_of(puzzle))
    elif isinstance(puzzle, Mapping):
        text = json.dumps(dict(puzzle), default=str)
    elif isinstance(puzzle, Iterable) and not isinstance(puzzle, str | bytes):
        rows = list(puzzle)
        if not rows or not all(isinstance(row, str) for row in rows):
            rows, reading = _picture(rows, name), reading._replace(cell="#")
        text = "".join(f"{row}\n" for row in rows)
    if not isinstance(text, str | Path):
        raise wrong_type(name, WANTED, puzzle)
    return _remarked(load_one(text, reading))


def _reading(keywords: ReadingKeywords) -> Reading:
    plain: dict[str, Any] = dict(keywords, pieces=None if (pieces := keywords.get("pieces")) is None else str(pieces))
    plain["open"] = (opened,) if isinstance(opened := plain.get("open") or (), str) else tuple(opened)
    return Reading(**plain)


def _remarked(subject: Subject) -> Subject:
    for text in () if isinstance(subject, Proof) else puzzle_of(subject).remarks:
        mention(text)
    return subject


def game_after(subject: Subject, moves: Moves | None) -> Game:
    """A saved game goes on from where it stands, and is itself left as it is."""
    game = Game(puzzle_of(subject), subject.moves[: subject.at] if isinstance(subject, Game) else ())
    play_typed(game, [moves] if isinstance(moves, str) else moves or ())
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
