"""The generation and the index that one state of the records points to, opened."""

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
    def open(records: Records, manifest: Manifest, derived: Derived, shelf: Shelf) -> "Snapshot":
        generation = Generation.open(derived.folder_of(manifest), shelf)
        index = Index(derived.segments(manifest), records.tombstones())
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
