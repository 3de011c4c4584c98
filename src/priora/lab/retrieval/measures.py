"""Retrieval measures, as trec_eval has them, and PRES."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from priora.arrays import Integers
from priora.errors import InputError
from priora.lab.retrieval.ranking import Ranking


@dataclass(frozen=True, eq=False)
class Judged:
    """One topic's ranking, seen through its judgments."""

    found: Integers
    """The ranks of the judged documents that it has, best first."""
    grades: Integers
    """Of those."""
    known: Integers
    """The grades of all judged documents."""
    level: int
    """The lowest grade that is relevant."""
    ranks: Integers
    """Of the relevant documents that it has."""
    relevant: int

    @staticmethod
    def of(ranking: Ranking, judgments: Mapping[str, int], level: int) -> "Judged":
        found, grades = ranking.graded(judgments).T
        known = np.fromiter(judgments.values(), int)
        relevant = np.count_nonzero(known >= level)
        return Judged(found, grades, known, level, found[grades >= level], int(relevant))

    def within(self, depth: int | None) -> Integers:
        return self.ranks if depth is None else self.ranks[self.ranks <= depth]


def _average_precision(topic: Judged, depth: int | None) -> float:
    ranks = topic.within(depth)
    return float((np.arange(1, len(ranks) + 1) / ranks).sum()) / topic.relevant


def _precision(topic: Judged, depth: int | None) -> float:
    """With no depth, at that of the number of relevant documents."""
    depth = depth or topic.relevant
    return len(topic.within(depth)) / depth


def _recall(topic: Judged, depth: int | None) -> float:
    return len(topic.within(depth)) / topic.relevant


def _reciprocal_rank(topic: Judged, depth: int | None) -> float:
    return 1 / int(ranks[0]) if len(ranks := topic.within(depth)) else 0


def _ndcg(topic: Judged, depth: int | None) -> float:
    """The grade is the gain, whatever level counts as relevant."""

    def gain(ranks: Integers, grades: Integers) -> float:
        return float((np.maximum(grades, 0) / np.log2(ranks + 1))[ranks <= (depth or np.inf)].sum())

    ideal = gain(np.arange(1, len(topic.known) + 1), np.sort(topic.known)[::-1])
    return gain(topic.found, topic.grades) / ideal if ideal else 0


def _bpref(topic: Judged, depth: int | None) -> float:
    """Buckley and Voorhees, 2004. A negative grade marks a document as not judged."""
    rejected = topic.found[(topic.grades >= 0) & (topic.grades < topic.level)]
    above = np.minimum(np.searchsorted(rejected, topic.within(depth)), topic.relevant)
    irrelevant = int((topic.known >= 0).sum()) - topic.relevant
    return float((1 - above / max(min(irrelevant, topic.relevant), 1)).sum()) / topic.relevant


def _pres(topic: Judged, depth: int | None) -> float:
    """Magdy and Jones, 2010: what is missed takes the worst ranks of an ideal list past the end."""
    ranks, n, depth = topic.within(depth), topic.relevant, depth or 1
    missed = sum(range(depth + len(ranks) + 1, depth + n + 1))
    return 1 - ((int(ranks.sum()) + missed) / n - (n + 1) / 2) / depth


_FORMULAS: Mapping[str, Callable[[Judged, int | None], float]] = {
    "AP": _average_precision,
    "P": _precision,
    "R": _recall,
    "RR": _reciprocal_rank,
    "nDCG": _ndcg,
    "Rprec": _precision,
    "bpref": _bpref,
    "PRES": _pres,
}
_NAMES = {name.lower(): name for name in _FORMULAS} | {
    **dict.fromkeys(("map", "mapcut"), "AP"),
    **dict.fromkeys(("mrr", "reciprank"), "RR"),
    "precision": "P",
    "recall": "R",
    "ndcgcut": "nDCG",
    "rprecision": "Rprec",
}


@dataclass(frozen=True)
class Measure:
    name: str
    depth: int | None = None

    @staticmethod
    def parse(text: str) -> "Measure":
        """`R@100`, in any case. trec_eval's names, such as `recall.100`, do as well."""
        match = re.fullmatch(r"([a-z_-]+?)(?:[@._]([1-9][0-9]{0,8}))?", text.lower())
        name = match and _NAMES.get(re.sub("[_-]", "", match[1]))
        if not match or not name or (name == "Rprec" and match[2]):
            raise InputError(
                f"there is no measure {text!r}: choose from AP, P@k, R@k, nDCG, RR, Rprec, bpref "
                "and PRES@k"
            )
        if name in ("P", "PRES") and not match[2]:
            raise InputError(f"{name} needs a depth, as in {name}@100")
        return Measure(name, int(match[2]) if match[2] else None)

    def __call__(self, topic: Judged) -> float:
        is_defined = topic.relevant or self.name == "nDCG"
        return _FORMULAS[self.name](topic, self.depth) if is_defined else 0.0

    def __str__(self) -> str:
        return f"{self.name}@{self.depth}" if self.depth else self.name
