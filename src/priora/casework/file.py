"""Casework has a database of its own, so that a long import never blocks a note."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from priora.errors import InputError, StorageError

FORMAT = 1
_APPLICATION = int.from_bytes(b"PRIC")
_TABLES = (
    "queries (name TEXT PRIMARY KEY, text TEXT NOT NULL, syntax TEXT NOT NULL)",
    "sets (name TEXT PRIMARY KEY, query TEXT NOT NULL, saved TEXT NOT NULL, ids TEXT NOT NULL)",
)


class CaseFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "casework.sqlite"

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Until something is written there is no file, and every table is empty."""
        with self._connected(self._path if self._path.exists() else ":memory:") as database:
            if self._is_new(database):
                for table in _TABLES:
                    database.execute(f"CREATE TEMP TABLE {table}")
            yield database

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which a second writer waits for."""
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with self._connected(self._path) as database, database:
            database.executescript("PRAGMA secure_delete = ON; BEGIN IMMEDIATE")
            if self._is_new(database):
                for table in _TABLES:
                    database.execute(f"CREATE TABLE {table}")
                database.execute(f"PRAGMA application_id = {_APPLICATION}")
                database.execute(f"PRAGMA user_version = {FORMAT}")
            yield database

    @contextmanager
    def _connected(self, path: Path | str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, timeout=30)) as database:
                yield database
        except sqlite3.DatabaseError as error:
            raise StorageError(f"{self._path} cannot be used: {error}") from error

    def _is_new(self, database: sqlite3.Connection) -> bool:
        application, version, changes = database.execute(
            "SELECT * FROM pragma_application_id, pragma_user_version, pragma_schema_version"
        ).fetchone()
        if changes and application != _APPLICATION:
            raise InputError(f"{self._path} is not the casework of a Priora collection")
        if version > FORMAT:
            raise InputError(
                f"{self._path} has format {version}, and this Priora reads up to format "
                f"{FORMAT}: upgrade Priora. The file has not been changed"
            )
        return not changes
