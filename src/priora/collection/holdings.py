"""Putting documents in, looking at them and taking them out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from priora.collection.base import AnyPath, Base, several
from priora.documents.document import Document
from priora.documents.record import from_record, to_record
from priora.errors import InputError
from priora.store.info import Info

if TYPE_CHECKING:
    from priora.ingest.importing import ImportReport
    from priora.readers import Failure


class Holdings(Base):
    def import_(
        self, *paths: AnyPath | Iterable[AnyPath], model: str | None = None
    ) -> ImportReport:
        """Imports files and folders. What is damaged is listed in the report's `failed`."""
        from priora.readers import read, total_bytes

        def arrivals(files: list[Path]) -> Iterator[Document | Failure]:
            with self._progress.task("Reading", total_bytes(files)) as advance:
                yield from read(files, advance)

        return self._take(arrivals([Path(path) for each in paths for path in several(each)]), model)

    def add(self, records: Iterable[Mapping[str, Any] | Document]) -> ImportReport:
        """Imports records that a program holds, as `import_` does those of a JSON Lines file."""
        from priora.readers import Failure

        def arrivals() -> Iterator[Document | Failure]:
            for place, record in enumerate(several(records), 1):
                try:
                    yield from_record(to_record(record) if isinstance(record, Document) else record)
                except InputError as error:
                    yield Failure(f"record {place}", str(error))

        return self._take(arrivals(), None)

    def remove(self, *numbers: str | Iterable[str]) -> list[str]:
        """Removes all of these documents or, if one is unknown, none. Returns their ids."""
        with self._store.writing() as records:
            named = (number for each in numbers for number in several(each))
            seqs = list(dict.fromkeys(map(records.resolve, named)))
            ids = records.ids(seqs)
            for seq in seqs:
                records.delete(seq)
            records.commit()
            self._catch_up(records)
        return ids

    def info(self) -> Info:
        with self._store.reading() as records:
            return Info.of(records)

    def show(self, number: str) -> Document:
        with self._store.reading() as records:
            return records.document(records.resolve(number))

    def _take(self, arrivals: Iterable[Document | Failure], model: str | None) -> ImportReport:
        from priora.ingest.importing import store_documents

        with self._store.writing(create=True) as records:
            self._choose(records, model)
            report = store_documents(records, arrivals)
            return replace(report, notes=self._catch_up(records))
