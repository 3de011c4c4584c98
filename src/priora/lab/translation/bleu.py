"""BLEU (Papineni et al., 2002), with the smoothing methods of Chen and Cherry (2014)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from priora.arrays import Floats
from priora.errors import InputError
from priora.lab.scores import ratio
from priora.lab.translation.corpus import Corpus
from priora.lab.translation.metric import Metric, check_order, usual_tokeniser
from priora.lab.translation.ngrams import clipped_matches, ngram_totals
from priora.lab.translation.tokenisers import Case, tokeniser
from priora.lab.translation.tokens import Tokens

Smoothing = Literal["exp", "floor", "add-k", "none"]
_SMOOTHING_VALUES = {"floor": 0.1, "add-k": 1.0}


@dataclass(frozen=True)
class Bleu(Metric):
    """As sacrebleu has it. Statistics: both lengths, the matches and the n-grams of each order."""

    name = "BLEU"
    tokenize: str | None = None
    lowercase: bool = False
    smooth: Smoothing = "exp"
    smooth_value: float | None = None
    order: int = 4

    def __post_init__(self) -> None:
        check_order(self.order)
        if self.smooth not in get_args(Smoothing):
            choices = ", ".join(get_args(Smoothing))
            raise InputError(f"there is no smoothing {self.smooth!r}: choose from {choices}")
        if self.smooth_value is not None and not (
            self.smooth in _SMOOTHING_VALUES and 0 <= self.smooth_value < np.inf
        ):
            raise InputError("a smoothing value is a number from 0, for floor or add-k")

    @property
    def case(self) -> Case:
        return "lc" if self.lowercase else "mixed"

    @property
    def _amount(self) -> float:
        usual = _SMOOTHING_VALUES.get(self.smooth, 0)
        return usual if self.smooth_value is None else self.smooth_value

    def settings(self, lang: str | None) -> Mapping[str, object]:
        amount = f"[{self._amount:g}]" if self.smooth in _SMOOTHING_VALUES else ""
        tok = self.tokenize or usual_tokeniser(lang)
        return {"case": self.case, "tok": tok, "smooth": self.smooth + amount, "n": self.order}

    def tokens(self, corpus: Corpus) -> Tokens:
        return tokeniser(self.tokenize or usual_tokeniser(corpus.lang))(corpus.texts, self.case)

    def statistics(self, corpus: Corpus) -> Floats:
        tokens = self.tokens(corpus)
        lengths = tokens.lengths[corpus.rows]
        own, theirs = lengths[:, 0], np.sort(lengths[:, 1:])  # Of two as close, the shorter counts.
        closest = theirs[np.arange(len(own)), np.abs(theirs - own[:, None]).argmin(axis=1)]
        matches = clipped_matches(tokens, corpus.rows, self.order)
        return np.column_stack([own, closest, matches, ngram_totals(own, self.order)])

    def figure(self, totals: Floats) -> Floats:
        return self._mean(totals, *self.precisions(totals), skip_absent=False)

    def segment_figure(self, statistics: Floats) -> Floats:
        """Orders that are longer than the segment are left out: sacrebleu's effective order."""
        return self._mean(statistics, *self.precisions(statistics), skip_absent=True)

    def precisions(self, totals: Floats) -> tuple[Floats, Floats]:
        """The smoothed precision of each order, and its number of n-grams."""
        matches, ngrams = np.split(totals[..., 2:], 2, axis=-1)
        if self.smooth == "add-k":
            added = self._amount * (np.arange(self.order) > 0)
            matches, ngrams = matches + added, ngrams + added
        elif self.smooth == "exp":
            matches = np.where(matches > 0, matches, 0.5 ** np.cumsum(matches == 0, axis=-1))
        else:
            matches = np.where(matches > 0, matches, self._amount)
        return ratio(matches, ngrams), ngrams

    def _mean(
        self, totals: Floats, precisions: Floats, ngrams: Floats, skip_absent: bool
    ) -> Floats:
        counted = (ngrams > 0) | (not skip_absent)
        product = np.where(counted, precisions, 1).prod(axis=-1)
        mean = product ** ratio(1, counted.sum(axis=-1))
        return np.where(totals[..., 2] > 0, 100 * brevity_penalty(totals) * mean, 0)


@dataclass(frozen=True)
class MtevalBleu(Bleu):
    """As mteval-v13a has it: case is folded, and an order with no n-grams counts as perfect."""

    name = "BLEU-mteval"
    lowercase: bool = True

    @property
    def case(self) -> Case:
        return "ascii-lc" if self.lowercase else "mixed"

    def figure(self, totals: Floats) -> Floats:
        precisions, ngrams = self.precisions(totals)
        if self.smooth != "none":
            precisions = np.where(ngrams > 0, precisions, 1)
        mean: Floats = precisions.prod(axis=-1) ** (1 / self.order)
        return 100 * brevity_penalty(totals) * mean

    def segment_figure(self, statistics: Floats) -> Floats:
        return self.figure(statistics)


def brevity_penalty(totals: Floats) -> Floats:
    return np.exp(np.minimum(1 - ratio(totals[..., 1], totals[..., 0], undefined=np.inf), 0))
