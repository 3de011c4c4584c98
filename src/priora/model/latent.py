"""Term vectors to start from: latent semantic analysis of the pivot copy."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array, diags_array
from scipy.sparse.linalg import norm

from priora.arrays import Floats, largest
from priora.bags import Bags, inverse_frequency, is_native
from priora.model.encoder import GraphEncoder
from priora.model.network import Network

_MOST_TERMS = 120_000
_NATIVE_WEIGHT = 0.5
_UNTRANSLATED = 0.2
"""A document with less than this share of its weight in the pivot copy brings its own words."""


def latent_vectors(
    bags: Bags, langs: Sequence[str], most_dimensions: int = 256
) -> GraphEncoder | None:
    """None if the documents have too few terms in common to learn anything from."""
    documents, spread = len(langs), bags.spread()
    shared = int(np.sum(spread >= 2 + is_native(bags.terms)))
    # With 1,345 full texts, 72 dimensions gave MAP .220 and 256 gave .211.
    dimensions = min(most_dimensions, int(2 * documents**0.5))
    if shared < 2 * dimensions:
        return None
    kept = np.sort(largest(spread - is_native(bags.terms), min(shared, _MOST_TERMS)))
    native = is_native(bags.terms[kept])
    weights = inverse_frequency(spread[kept], documents)
    weights[native] *= _NATIVE_WEIGHT
    vectors = np.zeros((len(kept), dimensions), np.float32)
    network = Network.flat(dimensions)
    model = GraphEncoder(bags.terms[kept], weights, vectors, np.array([""]), vectors[:1], network)
    features = model.flat_features(bags)

    # Native terms would give each language axes of its own, so they start at zero.
    untranslated = features @ ~native < _UNTRANSLATED * features.sum(axis=1)
    matrix = features.copy()
    matrix.data *= ~native[matrix.indices] | np.repeat(untranslated, np.diff(matrix.indptr))
    matrix.eliminate_zeros()
    matrix = csr_array(diags_array(1 / np.maximum(norm(matrix, axis=1), 1e-9)) @ matrix)
    used = np.flatnonzero(matrix.sum(axis=0))
    axes = _principal_axes(matrix[:, used].astype(np.float32), dimensions)
    vectors[used, : axes.shape[1]] = axes
    return replace(model, vectors=vectors).centred_on(features, langs)


def _principal_axes(matrix: csr_array, count: int) -> Floats:
    """The first right singular vectors, by randomised SVD (Halko, Martinsson and Tropp, 2011)."""
    basis: Floats = np.random.default_rng(0).standard_normal(
        (matrix.shape[1], count + 16), np.float32
    )
    for _ in range(2):
        basis = matrix.T @ (matrix @ basis)
        lengths, rotation = _axes_of(basis)
        basis = basis @ (rotation / lengths)  # orthonormal, and quicker than QR
    return basis @ _axes_of(matrix @ basis)[1][:, :count]


def _axes_of(tall: Floats) -> tuple[Floats, Floats]:
    """Its singular values that are not rounding noise, largest first, and their right vectors."""
    exact = tall.astype(np.float64)
    squares, vectors = np.linalg.eigh(exact.T @ exact)
    kept = np.flatnonzero(squares > 1e-11 * squares[-1])[::-1]
    return np.sqrt(squares[kept]).astype(np.float32), vectors[:, kept].astype(np.float32)
