"""How much each node adds to its text's likeness to a query, under the graph encoder."""

import numpy as np

from priora.arrays import Floats, unit
from priora.model.encoder import GraphEncoder, centred
from priora.model.graphs import Texts
from priora.model.network import NUMPY, Array, Library, Network, Wiring

_NOISES = 2
"""Each is also tried with its sign turned, which cancels most of its luck."""


class Saliency:
    def __init__(self, model: GraphEncoder, texts: Texts) -> None:
        self._network = model.network
        self._nodes: Floats = model.node_features(texts) @ model.vectors
        self._centres = model.centres_of(texts.langs)
        self._wiring, self._pooling = Wiring.of(texts.graphs), texts.graphs.pooling()

    def by_gradient(self, query: Floats) -> Floats:
        """Gradient times input (Shrikumar et al., 2016): one backward pass for all the texts."""
        import torch

        from priora.model.autograd import TORCH, as_tensors, one_thread

        with one_thread():
            nodes, centres = torch.from_numpy(self._nodes), torch.tensor(self._centres)
            encoded = self._encoded(
                nodes.requires_grad_(), centres, as_tensors(self._network), TORCH
            )
            (slope,) = torch.autograd.grad((encoded @ torch.tensor(query)).sum(), nodes)
        saliency: Floats = np.einsum("nd,nd->n", slope.numpy(), self._nodes)
        return saliency

    def by_noise(self, query: Floats) -> Floats:
        """What is lost when a node is replaced by noise of its length, one node at a time.

        This approximates its Shapley value by its contribution to the whole of the graph.
        """
        nodes, random = self._nodes.astype(np.float64), np.random.default_rng(0)

        def likeness() -> float:
            return float((self._encoded(nodes, self._centres, self._network, NUMPY) @ query).sum())

        whole, lost = likeness(), np.zeros(len(nodes))
        for place in np.flatnonzero(nodes.any(axis=1)):
            own = self._nodes[place]
            noises = np.linalg.norm(own) * unit(random.standard_normal((_NOISES, len(own))))
            for noise in (*noises, *-noises):
                nodes[place] = noise
                lost[place] += (whole - likeness()) / (2 * _NOISES)
            nodes[place] = own
        return lost

    def _encoded(self, nodes: Array, centres: Array, network: Network, library: Library) -> Array:
        weights = network.weights(nodes, self._wiring, library)
        return centred(library.times(self._pooling, weights[:, None] * nodes), centres)
