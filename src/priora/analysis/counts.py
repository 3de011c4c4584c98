"""Many texts as counts of their words: by node, by passage and whole."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from priora.analysis.sketch import Sketch
from priora.arrays import Integers
from priora.bags import Bags
from priora.lexicon.entries import Entry, terms
from priora.model.graphs import Graphs, Texts


@dataclass(frozen=True)
class Counts:
    words: list[str]
    in_nodes: csr_array
    in_passages: csr_array
    in_documents: csr_array
    first_passages: Integers
    """The row in `in_passages` at which each document begins, and at last their number."""
    graphs: Graphs
    langs: list[str]

    @staticmethod
    def of(sketches: Sequence[Sketch]) -> "Counts":
        column: dict[str, int] = defaultdict(count().__next__)
        named = [np.fromiter(map(column.__getitem__, each.words), np.int32) for each in sketches]
        graphs = Graphs.of((each.traits, each.edges) for each in sketches)
        first_passages = np.cumsum([0, *(each.passages for each in sketches)])
        first_words = np.cumsum([0, *map(len, named)])
        words, nodes, passages = np.concatenate([each.uses for each in sketches]).T
        texts = np.repeat(np.arange(len(sketches)), [len(each.uses) for each in sketches])
        columns = np.concatenate(named)[first_words[texts] + words]

        def counted(rows: Integers, height: int) -> csr_array:
            ones = np.ones(len(columns), np.float32)
            return csr_array((ones, (rows.astype(np.int32), columns)), (height, len(column)))

        return Counts(
            list(column),
            counted(graphs.node_starts[texts] + nodes, graphs.node_starts[-1]),
            counted(first_passages[texts] + passages, first_passages[-1]),
            counted(texts, len(sketches)),
            first_passages,
            graphs,
            [each.lang for each in sketches],
        )

    def spread(self) -> Counter[str]:
        """In how many documents each word stands."""
        documents = np.bincount(self.in_documents.indices, minlength=len(self.words))
        return Counter(dict(zip(self.words, documents.tolist(), strict=True)))

    def texts(self, meanings: Bags) -> Texts:
        """What the encoder reads, given the terms of each word."""
        nodes, whole = map(meanings.combined, (self.in_nodes, self.in_documents))
        return Texts(self.graphs, nodes, whole, self.langs)

    def meanings(self, entries: Mapping[str, Entry]) -> Bags:
        """The terms of each word."""
        return Bags.of([terms(word, entries) for word in self.words])
