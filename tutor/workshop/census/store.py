"""A census in SQLite. A range's totals and its unique boards go in together, or not at all."""

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tutor.formats.database import Database
from tutor.formats.puzzle_files import puzzle_data
from tutor.proof.grades import SCALE
from tutor.support.errors import InputError
from tutor.workshop.census.ranges import Census, Done, Totals

FORMAT, VERSION = "tutor-census", 3
PAGE = 1000
BOARDS = (
    "CREATE TABLE boards (board TEXT PRIMARY KEY, grade TEXT, load INTEGER, rules TEXT, scale INTEGER) WITHOUT ROWID"
)
SCHEMA = (
    "CREATE TABLE census (configuration TEXT NOT NULL)",
    """CREATE TABLE ranges (
        number INTEGER PRIMARY KEY, boards INTEGER, solvable INTEGER, "unique" INTEGER, tilings INTEGER, most INTEGER
    )""",
    BOARDS,
)


class Grading(NamedTuple):
    grade: str
    load: int
    rules: list[str]
    is_stale: bool = False


class CensusStore:
    def __init__(self, path: Path, census: Census | None = None) -> None:
        """Given a census, it makes the store, or else insists that it was made for just that one."""
        if census is None and not path.is_file():
            raise InputError("there is no such store; 'tutor census --db' makes one", source=str(path))
        wanted = census and _configuration(census)
        self._database = Database(path, FORMAT, VERSION)
        if self._database.is_new and wanted:
            self._database.create(*SCHEMA, ("INSERT INTO census VALUES (?)", (json.dumps(wanted),)))
        try:
            self.configuration: dict[str, Any] = json.loads(self._database.rows("SELECT * FROM census")[0][0])
            made_for = _described(self.configuration)
        except (ValueError, LookupError, TypeError):
            raise InputError("it is damaged, or no census store", source=str(path)) from None
        if wanted and wanted != self.configuration:
            raise InputError(f"it holds another census ({made_for}); give this one its own file", source=str(path))

    def close(self) -> None:
        self._database.close()

    def finished(self) -> set[int]:
        return {number for (number,) in self._database.rows("SELECT number FROM ranges")}

    def totals(self) -> Totals:
        query = 'SELECT sum(boards), sum(solvable), sum("unique"), sum(tilings), max(most) FROM ranges'
        return Totals._make(value or 0 for value in self._database.rows(query)[0])

    def add(self, done: Done) -> None:
        with self._database.transaction() as connection:
            connection.execute("INSERT OR IGNORE INTO ranges VALUES (?, ?, ?, ?, ?, ?)", (done.number, *done.totals))
            connection.executemany("INSERT OR IGNORE INTO boards (board) VALUES (?)", zip(done.uniques))

    def boards(self) -> Iterator[tuple[str, Grading | None]]:
        """A page at a time, so that a run can write to the store meanwhile."""
        last = ""
        while page := self._database.rows("SELECT * FROM boards WHERE board > ? ORDER BY board LIMIT ?", last, PAGE):
            for last, grade, load, rules, *scale in page:
                yield last, Grading(grade, load, rules.split(), scale != [SCALE]) if grade else None

    def note(self, board: str, grading: Grading) -> None:
        self._database.migrate(_with_loads)
        with self._database.transaction() as connection:
            values = grading.grade, grading.load, " ".join(grading.rules), SCALE, board
            connection.execute("UPDATE boards SET grade = ?, load = ?, rules = ?, scale = ? WHERE board = ?", values)


def _with_loads(connection: sqlite3.Connection) -> None:
    """Earlier versions hold an effort. Their grades get no scale, so each is found again when it is next listed."""
    connection.execute("ALTER TABLE boards RENAME TO earlier")
    connection.execute(BOARDS)
    connection.execute("INSERT INTO boards (board, grade, rules) SELECT board, grade, rules FROM earlier")
    connection.execute("DROP TABLE earlier")


def _configuration(census: Census) -> dict[str, Any]:
    frame = {key: value for key, value in puzzle_data(census.frame).items() if key not in ("title", "source")}
    return {
        "frame": frame,
        "piece_count": census.piece_count,
        "verdicts_only": census.verdicts_only,
        "tail": census.box.tail,
        "ranges": census.range_count,
    }


def _described(configuration: dict[str, Any]) -> str:
    rows, pieces = configuration["frame"]["board"], configuration["frame"]["pieces"]
    mode = ", verdicts only" if configuration["verdicts_only"] else ""
    return f"{len(rows)}x{rows[0].count('#')} with {configuration['piece_count']} of {pieces}{mode}"
