"""Queries that are kept for another day, and the result sets of earlier ones."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from priora.casework.file import CaseFile
from priora.errors import InputError, NotFoundError
from priora.query.dialects import variables_of

_Table = Literal["queries", "sets"]
_NOUNS = {"queries": "stored query", "sets": "result set"}
_NAME = re.compile(r"\w[\w .-]{0,79}(?<! )")


@dataclass(frozen=True, slots=True)
class StoredQuery:
    name: str
    text: str
    syntax: str
    variables: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ResultSet:
    """What a query found at the time. Later imports do not change it."""

    name: str
    query: str
    saved: str
    count: int


@dataclass(frozen=True)
class Queries:
    file: CaseFile

    def add(self, name: str, text: str, syntax: str, replace: bool) -> StoredQuery:
        stored = _stored(name, text, syntax)
        _put(self.file, "queries", replace, name, text, syntax)
        return stored

    def get(self, name: str) -> StoredQuery:
        return _stored(*_row(self.file, "queries", name))

    def all(self) -> list[StoredQuery]:
        with self.file.reading() as database:
            return [_stored(*row) for row in database.execute("SELECT * FROM queries ORDER BY 1")]

    def remove(self, name: str) -> StoredQuery:
        return _stored(*_take(self.file, "queries", name))


@dataclass(frozen=True)
class Sets:
    file: CaseFile

    def add(self, name: str, query: str, ids: Sequence[str], replace: bool) -> None:
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        _put(self.file, "sets", replace, name, query, now, json.dumps(ids))

    def ids(self, name: str) -> list[str]:
        try:
            return list(json.loads(_row(self.file, "sets", name)[-1]))
        except NotFoundError as error:
            raise NotFoundError(f'{error}: write "{name}" to search for the word') from None

    def all(self) -> list[ResultSet]:
        query = "SELECT name, query, saved, json_array_length(ids) FROM sets ORDER BY rowid"
        with self.file.reading() as database:
            return [ResultSet(*row) for row in database.execute(query)]

    def remove(self, name: str) -> ResultSet:
        _, query, saved, ids = _take(self.file, "sets", name)
        return ResultSet(name, query, saved, len(json.loads(ids)))


def _stored(name: str, text: str, syntax: str) -> StoredQuery:
    return StoredQuery(name, text, syntax, variables_of(text, syntax))


def _put(file: CaseFile, table: _Table, replace: bool, name: str, *values: str) -> None:
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{name!r} cannot be a name: use up to 80 letters, digits, spaces, . and -"
        )
    statement = f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO {table}"
    with file.writing() as database:
        row = (name, *values)
        if not database.execute(f"{statement} VALUES ({','.join('?' * len(row))})", row).rowcount:
            raise InputError(f"there is a {_NOUNS[table]} {name} already: --replace overwrites it")


def _row(file: CaseFile, table: _Table, name: str) -> Any:
    with file.reading() as database:
        query = f"SELECT * FROM {table} WHERE name = ?"
        if _NAME.fullmatch(name) and (row := database.execute(query, (name,)).fetchone()):
            return row
    raise NotFoundError(f"there is no {_NOUNS[table]} {name!r}")


def _take(file: CaseFile, table: _Table, name: str) -> Any:
    row = _row(file, table, name)
    with file.writing() as database:
        database.execute(f"DELETE FROM {table} WHERE name = ?", (name,))
    return row
