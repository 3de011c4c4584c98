"""Keeping only the documents of some classes."""

from collections.abc import Iterable, Iterator

from priora.documents.classes import enclosing, tidy_class
from priora.documents.document import Document, Dossier
from priora.documents.values import as_labels
from priora.ingest.importing import Arrival
from priora.store.scheme import Scheme


def wanted_classes(given: str | Iterable[str]) -> tuple[str, ...]:
    each = [given] if isinstance(given, str) else given
    return tuple(sorted({tidy_class(symbol) for one in each for symbol in as_labels(one, ",;")}))


class Selection:
    """A class takes in all that lies beneath it, in the IPC or the CPC. No class means all."""

    def __init__(self, classes: tuple[str, ...], scheme: Scheme) -> None:
        self.classes = classes
        self._wanted = {each for top in classes for each in (top, *scheme.descendants(top))}
        self._unplaced = [symbol for symbol in classes if not scheme.is_placed(symbol)]
        self._passed_over = 0

    def of(self, arrivals: Iterable[Arrival]) -> Iterator[Arrival]:
        for arrival in arrivals:
            if not self.classes or self._takes(arrival):
                yield arrival
            else:
                self._passed_over += 1

    @property
    def notes(self) -> tuple[str, ...]:
        notes = [
            f"No imported scheme says what lies beneath {symbol}, so only that subgroup was kept."
            for symbol in self._unplaced
        ]
        if self._passed_over:
            notes.append(
                f"Passed over, as not in {', '.join(self.classes)}: {self._passed_over:,}."
            )
        return tuple(notes)

    def _takes(self, arrival: Arrival) -> bool:
        if not isinstance(arrival, Document | Dossier):
            return True
        records = arrival.records if isinstance(arrival, Dossier) else (arrival,)
        symbols = (symbol for record in records for symbol in (*record.ipc, *record.cpc))
        return any(not self._wanted.isdisjoint((each, *enclosing(each))) for each in symbols)
