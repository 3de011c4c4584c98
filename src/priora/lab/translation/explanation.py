"""How one segment comes by its BLEU score."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from priora.lab.translation.bleu import Bleu, brevity_penalty
from priora.lab.translation.corpus import Corpus


@dataclass(frozen=True)
class Ngram:
    text: str
    count: int
    clipped: int
    """As many of them as one reference has."""


@dataclass(frozen=True)
class Order:
    n: int
    matches: int
    total: int
    precision: float
    """After smoothing."""
    ngrams: tuple[Ngram, ...]


@dataclass(frozen=True)
class Explanation:
    name: str
    output: str
    references: tuple[str, ...]
    """These and the output are shown as they were tokenised."""
    orders: tuple[Order, ...]
    length: int
    reference_length: int
    brevity_penalty: float
    score: float
    signature: str


def explanation(
    bleu: Bleu, name: str, output: str, references: Sequence[str], lang: str | None
) -> Explanation:
    corpus = Corpus.of([[output]], [[reference] for reference in references], lang)
    score, tokens = bleu.score(corpus), bleu.tokens(corpus)
    own, *theirs = map(tokens.text, corpus.rows[0])
    totals, orders = score.statistics[0], []
    for n, precision in enumerate(bleu.precisions(totals)[0].tolist(), 1):
        allowed = [_ngrams(words, n) for words in theirs]
        ngrams = tuple(
            Ngram(text, count, min(count, max(each[text] for each in allowed)))
            for text, count in _ngrams(own, n).items()
        )
        matches, total = map(int, totals[1 + n :: bleu.order])
        orders.append(Order(n, matches, total, precision, ngrams))
    return Explanation(
        name,
        " ".join(own),
        tuple(map(" ".join, theirs)),
        tuple(orders),
        length=int(totals[0]),
        reference_length=int(totals[1]),
        brevity_penalty=float(brevity_penalty(totals)),
        score=float(score.each[0]),
        signature=score.signature,
    )


def _ngrams(words: Sequence[str], n: int) -> Counter[str]:
    return Counter(" ".join(words[at : at + n]) for at in range(len(words) - n + 1))
