"""Contrastive training: each pair is drawn together, against the rest of its batch.

The network learns first, while the citations are still new to the term vectors. Those then learn
from three kinds of pair: a document and one that it cites, mutual neighbours across languages, and
two halves of one document.
"""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from priora.arrays import Floats, Integers
from priora.model.encoder import GraphEncoder
from priora.model.graphs import Texts
from priora.model.lessons import Lesson, Teacher
from priora.model.neighbours import mutual_pairs
from priora.progress import SILENT, Progress

# Chosen on the examiners' citations of 27,693 abstracts. The other values that were tried moved
# R@100 by .03 at most.
_CITED, _MINED, _HALVED = 96, 128, 96
_DROPPED = 0.5
_LEARNING_RATE = 0.4
_MOST_STEPS = 300
_PASSES_OVER_CITATIONS = 16
_FEWEST_STEPS = 10
_MOST_FEATURES = 300
"""Of one text in one step, on average. Full texts drop more of theirs, and cost no more."""


def train(
    model: GraphEncoder, texts: Texts, citations: Integers, progress: Progress = SILENT
) -> GraphEncoder:
    """A better model, or the same one if there are too few pairs: halves alone do harm."""
    langs, random = texts.langs, np.random.default_rng(0)
    vectors = model.pool(model.flat_features(texts.whole), langs)
    mined = mutual_pairs(vectors, langs)
    earned = max(len(mined) // _MINED, _PASSES_OVER_CITATIONS * len(citations) // _CITED)
    if (steps := min(earned, _MOST_STEPS)) < _FEWEST_STEPS:
        return model
    from priora.model.autograd import one_thread  # From here on, PyTorch is loaded.
    from priora.model.weighing import trained_network

    nodes, teacher = model.node_features(texts), Teacher(vectors, citations, random)
    network = trained_network(model, texts, nodes, citations, teacher, progress)
    descent = _Descent(model.vectors)
    model = replace(model, network=network, vectors=descent.vectors)
    itself = np.repeat(np.arange(len(langs))[:, None], 2, axis=1)
    with one_thread(), progress.task("Training the model", steps // 2 * 2) as advance:
        for half in range(2):
            features = model.weighted(nodes, texts.graphs)
            model = model.centred_on(features, langs)
            if half:
                vectors = model.pool(features, langs)
                mined, teacher = mutual_pairs(vectors, langs), Teacher(vectors, citations, random)
            centres = model.centres_of(langs)
            for _ in range(steps // 2):
                lesson = teacher.lesson([(citations, _CITED), (mined, _MINED), (itself, _HALVED)])
                descent.step(lesson, _thinned(features[lesson.rows], random), centres)
                advance(1)
    return model.centred_on(model.weighted(nodes, texts.graphs), langs)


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

    def step(self, lesson: Lesson, features: csr_array, centres: Floats) -> None:
        import torch

        sums = torch.from_numpy(features @ self.vectors).requires_grad_()
        (slope,) = torch.autograd.grad(lesson.loss(sums, centres), sums)
        terms = np.unique(features.indices)
        gradient = torch.from_numpy(csr_array(features.T)[terms] @ slope.numpy())
        self._squares[terms] += gradient.square().mean(dim=1).numpy()
        gradient *= torch.from_numpy(-self._rate / np.sqrt(self._squares[terms]))[:, None]
        torch.from_numpy(self.vectors).index_add_(0, torch.from_numpy(terms).long(), gradient)
