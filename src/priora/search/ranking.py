"""One score for every document, as the sum of what each channel gives it.

Words, the learned vectors and the pretrained encoder each give a weighted z-score over the whole
collection, so a filter never changes the order of what it lets through. Citations then add to the
documents that the best-fitting ones cite.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from priora.arrays import Floats, Integers, Mask, largest
from priora.search.query import Query
from priora.search.snapshot import Snapshot
from priora.store.index import Index
from priora.store.records import Records

_WORDS, _PRETRAINED, _CITATIONS = 0.4, 0.5, 0.5
_TOO_FEW_TO_TRUST, _ENOUGH_TO_TRUST = 100, 1000
"""The learned channel's weight grows from 0 to 1 between these sizes of its training set."""
_SATURATION_A_WORD, _SATURATION = 0.2, (1.2, 8.0)
"""BM25's k1 grows with the query. A question needs each word present, a claim its subject."""
_VOTERS = 400
_SHARPNESS, _LOUDEST = 1.5, 5.0
_DECIMALS = 4


@dataclass(frozen=True)
class Scores:
    channels: dict[str, Floats]
    total: Floats
    has_signal: Mask
    """False where no channel saw anything at all of the query."""

    def ranked(
        self, allowed: Mask, index: Index, records: Records, page: int
    ) -> Iterator[tuple[int, str]]:
        """The allowed rows and their ids, best first. Ties break by id."""
        waiting = np.flatnonzero(allowed & self.has_signal)
        while len(waiting):
            scores = self.total[waiting]
            is_next = scores >= scores[largest(scores, page)[-1]]
            rows, waiting = waiting[is_next], waiting[~is_next]
            ids = records.ids(index.seqs[rows].tolist())
            order = sorted(zip((-self.total[rows]).tolist(), ids, rows.tolist(), strict=True))
            yield from ((row, number) for _, number, row in order)


def score(query: Query, snapshot: Snapshot, records: Records, silent: Integers) -> Scores:
    """The `silent` rows' own citations are not used."""
    index = snapshot.index
    measured = list(_similarities(query, snapshot))
    channels = {name: weight * _standard(raw, index.live) for name, weight, raw in measured}
    has_signal = np.any([raw != 0 for _, _, raw in measured], axis=0)
    fit = np.sum(list(channels.values()), axis=0)
    voting = index.live & has_signal & index.rows["cites"]
    voting[silent] = False
    channels["citations"] = _CITATIONS * _votes(_standard(fit, index.live), voting, index, records)
    total = np.round((fit + channels["citations"]).astype(np.float64), _DECIMALS)
    return Scores(channels, total, has_signal | (channels["citations"] > 0))


def _similarities(query: Query, snapshot: Snapshot) -> Iterator[tuple[str, float, Floats]]:
    """Each channel that this generation has, with its weight and its measure of every row."""
    index, manifest, model = snapshot.index, snapshot.manifest, snapshot.generation.model
    saturation = float(np.clip(_SATURATION_A_WORD * len(query.words), *_SATURATION))
    yield "words", _WORDS, index.bm25(query.terms, query.weights, saturation)
    sizes = np.log([_TOO_FEW_TO_TRUST, _ENOUGH_TO_TRUST])
    if model and (trust := float(np.interp(np.log(manifest.trained_size), sizes, [0, 1]))):
        yield "learned", trust, index.cosines("learned", model.encode(query.bag, [query.lang])[0])
    if manifest.pretrained and (encoder := snapshot.encoder(manifest.pretrained)):
        yield "pretrained", _PRETRAINED, index.cosines("pretrained", encoder.query(query.text))


def _standard(values: Floats, among: Mask) -> Floats:
    sample = values[among]
    spread = float(sample.std()) if len(sample) else 0
    return (values - sample.mean()) / spread if spread > 1e-6 else np.zeros_like(values)


def _votes(fit: Floats, voting: Mask, index: Index, records: Records) -> Floats:
    """What is cited against documents like the query is likely to be cited against the query."""
    voice = np.exp(_SHARPNESS * np.minimum(fit, _LOUDEST))
    candidates = np.flatnonzero(voting)
    voters = candidates[largest(fit[candidates], _VOTERS)]
    pairs = np.array(records.citations(index.seqs[voters].tolist()), np.int64).reshape(-1, 2)
    indexed, cited = index.locate(pairs[:, 1])
    _, citing = index.locate(pairs[indexed, 0])
    return np.log1p(np.bincount(cited, voice[citing] / voice.mean(), len(fit)))
