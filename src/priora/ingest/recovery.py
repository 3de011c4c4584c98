"""A reader's way to a consistent snapshot, whatever a writer is doing or has left undone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from priora.errors import BusyError, NotFoundError
from priora.ingest.recipe import Recipe
from priora.lexicon.shelf import Shelf
from priora.progress import Progress
from priora.search.searcher import Searcher
from priora.search.snapshot import Snapshot
from priora.store.database import Store
from priora.store.derived import Derived
from priora.store.manifest import Manifest
from priora.store.records import Records

_ATTEMPTS = 3


class Snapshots:
    """Keeps the last snapshot open for as long as it is current."""

    def __init__(self, store: Store, progress: Progress) -> None:
        self._store = store
        self._progress = progress
        self._derived = Derived(store.derived)
        self._last: Snapshot | None = None

    @contextmanager
    def searcher(self) -> Iterator[Searcher]:
        """If the index is behind and nobody is at work on it, or is damaged, this mends it."""
        for attempt in range(_ATTEMPTS):
            with self._store.reading() as records:
                if not records.last_seq():
                    raise NotFoundError(f"the collection in {self._store.folder} is empty")
                snapshot = self._current(records)
                if snapshot and (attempt or not _is_behind(snapshot, records)):
                    yield Searcher(records, snapshot)
                    return
            with suppress(BusyError), self._store.writing(patient=False) as records:
                from priora.ingest.upkeep import catch_up

                catch_up(self._store, records, self._progress)
        raise BusyError(
            f"{self._store.folder} is still being indexed: wait until that has finished"
        )

    def _current(self, records: Records) -> Snapshot | None:
        manifest, last = Manifest.read(records), self._last
        if last and (last.manifest, last.last_tombstone) == (manifest, records.last_tombstone()):
            return last
        shelf = Shelf(self._store.dictionaries)
        self._last = Snapshot.open(records, manifest, self._derived, shelf) if manifest else None
        return self._last


def _is_behind(snapshot: Snapshot, records: Records) -> bool:
    manifest, recipe = snapshot.manifest, Recipe.of(records, snapshot.generation.shelf)
    return manifest.recipe != recipe.signature or records.last_seq() > manifest.indexed_until
