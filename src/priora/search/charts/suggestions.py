"""Which documents show a whole claim: alone, or two together."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from priora.search.charts.cells import verdict_on
from priora.search.charts.results import Row, Suggestion

_MOST = 3
"""Of single documents and of pairs, unless more than that show every element."""
_MOST_PAIRS = 10


def suggestions(claim: int, rows: Sequence[Row]) -> Iterator[Suggestion]:
    """`rows` are the claim's elements. A pair is as good as its weakest element."""
    scores = np.array([[cell.score for cell in row.cells] for row in rows])
    weights = np.array([row.weight for row in rows])
    is_found = np.vectorize(verdict_on)(scores) == "found"

    def suggested(*columns: int) -> tuple[tuple[float, float], Suggestion]:
        best = scores[:, columns].max(axis=1)
        lacking = [at for at in np.argsort(best, kind="stable") if verdict_on(best[at]) != "found"]
        suggestion = Suggestion(
            claim,
            tuple(rows[0].cells[column].id for column in columns),
            verdict_on(best.min()),
            round(float(best @ weights / weights.sum()), 4),
            len(rows),
            tuple(rows[at].label for at in lacking),
            rows[0].of,
        )
        return (best.min(), suggestion.score), suggestion

    def best_first(choices: Sequence[tuple[int, ...]], most: int) -> list[Suggestion]:
        ranked = sorted((suggested(*each) for each in choices), key=lambda s: s[0], reverse=True)
        whole = sum(each.verdict == "found" for _, each in ranked)
        return [each for _, each in ranked[: min(most, max(whole, _MOST))]]

    columns = range(scores.shape[1])
    adds = (
        is_found.T.astype(int) @ ~is_found > 0
    )  # The first shows something that the second lacks.
    pairs = [(a, b) for a, b in combinations(columns, 2) if adds[a, b] and adds[b, a]]
    yield from best_first([(column,) for column in columns], len(columns))
    yield from best_first(pairs, _MOST_PAIRS)
