"""The titles and the hierarchy of the classes that the user has imported."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from priora.documents.classes import ClassEntry, SchemeName, class_order, enclosing, tidy_class
from priora.errors import InputError, NotFoundError

# A list of titles says nothing of parents, and must not erase what a scheme file has said.
_PUT = """
INSERT INTO classes VALUES (?, ?, ?, ?, ?)
ON CONFLICT DO UPDATE SET title = excluded.title, parent = coalesce(excluded.parent, parent)
"""
_ENTRY = "SELECT symbol, scheme, lang, title, parent FROM classes"
# The CPC refines the IPC, so where no scheme is named its word counts first.
_PARENTS = """
SELECT symbol, parent FROM classes
WHERE symbol GLOB ?1 AND parent NOT NULL AND scheme = coalesce(?2, scheme) ORDER BY scheme DESC
"""


@dataclass(frozen=True, slots=True)
class Titled:
    symbol: str
    title: str | None
    level: int
    """0 for a section, 3 for a main group, and one more for each dot."""


class Scheme:
    """Every symbol that goes in or comes out is tidy, as `B65D 83/04`."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def title(self, symbol: str, lang: str = "en", scheme: SchemeName | None = None) -> str | None:
        """In that language and scheme if it is there, or else in English or any other."""
        query = """
            SELECT title FROM classes WHERE symbol = ?
            ORDER BY lang != ?, lang != 'en', lang, scheme IS NOT ?, scheme DESC
        """
        return next((title for (title,) in self._run(query, (symbol, lang, scheme))), None)

    def is_placed(self, symbol: str, scheme: SchemeName | None = None) -> bool:
        """Whether what lies above and beneath it is known. Only a subgroup needs a scheme file."""
        return not _is_subgroup(symbol) or symbol in self._parents(symbol, scheme)

    def ancestors(self, symbol: str, scheme: SchemeName | None = None) -> list[str]:
        """From the section down to the group directly above."""
        return [*enclosing(symbol), *_subgroups_above(symbol, self._parents(symbol, scheme))]

    def descendants(self, symbol: str, scheme: SchemeName | None = None) -> list[str]:
        """All imported classes beneath this one, in the scheme's order."""
        if _is_subgroup(symbol):
            parents = self._parents(symbol, scheme)
            found = {each for each in parents if symbol in _subgroups_above(each, parents)}
        else:
            query = (
                "SELECT symbol FROM classes WHERE symbol GLOB ? AND scheme = coalesce(?, scheme)"
            )
            rows = self._run(query, (symbol.removesuffix("00") + "*", scheme))
            found = {each for (each,) in rows} - {symbol}
        return sorted(found, key=class_order)

    def titled(self, words: str) -> list[str]:
        """The classes whose title, in any language, holds each of these words."""
        wanted = words.casefold().split()
        rows = self._run("SELECT symbol, title FROM classes")
        found = {symbol for symbol, title in rows if all(w in title.casefold() for w in wanted)}
        return sorted(found, key=class_order)

    def look_up(self, text: str, lang: str) -> list[Titled]:
        """A class with its ancestors and what lies beneath, or those whose titles hold words."""
        if not self.sizes():
            raise NotFoundError("the collection has no class titles: import a scheme file first")
        try:
            symbol = tidy_class(text)
        except InputError:
            symbols = self.titled(text)
        else:
            beneath = self.descendants(symbol)
            if "/" not in symbol:  # A subclass has thousands of subgroups: show one level.
                beneath = [each for each in beneath if enclosing(each)[-1] == symbol]
            symbols = [*self.ancestors(symbol), symbol, *beneath]
        return [Titled(each, self.title(each, lang), len(self.ancestors(each))) for each in symbols]

    def sizes(self) -> dict[str, int]:
        return dict(self._run("SELECT scheme, count(DISTINCT symbol) FROM classes GROUP BY 1"))

    def entries(self) -> Iterator[ClassEntry]:
        return (ClassEntry(*row) for row in self._run(f"{_ENTRY} ORDER BY symbol, scheme, lang"))

    def put(self, entry: ClassEntry) -> None:
        self._run(_PUT, (entry.symbol, entry.scheme, entry.lang, entry.title, entry.parent))

    def _parents(self, symbol: str, scheme: SchemeName | None) -> dict[str, str]:
        """Within the subclass, since the CPC hangs its 2000 series under ordinary groups."""
        return dict(self._run(_PARENTS, (symbol[:4] + " *", scheme)))


def _is_subgroup(symbol: str) -> bool:
    return "/" in symbol and not symbol.endswith("/00")


def _subgroups_above(symbol: str, parents: dict[str, str]) -> list[str]:
    above: list[str] = []
    while _is_subgroup(symbol := parents.get(symbol, "")) and symbol not in above:
        above.insert(0, symbol)
    return above
