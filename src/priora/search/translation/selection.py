"""Which of each word's candidates to keep, by the company that they keep in the collection."""

from collections.abc import Callable, Sequence
from functools import reduce
from heapq import nlargest
from math import log2, prod
from operator import and_, itemgetter, or_
from typing import NamedTuple

from priora.search.translation.holdings import Documents

_BEAM, _CONTENDERS = 8, 6
_REACH = 4
"""A word is compared with this many before it, so time grows only in step with a query's length."""
_UNSEEN, _FAINTEST = -2.0, 0.01
_PULL = 1


class Option(NamedTuple):
    weight: float
    documents: Documents


Options = Sequence[Option]
"""Of one word, heaviest first."""
Selection = Callable[[Sequence[Options], int], list[list[float]]]
"""Gives each option a new weight, or zero. The number is that of the documents counted in."""


def total_correlation(size: int, *sets: Documents) -> float:
    """`log2(N^(n-1) f(x1..xn) / (f(x1)...f(xn)))` (Watanabe, 1960): for two, mutual information.

    Words that never meet count as meeting in half a document, less two bits, and never as
    attracted: rare words would otherwise gain from their very rarity.
    """
    if not all(sets):
        return _UNSEEN
    together = reduce(and_, sets).bit_count()
    expected = size * prod(each.bit_count() / size for each in sets)
    return log2(together / expected) if together else min(0, log2(0.5 / expected)) + _UNSEEN


def _all(words: Sequence[Options], size: int) -> list[list[float]]:
    return [[option.weight for option in options] for options in words]


def _first(words: Sequence[Options], size: int) -> list[list[float]]:
    return _picked(words, [0] * len(words))


def _by_pairs(words: Sequence[Options], size: int) -> list[list[float]]:
    def gain(new: Documents, before: list[Documents]) -> float:
        return sum(total_correlation(size, new, other) for other in before) / len(before)

    return _picked(words, _beam(words, gain))


def _by_set(words: Sequence[Options], size: int) -> list[list[float]]:
    """What a word adds to a set's total correlation is its mutual information with their meeting.

    Where the set meets nowhere, its earliest words are let go, each at the price of a zero count.
    """

    def gain(new: Documents, before: list[Documents]) -> float:
        for lost in range(len(before)):
            if (meeting := reduce(and_, before[lost:])) & new:
                break
        return total_correlation(size, new, meeting) + _UNSEEN * lost

    return _picked(words, _beam(words, gain))


def _weighted(words: Sequence[Options], size: int) -> list[list[float]]:
    """All that are not faint, each raised by its mutual information with its neighbours."""
    anyhow = [
        reduce(or_, (o.documents for o in options if o.weight >= options[0].weight / 4), 0)
        for options in words
    ]
    raised = []
    for place, options in enumerate(words):
        around = [*anyhow[max(0, place - _REACH) : place], *anyhow[place + 1 : place + 1 + _REACH]]
        weights = [
            option.weight * 2 ** (_PULL * _attraction(option.documents, around, size))
            for option in options
        ]
        raised.append([weight * (weight >= _FAINTEST * sum(weights)) for weight in weights])
    return raised


def _attraction(own: Documents, around: list[Documents], size: int) -> float:
    met = [max(0, total_correlation(size, own, other)) for other in around if other]
    return sum(met) / len(met) if met else 0


def _beam(
    words: Sequence[Options], gain: Callable[[Documents, list[Documents]], float]
) -> list[int]:
    """One option for each word, with the best sum of log weights and gains."""
    beam: list[tuple[float, list[int], list[Documents]]] = [(0, [], [])]
    for options in words:
        grown = [
            (
                score + log2(weight) + (gain(documents, before) if before else 0),
                [*picks, pick],
                [*before, documents][-_REACH:] if documents else before,
            )
            for score, picks, before in beam
            for pick, (weight, documents) in enumerate(options[:_CONTENDERS])
        ]
        beam = nlargest(_BEAM, grown, key=itemgetter(0))
    return beam[0][1]


def _picked(words: Sequence[Options], picks: list[int]) -> list[list[float]]:
    return [
        [float(place == pick) for place in range(len(options))]
        for options, pick in zip(words, picks, strict=True)
    ]


SELECTORS: dict[str, Selection] = {
    "weighted": _weighted,
    "all": _all,
    "first": _first,
    "pairs": _by_pairs,
    "set": _by_set,
}
