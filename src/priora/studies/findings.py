"""Spreads, agreements and duels: the statistics of the patent study."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from priora.arrays import Floats
from priora.lab.correlation import Correlation, correlate
from priora.lab.evaluation import Scores
from priora.lab.scores import Score
from priora.lab.significance import holm, p_values

HUMAN = "human"
Values = Mapping[str, Floats]
"""By metric: a row for each system, with a column for each item. NaN stands for unrated."""


@dataclass(frozen=True)
class Spread:
    """Of the scores of one class's documents."""

    ipc: str
    system: str
    metric: str
    documents: int
    mean: float
    deviation: float | None
    lowest: float
    median: float
    highest: float


@dataclass(frozen=True)
class Agreement:
    level: str
    """What is compared: all systems' segments or documents, or the systems themselves."""
    ipc: str | None
    between: tuple[str, str]
    correlation: Correlation


@dataclass(frozen=True)
class Duel:
    metric: str
    system: str
    other: str
    difference: float
    wins: int
    """The documents on which `system` is better."""
    ties: int
    losses: int
    p_bootstrap: float
    p_randomisation: float
    p_corrected: float
    """That of randomisation, by Holm's method for the number of pairs of systems."""


def values_of(scores: Scores) -> Values:
    return {metric: np.array([s.each for s in of.values()]) for metric, of in scores.items()}


def spreads(
    values: Values, systems: Sequence[str], classes: Mapping[str, list[int]]
) -> Iterator[Spread]:
    for ipc, members in classes.items():
        for metric, table in values.items():
            for system, row in zip(systems, table[:, members], strict=True):
                if len(row := row[~np.isnan(row)]):
                    deviation = float(row.std(ddof=1)) if len(row) > 1 else None
                    ends = np.percentile(row, [0, 50, 100]).tolist()
                    yield Spread(ipc, system, metric, len(row), float(row.mean()), deviation, *ends)


def agreements(
    level: str, values: Values, classes: Mapping[str, list[int]] | None = None
) -> Iterator[Agreement]:
    """Between every two metrics, over all items and then in each class."""
    groups: dict[str | None, list[int] | slice] = {None: slice(None)}
    for ipc, members in (*groups.items(), *(classes or {}).items()):
        for a, b in combinations(values, 2):
            found = correlate(values[a][:, members].ravel(), values[b][:, members].ravel())
            yield Agreement(level, ipc, (a, b), found)


def duels(metric: str, scores: Mapping[str, Score], direction: int) -> Iterator[Duel]:
    """Every two systems. `direction` is -1 for an error rate."""
    names, listed = list(scores), list(scores.values())
    resampling, shuffling = p_values(listed, "bootstrap"), p_values(listed, "randomisation")
    tests, each = np.dstack([resampling, shuffling, holm(shuffling)]), [s.each for s in listed]
    for a, b in combinations(range(len(names)), 2):
        outcomes = np.sign(np.round(direction * (each[a] - each[b]), 9))
        wins, ties, losses = (int((outcomes == outcome).sum()) for outcome in (1, 0, -1))
        difference = listed[a].value - listed[b].value
        yield Duel(
            metric, names[a], names[b], difference, wins, ties, losses, *tests[a, b].tolist()
        )
