"""Weighted translations by key, made once and then looked up without being loaded."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from priora.files import published
from priora.language.languages import ANALYSIS
from priora.lookup import Lookup

Weighted = Mapping[str, float]
"""Words or phrases as they are written, each with the chance that it is the right one."""
Table = Callable[[str], Weighted]
_JSON = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_EDITION = f"2-{ANALYSIS}"


def table(stem: Path, edition: str, make: Callable[[], Mapping[str, Weighted]]) -> Table:
    """From a file that begins as `stem`, which is made again if it is of another edition."""
    path = stem.with_name(f"{stem.name}.{edition}-{_EDITION}.table")
    with suppress(OSError, sqlite3.DatabaseError):
        file = Lookup(path.resolve(strict=True), "immutable=1")
        file.rows("SELECT 1 FROM entries LIMIT 1")
        query = "SELECT weighted FROM entries WHERE key = ?"
        return lambda key: next((json.loads(found) for (found,) in file.rows(query, key)), {})
    made = make()
    with suppress(OSError, sqlite3.DatabaseError):  # A reader may have no right to write.
        forget_tables(stem)
        _save(path, made)
    return lambda key: made.get(key, {})


def forget_tables(stem: Path) -> None:
    for path in stem.parent.glob(f"{stem.name}.*.table"):
        path.unlink(missing_ok=True)


def heaviest(weights: Weighted, count: int) -> dict[str, float]:
    return dict(sorted(weights.items(), key=lambda each: (-each[1], each[0]))[:count])


def shares(weights: Weighted) -> dict[str, float]:
    total = sum(weights.values())
    return {text: weight / total for text, weight in weights.items()} if total else {}


def mixed(sources: Iterable[Weighted]) -> Weighted:
    """The mean of those that have anything to say."""
    speaking = [each for each in sources if each]
    found: dict[str, float] = defaultdict(float)
    for each in speaking:
        for text, weight in each.items():
            found[text] += weight / len(speaking)
    return found


def _save(path: Path, entries: Mapping[str, Weighted]) -> None:
    rows = ((key, _JSON(entries[key])) for key in sorted(entries))
    with published(path) as draft, closing(sqlite3.connect(draft)) as database, database:
        database.execute("CREATE TABLE entries (key PRIMARY KEY, weighted) WITHOUT ROWID")
        database.executemany("INSERT INTO entries VALUES (?, ?)", rows)
