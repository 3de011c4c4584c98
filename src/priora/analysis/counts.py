"""Documents as counts of their words."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Integers
from priora.bags import Bags
from priora.documents.document import Document
from priora.language.identify import fields
from priora.language.languages import PIVOT
from priora.lexicon.entries import Entry, terms
from priora.lexicon.phrases import Phrases


@dataclass(frozen=True)
class Counts:
    words: list[str]
    in_passages: csr_array
    in_documents: csr_array
    first_passages: Integers
    """The row in `in_passages` at which each document begins, and at last their number."""
    langs: list[str]
    """The language that most of each document is written in."""

    @staticmethod
    def of(documents: Iterable[Document], phrases: Phrases) -> "Counts":
        column: dict[str, int] = defaultdict(count().__next__)
        columns, starts, first_passages, langs = array("i"), [0], [0], []
        for document in documents:
            written: Counter[str] = Counter()
            for lang, passages in fields(document):
                for passage in passages:
                    columns.extend(map(column.__getitem__, phrases.words(passage.text, lang)))
                    written[lang] += len(columns) - starts[-1]
                    starts.append(len(columns))
            first_passages.append(len(starts) - 1)
            langs.append(max(written, key=written.__getitem__, default=PIVOT))

        def counted(borders: Integers) -> csr_array:
            ones, places = np.ones(len(columns), np.float32), np.array(columns, np.int32)
            matrix = csr_array((ones, places, borders), (len(borders) - 1, len(column)))
            matrix.sum_duplicates()
            return matrix

        borders = np.array(starts, np.int32)
        in_documents = counted(borders[first_passages])
        return Counts(list(column), counted(borders), in_documents, np.array(first_passages), langs)

    def spread(self) -> Counter[str]:
        """In how many documents each word stands."""
        documents = np.bincount(self.in_documents.indices, minlength=len(self.words))
        return Counter(dict(zip(self.words, documents.tolist(), strict=True)))

    def meanings(self, entries: Mapping[str, Entry]) -> Bags:
        """The terms of each word."""
        return Bags.of([terms(word, entries) for word in self.words])
