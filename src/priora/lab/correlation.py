"""Do two ways of scoring agree?"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from priora.arrays import Floats

_FEWEST = 3
"""Any two points lie on a line."""


@dataclass(frozen=True)
class Correlation:
    """The coefficients are None where the pairs are too few, or one side never varies."""

    pairs: int
    pearson: float | None = None
    spearman: float | None = None
    kendall: float | None = None
    """Tau-b."""


def correlate(a: Sequence[float] | Floats, b: Sequence[float] | Floats) -> Correlation:
    """Pairs with a NaN, which stands for an unrated item, are left out."""
    from scipy import stats

    both = np.array([a, b], float)
    x, y = both[:, ~np.isnan(both).any(axis=0)]
    if len(x) < _FEWEST or np.allclose(x, x[0], 1e-9) or np.allclose(y, y[0], 1e-9):
        return Correlation(len(x))
    tests = (stats.pearsonr, stats.spearmanr, stats.kendalltau)
    return Correlation(len(x), *(float(test(x, y).statistic) for test in tests))
