"""The citations that the encoder gets most wrong. Faults of the parser show in their graphs."""

import numpy as np

from priora.arrays import largest
from priora.errors import InputError
from priora.graph.parsing import document_graph
from priora.graph.results import TextGraph
from priora.graph.shown import Showing
from priora.search.results import HardSample
from priora.search.snapshot import Snapshot
from priora.store.records import Records

_MOST_CITING = 2000
"""The newest citing documents are the ones examined."""


def hard_samples(records: Records, snapshot: Snapshot, count: int) -> list[HardSample]:
    index, generation = snapshot.index, snapshot.generation
    if generation.model is None:
        raise InputError("the collection is too small to have learned a model")
    citing = index.seqs[index.live & index.rows["cites"]]
    pairs = np.array(records.citations(citing.tolist()), np.int64).reshape(-1, 2)
    pairs = pairs[np.isin(pairs[:, 1], index.seqs[index.live])]
    pairs = pairs[np.isin(pairs[:, 0], np.unique(pairs[:, 0])[-_MOST_CITING:])]
    rows, ranks = index.locate(pairs.ravel())[1].reshape(-1, 2), np.zeros(len(pairs))
    for row in np.unique(rows[:, 0]):
        cosines = index.cosines("learned", index.learned(row))
        cosines[~index.live] = cosines[row] = -np.inf
        own = np.flatnonzero(rows[:, 0] == row)
        ranks[own] = 1 + (cosines > cosines[rows[own, 1], None]).sum(axis=1)

    def graph(seq: int) -> TextGraph:
        return Showing(document_graph(records.document(seq), generation.phrases.tokens)).whole()

    samples = []
    for worst in largest(ranks, count):
        first, second = pairs[worst].tolist()
        one, other = records.ids([first, second])
        samples.append(HardSample(one, other, int(ranks[worst]), graph(first), graph(second)))
    return samples
