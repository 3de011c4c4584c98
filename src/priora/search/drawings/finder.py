"""The stored sheets, ranked by their likeness to an image."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from priora.arrays import Floats
from priora.errors import NotFoundError
from priora.pretrained import vision
from priora.progress import Progress
from priora.search.drawings.framing import UNREADABLE, framed, framed_pages
from priora.search.drawings.regions import REGIONS, Whitening, regions
from priora.store.gallery import Gallery
from priora.store.records import Records

_SHEETS_A_COMMIT, _SHEETS_AT_ONCE = 20, 2000


@dataclass(frozen=True, slots=True)
class Likeness:
    """A document's best sheet."""

    seq: int
    key: str
    score: float
    """1 for the same drawing."""


@dataclass(frozen=True)
class DrawingFinder:
    records: Records
    gallery: Gallery
    progress: Progress

    def similar(self, path: Path) -> list[Likeness]:
        """Every document that has a drawing, best first. A file's best page counts."""
        if not (sheets := self.records.sheet_keys()):
            raise NotFoundError("the collection has no drawings: import some with their patents")
        pages, viewer = framed_pages(path), vision.load(self.progress)
        self.catch_up()
        scores = self._scores(np.array([regions(page, viewer) for page in pages]))
        best: dict[int, tuple[float, str]] = {}
        for seq, key in sheets:
            if key in scores:
                best[seq] = max(best.get(seq, (-1, "")), (scores[key], key))
        found = [Likeness(seq, key, round(score, 4)) for seq, (score, key) in best.items()]
        ids = self.records.ids(best)
        order = sorted(range(len(found)), key=lambda place: (-found[place].score, ids[place]))
        return [found[place] for place in order]

    def sheet_name(self, found: Likeness) -> str:
        return next(each.name for each in self.records.sheets(found.seq) if each.key == found.key)

    def catch_up(self) -> None:
        """Shows the model the sheets that it has not seen. A kill loses little of that work."""
        seen, done = self.gallery.keys(), []
        waiting = {key: seq for seq, key in self.records.sheet_keys() if key not in seen}
        if not waiting:
            return
        viewer = vision.load(self.progress)
        with self.progress.task("Looking at drawings", len(waiting)) as advance:
            for seq in sorted(set(waiting.values())):
                for sheet in self.records.sheets(seq):
                    if waiting.pop(sheet.key, None):
                        done.append((sheet.key, _packed(sheet.image, viewer)))
                        advance(1)
                if len(done) >= _SHEETS_A_COMMIT or not waiting:
                    self.gallery.add(done)
                    done.clear()

    def _scores(self, queries: Floats) -> dict[str, float]:
        scores: dict[str, float] = {}
        whitening = None
        for page in self.gallery.pages(_SHEETS_AT_ONCE):
            joined = np.frombuffer(b"".join(page.values()), np.float16)
            sheets = joined.astype(np.float32).reshape(len(page), REGIONS, -1)
            whitening = whitening or Whitening.of(sheets)  # Keys are hashes: a fair sample.
            best = whitening.likeness(queries, sheets).max(axis=0)
            scores.update(zip(page, best.tolist(), strict=True))
        return scores


def _packed(image: bytes, viewer: vision.Viewer) -> bytes:
    """Nothing for a blank sheet, nor for a damaged one, which must not stop every later import."""
    try:
        square = framed(Image.open(io.BytesIO(image)))
    except UNREADABLE:
        square = None
    return b"" if square is None else regions(square, viewer).astype(np.float16).tobytes()
