"""Many graphs, as the arrays that the encoder reads."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers, ranges
from priora.bags import Bags

TRAITS, LEVELS = 5, 12
"""Each node has this many traits, and each trait is one of this many levels."""
UP, ACROSS = 0, 1
"""An edge leads to a node's parent, or to a node that it is related to."""


@dataclass(frozen=True)
class Graphs:
    node_starts: Integers
    """Where each graph's nodes begin, and at last their number."""
    traits: Integers
    """What is known of each node beside its words."""
    edge_starts: Integers
    edges: Integers
    """Source, target and kind. Nodes are counted through all of the graphs."""

    @staticmethod
    def of(each: Iterable[tuple[Integers, Integers]]) -> "Graphs":
        """From each graph's traits, and its edges with nodes counted from zero."""
        traits, edges = zip(*each, strict=True)
        node_starts = np.cumsum([0, *map(len, traits)])
        edge_starts = np.cumsum([0, *map(len, edges)])
        joined = np.concatenate(edges)
        joined[:, :2] += np.repeat(node_starts[:-1], np.diff(edge_starts))[:, None]
        return Graphs(node_starts, np.concatenate(traits), edge_starts, joined)

    def __len__(self) -> int:
        return len(self.node_starts) - 1

    def owners(self) -> Integers:
        """The graph that each node is in."""
        return np.repeat(np.arange(len(self)), np.diff(self.node_starts))

    def pooling(self, weights: Floats | None = None) -> csr_array:
        """The matrix that adds up each graph's nodes."""
        count = len(self.traits)
        weights = np.ones(count, np.float32) if weights is None else weights
        return csr_array((weights, np.arange(count), self.node_starts), (len(self), count))

    def take(self, rows: Integers) -> tuple["Graphs", Integers]:
        """These graphs, and the numbers that their nodes had."""
        nodes, node_starts = ranges(self.node_starts, rows)
        places, edge_starts = ranges(self.edge_starts, rows)
        edges = self.edges[places]
        shifts = node_starts[:-1] - self.node_starts[rows]
        edges[:, :2] += np.repeat(shifts, np.diff(edge_starts))[:, None]
        return Graphs(node_starts, self.traits[nodes], edge_starts, edges), nodes


@dataclass(frozen=True)
class Texts:
    graphs: Graphs
    nodes: Bags
    """The terms of each node."""
    whole: Bags
    """The same terms, by text."""
    langs: Sequence[str]
    emphasis: Floats | None = None
    """What a searcher wants each of the bags' terms to count for."""
