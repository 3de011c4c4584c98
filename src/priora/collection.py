"""What a program can call. Each command of `priora` is one call here."""

# The heavy imports stand inside the methods that need them, so `show` and `info` start at once.
from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from priora.documents.document import Document
from priora.documents.languages import stated_language
from priora.documents.record import from_record, to_record
from priora.errors import InputError
from priora.progress import SILENT, Progress
from priora.settings import default_collection
from priora.store.database import Store
from priora.store.info import Info

if TYPE_CHECKING:
    from priora.ingest.importing import ImportReport
    from priora.ingest.recovery import Snapshots
    from priora.lexicon.dictionary import DictionaryInfo
    from priora.readers import Failure
    from priora.search.dates import When
    from priora.search.results import Ranking, Results
    from priora.store.records import Records

AnyPath = str | PathLike[str]


class Collection:
    """The documents in one folder, which the first import creates.

    It holds nothing that must be closed, threads may share it, and it sees what other processes
    commit. One writer works at a time: a second gets `BusyError`.
    """

    def __init__(self, folder: AnyPath | None = None, *, progress: Progress = SILENT) -> None:
        self.folder = (
            default_collection() if folder is None else Path(folder).expanduser()
        ).absolute()
        self._store = Store(self.folder)
        self._progress = progress

    def import_(
        self, *paths: AnyPath | Iterable[AnyPath], model: str | None = None
    ) -> ImportReport:
        """Imports files and folders. What is damaged is listed in the report's `failed`."""
        from priora.readers import read, total_bytes

        def arrivals(files: list[Path]) -> Iterator[Document | Failure]:
            with self._progress.task("Reading", total_bytes(files)) as advance:
                yield from read(files, advance)

        return self._take(
            arrivals([Path(path) for each in paths for path in _several(each)]), model
        )

    def add(self, records: Iterable[Mapping[str, Any] | Document]) -> ImportReport:
        """Imports records that a program holds, as `import_` does those of a JSON Lines file."""
        from priora.readers import Failure

        def arrivals() -> Iterator[Document | Failure]:
            for place, record in enumerate(_several(records), 1):
                try:
                    yield from_record(to_record(record) if isinstance(record, Document) else record)
                except InputError as error:
                    yield Failure(f"record {place}", str(error))

        return self._take(arrivals(), None)

    def remove(self, *numbers: str | Iterable[str]) -> list[str]:
        """Removes all of these documents or, if one is unknown, none. Returns their ids."""
        with self._store.writing() as records:
            named = (number for each in numbers for number in _several(each))
            seqs = list(dict.fromkeys(map(records.resolve, named)))
            ids = records.ids(seqs)
            for seq in seqs:
                records.delete(seq)
            records.commit()
            self._catch_up(records)
        return ids

    def train(self, *, model: str | None = None) -> Info:
        """Learns the lexicon and the model again, from the documents as they are now.

        `model` names a sentence-transformers model or folder that reads every document, or is
        `"none"` or `"auto"`. The collection remembers it.
        """
        with self._store.writing() as records:
            self._choose(records, model)
            return Info.of(records, self._catch_up(records, retrain=True))

    def info(self) -> Info:
        with self._store.reading() as records:
            return Info.of(records)

    def show(self, number: str) -> Document:
        with self._store.reading() as records:
            return records.document(records.resolve(number))

    def search(
        self,
        text: str | None = None,
        *,
        like: str | None = None,
        before: When | None = None,
        priority: When | None = None,
        filed: When | None = None,
        lang: str | Sequence[str] | None = None,
        query_lang: str | None = None,
        top: int = 20,
        families: bool = True,
        evidence: bool = True,
    ) -> Results:
        """The documents that best fit a text, or the stored document `like`, with their evidence.

        Give `before`, or `priority` and `filed`. `lang` keeps only documents in those languages.
        """
        from priora.search.dates import DateRule
        from priora.search.query import check_text
        from priora.search.searcher import Options

        if (text is None) == (like is None):
            raise InputError("give either a text to search for, or a document to search like")
        langs = [stated_language(name) for name in _several(lang or ())]
        options = Options(top, DateRule.of(before, priority, filed), langs, families, evidence)
        if text is not None:
            check_text(text)
        with self._snapshots.searcher() as searcher:
            if text is None:
                return searcher.search_like(str(like), options)
            return searcher.search(text, query_lang and stated_language(query_lang), options)

    def run(
        self, topics: AnyPath | Iterable[Mapping[str, Any]], *, top: int = 1000
    ) -> list[Ranking]:
        """The ranking of `search` for each topic, with no evidence and families not grouped."""
        from priora.readers.topics import read_topics, topic_of
        from priora.search.query import check_text

        if isinstance(topics, str | PathLike):
            listed = read_topics(Path(topics))
        else:
            listed = [topic_of(record) for record in _several(topics)]
        for topic in listed:
            check_text(topic.text, f"topic {topic.id}")
        rankings = []
        with (
            self._snapshots.searcher() as searcher,
            self._progress.task("Searching", len(listed)) as advance,
        ):
            for topic in listed:
                rankings.append(searcher.rank(topic, top))
                advance(1)
        return rankings

    def lexicon_add(self, path: AnyPath, lang: str, *, kind: str | None = None) -> DictionaryInfo:
        """Adds a glossary or dictionary from `lang` into English, and learns again with it."""
        from priora.lexicon.shelf import Shelf

        with self._store.writing(create=True) as records:
            added = Shelf(self._store.dictionaries).add(Path(path), stated_language(lang), kind)
            self._catch_up(records)
        return added

    def lexicon_remove(self, name: str) -> list[DictionaryInfo]:
        from priora.lexicon.shelf import Shelf

        with self._store.writing() as records:
            removed = Shelf(self._store.dictionaries).remove(name)
            self._catch_up(records)
        return removed

    def lexicon_list(self) -> list[DictionaryInfo]:
        """The glossaries and dictionaries that were added."""
        from priora.lexicon.shelf import Shelf

        with self._store.reading():
            return [dictionary.info for dictionary in Shelf(self._store.dictionaries).own]

    def _take(self, arrivals: Iterable[Document | Failure], model: str | None) -> ImportReport:
        from priora.ingest.importing import store_documents

        with self._store.writing(create=True) as records:
            self._choose(records, model)
            report = store_documents(records, arrivals)
            return replace(report, notes=self._catch_up(records))

    def _choose(self, records: Records, model: str | None) -> None:
        from priora.ingest.recipe import choose_model

        if model is not None:
            choose_model(records, model, self._progress)

    def _catch_up(self, records: Records, *, retrain: bool = False) -> tuple[str, ...]:
        from priora.ingest.upkeep import catch_up

        return catch_up(self._store, records, self._progress, retrain=retrain)

    @cached_property
    def _snapshots(self) -> Snapshots:
        from priora.ingest.recovery import Snapshots

        return Snapshots(self._store, self._progress)


def _several(given: Any) -> Iterable[Any]:
    """One path, number or record is as good as a list of one."""
    return [given] if isinstance(given, str | int | PathLike | Mapping | Document) else given
