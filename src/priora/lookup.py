"""A SQLite file that is held open for quick look-ups from any thread."""

import sqlite3
import threading
import weakref
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal

Access = Literal["immutable=1", "mode=rw", "mode=rwc"]


class Lookup:
    def __init__(self, path: Path, access: Access) -> None:
        address = f"{path.absolute().as_uri()}?{access}"
        self._connection = sqlite3.connect(address, uri=True, timeout=30, check_same_thread=False)
        self._turn = threading.Lock()  # Threads would otherwise share one prepared statement.
        weakref.finalize(self, self._connection.close)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._turn:
            return self._connection.execute(query, values).fetchall()

    def commit(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self._turn, self._connection:
            self._connection.executemany(statement, rows)
