"""The learned encoder: a text is the weighted sum of its terms' vectors."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers, find, map_arrays, save_arrays, unit
from priora.bags import Bags

_PRIOR_DOCUMENTS = 10
"""A language's centre is drawn towards the common one as if by this many more documents."""


@dataclass(frozen=True)
class TermVectors:
    terms: Integers
    weights: Floats
    vectors: Floats
    langs: NDArray[np.str_]
    centres: Floats
    """The mean text of each language in `langs`, and last of all languages together.

    Each language has an accent in the pivot copy. Taking its mean away lets the subject decide.
    """

    def encode(self, bags: Bags, langs: Sequence[str]) -> Floats:
        """Unit vectors; zeros for a text with no term that the model knows."""
        return self.pool(self.features(bags), langs)

    def features(self, bags: Bags) -> csr_array:
        """The weight of each of the model's terms in each text."""
        known, places = find(bags.terms, self.terms)
        counts = bags.counts[:, known]
        columns = places[counts.indices].astype(np.int32)
        weights = np.log1p(counts.data) * self.weights[columns]
        return csr_array((weights, columns, counts.indptr), (counts.shape[0], len(self.terms)))

    def pool(self, features: csr_array, langs: Sequence[str]) -> Floats:
        sums = unit(features @ self.vectors)
        return unit(sums - self.centres_of(langs)) * sums.any(axis=1, keepdims=True)

    def centres_of(self, langs: Sequence[str]) -> Floats:
        rows = {lang: row for row, lang in enumerate(self.langs.tolist())}
        return self.centres[[rows.get(lang, -1) for lang in langs]]

    def centred_on(self, features: csr_array, langs: Sequence[str]) -> "TermVectors":
        sums = unit(features @ self.vectors)
        names, groups = np.unique(langs, return_inverse=True)
        common = sums.mean(axis=0)
        centres = [
            (own.sum(axis=0) + _PRIOR_DOCUMENTS * common) / (len(own) + _PRIOR_DOCUMENTS)
            for own in (sums[groups == group] for group in range(len(names)))
        ]
        return replace(self, langs=names, centres=np.array([*centres, common], np.float32))

    def save(self, folder: Path) -> None:
        save_arrays(folder, vars(self))

    @staticmethod
    def load(folder: Path) -> "TermVectors":
        return TermVectors(**map_arrays(folder, [field.name for field in fields(TermVectors)]))
