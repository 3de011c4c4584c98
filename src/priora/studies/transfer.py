"""Extrinsic evaluation, as in NTCIR-8's patent translation task: does a translation find more?"""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from priora.collection import Collection
from priora.errors import InputError
from priora.lab import files
from priora.lab.correlation import Correlation, correlate
from priora.lab.evaluation import Evaluation, Figures
from priora.lab.files import AnyPath
from priora.lab.retrieval.commands import gaps, score_runs
from priora.lab.retrieval.measures import Measure
from priora.lab.retrieval.qrels import read_qrels
from priora.lab.tables import read_table
from priora.lab.translation.scoring import metrics_named, score_systems
from priora.lab.translation.streams import Paths, Stream, in_step, read_streams
from priora.reports.workbook import Row, Sheet, write_workbook
from priora.studies.bench import SEARCH, Bench

if TYPE_CHECKING:
    from priora.readers.topics import Topic

ORIGINAL = "original topics"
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
) -> Extrinsic:
    """`topics` are in the collection's language. Each system translated them back into it."""
    files.check_output(out, topics, qrels, translations, descriptions)
    originals, judged = _originals(topics), read_qrels(qrels)
    if not (asked := {t.id: judged[t.id] for t in originals if t.id in judged}):
        raise InputError(f"{qrels}: it judges none of the topics of {topics}")
    texts = {ORIGINAL: [t.text for t in originals], **_translated(translations, originals, topics)}
    described = read_table(descriptions, "system", "description") if descriptions else []
    for row in (row for row in described if row.text("system") not in texts):
        raise row.fault(f"{row.text('system')} is not one of {files.listed(list(texts)[1:])}")
    lang = originals[0].lang if len({topic.lang for topic in originals}) == 1 else None
    bleu = score_systems(metrics_named("bleu"), texts, [texts[ORIGINAL]], lang)["bleu"]
    queries = {
        name: [replace(topic, text=text) for topic, text in zip(originals, lines, strict=True)]
        for name, lines in texts.items()
    }
    runs = Bench.of(collection).monolingual(queries, _DEPTH)
    scores = score_runs(_MEASURES, asked, runs)
    found = Evaluation.of(scores, test="randomisation").with_rows(
        scores, [*asked], [1] * len(asked)
    )
    if not (ceiling := found.systems[0].scores["MAP"]):
        raise InputError(f"the original topics find none of the relevant documents of {qrels}")
    systems = tuple(
        replace(s, scores={"BLEU": bleu[s.name].value, **s.scores, "share": share})
        for s in found.systems
        for share in [100 * s.scores["MAP"] / ceiling]
    )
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


def _originals(path: AnyPath) -> list["Topic"]:
    from priora.language.identify import identify
    from priora.readers.topics import read_topics

    topics = read_topics(Path(path))
    usual = identify(" ".join(topic.text[:200] for topic in topics if not topic.lang) or "the")
    return [replace(topic, lang=topic.lang or identify(topic.text, usual)) for topic in topics]


def _translated(
    given: Paths, topics: Sequence["Topic"], origin: AnyPath
) -> dict[str, Sequence[str]]:
    """A system's file is a line for each topic, or JSON Lines of `{id, text}` in any order."""
    streams = [
        _by_id(stream, topics) if _is_json(stream) else stream for stream in read_streams(given)
    ]
    if not streams or ORIGINAL in (stream.name for stream in streams):
        raise InputError(f"give at least one system's topics, under another name than {ORIGINAL!r}")
    model = Stream(ORIGINAL, str(origin), [topic.text for topic in topics])
    return {stream.name: stream.texts for stream in in_step([model, *streams])[1:]}


def _is_json(stream: Stream) -> bool:
    opening = "".join(stream.texts[:4]).lstrip()
    return opening.startswith(("{", "[")) and '"text"' in opening


def _by_id(stream: Stream, topics: Sequence["Topic"]) -> Stream:
    from priora.readers.topics import read_topics

    texts = {topic.id: topic.text for topic in read_topics(Path(stream.origin))}
    if unknown := sorted(texts.keys() - {topic.id for topic in topics}):
        raise InputError(
            f"{stream.origin}: these are not among the topics: {files.listed(unknown)}"
        )
    return replace(stream, texts=[texts.get(topic.id, "") for topic in topics])


def _sheets(result: Extrinsic, descriptions: Mapping[str, str]) -> list[Sheet]:
    about = {ORIGINAL: "The upper baseline, and the reference for BLEU", **descriptions}
    rows: list[Row] = [
        [
            s.name,
            about.get(s.name),
            *map(s.scores.get, ("BLEU", "MAP", "share")),
            s.p_values.get("MAP"),
        ]
        for s in result.systems
    ]
    coefficients = zip(
        ("Pearson", "Spearman", "Kendall"), astuple(result.correlation)[1:], strict=True
    )
    rows.append([])
    rows += ([name, "BLEU with MAP", value] for name, value in coefficients)
    rows += ([name, signature] for name, signature in result.signatures.items())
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
