"""Extrinsic evaluation, as in NTCIR-8's patent translation task: does a translation find more?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from priora.collection import Collection
from priora.errors import InputError
from priora.lab import files
from priora.lab.correlation import Correlation, correlate
from priora.lab.evaluation import Evaluation, Figures, Scores
from priora.lab.files import AnyPath
from priora.lab.retrieval.commands import gaps, score_runs
from priora.lab.retrieval.measures import Measure
from priora.lab.retrieval.qrels import read_qrels
from priora.lab.scores import Score
from priora.lab.tables import read_table
from priora.lab.translation.scoring import metrics_named, score_systems
from priora.lab.translation.streams import Paths
from priora.progress import SILENT, Progress
from priora.reports.workbook import Row, Sheet, write_workbook
from priora.store.database import Store
from priora.studies.monolingual import SEARCH, monolingual_runs
from priora.studies.topics import ORIGINAL, original_topics, translated_topics

_DEPTH = 1000
_MEASURES = {"MAP": Measure("AP")} | {f"R@{k}": Measure("R", k) for k in (100, 200, 500, _DEPTH)}


@dataclass(frozen=True)
class Extrinsic:
    systems: tuple[Figures, ...]
    """The original topics come first: `share` is a percentage of their MAP. `parts` are topics."""
    correlation: Correlation
    """Of BLEU with MAP, over the translating systems."""
    signatures: dict[str, str]
    notes: tuple[str, ...]


def extrinsic(
    collection: Collection,
    topics: AnyPath,
    qrels: AnyPath,
    translations: Paths,
    *,
    descriptions: AnyPath | None = None,
    out: AnyPath | None = None,
    progress: Progress = SILENT,
) -> Extrinsic:
    """`topics` are in the collection's language. Each system translated them back into it."""
    files.check_output(out, topics, qrels, translations, descriptions)
    originals, judged = original_topics(topics), read_qrels(qrels)
    if not (asked := {t.id: judged[t.id] for t in originals if t.id in judged}):
        raise InputError(f"{qrels}: it judges none of the topics of {topics}")
    texts = translated_topics(translations, originals, topics)
    described = read_table(descriptions, "system", "description") if descriptions else []
    for row in (row for row in described if row.text("system") not in texts):
        raise row.fault(f"{row.text('system')} is not one of {files.listed(list(texts)[1:])}")
    lang = originals[0].lang if len({topic.lang for topic in originals}) == 1 else None
    bleu = score_systems(metrics_named("bleu"), texts, [texts[ORIGINAL]], lang)["bleu"]
    queries = {
        name: [replace(topic, text=text) for topic, text in zip(originals, lines, strict=True)]
        for name, lines in texts.items()
    }
    runs = monolingual_runs(Store(collection.folder), queries, _DEPTH, progress)
    systems = _figures(bleu, score_runs(_MEASURES, asked, runs), list(asked))
    result = Extrinsic(
        systems,
        correlate(*([system.scores[name] for system in systems[1:]] for name in ("BLEU", "MAP"))),
        {"BLEU": bleu[ORIGINAL].signature, "search": SEARCH},
        tuple(gaps(asked, runs)),
    )
    if out is not None:
        about = {row.text("system"): row.get("description") for row in described}
        write_workbook(Path(out), _sheets(result, about))
    return result


def _figures(bleu: Mapping[str, Score], found: Scores, topics: list[str]) -> tuple[Figures, ...]:
    if not (ceiling := found["MAP"][ORIGINAL].value):
        raise InputError("the original topics find no relevant document: do the numbers match?")

    def completed(system: Figures) -> Figures:
        share = 100 * system.scores["MAP"] / ceiling
        return replace(
            system, scores={"BLEU": bleu[system.name].value, **system.scores, "share": share}
        )

    tested = Evaluation.of(found, test="randomisation")
    return tuple(map(completed, tested.with_rows(found, topics, [1] * len(topics)).systems))


def _sheets(result: Extrinsic, descriptions: Mapping[str, str]) -> list[Sheet]:
    about = {ORIGINAL: "The upper baseline, and the reference for BLEU", **descriptions}
    rows: list[Row] = []
    for system in result.systems:
        figures = map(system.scores.get, ("BLEU", "MAP", "share"))
        rows.append([system.name, about.get(system.name), *figures, system.p_values.get("MAP")])
    rows.append([])
    for name in ("Pearson", "Spearman", "Kendall"):
        rows += [[name, "BLEU with MAP", getattr(result.correlation, name.lower())]]
    rows += result.signatures.items()
    header = ["System", "Description", "BLEU", "MAP", "% of monolingual MAP", "p against it"]
    by_topic: list[Row] = [
        [s.name, name.replace("R@", "Recall@"), *(each.scores[name] for each in (s, *s.parts))]
        for name in _MEASURES
        for s in result.systems
    ]
    topics = [topic.name for topic in result.systems[0].parts]
    return [
        Sheet("Systems", header, rows),
        Sheet("Retrieval", ["System", "Measure", "all", *topics], by_topic, frozen_columns=3),
    ]
