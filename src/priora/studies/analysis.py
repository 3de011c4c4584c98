"""The patent study's result, from the scores of its segments."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from priora.lab.evaluation import Evaluation, Figures, Scores, pooled
from priora.lab.scores import Score, places
from priora.lab.translation.testset import Segments
from priora.studies import findings
from priora.studies.findings import Agreement, Duel, Spread, Values


@dataclass(frozen=True)
class Case:
    """The best, median or worst document, shown by the shortest of its three middling segments."""

    kind: str
    document: str
    score: float
    """The document's mean over the systems."""
    segment: str
    source: str | None
    references: tuple[str, ...]
    outputs: dict[str, tuple[str, float]]


@dataclass(frozen=True)
class Study:
    metric: str
    """The first one named, which orders the systems and chooses the cases."""
    directions: dict[str, int]
    """-1 for each metric in which lower is better, and 1 for the others."""
    systems: tuple[Figures, ...]
    """Best first. `size` counts documents, and `parts` are the documents."""
    classes: dict[str, str]
    """Of each document."""
    spreads: tuple[Spread, ...]
    agreements: tuple[Agreement, ...]
    duels: tuple[Duel, ...]
    class_duels: dict[str, Duel]
    """The best system of each class against the next, by the mean of the documents' scores."""
    cases: tuple[Case, ...]
    signatures: dict[str, str]
    notes: tuple[str, ...]


def analyse(
    segments: Segments, scores: Scores, directions: Mapping[str, int], class_of: dict[str, str]
) -> Study:
    """Whole documents are resampled, because the claims of one patent are much alike."""
    owners, (lead, direction) = segments.documents or (), next(iter(directions.items()))
    by_document, sizes = pooled(scores, owners), Counter(owners)
    of_segments, of_documents = findings.values_of(scores), findings.values_of(by_document)
    of_systems = findings.values_of(pooled(scores, [""] * len(owners)))
    members = dict(sorted(places(list(class_of.values())).items()))
    evaluation = Evaluation.of(by_document, True).with_rows(
        by_document, [*sizes], [*sizes.values()]
    )
    several = len(segments.outputs) > 1
    return Study(
        lead,
        dict(directions),
        tuple(map(_without_gaps, evaluation.systems)),
        class_of,
        tuple(findings.spreads(of_documents, list(scores[lead]), members)),
        (
            *findings.agreements("system", of_systems),
            *findings.agreements("document", of_documents, members),
            *findings.agreements("segment", of_segments, places([class_of[d] for d in owners])),
        ),
        tuple(d for m, up in directions.items() for d in findings.duels(m, by_document[m], up)),
        {
            c: _top_duel(lead, by_document[lead], m, direction)
            for c, m in members.items()
            if several
        },
        _cases(segments, list(scores[lead]), of_documents, of_segments, lead, direction),
        evaluation.signatures,
        (),
    )


def _top_duel(metric: str, scores: Mapping[str, Score], members: list[int], direction: int) -> Duel:
    inside = {system: Score.mean_of(score.each[members]) for system, score in scores.items()}
    top = sorted(inside, key=lambda system: -direction * inside[system].value)[:2]
    return next(findings.duels(metric, {system: inside[system] for system in top}, direction))


def _cases(
    segments: Segments,
    systems: Sequence[str],
    of_documents: Values,
    of_segments: Values,
    metric: str,
    direction: int,
) -> tuple[Case, ...]:
    means, table = of_documents[metric].mean(axis=0), of_segments[metric]
    documents, order = (
        list(places(segments.documents or ()).items()),
        np.argsort(-direction * means),
    )
    cases = []
    for kind, place in (
        ("best", order[0]),
        ("median", order[len(order) // 2]),
        ("worst", order[-1]),
    ):
        document, lines = documents[place]
        typical = np.argsort(table[:, lines].mean(axis=0))[max(len(lines) // 2 - 1, 0) :][:3]
        line = min((lines[at] for at in typical), key=lambda n: len(segments.references[0][n]))
        shown = zip(systems, table[:, line].tolist(), strict=True)
        cases.append(
            Case(
                kind,
                document,
                float(means[place]),
                segments.names()[line],
                segments.source[line] if segments.source else None,
                tuple(reference[line] for reference in segments.references),
                {system: (segments.outputs[system][line], value) for system, value in shown},
            )
        )
    return tuple(cases)


def _without_gaps(figures: Figures) -> Figures:
    """What nobody rated has no human score."""
    return replace(
        figures,
        scores={name: value for name, value in figures.scores.items() if not math.isnan(value)},
        intervals={m: ends for m, ends in figures.intervals.items() if not np.isnan(ends).any()},
        parts=tuple(map(_without_gaps, figures.parts)),
    )
