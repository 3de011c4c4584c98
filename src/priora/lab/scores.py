"""A figure, with the counts that it was made from."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from priora.arrays import Floats, Integers

Formula = Callable[[Floats], Floats]
"""From statistics along the last axis to a figure."""
Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Score:
    """Statistics add up, so a segment, a document, a corpus and a resample share one formula."""

    statistics: Floats
    """A row for each segment or topic."""
    formula: Formula
    signature: str
    """The settings that someone would need to get the same figure."""
    row_formula: Formula | None = None
    """Where a single row is scored in another way than a sum of rows."""

    @staticmethod
    def mean_of(values: Sequence[float] | Floats, signature: str = "") -> "Score":
        return Score(np.column_stack([values, np.ones(len(values))]), quotient, signature)

    @property
    def value(self) -> float:
        return float(self.formula(self.statistics.sum(axis=0)))

    @property
    def each(self) -> Floats:
        """The figure of every row."""
        return (self.row_formula or self.formula)(self.statistics)

    def only(self, rows: Sequence[int] | Integers | slice) -> "Score":
        return replace(self, statistics=self.statistics[rows])

    def pooled(self, keys: Sequence[Hashable]) -> "Score":
        """With one row for each key, such as a document's id, in order of first appearance."""
        sums = [self.statistics[rows].sum(axis=0) for rows in places(keys).values()]
        return replace(self, statistics=np.array(sums), row_formula=None)


def places(keys: Sequence[Key]) -> dict[Key, list[int]]:
    """Where each key stands."""
    found: dict[Key, list[int]] = {}
    for place, key in enumerate(keys):
        found.setdefault(key, []).append(place)
    return found


def ratio(above: NDArray[Any] | float, below: NDArray[Any], undefined: float = 0.0) -> Floats:
    return np.where(below != 0, above / np.where(below != 0, below, 1), undefined)


def quotient(totals: Floats) -> Floats:
    return ratio(totals[..., 0], totals[..., 1])
