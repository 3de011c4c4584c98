"""What a collection holds, and what it has to search each language with."""

from collections.abc import Mapping
from dataclasses import dataclass

from priora.store.manifest import Coverage, Manifest
from priora.store.records import Records


@dataclass(frozen=True)
class Info:
    documents: int
    languages: Mapping[str, int]
    lexicon: Mapping[str, Coverage]
    generation: str | None
    """Changes with each training. The same generation and query give the same result."""
    trained_on: int
    pretrained: str | None
    """The model that has read each document, if one has."""
    waiting: int
    """Documents that are stored but not yet searchable."""
    notes: tuple[str, ...] = ()

    @staticmethod
    def of(records: Records, notes: tuple[str, ...] = ()) -> "Info":
        languages, manifest = records.languages(), Manifest.read(records)
        documents = sum(languages.values())
        if manifest is None:
            return Info(documents, languages, {}, None, 0, None, documents, notes)
        return Info(
            documents,
            languages,
            manifest.coverage,
            manifest.generation,
            manifest.trained_size,
            manifest.pretrained,
            waiting=sum(records.languages(after=manifest.indexed_until).values()),
            notes=notes,
        )
