"""Documents that are about the same thing in different languages."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from priora.arrays import Floats, Integers, nearest

_CROWD, _SAMPLE = 5, 1000
_FEWEST_DOCUMENTS = 10
_MUTUAL = 3


def across(sources: Floats, targets: Floats, count: int) -> Integers:
    """The nearest targets of each source.

    Some documents are near to everything. Each target is marked down by half its similarity to
    its own nearest sources: cross-domain similarity local scaling (Conneau et al., 2018).
    """
    sample = sources[:: 1 + len(sources) // _SAMPLE]
    crowding = nearest(targets, sample, _CROWD)[1].mean(axis=1)
    return nearest(sources, targets, count, bonus=-crowding / 2)[0]


def mutual_pairs(vectors: Floats, langs: Sequence[str]) -> Integers:
    """The pairs of rows in two languages that are among each other's nearest."""
    spoken = np.where(vectors.any(axis=1), langs, "")
    sizes = Counter(filter(None, spoken.tolist()))
    groups = [
        np.flatnonzero(spoken == lang) for lang, size in sizes.items() if size >= _FEWEST_DOCUMENTS
    ]
    pairs = [np.zeros((0, 2), np.intp)]
    for first, second in combinations(groups, 2):
        forward = across(vectors[first], vectors[second], _MUTUAL)
        backward = across(vectors[second], vectors[first], _MUTUAL)
        returns = backward[forward] == np.arange(len(first))[:, None, None]
        rows, ranks = np.nonzero(returns.any(axis=2))
        pairs.append(np.column_stack([first[rows], second[forward[rows, ranks]]]))
    return np.concatenate(pairs)
