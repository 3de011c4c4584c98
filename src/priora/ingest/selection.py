"""Keeping only the documents of some classes."""

import pickle
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile

from priora.documents.classes import enclosing, tidy_class
from priora.documents.document import Document, Dossier
from priora.documents.values import as_labels
from priora.ingest.importing import Arrival
from priora.store.records import Records


def wanted_classes(given: str | Iterable[str]) -> tuple[str, ...]:
    each = [given] if isinstance(given, str) else given
    return tuple(sorted({tidy_class(symbol) for one in each for symbol in as_labels(one, ",;")}))


class Selection:
    """A class takes in all that lies beneath it, in the IPC or the CPC. No class means all."""

    def __init__(self, classes: tuple[str, ...], records: Records) -> None:
        self.classes, self._records, scheme = classes, records, records.scheme
        self._wanted = {each for top in classes for each in (top, *scheme.descendants(top))}
        self._unplaced = [symbol for symbol in classes if not scheme.is_placed(symbol)]
        self._passed_over = 0

    def of(self, arrivals: Iterable[Arrival]) -> Iterable[Arrival]:
        """Each must be stored before the next is asked for."""
        return self._selected(arrivals) if self.classes else arrivals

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

    def _selected(self, arrivals: Iterable[Arrival]) -> Iterator[Arrival]:
        """Claims and drawings come without classes, and wait to see if their document is kept."""
        with TemporaryFile() as waiting:
            for arrival in arrivals:
                if not isinstance(arrival, Document | Dossier):
                    yield arrival
                elif not (symbols := _classes_around(arrival)):
                    pickle.dump(arrival, waiting)
                elif symbols & self._wanted:
                    yield arrival
                else:
                    self._passed_over += 1
            end = waiting.tell()
            waiting.seek(0)
            while waiting.tell() < end:
                part = pickle.load(waiting)
                if self._records.fitting(part.id):
                    yield part
                else:
                    self._passed_over += 1


def _classes_around(arrival: Document | Dossier) -> set[str]:
    records = arrival.records if isinstance(arrival, Dossier) else (arrival,)
    symbols = (symbol for record in records for symbol in (*record.ipc, *record.cpc))
    return {level for symbol in symbols for level in (symbol, *enclosing(symbol))}
