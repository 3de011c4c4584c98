"""The folder of derived files: one folder for each generation, with its segments inside."""

import secrets
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from priora.store import gallery
from priora.store.concordance import edition
from priora.store.manifest import Manifest
from priora.store.segment import Segment

_MOST_SMALL_SEGMENTS = 6
_LARGE = 30_000
"""A segment of this many rows is merged with no other, which bounds the cost of an import."""
_MOST_DEAD = 0.3
_LASTING = (edition.FOLDER, gallery.FOLDER)
"""These owe nothing to a generation, and outlive it."""


def fresh_name() -> str:
    """A name that no earlier run, finished or killed, has used."""
    return secrets.token_hex(6)


class Derived:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def folder_of(self, manifest: Manifest) -> Path:
        return self._folder / manifest.generation

    def segments(self, manifest: Manifest) -> list[Segment]:
        return [Segment.load(self._segments(manifest) / name) for name in manifest.segments]

    def add(self, manifest: Manifest, segment: Segment) -> Manifest:
        name = fresh_name()
        segment.save(self._segments(manifest) / name)
        return replace(manifest, segments=(*manifest.segments, name))

    def compact(
        self, manifest: Manifest, dead: Sequence[int], removed: Sequence[int] = ()
    ) -> Manifest:
        """Merges the smallest segments when there are many, and those with many dead rows.

        A sketch gives most of its text away, so that of a `removed` document leaves at once.
        """
        held = dict(zip(manifest.segments, self.segments(manifest), strict=True))
        small = [name for name in held if len(held[name].rows) < _LARGE]
        small.sort(key=lambda name: len(held[name].rows))
        chosen = {
            name for name in held if np.isin(held[name].rows["seq"], dead).mean() > _MOST_DEAD
        }
        chosen.update(name for name in held if held[name].has_sketch_of(removed))
        if len(small) > _MOST_SMALL_SEGMENTS:
            chosen.update(small[: len(small) - _MOST_SMALL_SEGMENTS // 2])
        if not chosen:
            return manifest
        merged = Segment.merged([held[name] for name in held if name in chosen], dead)
        rest = replace(manifest, segments=tuple(name for name in held if name not in chosen))
        return self.add(rest, merged) if len(merged.rows) else rest

    def sweep(self, current: Manifest | None) -> None:
        """Deletes what is not current. A reader that has it open is not disturbed."""
        stale = {path for path in self._folder.glob("*") if path.name not in _LASTING}
        if current:
            stale |= set(self._segments(current).glob("*"))
            stale -= {self._segments(current) / name for name in current.segments}
            stale.discard(self.folder_of(current))
        for path in stale:
            shutil.rmtree(path, ignore_errors=True)  # Windows keeps open files: next time, then.

    def _segments(self, manifest: Manifest) -> Path:
        return self.folder_of(manifest) / "segments"
