"""A table of classes and their titles."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from priora.documents.classes import ClassEntry, SchemeName, tidy_class
from priora.errors import InputError
from priora.language.identify import identify
from priora.readers.facts import class_title, classes
from priora.readers.hints import Hints, Item
from priora.readers.tables.headers import Header, Row

_SHARE_OF_CLASSES = 0.7


@dataclass(frozen=True, slots=True)
class TitleList:
    """The CPC's has dot levels between symbol and title. Others may put dots before the title."""

    symbols: int
    titles: int
    has_levels: bool
    sample: str

    @staticmethod
    def of(top: list[list[str]], header: Header) -> "TitleList | None":
        """If nearly each row has a class where a publication's number would be."""
        rows = [row for row in top if sum(map(bool, row)) > 1]
        [symbols, *_] = header.places.get(("id", None), [0])
        entries = [row for row in rows if classes(row[symbols : symbols + 1])]
        are_letters = all(len(row[symbols]) == 1 for row in entries)
        if are_letters or len(entries) < max(2, _SHARE_OF_CLASSES * (len(rows) - 1)):
            return None
        has_levels = any(row[1].isdecimal() and any(row[2:]) for row in entries)
        [titles, *_] = header.places.get(("title", None), [2 if has_levels else 1])
        written = [row[titles] for row in entries if any(row[titles : titles + 1])]
        # People label their prior art D01 and D02, but then say more of it than its title.
        has_more = header.is_usable and len(header.places) > 2
        return None if has_more else TitleList(symbols, titles, has_levels, " ".join(written))

    def read(self, rows: Iterable[Row], hints: Hints) -> Iterator[Item]:
        is_cpc = self.has_levels or "cpc" in hints.path.name.lower()
        scheme: SchemeName = "cpc" if is_cpc else "ipc"
        lang = identify(self.sample)
        above: list[str] = []
        for place, row in rows:
            try:
                if isinstance(row, InputError):
                    raise row
                if len(row) <= max(self.symbols, self.titles) or not row[self.titles]:
                    continue
                symbol, dotted = tidy_class(row[self.symbols]), row[self.titles]
            except InputError as error:
                if above:  # else it is the header
                    yield InputError(f"{place}: {error}")
                continue
            title = dotted.lstrip(".•· ")
            dots = len(dotted.removesuffix(title).replace(" ", ""))
            level = int(row[1]) if self.has_levels and row[1].isdecimal() else dots
            parent = above[level - 1] if 0 < level <= len(above) else None
            above[level:] = [symbol]
            yield ClassEntry(symbol, scheme, lang, class_title(title), parent)
