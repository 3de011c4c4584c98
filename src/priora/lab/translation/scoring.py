"""Metrics by name, and scores of text that a program holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from priora.errors import InputError
from priora.lab.evaluation import Scores
from priora.lab.scores import Score
from priora.lab.translation.bleu import Bleu, MtevalBleu
from priora.lab.translation.chrf import Chrf
from priora.lab.translation.corpus import Corpus
from priora.lab.translation.meteor import Meteor
from priora.lab.translation.metric import Metric
from priora.lab.translation.nist import Nist
from priora.lab.translation.rates import Cer, Ter, Wer

METRICS: Mapping[str, Any] = {
    "bleu": Bleu(),
    "bleu-mteval": MtevalBleu(),
    "nist": Nist(),
    "chrf": Chrf(),
    "chrf++": Chrf(word_order=2),
    "ter": Ter(),
    "hter": Ter(),
    "meteor": Meteor(),
    "wer": Wer(),
    "cer": Cer(),
}


def metrics_named(names: str | Iterable[str], **settings: object) -> dict[str, Metric]:
    """Each setting that is not None goes to those of the metrics that have it."""
    given = {key: value for key, value in settings.items() if value is not None}
    metrics, unused = {}, set(given)
    for name in [names] if isinstance(names, str) else names:
        if (usual := METRICS.get(name.lower())) is None:
            raise InputError(f"there is no metric {name!r}: choose from {', '.join(METRICS)}")
        own = {field.name: given[field.name] for field in fields(usual) if field.name in given}
        metrics[name] = replace(usual, **own)
        unused -= own.keys()
    if unused:
        raise InputError(f"{min(unused)} is no setting of {' or '.join(metrics)}")
    return metrics


def score(
    metric: str,
    output: Sequence[str],
    *references: Sequence[str],
    lang: str | None = None,
    **settings: object,
) -> Score:
    """One system's score. Each reference is an argument of its own, a text for each segment."""
    return metrics_named(metric, **settings)[metric].score(Corpus.of([output], references, lang))


def score_systems(
    metrics: Mapping[str, Metric],
    outputs: Mapping[str, Sequence[str]],
    references: Sequence[Sequence[str]],
    lang: str | None = None,
) -> Scores:
    corpus, size = Corpus.of(list(outputs.values()), references, lang), len(references[0])
    scores = {}
    for name, metric in metrics.items():
        whole = metric.score(corpus)
        parts = (whole.only(slice(at, at + size)) for at in range(0, len(corpus.rows), size))
        scores[name] = dict(zip(outputs, parts, strict=True))
    return scores
