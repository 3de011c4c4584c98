"""One topic's documents, kept as an array: a million strings would take most of a run's time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from priora.arrays import Floats, Integers, find
from priora.lab.retrieval.columns import Column, as_column, as_strings, fingerprints


@dataclass(frozen=True, eq=False)
class Ranking:
    documents: Column
    """Best first."""

    @staticmethod
    def of(documents: Iterable[str]) -> "Ranking":
        return Ranking(as_column(documents))

    @staticmethod
    def by_score(documents: Column, scores: Floats) -> "Ranking":
        """In full precision. Of two with one score, the later name comes first, as in trec_eval."""
        if not (scores[1:] < scores[:-1]).all():
            order = np.argsort(-scores, kind="stable")
            documents, scores = documents[order], scores[order]
            is_same = np.concatenate([[False], scores[1:] == scores[:-1], [False]])
            tied = np.flatnonzero(is_same[1:] | is_same[:-1])
            documents[tied] = documents[tied[np.lexsort((documents[tied], scores[tied]))[::-1]]]
        return Ranking(documents)

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[str]:
        return iter(as_strings(self.documents))

    def top(self, depth: int | None) -> "Ranking":
        return self if depth is None else Ranking(self.documents[:depth])

    def graded(self, judgments: Mapping[str, int]) -> Integers:
        """A row of rank and grade for each judged document that it has, best first."""
        places = find(self._fingerprints, np.sort(fingerprints(as_column(judgments))))[0]
        named = zip(places.tolist(), as_strings(self.documents[places]), strict=True)
        rows = [(place + 1, judgments[name]) for place, name in named if name in judgments]
        return np.array(rows, int).reshape(-1, 2)

    def repeated(self) -> list[str]:
        if np.diff(np.sort(self._fingerprints)).all():
            return []
        return [document for document, count in Counter(self).items() if count > 1]

    @cached_property
    def _fingerprints(self) -> Integers:
        return fingerprints(self.documents)
