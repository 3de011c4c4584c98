"""NIST (Doddington, 2002), as mteval-v13a has it: a rare n-gram counts for more."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from priora.arrays import Floats, Integers
from priora.lab.scores import ratio
from priora.lab.translation.corpus import Corpus
from priora.lab.translation.metric import Metric, check_order, usual_tokeniser
from priora.lab.translation.ngrams import clipped_matches, ngram_totals
from priora.lab.translation.tokenisers import Case, tokeniser
from priora.lab.translation.tokens import Tokens

_STEEPNESS = np.log(2) / np.log(1.5) ** 2
"""Two thirds of the references' length halves the score."""


@dataclass(frozen=True)
class Nist(Metric):
    """Statistics: the references' mean length, the information and the n-grams of each order."""

    name = "NIST"
    tokenize: str | None = None
    lowercase: bool = True
    order: int = 5

    def __post_init__(self) -> None:
        check_order(self.order)

    @property
    def case(self) -> Case:
        return "ascii-lc" if self.lowercase else "mixed"

    def settings(self, lang: str | None) -> Mapping[str, object]:
        return {"case": self.case, "tok": self.tokenize or usual_tokeniser(lang), "n": self.order}

    def statistics(self, corpus: Corpus) -> Floats:
        tokens = tokeniser(self.tokenize or usual_tokeniser(corpus.lang))(corpus.texts, self.case)
        lengths = tokens.lengths[corpus.rows]
        weights = _information(tokens, corpus.rows[:, 1:], self.order)
        matched = clipped_matches(tokens, corpus.rows, self.order, weights)
        ngrams = ngram_totals(lengths[:, 0], self.order)
        return np.column_stack([lengths[:, 1:].mean(axis=1), matched, ngrams])

    def figure(self, totals: Floats) -> Floats:
        matched, ngrams = np.split(totals[..., 1:], 2, axis=-1)
        share = np.clip(ratio(ngrams[..., 0], totals[..., 0]), 1e-9, 1)
        figure: Floats = ratio(matched, ngrams).sum(-1) * np.exp(-_STEEPNESS * np.log(share) ** 2)
        return figure


def _information(tokens: Tokens, references: Integers, order: int) -> Floats:
    """The bits in the last word of the n-gram that begins at each place, over all references."""
    uses = np.repeat(np.bincount(references.ravel(), minlength=len(tokens.lengths)), tokens.lengths)
    end = np.repeat(tokens.offsets[1:], tokens.lengths)
    place = np.flatnonzero(uses)
    gram, seen = np.zeros(len(place), np.int64), np.full(len(place), float(uses.sum()))
    bits = np.zeros((order, len(uses)))
    for n in range(order):
        fits = place + n < end[place]
        place, shorter = place[fits], seen[fits]
        keys = gram[fits] * len(tokens.words) + tokens.ids[place + n]
        gram = np.unique(keys, return_inverse=True)[1]
        seen = np.bincount(gram, uses[place])[gram].astype(float)
        if n == 1 and "0" in tokens.words:  # Perl takes the word "0" for no word at all.
            shorter[tokens.ids[place] == tokens.words.index("0")] = uses.sum()
        bits[n, place] = np.log2(shorter / seen)
    return bits
