"""Texts as weighted terms.

A term is an English stem (`valv`), which words of any language may bring to the pivot copy, or
another language's own stem (`de:ventil`), which is called native. Arrays hold a term as 64 bits of
its hash, so that the model and every segment of the index agree on it with no table to share.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers, Mask

Terms = Mapping[str, float]


def term_hash(term: str) -> int:
    """Its lowest bit says whether the term is native."""
    digest = int.from_bytes(blake2b(term.encode(), digest_size=8).digest(), signed=True)
    return digest & ~1 | (":" in term)


def is_native(hashes: Integers) -> Mask:
    return (hashes & 1).astype(np.bool_)


def inverse_frequency(spread: Floats, documents: int) -> Floats:
    """The idf of BM25 in Lucene's form, which is never negative."""
    return np.log1p((np.maximum(documents - spread, 0) + 0.5) / (spread + 0.5)).astype(np.float32)


@dataclass(frozen=True)
class Bags:
    """One row for each text. A count is a fraction where a translation is in doubt."""

    terms: Integers
    """The hash of each column's term, ascending."""
    counts: csr_array

    @staticmethod
    def of(rows: Sequence[Terms]) -> "Bags":
        names = [term for row in rows for term in row]
        hashes = {term: term_hash(term) for term in set(names)}
        listed = np.fromiter(map(hashes.__getitem__, names), np.int64)
        terms, columns = np.unique(listed, return_inverse=True)
        weights = np.fromiter((weight for row in rows for weight in row.values()), np.float32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        counts = csr_array((weights, columns.astype(np.int32), starts), (len(rows), len(terms)))
        return Bags(terms, counts)

    def combined(self, amounts: csr_array) -> "Bags":
        """Texts made of these texts: documents from their words, say."""
        return Bags(self.terms, amounts @ self.counts)

    def spread(self) -> Floats:
        """In how many texts each term stands."""
        shares = np.minimum(self.counts.data, 1)
        return np.bincount(self.counts.indices, shares, len(self.terms)).astype(np.float32)
