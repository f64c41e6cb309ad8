"""SQLite files that name their format, and change only in whole transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.formats.files import check_version, claim
from tutor.support.errors import InputError

BUSY_SECONDS = 30


class Damaged(InputError):
    """The file is no database, or a broken one."""


class Database:
    def __init__(self, path: Path, kind: str, version: int) -> None:
        """Opens the file, and changes nothing in it. `is_new` says that it holds nothing yet."""
        self.path, self.format = path, f"{kind}/{version}"
        claim(path, "input")
        with self._translating():
            self._connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            tables = self._tables()
            self.is_new = not tables
            if tables:
                stated = self.rows("SELECT name FROM format") if "format" in tables else []
                check_version(str(stated[0][0]) if stated else "unknown", kind, version)
        except InputError as error:
            self.close()
            raise error if error.source else error.within(str(path)) from None

    def close(self) -> None:
        self._connection.close()

    def create(self, *statements: str | tuple[str, tuple[object, ...]]) -> None:
        """Lays a new file out, unless another process just has."""
        with self.transaction() as connection:
            if not self._tables():
                connection.execute("CREATE TABLE format AS SELECT ? AS name", (self.format,))
                for statement in statements:
                    connection.execute(statement) if isinstance(statement, str) else connection.execute(*statement)

    def migrate(self, change: Callable[[sqlite3.Connection], object]) -> None:
        """Brings a file of an earlier version up to this one, unless another process just has."""
        if self.rows("SELECT name FROM format")[0][0] != self.format:
            with self.transaction() as connection:
                if connection.execute("UPDATE format SET name = ? WHERE name != ?", (self.format,) * 2).rowcount:
                    change(connection)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        with self._translating():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._translating(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection

    def _tables(self) -> list[str]:
        return [name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(f"it is damaged, or no store of ours: {error}", source=str(self.path)) from None
            raise InputError(f"cannot use it: {error}", source=str(self.path)) from None
