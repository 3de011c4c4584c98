"""Every word of a generation's documents, on disk, with its entry. English has empty ones."""

import json
import sqlite3
import weakref
from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path

from priora.lexicon.entries import Entry


class KnownWords(Mapping[str, Entry]):
    """Entries are added and never changed, so the index and the evidence always agree."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        address = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
        self._database = sqlite3.connect(address, uri=True, timeout=30, check_same_thread=False)
        weakref.finalize(self, self._database.close)
        if create:
            self._database.execute("CREATE TABLE words (word PRIMARY KEY, entry) WITHOUT ROWID")
        self._database.execute("SELECT 1 FROM words LIMIT 1").fetchall()  # Damage shows now.
        self._read = lru_cache(maxsize=1 << 17)(partial(_read, self._database))

    def __getitem__(self, word: str) -> Entry:
        if entry := self._read(word):
            return entry
        raise KeyError(word)

    def __iter__(self) -> Iterator[str]:
        return (word for (word,) in self._database.execute("SELECT word FROM words"))

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM words").fetchone()[0])

    def add(self, entries: Mapping[str, Entry]) -> dict[str, Entry]:
        """Stores those of the entries that are new, and returns them."""
        new = {word: entry for word, entry in entries.items() if not _read(self._database, word)}
        rows = (
            (word, json.dumps([entry.translations, entry.parts, entry.sources], ensure_ascii=False))
            for word, entry in sorted(new.items())
        )
        with self._database:
            self._database.executemany("INSERT INTO words VALUES (?, ?)", rows)
        self._read.cache_clear()
        return new


def _read(database: sqlite3.Connection, word: str) -> Entry | None:
    for (stored,) in database.execute("SELECT entry FROM words WHERE word = ?", (word,)).fetchall():
        translations, parts, sources = json.loads(stored)
        return Entry(translations, tuple(parts), tuple(sources))
    return None
