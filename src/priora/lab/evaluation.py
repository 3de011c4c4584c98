"""Systems side by side, on translation or on retrieval."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from priora.errors import InputError
from priora.lab.scores import Score
from priora.lab.significance import Test, intervals, p_values

Scores = Mapping[str, Mapping[str, Score]]
"""By metric, and then by system."""


@dataclass(frozen=True)
class Figures:
    """Of a system, or of one part of its output."""

    name: str
    size: int
    """How many segments or topics."""
    scores: dict[str, float]
    intervals: dict[str, tuple[float, float]] = field(default_factory=dict)
    p_values: dict[str, float] = field(default_factory=dict)
    """Against the first system."""
    parts: tuple["Figures", ...] = ()
    """Its documents, segments, groups or topics, if they were asked for."""


@dataclass(frozen=True)
class Evaluation:
    systems: tuple[Figures, ...]
    signatures: dict[str, str]
    notes: tuple[str, ...] = ()

    @staticmethod
    def of(scores: Scores, confidence: bool = False, test: Test | None = None) -> "Evaluation":
        names = _systems(scores)
        if test and len(names) < 2:
            raise InputError("a paired test needs two systems or more: the first is the baseline")
        lists = {metric: list(of.values()) for metric, of in scores.items()}
        bounds = {metric: intervals(each) for metric, each in lists.items() if confidence}
        chance = {metric: p_values(each, test)[0] for metric, each in lists.items() if test}
        systems = (
            Figures(
                name,
                len(next(iter(lists.values()))[place].statistics),
                {metric: each[place].value for metric, each in lists.items()},
                {metric: each[place] for metric, each in bounds.items()},
                {metric: float(each[place]) for metric, each in chance.items() if place},
            )
            for place, name in enumerate(names)
        )
        return Evaluation(tuple(systems), {m: each[0].signature for m, each in lists.items()})

    def with_group(self, name: str, group: "Evaluation") -> "Evaluation":
        """With one more part for each system: its figures in that narrower evaluation."""
        return self._with_parts([[replace(figures, name=name)] for figures in group.systems])

    def with_rows(self, scores: Scores, names: Sequence[str], sizes: Sequence[int]) -> "Evaluation":
        """With one more part for each row of these scores."""

        def rows(system: str) -> Iterator[Figures]:
            table = np.column_stack([of[system].each for of in scores.values()]).tolist()
            for name, size, values in zip(names, sizes, table, strict=True):
                yield Figures(name, size, dict(zip(scores, values, strict=True)))

        return self._with_parts([list(rows(system)) for system in _systems(scores)])

    def _with_parts(self, parts: Sequence[Sequence[Figures]]) -> "Evaluation":
        pairs = zip(self.systems, parts, strict=True)
        return replace(self, systems=tuple(replace(s, parts=(*s.parts, *p)) for s, p in pairs))


def pooled(scores: Scores, keys: Sequence[str]) -> Scores:
    return {m: {name: s.pooled(keys) for name, s in of.items()} for m, of in scores.items()}


def _systems(scores: Scores) -> list[str]:
    if not scores:
        raise InputError("name at least one metric")
    return list(next(iter(scores.values())))
