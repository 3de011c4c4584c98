"""chrF and chrF++ (Popović, 2015 and 2017), as sacrebleu has them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from priora.arrays import Floats, Integers
from priora.lab.scores import ratio
from priora.lab.translation.corpus import Corpus
from priora.lab.translation.metric import Metric, check_order
from priora.lab.translation.ngrams import clipped_matches, ngram_totals
from priora.lab.translation.tokenisers import CHRF_WORDS
from priora.lab.translation.tokens import Tokens


@dataclass(frozen=True)
class Chrf(Metric):
    """Statistics: for each order, the n-grams of both sides and the matches."""

    name = "chrF"
    lowercase: bool = False
    char_order: int = 6
    word_order: int = 0
    """Two for chrF++."""
    beta: float = 2
    """How many times more recall counts than precision."""

    def __post_init__(self) -> None:
        check_order(self.char_order)
        check_order(self.word_order, lowest=0)

    def settings(self, lang: str | None) -> Mapping[str, object]:
        case = "lc" if self.lowercase else "mixed"
        return {"case": case, "nc": self.char_order, "nw": self.word_order, "beta": self.beta}

    def statistics(self, corpus: Corpus) -> Floats:
        texts = list(map(str.lower, corpus.texts)) if self.lowercase else corpus.texts
        units = [(Tokens.of_characters(["".join(t.split()) for t in texts]), self.char_order)]
        if self.word_order:
            units.append((CHRF_WORDS(texts), self.word_order))
        return self.best(
            [np.hstack([_counts(*unit, rows) for unit in units]) for rows in corpus.pairs()]
        )

    def figure(self, totals: Floats) -> Floats:
        own, theirs, matches = (totals[..., column::3] for column in range(3))
        orders = ((own > 0) & (theirs > 0)).sum(axis=-1)
        precision, recall = (ratio(ratio(matches, of).sum(-1), orders) for of in (own, theirs))
        weight = self.beta**2
        return 100 * ratio((1 + weight) * precision * recall, weight * precision + recall)


def _counts(tokens: Tokens, order: int, rows: Integers) -> Floats:
    own, theirs = (ngram_totals(lengths, order) for lengths in tokens.lengths[rows].T)
    columns = [own * (theirs > 0), theirs, clipped_matches(tokens, rows, order)]
    return np.stack(columns, axis=-1).reshape(len(rows), -1)
