"""A player's games, lessons and record, in SQLite in the user's data folder.

Every change is one transaction, so a kill loses nothing that was finished. Counts are added to in place, and a game
that another app has changed meanwhile is saved beside it, so two apps lose nothing either.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import platformdirs

from tutor.formats.database import Damaged, Database
from tutor.formats.game_files import game_json, helped_share, read_game, stated_grade
from tutor.proof.game import Game
from tutor.puzzle.puzzle import true_title
from tutor.support.errors import InputError

FORMAT, VERSION = "tutor-progress", 3
FRESH_IN_MIND = 3600  # seconds
MISTAKES = "CREATE TABLE IF NOT EXISTS mistakes (id INTEGER PRIMARY KEY, game TEXT UNIQUE)"
ALL_GAMES = "SELECT game FROM games ORDER BY played DESC LIMIT 500"
SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, puzzle TEXT, title TEXT, game TEXT, revision INTEGER, won INTEGER, played REAL
    )""",
    "CREATE TABLE lessons (name TEXT PRIMARY KEY)",
    "CREATE TABLE techniques (name TEXT, result TEXT, times INTEGER, PRIMARY KEY (name, result))",
    MISTAKES,
)

Result = Literal["alone", "helped", "missed"]
Answer = TypeVar("Answer")


class Record(NamedTuple):
    alone: int = 0
    helped: int = 0
    missed: int = 0


@dataclass
class Slot:
    """Where a game is kept, and how often it had been saved when this app last saw it."""

    id: int | None = None
    revision: int = 0


class Unfinished(NamedTuple):
    id: int
    puzzle: str
    title: str


def _migrate(connection: sqlite3.Connection) -> None:
    """Version 1 told puzzles apart by their pictures and the names of their pieces alone. 2 kept no mistakes."""
    connection.execute(MISTAKES)
    for number, text in connection.execute("SELECT id, game FROM games").fetchall():
        with suppress(InputError):
            key = read_game(str(text)).puzzle.key
            connection.execute("UPDATE games SET puzzle = ? WHERE id = ?", (key, number))


def stored_games(path: Path) -> list[Game]:
    """Of any store, which is left as it is."""
    with closing(Database(path, FORMAT, VERSION)) as database:
        return list(_games([] if database.is_new else database.rows(ALL_GAMES)))


def _games(rows: list[Any]) -> Iterator[Game]:
    for (text,) in rows:
        with suppress(InputError):
            yield read_game(str(text))


class Progress:
    def __init__(self, warn: Callable[[str], None], is_kept: bool = True) -> None:
        folder = Path(os.environ.get("TUTOR_DATA") or platformdirs.user_data_dir("pentomino-tutor"))
        self.path = folder / "progress.db" if is_kept else Path(":memory:")
        self._warn, self._is_kept, self._shown = warn, is_kept, dict[str, float]()
        self._database: Database | None = None

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def save(self, game: Game, slot: Slot) -> None:
        values = game_json(game), game.state.tiling is not None, time.time()

        def write(connection: sqlite3.Connection) -> tuple[int | None, int]:
            update = """UPDATE games SET game = ?, won = won OR ?, played = ?, revision = revision + 1
                WHERE id = ? AND revision = ?"""
            if connection.execute(update, (*values, slot.id, slot.revision)).rowcount:
                return slot.id, slot.revision + 1
            insert = "INSERT INTO games (game, won, played, puzzle, title, revision) VALUES (?, ?, ?, ?, ?, 0)"
            return connection.execute(insert, (*values, game.puzzle.key, game.puzzle.heading)).lastrowid, 0

        slot.id, slot.revision = self._changing(write)

    def unfinished(self) -> list[Unfinished]:
        """The latest first."""
        rows = self._rows("SELECT id, puzzle, title FROM games WHERE NOT won ORDER BY played DESC")
        return [Unfinished(number, key, true_title(str(title), "")) for number, key, title in rows]

    def resume(self, number: int) -> tuple[Game, Slot] | None:
        for text, revision in self._rows("SELECT game, revision FROM games WHERE id = ?", number):
            try:
                return read_game(str(text)), Slot(number, revision)
            except InputError as error:
                self._warn(f"That game cannot be opened, and is left as it is: {error}")
        return None

    def games(self) -> Iterator[Game]:
        """The latest first, finished or not. Each is replayed only when it is reached, which any thread may do."""
        return _games(self._rows(ALL_GAMES))

    def wins(self) -> dict[str, float]:
        """For each solved puzzle, the least share of its moves that hints gave away."""
        shares: dict[str, float] = {}
        for key, text in self._rows("SELECT puzzle, game FROM games WHERE won"):
            shares[key] = min(shares.get(key, 1), helped_share(str(text)))
        return shares

    def unaided(self) -> dict[str, str]:
        """The grade of each puzzle that was solved with no hint."""
        rows = self._rows("SELECT puzzle, game FROM games WHERE won")
        return {key: stated_grade(str(text)) for key, text in rows if helped_share(str(text)) == 0}

    def note_mistake(self, game: Game) -> None:
        """Its last move is the mistake."""
        text = game_json(game)
        self._changing(
            lambda connection: connection.execute("INSERT OR IGNORE INTO mistakes (game) VALUES (?)", (text,))
        )

    def mistakes(self, most: int) -> dict[int, Game]:
        """The latest first."""
        found = {}
        for number, text in self._rows("SELECT id, game FROM mistakes ORDER BY id DESC LIMIT ?", most):
            with suppress(InputError):
                found[number] = read_game(str(text))
        return found

    def forget_mistake(self, number: int) -> None:
        self._changing(lambda connection: connection.execute("DELETE FROM mistakes WHERE id = ?", (number,)))

    def note_shown(self, exercise: str) -> None:
        """A replay keeps none of this, as its log says what was practice."""
        self._shown |= {exercise: time.monotonic()} if self._is_kept else {}

    def was_just_shown(self, exercise: str) -> bool:
        return exercise in self._shown and time.monotonic() - self._shown[exercise] < FRESH_IN_MIND

    def finish_lesson(self, name: str) -> None:
        self._changing(lambda connection: connection.execute("INSERT OR IGNORE INTO lessons VALUES (?)", (name,)))

    def finished_lessons(self) -> set[str]:
        return {name for (name,) in self._rows("SELECT name FROM lessons")}

    def note(self, results: list[tuple[str, Result]]) -> None:
        def add(connection: sqlite3.Connection) -> None:
            # An upsert would need a newer SQLite than some systems have.
            connection.executemany("INSERT OR IGNORE INTO techniques VALUES (?, ?, 0)", results)
            connection.executemany("UPDATE techniques SET times = times + 1 WHERE name = ? AND result = ?", results)

        self._changing(add)

    def records(self) -> dict[str, Record]:
        records: dict[str, Record] = {}
        for name, result, times in self._rows("SELECT * FROM techniques WHERE result IN (?, ?, ?)", *Record._fields):
            records[name] = records.get(name, Record())._replace(**{result: times})
        return records

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._trying(lambda database: database.rows(query, *values))

    def _changing(self, change: Callable[[sqlite3.Connection], Answer]) -> Answer:
        def whole(database: Database) -> Answer:
            with database.transaction() as connection:
                return change(connection)

        return self._trying(whole)

    def _trying(self, work: Callable[[Database], Answer]) -> Answer:
        """Whatever is wrong with the store, the player can go on, and the store is never overwritten."""
        try:
            try:
                return work(self._opened(self.path))
            except Damaged:
                self._set_aside()
                return work(self._opened(self.path))
        except (InputError, OSError) as error:
            self.close()
            self._warn(f"Your progress is not being saved: {error}")
            return work(self._opened(Path(":memory:")))

    def _opened(self, path: Path) -> Database:
        if not self._database:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._database = database = Database(path, FORMAT, VERSION)
            if database.is_new:
                database.create(*SCHEMA)
            elif database.rows("PRAGMA quick_check")[0][0] != "ok":
                raise Damaged("it is damaged")
            database.migrate(_migrate)
        return self._database

    def _set_aside(self) -> None:
        self.close()
        aside = next(path for n in count(1) if not (path := self.path.with_name(f"progress-damaged-{n}.db")).exists())
        with suppress(FileNotFoundError):  # Another app may have been quicker.
            self.path.rename(aside)
            self._warn(f"Your saved progress was damaged. It is kept as {aside}, and a new store has been started.")
