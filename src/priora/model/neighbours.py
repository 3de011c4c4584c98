"""Documents that are about the same thing in different languages."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from priora.arrays import Floats, Integers, largest, nearest

_CROWD = 10
_MUTUAL = 3


def across(sources: Floats, targets: Floats, count: int) -> tuple[Integers, Integers]:
    """The nearest targets of each source, and the nearest sources of each target.

    Some documents are near to everything. Each is marked down by half the mean similarity of its
    own neighbourhood: cross-domain similarity local scaling (Conneau et al., 2018).
    """
    forward, forward_cosines = nearest(sources, targets, 2 * _CROWD)
    backward, backward_cosines = nearest(targets, sources, 2 * _CROWD)

    def corrected(places: Integers, cosines: Floats, theirs: Floats) -> Integers:
        crowding = theirs[:, :_CROWD].mean(axis=1)
        return np.take_along_axis(places, largest(cosines - crowding[places] / 2, count), -1)

    return (
        corrected(forward, forward_cosines, backward_cosines),
        corrected(backward, backward_cosines, forward_cosines),
    )


def mutual_pairs(vectors: Floats, langs: Sequence[str]) -> Integers:
    """The pairs of rows in two languages that are among each other's nearest."""
    spoken = np.where(vectors.any(axis=1), langs, "")
    sizes = Counter(filter(None, spoken.tolist()))
    groups = [np.flatnonzero(spoken == lang) for lang, size in sizes.items() if size >= _CROWD]
    pairs = [np.zeros((0, 2), np.intp)]
    for first, second in combinations(groups, 2):
        forward, backward = across(vectors[first], vectors[second], _MUTUAL)
        returns = backward[forward] == np.arange(len(first))[:, None, None]
        rows, ranks = np.nonzero(returns.any(axis=2))
        pairs.append(np.column_stack([first[rows], second[forward[rows, ranks]]]))
    return np.concatenate(pairs)
