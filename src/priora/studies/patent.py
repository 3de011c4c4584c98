"""The patent study: which system is better, in which field, and is the difference real?"""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from priora.errors import InputError
from priora.lab.files import AnyPath, check_output, listed
from priora.lab.translation.scoring import metrics_named, score_systems
from priora.lab.translation.streams import Paths
from priora.studies.analysis import Study, analyse
from priora.studies.findings import HUMAN
from priora.studies.grants import Grants
from priora.studies.material import document_classes, human_scores, segments_of
from priora.studies.patent_report import report_paths, write_study

ClassLevel = Literal["section", "class", "subclass"]
_FEW_DOCUMENTS = 20


def study(
    outputs: Paths,
    references: Paths | Grants,
    metrics: str | Iterable[str] = ("bleu", "nist"),
    *,
    documents: AnyPath | None = None,
    classes: AnyPath | None = None,
    source: AnyPath | None = None,
    human: AnyPath | None = None,
    class_level: ClassLevel = "class",
    lang: str | None = None,
    out: AnyPath | None = None,
    **settings: object,
) -> Study:
    """With `out`, it writes the report to that HTML file and the workbook beside it."""
    for path in report_paths(out) if out else ():
        check_output(path, outputs, references, documents, classes, source, human)
    chosen = metrics_named(metrics, **settings)
    segments, notes = segments_of(outputs, references, source, documents, classes)
    if not chosen or segments.documents is None:
        raise InputError("a study needs a metric, and each segment's document: give --docs")
    class_of = document_classes(segments, class_level)
    lang = references.lang if isinstance(references, Grants) else lang
    scores = score_systems(chosen, segments.outputs, segments.references, lang)
    directions = {name: 1 if metric.higher_is_better else -1 for name, metric in chosen.items()}
    lead = next(iter(chosen))
    order = sorted(segments.outputs, key=lambda s: -directions[lead] * scores[lead][s].value)
    scores = {metric: {system: of[system] for system in order} for metric, of in scores.items()}
    rated = {HUMAN: human_scores(human, order, len(segments))} if human else {}
    if rated and (unrated := [s for s, score in rated[HUMAN].items() if math.isnan(score.value)]):
        notes += (f"{human} has no scores for {listed(unrated)}.",)
    if len(class_of) < _FEW_DOCUMENTS:
        notes += (f"Intervals and tests rest on few documents: {len(class_of)}.",)
    result = replace(
        analyse(segments, {**scores, **rated}, directions, class_of), notes=notes + segments.notes()
    )
    if out is not None:
        write_study(result, out)
    return result
