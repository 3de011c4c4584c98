"""The graph encoder: a node is the sum of its terms' vectors, and a text that of its nodes.

The network says how much each node counts. With every weight at one, the graph drops out, and what
is left is the flat encoder: the weighted sum of a text's terms.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers, find, map_arrays, save_arrays, unit
from priora.bags import Bags
from priora.model.graphs import Graphs, Texts
from priora.model.network import Array, Network, Wiring

_PRIOR_DOCUMENTS = 10
"""A language's centre is drawn towards the common one as if by this many more documents."""
_NODES_AT_ONCE = 20_000


@dataclass(frozen=True)
class GraphEncoder:
    terms: Integers
    weights: Floats
    vectors: Floats
    langs: NDArray[np.str_]
    centres: Floats
    """The mean text of each language in `langs`, and last of all languages together.

    Each language has an accent in the pivot copy. Taking its mean away lets the subject decide.
    """
    network: Network

    def encode(self, texts: Texts) -> Floats:
        """Unit vectors; zeros for a text with no term that the model knows."""
        return self.pool(self.weighted(self.node_features(texts), texts.graphs), texts.langs)

    def flat_features(self, bags: Bags) -> csr_array:
        """The weight of each of the model's terms in each text, whatever its graph."""
        features = self._columns(bags)
        features.data = np.log1p(features.data) * self.weights[features.indices]
        return features

    def node_features(self, texts: Texts) -> csr_array:
        """Those same weights, shared out among the nodes that hold each term."""
        features, whole = self._columns(texts.nodes), self._columns(texts.whole)
        if features.nnz:
            whole.sort_indices()
            totals = whole[
                np.repeat(texts.graphs.owners(), np.diff(features.indptr)), features.indices
            ]
            features.data *= np.log1p(totals) / totals * self.weights[features.indices]
        if texts.emphasis is not None:
            known, places = find(texts.nodes.terms, self.terms)
            features.data *= texts.emphasis[known][np.searchsorted(places, features.indices)]
        return features

    def weighted(self, node_features: csr_array, graphs: Graphs) -> csr_array:
        """The weight of each term in each text, once the network has weighed the nodes."""
        if not self.network.weighing.any():
            return graphs.pooling() @ node_features
        shares = np.array_split(np.arange(len(graphs)), 1 + len(graphs.traits) // _NODES_AT_ONCE)
        weights = [
            self.network.weights(node_features[nodes] @ self.vectors, Wiring.of(some))
            for some, nodes in map(graphs.take, shares)
        ]
        return graphs.pooling(np.concatenate(weights)) @ node_features

    def pool(self, features: csr_array, langs: Sequence[str]) -> Floats:
        vectors: Floats = centred(features @ self.vectors, self.centres_of(langs))
        return vectors

    def centres_of(self, langs: Sequence[str]) -> Floats:
        rows = {lang: row for row, lang in enumerate(self.langs.tolist())}
        return self.centres[[rows.get(lang, -1) for lang in langs]]

    def centred_on(self, features: csr_array, langs: Sequence[str]) -> "GraphEncoder":
        sums = unit(features @ self.vectors)
        names, groups = np.unique(langs, return_inverse=True)
        common = sums.mean(axis=0)
        centres = [
            (own.sum(axis=0) + _PRIOR_DOCUMENTS * common) / (len(own) + _PRIOR_DOCUMENTS)
            for own in (sums[groups == group] for group in range(len(names)))
        ]
        return replace(self, langs=names, centres=np.array([*centres, common], np.float32))

    def save(self, folder: Path) -> None:
        save_arrays(folder, {name: getattr(self, name) for name in _OWN} | self.network._asdict())

    @staticmethod
    def load(folder: Path) -> "GraphEncoder":
        network = Network(**map_arrays(folder, Network._fields))
        return GraphEncoder(**map_arrays(folder, _OWN), network=network)

    def _columns(self, bags: Bags) -> csr_array:
        """The bags' counts, with a column for each of the model's terms."""
        known, places = find(bags.terms, self.terms)
        counts = bags.counts[:, known]
        held = counts.data, places[counts.indices].astype(np.int32), counts.indptr
        return csr_array(held, (counts.shape[0], len(self.terms)))


_OWN = [field.name for field in fields(GraphEncoder) if field.name != "network"]


def centred(sums: Array, centres: Array) -> Array:
    """Each row at length one, less its centre, and at length one again. Zeros stay zeros."""

    def scaled(rows: Array) -> Array:
        return rows / ((rows * rows).sum(1)[:, None] + 1e-24) ** 0.5

    return scaled(scaled(sums) - centres) * (sums != 0).any(1)[:, None]
