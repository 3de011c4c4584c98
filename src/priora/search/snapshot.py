"""The generation and the index that one state of the records points to, opened."""

import sqlite3
from dataclasses import dataclass, field

from priora.analysis.generation import Generation
from priora.errors import UnavailableError
from priora.lexicon.shelf import Shelf
from priora.pretrained import encoder
from priora.pretrained.encoder import Encoder
from priora.store.derived import Derived
from priora.store.index import Index
from priora.store.manifest import Manifest
from priora.store.records import Records


@dataclass(frozen=True)
class Snapshot:
    manifest: Manifest
    last_tombstone: int
    generation: Generation
    index: Index
    _encoders: dict[str, Encoder | None] = field(default_factory=dict)

    @staticmethod
    def open(
        records: Records, manifest: Manifest, derived: Derived, shelf: Shelf
    ) -> "Snapshot | None":
        """None if its files are damaged or gone, as they are just after a writer's sweep."""
        try:
            generation = Generation.open(derived.folder_of(manifest), shelf)
            segments = derived.segments(manifest)
        except (OSError, ValueError, EOFError, sqlite3.DatabaseError):
            return None
        index = Index(segments, records.tombstones())
        return Snapshot(manifest, records.last_tombstone(), generation, index)

    @property
    def lacks_an_encoder(self) -> bool:
        return None in self._encoders.values()

    def encoder(self, name: str) -> Encoder | None:
        """None if the model has left the cache, and cannot be fetched again."""
        if name not in self._encoders:
            try:
                self._encoders[name] = encoder.load(name)
            except UnavailableError:
                self._encoders[name] = None
        return self._encoders[name]
