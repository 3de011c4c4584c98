"""Where in a long document each term stands, so that evidence need not read all of it.

An outline lists the terms of each passage, cut to 32 bits, with a zero after each passage.
A short document has none.
"""

import numpy as np

from priora.analysis.counts import Counts
from priora.arrays import Floats, Integers, find, largest
from priora.bags import Bags

SHORTLIST = 6
_FAINTEST = 0.2
_USUAL_PASSAGE = 60
"""In terms or words."""


def length_discount(lengths: Integers | Floats) -> Floats:
    """What divides a long passage's score, or tables and lists would always be chosen."""
    return np.sqrt(np.maximum(1, lengths / _USUAL_PASSAGE))


def outlines(counts: Counts, meanings: Bags) -> list[Integers]:
    clear = meanings.counts >= _FAINTEST
    holds = counts.in_passages.astype(np.bool_) @ clear
    listed = np.insert(_short(meanings.terms)[holds.indices], holds.indptr[1:], 0)
    borders = holds.indptr[counts.first_passages] + counts.first_passages
    is_long = np.diff(counts.first_passages) > SHORTLIST
    return [
        listed[a : b if long else a]
        for a, b, long in zip(borders, borders[1:], is_long, strict=False)
    ]


def shortlist(outline: Integers, terms: Integers, weights: Floats) -> set[int]:
    """The passages that hold most of these terms, and those that best add what the first lacks."""
    passages = np.cumsum(outline == 0) - (outline == 0)
    order = np.argsort(_short(terms))
    found, places = find(outline, _short(terms)[order])
    lengths = np.bincount(passages)
    discount = length_discount(lengths)

    def best(wanted: Floats, count: int) -> list[int]:
        held = np.bincount(passages[found], wanted[places], len(lengths))
        chosen: list[int] = largest(held / discount, count).tolist()
        return chosen

    wanted = weights[order]
    chosen = best(wanted, SHORTLIST - 2)
    wanted[places[passages[found] == chosen[0]]] = 0
    return {*chosen, *best(wanted, 2)}


def _short(terms: Integers) -> Integers:
    return (terms >> 32).astype(np.int32) | 1
