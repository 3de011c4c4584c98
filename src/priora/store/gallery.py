"""What the vision model has seen in each sheet, by the sheet's key.

A key names an image's content, so an entry is right at any moment of the records, and needs no
manifest. Whoever finds one missing adds it.
"""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FOLDER = "drawings"
_FILE = "regions-1.sqlite"
"""Another name is due with any change to the model, or to how a sheet is shown to it."""
_SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS sheets (key TEXT PRIMARY KEY, regions BLOB NOT NULL)
"""


class Gallery:
    def __init__(self, derived: Path) -> None:
        self._path = derived / FOLDER / _FILE

    def keys(self) -> set[str]:
        if not self._path.exists():
            return set()
        with self._opened() as database:
            return {key for (key,) in database.execute("SELECT key FROM sheets")}

    def pages(self, size: int) -> Iterator[dict[str, bytes]]:
        """The entries of the sheets that are not blank, by key."""
        with self._opened() as database:
            rows = database.execute("SELECT * FROM sheets WHERE length(regions) ORDER BY key")
            while page := rows.fetchmany(size):
                yield dict(page)

    def add(self, entries: list[tuple[str, bytes]]) -> None:
        with self._opened() as database:
            database.executemany("REPLACE INTO sheets VALUES (?, ?)", entries)

    def keep_only(self, keys: Collection[str]) -> None:
        if stale := self.keys().difference(keys):
            with self._opened() as database:
                database.executemany("DELETE FROM sheets WHERE key = ?", zip(stale))

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            database = self._connected()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise
            self._path.unlink()
            database = self._connected()
        with closing(database), database:
            yield database

    def _connected(self) -> sqlite3.Connection:
        database = sqlite3.connect(self._path, timeout=30)
        try:
            database.executescript(_SCHEMA)
        except sqlite3.DatabaseError:
            database.close()
            raise
        return database
