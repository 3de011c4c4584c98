"""Is the difference real? Intervals and paired tests, for any score.

The draws are those of sacrebleu with its default seed, so the two report the same figures.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, get_args

import numpy as np

from priora.arrays import Floats
from priora.errors import InputError
from priora.lab.scores import Score

Test = Literal["bootstrap", "randomisation", "t"]
SEED, RESAMPLES, SHUFFLES = 12345, 1000, 10_000
_AT_ONCE = 32
"""Draws in a block. NumPy takes coin flips 32 at a time, so blocks do not change the stream."""
_TIE = 1e-9


def resampled(scores: Sequence[Score]) -> list[Floats]:
    """Each score on the same resamples of the rows (Koehn, 2004)."""
    statistics = np.hstack([score.statistics for score in scores])
    rows, random = len(statistics), np.random.default_rng(SEED)
    counts, totals = np.empty((_AT_ONCE, rows)), []
    for size in _blocks(RESAMPLES):
        for draw in range(size):
            counts[draw] = np.bincount(random.integers(rows, size=rows), minlength=rows)
        totals.append(counts[:size] @ statistics)
    parts = _apart(np.vstack(totals), scores)
    return [score.formula(part) for score, part in zip(scores, parts, strict=True)]


def intervals(scores: Sequence[Score]) -> list[tuple[float, float]]:
    """The 95% bootstrap interval of each score."""
    tail = RESAMPLES // 40
    ordered = map(np.sort, resampled(scores))
    return [(float(values[tail]), float(values[-tail - 1])) for values in ordered]


def p_values(scores: Sequence[Score], test: Test = "randomisation") -> Floats:
    """The two-sided p of every score against every other, all being of the same rows."""
    if test not in get_args(Test):
        raise InputError(f"there is no test {test!r}: choose from {', '.join(get_args(Test))}")
    if len({score.statistics.shape for score in scores}) > 1:
        raise InputError("a paired test needs scores of one metric on the same segments or topics")
    table = np.ones((len(scores), len(scores)))
    if len(scores[0].statistics) > 1:
        pairs = list(combinations(range(len(scores)), 2))
        run = {"bootstrap": _bootstrap, "randomisation": _randomisation, "t": _student}[test]
        for (a, b), p in zip(pairs, run(scores, pairs), strict=True):
            table[a, b] = table[b, a] = p
    return table


def holm(table: Floats) -> Floats:
    """A table of `p_values`, corrected for the number of pairs in it (Holm, 1979)."""
    pairs = np.triu_indices(len(table), 1)
    order = np.argsort(table[pairs])
    a, b = pairs[0][order], pairs[1][order]
    corrected = np.ones_like(table)
    raised = np.maximum.accumulate(table[a, b] * np.arange(len(order), 0, -1))
    corrected[a, b] = corrected[b, a] = np.minimum(raised, 1)
    return corrected


def _bootstrap(scores: Sequence[Score], pairs: Sequence[tuple[int, int]]) -> Iterator[float]:
    samples = resampled(scores)
    for a, b in pairs:
        gaps = np.abs(samples[a] - samples[b])
        yield _share_as_wide(gaps - gaps.mean(), scores[a], scores[b])


def _randomisation(scores: Sequence[Score], pairs: Sequence[tuple[int, int]]) -> Iterator[float]:
    """Each row changes sides on the toss of a coin (Riezler and Maxwell, 2005)."""
    statistics = np.hstack([score.statistics for score in scores])
    random = np.random.default_rng(SEED)
    tosses = (random.integers(2, size=(n, len(statistics)), dtype=bool) for n in _blocks(SHUFFLES))
    kept = np.vstack([toss @ statistics for toss in tosses])
    heads, tails = _apart(kept, scores), _apart(statistics.sum(axis=0) - kept, scores)
    for a, b in pairs:
        formula = scores[a].formula
        gaps = np.abs(formula(heads[a] + tails[b]) - formula(heads[b] + tails[a]))
        yield _share_as_wide(gaps, scores[a], scores[b])


def _student(scores: Sequence[Score], pairs: Sequence[tuple[int, int]]) -> Iterator[float]:
    from scipy.special import stdtr

    for a, b in pairs:
        gaps = scores[a].each - scores[b].each
        mean, error = abs(gaps.mean()), gaps.std(ddof=1) / np.sqrt(len(gaps))
        yield 2 * stdtr(len(gaps) - 1, -mean / error) if error > _TIE else float(mean <= _TIE)


def _share_as_wide(gaps: Floats, a: Score, b: Score) -> float:
    """Ties count, or a system would differ significantly from its own copy."""
    return (int((gaps >= abs(a.value - b.value) - _TIE).sum()) + 1) / (len(gaps) + 1)


def _blocks(draws: int) -> list[int]:
    return [min(_AT_ONCE, draws - done) for done in range(0, draws, _AT_ONCE)]


def _apart(totals: Floats, scores: Sequence[Score]) -> list[Floats]:
    return np.hsplit(totals, np.cumsum([score.statistics.shape[1] for score in scores[:-1]]))
