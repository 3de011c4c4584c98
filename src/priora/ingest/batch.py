"""Stored documents, read and counted a bounded number at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from priora.analysis.counts import Counts
from priora.analysis.openings import encode_openings, openings
from priora.analysis.outlines import outlines
from priora.arrays import Floats
from priora.bags import Bags
from priora.documents.dates import PartialDate
from priora.documents.document import Document
from priora.ingest.sketching import size_of, sketches
from priora.lexicon.phrases import Phrases
from priora.model.encoder import GraphEncoder
from priora.pretrained.encoder import Encoder
from priora.progress import Progress
from priora.store.records import Records
from priora.store.segment import ROW, Segment

MOST_DOCUMENTS, MOST_CHARACTERS = 40_000, 100_000_000
"""In one batch, and so in what a generation learns from."""
_SHORT = 300
"""In words."""


@dataclass(frozen=True)
class Batch:
    rows: NDArray[np.void]
    counts: Counts
    openings: list[list[str]]
    sketches: list[bytes]
    """Packed. A short document has none, since its graph is as quickly drawn again."""

    @staticmethod
    def read(
        records: Records, seqs: Sequence[int], phrases: Phrases, pieces: int, progress: Progress
    ) -> "Batch":
        """As many of the first of these documents as fit, with `pieces` openings of each."""
        rows, opened = [], []

        def documents() -> Iterator[Document]:
            characters = 0
            with progress.task("Drawing graphs", min(len(seqs), MOST_DOCUMENTS)) as advance:
                for seq in seqs[:MOST_DOCUMENTS]:
                    document = records.document(seq)
                    rows.append(_row(seq, document))
                    opened.append(openings(document, pieces))
                    yield document
                    advance(1)
                    if (characters := characters + size_of(document)) >= MOST_CHARACTERS:
                        return

        drawn = list(sketches(documents(), phrases))
        counts = Counts.of(drawn)
        table = np.array(rows, ROW)
        table["length"] = counts.in_documents.sum(axis=1)
        packed = [each.packed() if len(each.uses) > _SHORT else b"" for each in drawn]
        return Batch(table, counts, opened, packed)

    def segment(
        self,
        meanings: Bags,
        model: GraphEncoder | None,
        encoder: Encoder | None,
        progress: Progress,
    ) -> Segment:
        texts = self.counts.texts(meanings)
        nothing: Floats = np.zeros((len(self.rows), 0))
        learned = model.encode(texts) if model else nothing
        pretrained = encode_openings(encoder, self.openings, progress) if encoder else nothing
        outlined = outlines(self.counts, meanings)
        return Segment.of(self.rows, texts.whole, learned, pretrained, outlined, self.sketches)


def _row(seq: int, document: Document) -> tuple[object, ...]:
    """A `ROW`, with its length left to be filled in."""
    filed = min(map(_days, filter(None, (document.filed, document.priority))), default=(0, 0))
    return seq, document.lang or "", 0, bool(document.cites), _days(document.published), filed


def _days(date: PartialDate | None) -> tuple[int, int]:
    return (date.first.toordinal(), date.last.toordinal()) if date else (0, 0)
