"""Contrastive training of the term vectors.

Three kinds of pair are drawn together, each against the rest of its batch: a document and one that
it cites, mutual neighbours across languages, and two halves of one document.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers
from priora.bags import Bags
from priora.model.neighbours import mutual_pairs
from priora.model.vectors import TermVectors
from priora.progress import SILENT, Progress

# Chosen on the examiners' citations of 27,693 abstracts. The other values that were tried moved
# R@100 by .03 at most.
_CITED, _MINED, _HALVED = 96, 128, 96
_TEMPERATURE = 0.1
_DROPPED = 0.5
_LEARNING_RATE = 0.5
_MOST_STEPS = 300
_PASSES_OVER_CITATIONS = 16
_FEWEST_STEPS = 10
_MOST_FEATURES = 300
"""Of one text in one step, on average. Full texts drop more of theirs, and cost no more."""


def train(
    model: TermVectors,
    bags: Bags,
    langs: Sequence[str],
    citations: Integers,
    progress: Progress = SILENT,
) -> TermVectors:
    """A better model, or the same one if there are too few pairs: halves alone do harm."""
    features = model.features(bags)
    mined = mutual_pairs(model.pool(features, langs), langs)
    earned = max(len(mined) // _MINED, _PASSES_OVER_CITATIONS * len(citations) // _CITED)
    if (steps := min(earned, _MOST_STEPS)) < _FEWEST_STEPS:
        return model
    random = np.random.default_rng(0)
    itself = np.repeat(np.arange(len(langs))[:, None], 2, axis=1)
    descent = _Descent(model.vectors)
    model = replace(model, vectors=descent.vectors)
    with progress.task("Training the model", steps) as advance:
        for step in range(steps):
            if step == steps // 2:
                model = model.centred_on(features, langs)
                mined = mutual_pairs(model.pool(features, langs), langs)
            kinds = (citations, _CITED), (mined, _MINED), (itself, _HALVED)
            drawn = [random.choice(kind, min(n, len(kind)), replace=False) for kind, n in kinds]
            rows = np.concatenate(drawn).T.ravel()
            centres = model.centres_of([langs[row] for row in rows])
            descent.step(_thinned(features[rows], random), centres)
            advance(1)
    return model.centred_on(features, langs)


def _thinned(features: csr_array, random: np.random.Generator) -> csr_array:
    kept = min(1 - _DROPPED, _MOST_FEATURES * features.shape[0] / max(features.nnz, 1))
    features.data *= random.random(features.nnz) < kept
    features.eliminate_zeros()
    return features


class _Descent:
    """Adagrad with one rate for each term, touching only the terms of the batch."""

    def __init__(self, start: Floats) -> None:
        self.vectors = start.copy()
        self._squares = np.full(len(start), 1e-18, np.float32)
        self._rate = _LEARNING_RATE * float(np.sqrt(np.mean(start[start.any(axis=1)] ** 2)))

    def step(self, features: csr_array, centres: Floats) -> None:
        """The first half of the rows are paired with the second half, in order."""
        import torch
        from torch.nn.functional import cross_entropy, normalize

        sums = torch.from_numpy(features @ self.vectors).requires_grad_()
        whole = sums.detach().any(dim=1, keepdim=True)
        encoded = normalize(normalize(sums) - torch.from_numpy(centres)) * whole
        first, second = encoded.chunk(2)
        logits = first @ second.T / _TEMPERATURE
        partners = torch.arange(len(logits))
        loss = cross_entropy(logits, partners) + cross_entropy(logits.T, partners)
        (slope,) = torch.autograd.grad(loss, sums)

        terms = np.unique(features.indices)
        gradient = torch.from_numpy(csr_array(features.T)[terms] @ slope.numpy())
        self._squares[terms] += gradient.square().mean(dim=1).numpy()
        gradient *= torch.from_numpy(-self._rate / np.sqrt(self._squares[terms]))[:, None]
        torch.from_numpy(self.vectors).index_add_(0, torch.from_numpy(terms).long(), gradient)
