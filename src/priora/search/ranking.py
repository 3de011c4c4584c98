"""One score for every document, as the sum of what each channel gives it.

Words, the learned vectors and the pretrained encoder each give a weighted z-score over the whole
collection, so a filter never changes the order of what it lets through. Citations then add to the
documents that the best-fitting ones cite, and a number in the query adds to the one that it names.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from priora.arrays import Floats, Integers, Mask, largest
from priora.bags import inverse_frequency
from priora.search.mentions import mentioned
from priora.search.query import Query
from priora.search.snapshot import Snapshot
from priora.store.index import Index
from priora.store.records import Records

# Chosen on examiners' citations in 27,693 abstracts and 1,345 full texts, and on XQuAD's questions.
# The figures are flat around each value.
_WORDS_BY_LENGTH = {100: 0.3, 2000: 0.8}
"""The longer the documents, the less of them one vector holds, and the more the words count."""
_WORDS_BY_LENGTH_IF_LARGE = {100: 0.15, 2000: 0.8}
"""Vectors learned from thousands of abstracts need less help, and words favour one language."""
_LARGE = 3000
_LEARNED_BY_SIZE = {250: 0.0, 1200: 1.0}
"""A few hundred documents teach too little: their vectors cost XQuAD .02 of reciprocal rank."""
_PRETRAINED = 0.8
_CITATIONS, _MENTIONED = 0.7, 3.0
"""In spreads of the other channels' sum, so that they weigh the same whichever of those are on."""
_GOOD, _BAD = 0.6, 0.2
_DRAWING = 1.0
"""Not tuned: there are no judgments for it."""
_SATURATION_BY_QUERY = {6: 1.2, 40: 8.0}
"""BM25's k1. A question needs each of its words present, and a claim needs its subject dwelt on."""
_USUAL_SPREAD, _PRIOR_DOCUMENTS = 0.12, 50
"""Among ten documents, a stray word would stand out as far as a perfect match does. So the spread
of BM25 is drawn towards this share of a perfect score, as if by this many more documents."""
_VOTERS = 400
_SHARPNESS, _LOUDEST = 1.0, 5.0
_DECIMALS = 4


@dataclass(frozen=True)
class Scores:
    channels: dict[str, Floats]
    slopes: dict[str, float]
    """What a channel gives for each unit of its own measure: a cosine, or BM25."""
    total: Floats
    has_signal: Mask
    """False where no channel saw anything at all of the query."""

    def parts(self, row: int) -> dict[str, float]:
        return {name: round(float(of[row]), _DECIMALS) for name, of in self.channels.items()}

    def ranked(
        self, allowed: Mask, index: Index, records: Records, page: int
    ) -> Iterator[tuple[int, str]]:
        """The allowed rows and their ids, best first."""
        waiting = np.flatnonzero(allowed & self.has_signal)
        while len(waiting):
            scores = self.total[waiting]
            is_next = scores >= scores[largest(scores, page)[-1]]
            rows, waiting = waiting[is_next], waiting[~is_next]
            yield from self.in_order(rows, index, records)

    def in_order(self, rows: Integers, index: Index, records: Records) -> list[tuple[int, str]]:
        """Ties break by id."""
        ids = records.ids(index.seqs[rows].tolist())
        order = sorted(zip((-self.total[rows]).tolist(), ids, rows.tolist(), strict=True))
        return [(row, number) for _, number, row in order]


@dataclass(frozen=True)
class Clues:
    """What a searcher brings beside the query."""

    good: Sequence[Query] = ()
    bad: Sequence[Query] = ()
    """Documents that were marked, each as a query of its own."""
    drawings: Mapping[int, float] = field(default_factory=dict)


def score(
    query: Query, snapshot: Snapshot, records: Records, silent: Integers, clues: Clues
) -> Scores:
    """The `silent` rows' own citations are not used."""
    index = snapshot.index
    channels, slopes, has_signal = _likeness(query, snapshot)
    for name, given, seen in _from_clues(clues, snapshot):
        channels[name] = channels.get(name, 0) + given
        has_signal |= seen
    fit = np.sum(list(channels.values()), axis=0)
    heard = index.live.copy()
    heard[silent] = False
    standard, slope = _standard(fit, index.live)
    spread = 1 / slope if slope else 1
    votes = _votes(standard, heard & has_signal & index.rows["cites"], index, records)
    # They lift a document towards the best fit, never past it: a verbatim disclosure stays first.
    room = np.maximum(fit.max(where=heard, initial=-np.inf) - fit, 1e-9)
    added = {"citations": room * np.tanh(spread * _CITATIONS * votes / room)}
    if named := mentioned(query.text, records):
        added["mentioned"] = spread * _MENTIONED * np.isin(index.seqs, named)
    bonus = np.sum(list(added.values()), axis=0)
    total = np.round((fit + bonus).astype(np.float64), _DECIMALS) + 0.0  # no -0.0
    return Scores(channels | added, slopes, total, has_signal | (bonus > 0))


def _from_clues(clues: Clues, snapshot: Snapshot) -> Iterator[tuple[str, Floats, Mask]]:
    """A channel, what it gives each row, and the rows that it finds by itself."""
    for weight, marked in ((_GOOD, clues.good), (-_BAD, clues.bad)):
        for other in marked:  # Rocchio (1971), over all channels at once
            alike, _, seen = _likeness(other, snapshot)
            shift = weight / len(marked) * np.sum(list(alike.values()), axis=0)
            yield "feedback", shift, seen & (weight > 0)
    if clues.drawings:
        alike_drawn = np.array([clues.drawings.get(seq, np.nan) for seq in snapshot.index.seqs])
        has_one = ~np.isnan(alike_drawn)
        yield "drawing", np.nan_to_num(_DRAWING * _standard(alike_drawn, has_one)[0]), has_one


def saturation(query: Query) -> float:
    return _between(_SATURATION_BY_QUERY, len(query.words))


def _likeness(query: Query, snapshot: Snapshot) -> tuple[dict[str, Floats], dict[str, float], Mask]:
    """What each channel gives each row, its slope, and where any channel saw anything."""
    live = snapshot.index.live
    channels, slopes, has_signal = {}, {}, np.zeros(len(live), np.bool_)
    for name, weight, measured, expected_spread in _similarities(query, snapshot):
        standard, slope = _standard(measured, live, expected_spread)
        channels[name], slopes[name] = weight * standard, weight * slope
        has_signal |= (measured != 0) & bool(query.words)
    return channels, slopes, has_signal


class _Similarity(NamedTuple):
    channel: str
    weight: float
    of_each_row: Floats
    expected_spread: float | None = None


def _similarities(query: Query, snapshot: Snapshot) -> Iterator[_Similarity]:
    """One for each channel that this generation has."""
    index, manifest, model = snapshot.index, snapshot.manifest, snapshot.generation.model
    if (
        query.words
        and manifest.pretrained
        and (encoder := snapshot.encoders.get(manifest.pretrained))
    ):
        pieces = [(query.text, 1.0), *query.stressed]
        vector = np.sum([share * encoder.query(text) for text, share in pieces], axis=0)
        yield _Similarity("pretrained", _PRETRAINED, index.cosines("pretrained", vector))
    if model and (weight := _between(_LEARNED_BY_SIZE, manifest.trained_size)):
        vector = model.encode(query.texts)[0]
        yield _Similarity("learned", weight, index.cosines("learned", vector))
    bm25 = index.bm25(query.terms, query.weights, saturation(query))
    rarest = float(inverse_frequency(np.ones(1), len(index.rows))[0])
    perfect = len(query.words) * rarest / (1 + saturation(query))
    by_length = _WORDS_BY_LENGTH_IF_LARGE if manifest.trained_size > _LARGE else _WORDS_BY_LENGTH
    weight = _between(by_length, index.usual_length)
    yield _Similarity("words", weight, bm25, _USUAL_SPREAD * perfect)


def _between(points: Mapping[int, float], size: float) -> float:
    """The value on the line between two points, and the nearer one's beyond them."""
    return float(np.interp(size, list(points), list(points.values())))


def _standard(
    values: Floats, among: Mask, expected_spread: float | None = None
) -> tuple[Floats, float]:
    """The z-scores, and what one unit of the values is worth in them."""
    sample = values[among]
    spread = float(sample.std()) if len(sample) else 0
    if spread and expected_spread:
        spread += (expected_spread - spread) * _PRIOR_DOCUMENTS / (_PRIOR_DOCUMENTS + len(sample))
    if spread <= 1e-6:
        return np.zeros_like(values), 0
    return (values - sample.mean()) / spread, 1 / spread


def _votes(fit: Floats, voting: Mask, index: Index, records: Records) -> Floats:
    """What is cited against documents like the query is likely to be cited against the query."""
    voice = np.exp(_SHARPNESS * np.minimum(fit, _LOUDEST))
    candidates = np.flatnonzero(voting)
    voters = candidates[largest(fit[candidates], _VOTERS)]
    pairs = np.array(records.citations(index.seqs[voters].tolist()), np.int64).reshape(-1, 2)
    indexed, cited = index.locate(pairs[:, 1])
    _, citing = index.locate(pairs[indexed, 0])
    return np.log1p(np.bincount(cited, voice[citing] / voice.mean(), len(fit)))
