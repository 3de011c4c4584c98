"""Translation probabilities from parallel text.

This is IBM Model 1 (Brown et al., 1993), with the pull towards the diagonal of Dyer, Chahuneau and
Smith (2013). It runs in both directions, and a link counts as far as both believe in it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from priora.arrays import Floats, Integers
from priora.language.languages import PIVOT
from priora.language.words import split_word, words
from priora.lexicon.entries import own_term
from priora.lexicon.tables import Weighted, heaviest

MOST_LINKS = 20_000_000
"""Each word of a text with each of its translation: about 20,000 claims, in 1.5 GB of memory."""
_ROUNDS, _TENSION, _UNALIGNED = 5, 2.0, 1e-4
_DOUBT, _FAINTEST, _KEPT = 0.5, 0.02, 8
_CLAUSE = re.compile("[;；:：\n]")

Pair = tuple[str, str]
"""A text, and its English."""


class Aligned(NamedTuple):
    foreign: list[str]
    english: list[str]


def clauses(pairs: Iterable[Pair], lang: str) -> Iterator[Aligned]:
    """The words of each pair, clause by clause where both sides have as many."""
    for pair in pairs:
        own, english = (_CLAUSE.split(text) for text in pair)
        for piece, translated in (
            zip(own, english, strict=True) if len(own) == len(english) else [pair]
        ):
            aligned = Aligned(list(words(piece, lang)), list(words(translated, PIVOT)))
            if all(aligned):
                yield aligned


def links(aligned: Aligned) -> int:
    return len(aligned.foreign) * len(aligned.english)


def learn(texts: Iterable[Aligned]) -> dict[str, Weighted]:
    """Translations in both directions, by their source's own term. It reads up to `MOST_LINKS`."""
    read, total = [], 0
    for aligned in texts:
        if (total := total + links(aligned)) > MOST_LINKS:
            break
        read.append(aligned)
    if not read:
        return {}
    foreign, english = (_Side([pair[side] for pair in read]) for side in (0, 1))
    sizes = foreign.lengths * english.lengths
    text = np.repeat(np.arange(len(read), dtype=np.int32), sizes)
    within = (
        np.arange(len(text), dtype=np.int32) - (np.cumsum(sizes) - sizes).astype(np.int32)[text]
    )
    left, right = np.divmod(within, english.lengths[text])
    left, right = left + foreign.starts[text], right + english.starts[text]
    pull = np.exp(-_TENSION * np.abs(foreign.places[left] - english.places[right]))
    width = len(english.terms)
    couples, couple = np.unique(foreign.ids[left] * width + english.ids[right], return_inverse=True)
    sources, targets = np.divmod(couples, width)

    agreed = np.sqrt(_model_1(couple, sources, right, pull) * _model_1(couple, targets, left, pull))
    counts = np.bincount(couple, agreed).astype(np.float32)
    forward = _entries(counts, sources, foreign, targets, english)
    return _entries(counts, targets, english, sources, foreign) | forward


class _Side:
    """All words of one language in a row."""

    def __init__(self, texts: list[list[str]]) -> None:
        written = [word for text in texts for word in text]
        self.forms: dict[str, str] = {}
        for word, _ in Counter(written).most_common():
            self.forms.setdefault(own_term(word), split_word(word)[1])
        self.terms = list(self.forms)
        number = {term: place for place, term in enumerate(self.terms)}
        self.ids = np.array([number[own_term(word)] for word in written])
        self.lengths = np.array([len(text) for text in texts], np.int32)
        self.starts = np.cumsum(self.lengths, dtype=np.int32) - self.lengths
        middles = np.arange(len(written)) + 0.5 - np.repeat(self.starts, self.lengths)
        self.places = (middles / np.repeat(self.lengths, self.lengths)).astype(np.float32)


def _model_1(couple: Integers, sources: Integers, explained: Integers, pull: Floats) -> Floats:
    """For each link, the chance that its word is what the `explained` word translates."""
    chances = np.ones(len(sources))
    for _ in range(_ROUNDS):
        beliefs: Floats = chances[couple] * pull
        beliefs /= (np.bincount(explained, beliefs) + _UNALIGNED)[explained]
        counts = np.bincount(couple, beliefs)
        chances = counts / (np.bincount(sources, counts) + _DOUBT)[sources]
    return beliefs


def _entries(
    counts: Floats, sources: Integers, own: _Side, targets: Integers, other: _Side
) -> dict[str, Weighted]:
    chances = counts / (np.bincount(sources, counts) + _DOUBT)[sources]
    kept = chances >= _FAINTEST
    entries: dict[str, dict[str, float]] = defaultdict(dict)
    for source, target, chance in zip(sources[kept], targets[kept], chances[kept], strict=True):
        entries[own.terms[source]][other.forms[other.terms[target]]] = round(float(chance), 3)
    return {term: heaviest(found, _KEPT) for term, found in entries.items()}
