"""All segments as one: each question is answered with a value for every row."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from priora.arrays import Floats, Integers, Mask, find
from priora.bags import inverse_frequency
from priora.store.segment import Segment

_LENGTH_NORMALISATION = 0.9
"""BM25's b. With a high k1, abstracts and full texts both did well near this value."""


def saturated(counts: Floats, damping: Floats) -> Floats:
    """What a term earns in BM25 by standing this often, from 0 to 1."""
    return counts / (counts + damping)


class Index:
    def __init__(self, segments: Sequence[Segment], dead: Sequence[int]) -> None:
        self._segments = segments
        self._starts = np.cumsum([0, *(len(segment.rows) for segment in segments)])
        self.rows = np.concatenate([segment.rows for segment in segments])
        self.seqs: Integers = self.rows["seq"].copy()
        self._by_seq = np.argsort(self.seqs)
        self._ordered_seqs = self.seqs[self._by_seq]
        lengths = self.rows["length"]
        current = ~np.isin(self.seqs, dead)
        self.documents = int(current.sum())
        self.live: Mask = current & (lengths > 0)
        """The rows that can be found: current, and with some text."""
        self.usual_length = float(lengths[self.live].mean()) if self.live.any() else 1.0
        relative = lengths / self.usual_length
        self.norms: Floats = (1 + _LENGTH_NORMALISATION * (relative - 1)).astype(np.float32)
        """What BM25 multiplies its saturation by, for the length of each row."""

    def locate(self, seqs: Sequence[int] | Integers) -> tuple[Integers, Integers]:
        """The places in `seqs` of those that are indexed, and their rows."""
        found, places = find(np.asarray(seqs, np.int64), self._ordered_seqs)
        return found, self._by_seq[places]

    def rarity(self, terms: Integers) -> Floats:
        """The inverse document frequency of each term; zero for one that no document holds."""
        spread = np.zeros(len(terms))
        for segment in self._segments:
            found, places = find(terms, segment.terms)
            spread[found] += segment.spread[places]
        return inverse_frequency(spread, len(self.rows)) * (spread > 0)

    def bm25(self, terms: Integers, weights: Floats, saturation: float) -> Floats:
        """Okapi BM25 (Robertson et al., 1994) over counts that may be fractions."""
        scores = []
        for segment, start in zip(self._segments, self._starts, strict=False):
            found, places = find(terms, segment.terms)
            counts = segment.columns(places)
            counts.data = saturated(counts.data, (saturation * self.norms[start:])[counts.indices])
            scores.append(counts @ weights[found])
        return np.concatenate(scores)

    def cosines(self, channel: Literal["learned", "pretrained"], vector: Floats) -> Floats:
        # Not `@`: the threads of BLAS spin on afterwards, and take the cores from the encoder.
        vectors = (getattr(segment, channel) for segment in self._segments)
        return np.concatenate([np.einsum("rd,d->r", part, vector) for part in vectors])

    def learned(self, row: int) -> Floats:
        segment, place = self._holder(row)
        vector: Floats = segment.learned[place]
        return vector

    def outline(self, row: int) -> Integers:
        return Segment.outline(*self._holder(row))

    def sketch(self, row: int) -> bytes:
        return Segment.sketch(*self._holder(row))

    def _holder(self, row: int) -> tuple[Segment, int]:
        part = int(np.searchsorted(self._starts, row, side="right")) - 1
        return self._segments[part], row - self._starts[part]
