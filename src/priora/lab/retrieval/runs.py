"""Runs, in the columns of TREC and CLEF-IP or as a program holds them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from priora.errors import InputError
from priora.lab import files
from priora.lab.files import AnyPath
from priora.lab.retrieval.columns import as_column, as_numbers, read_columns, stretches
from priora.lab.retrieval.ranking import Ranking

Run = Mapping[str, Ranking]
"""By topic."""
Hits = Sequence[str] | Mapping[str, float]
"""Documents, either best first or with scores."""
Runs = AnyPath | Iterable[AnyPath] | Mapping[str, Mapping[str, Hits]]
"""Files, or the hits of each topic by the run's name."""

_FORM = "a run has `topic Q0 document rank score tag`"


def read_runs(given: Runs) -> dict[str, Run]:
    if isinstance(given, Mapping):
        return {name: _checked(name, dict(_held(run))) for name, run in given.items()}
    paths = files.paths_of(given)
    names = files.distinct_names(list(map(files.short_name, paths)), list(map(str, paths)))
    return dict(zip(names, map(read_run, paths), strict=True))


def read_run(path: AnyPath) -> Run:
    """As in trec_eval, the scores give the order and the ranks are not read."""
    numbers: dict[str, int] = {}
    blocks = []
    for lines, (topics, documents, written) in read_columns(path, (0, 2, 4), _FORM):
        scores, owners = as_numbers(written), np.empty(len(topics), np.int32)
        for bad in np.flatnonzero(np.isnan(scores))[:1]:
            raise files.at_line(
                path, lines[bad], f"the score {written[bad].decode()!r} is no number"
            )
        for rows in stretches(topics):
            owners[rows] = numbers.setdefault(topics[rows.start].decode(), len(numbers))
        blocks.append((owners, documents, scores))
    if not numbers:
        return {}
    owners, documents, scores = map(np.concatenate, zip(*blocks, strict=True))
    if (owners[1:] < owners[:-1]).any():
        order = np.argsort(owners, kind="stable")
        owners, documents, scores = owners[order], documents[order], scores[order]
    ranked = (Ranking.by_score(documents[rows], scores[rows]) for rows in stretches(owners))
    return _checked(str(path), dict(zip(numbers, ranked, strict=True)))


def run_lines(run: Run, tag: str | None) -> Iterator[str]:
    """CLEF-IP's runs have no tag."""
    end = f" {tag}\n" if tag else "\n"
    for topic, ranking in run.items():
        for rank, document in enumerate(ranking, 1):
            yield f"{topic} Q0 {document} {rank} {len(ranking) + 1 - rank}{end}"


def _held(run: Mapping[str, Hits]) -> Iterator[tuple[str, Ranking]]:
    if not isinstance(run, Mapping) or any(isinstance(h, str | int | float) for h in run.values()):
        raise InputError("wrong shape: give runs as {name: {topic: documents}}")
    for topic, hits in run.items():
        if not isinstance(hits, Mapping):
            yield topic, Ranking.of(hits)
        elif np.isnan(scores := np.fromiter(hits.values(), float)).any():
            raise InputError(f"topic {topic} has a score that is no number")
        else:
            yield topic, Ranking.by_score(as_column(hits), scores)


def _checked(name: str, run: Run) -> Run:
    if twice := [
        f"{each} in topic {t}" for t, ranking in run.items() for each in ranking.repeated()
    ]:
        raise InputError(f"{name}: ranked more than once: {files.listed(twice)}")
    return run
