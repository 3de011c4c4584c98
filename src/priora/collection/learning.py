"""What a collection learns from: its documents, its model and the dictionaries added to it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from priora.collection.base import AnyPath, Base
from priora.documents.languages import stated_language
from priora.errors import InputError
from priora.store.info import Info

if TYPE_CHECKING:
    from priora.lexicon.dictionary import DictionaryInfo
    from priora.search.results import HardSample


class Learning(Base):
    def train(self, *, model: str | None = None) -> Info:
        """Learns the lexicon and the model again, from the documents as they are now.

        `model` names a sentence-transformers model or folder that reads every document, or is
        `"none"` or `"auto"`. The collection remembers it.
        """
        with self._store.writing() as records:
            self._choose(records, model)
            return Info.of(records, self._catch_up(records, retrain=True))

    def hard_samples(self, count: int = 10) -> list[HardSample]:
        """The citations that the model ranks worst, each with both documents' graphs."""
        from priora.search.hard import hard_samples

        if count < 1:
            raise InputError(f"the number of samples must be at least 1, not {count}")
        with self._snapshots.searcher() as searcher:
            return hard_samples(searcher.records, searcher.snapshot, count)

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
