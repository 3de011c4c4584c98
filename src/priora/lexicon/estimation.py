"""Translations learned from the collection.

Documents on one subject use the same notions in every language. So a word probably means the
English stem that turns up in the nearest foreign neighbours of just the documents that hold it.
This finds the senses of the user's field, and words that no dictionary or encoder has.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import largest
from priora.lexicon.entries import Entry, Translations, strongest

FEWEST_DOCUMENTS = 5
"""That must hold a word, or a stem, before anything is concluded about it."""
_WEAKEST, _LEAST_SIGNIFICANT = 0.1, 6.0
"""The correlation needed, and the same in standard errors."""
_KEPT = 3
_RIVALRY = 0.35
"""How far a stem is held back by the word that it fits best, so that few words share one."""
_SHARE, _SHARE_BESIDE_A_DICTIONARY = 0.7, 0.35


def correlate(
    holds: csr_array, around: csr_array, stems: Sequence[str]
) -> Iterator[tuple[int, Translations]]:
    """Translations for the columns of `holds` that have some.

    Both matrices have a row for each document of one language. `holds` marks its words, and
    `around` has the share of its neighbours that hold each of the `stems`.
    """
    documents = holds.shape[0]
    word_mean, stem_mean = holds.mean(axis=0), around.mean(axis=0)
    word_variance = word_mean * (1 - word_mean)
    stem_variance = around.power(2).mean(axis=0) - stem_mean**2
    correlation = (holds.T @ around).toarray() / documents
    correlation -= np.outer(word_mean, stem_mean)
    correlation /= np.sqrt(np.maximum(word_variance, 1e-6))[:, None]
    correlation /= np.sqrt(np.maximum(stem_variance, 1e-6))
    best = largest(correlation - _RIVALRY * correlation.max(axis=0), _KEPT)
    strengths = np.maximum(np.take_along_axis(correlation, best, -1), 0)
    needed = max(_WEAKEST, _LEAST_SIGNIFICANT / documents**0.5)
    for column in np.flatnonzero(strengths[:, 0] >= needed).tolist():
        shares = strengths[column] ** 3 / (strengths[column] ** 3).sum()
        names = (stems[place] for place in best[column])
        yield column, strongest(dict(zip(names, shares.tolist(), strict=True)))


def with_learned(entry: Entry, learned: Translations) -> Entry:
    share = _SHARE_BESIDE_A_DICTIONARY if "dictionary" in entry.sources else _SHARE
    return entry.joined_by(learned, "learned", share)
