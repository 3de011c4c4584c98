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
# Judged against the dictionaries on German, Chinese and Japanese abstracts. Correlation alone is
# right for 13% of words, as rare words and rare stems meet by chance. What tells is the support:
# the stem's share among the neighbours, summed over the word's documents.
_LEAST_SUPPORT, _FULL_SUPPORT = 2.0, 8.0
_LEAST_SHARE, _WEAKEST = 0.06, 0.1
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
    support = (holds.T @ around).toarray()
    correlation = support / documents - np.outer(word_mean, stem_mean)
    correlation /= np.sqrt(np.maximum(word_variance, 1e-6))[:, None]
    correlation /= np.sqrt(np.maximum(stem_variance, 1e-6))
    correlation *= support >= np.maximum(_LEAST_SUPPORT, _LEAST_SHARE * holds.sum(axis=0))[:, None]
    best = largest((correlation - _RIVALRY * correlation.max(axis=0)) * (correlation > 0), _KEPT)
    strengths = np.maximum(np.take_along_axis(correlation, best, -1), 0)
    for column in np.flatnonzero(strengths[:, 0] >= _WEAKEST).tolist():
        confidence = min(1, support[column, best[column, 0]] / _FULL_SUPPORT) ** 0.5
        shares = confidence * strengths[column] ** 3 / (strengths[column] ** 3).sum()
        names = (stems[place] for place in best[column])
        yield column, strongest(dict(zip(names, shares.tolist(), strict=True)))


def with_learned(entry: Entry, learned: Translations) -> Entry:
    share = _SHARE_BESIDE_A_DICTIONARY if "dictionary" in entry.sources else _SHARE
    return entry.joined_by(learned, "learned", share)
