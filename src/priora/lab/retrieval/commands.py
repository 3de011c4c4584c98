"""Retrieval scores, from files or from a program's rankings to figures."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from priora.errors import InputError
from priora.lab.evaluation import Evaluation, Scores
from priora.lab.files import AnyPath
from priora.lab.retrieval.measures import Judged, Measure
from priora.lab.retrieval.patents import Rename, by_patent, renamed_qrels, renamed_run
from priora.lab.retrieval.qrels import Qrels, read_qrels
from priora.lab.retrieval.ranking import Ranking
from priora.lab.retrieval.runs import Run, Runs, read_runs
from priora.lab.scores import Score
from priora.lab.significance import Test
from priora.lab.tables import read_table

MEASURES = ("AP", "nDCG", "P@10", "R@100", "PRES@100")


def ir(
    qrels: AnyPath | Qrels,
    runs: Runs,
    measures: str | Iterable[str] = MEASURES,
    *,
    relevant_from: int = 1,
    depth: int | None = None,
    patents: bool = False,
    groups: AnyPath | None = None,
    per_topic: bool = False,
    confidence: bool = False,
    test: Test | None = None,
) -> Evaluation:
    """Each run's means over all judged topics, with groups and then topics as their `parts`."""
    named = [measures] if isinstance(measures, str) else measures
    chosen = {name: Measure.parse(name) for name in named}
    if relevant_from < 1 or (depth is not None and depth < 1):
        raise InputError("the lowest relevant grade and the depth must be at least 1")
    judged, rankings = qrels if isinstance(qrels, Mapping) else read_qrels(qrels), read_runs(runs)
    rename: Rename = by_patent() if patents else str
    if patents:
        judged = renamed_qrels(judged, rename)
        rankings = {name: renamed_run(run, rename) for name, run in rankings.items()}
    signature = f"|rel:{relevant_from}|depth:{depth or 'all'}|by:{'patent' if patents else 'id'}"

    def scored(judged: Qrels) -> Scores:
        return score_runs(chosen, judged, rankings, relevant_from, depth, signature)

    scores = scored(judged)
    evaluation = Evaluation.of(scores, confidence, test)
    for name, narrowed in _groups(groups, judged, rename).items() if groups else ():
        evaluation = evaluation.with_group(name, Evaluation.of(scored(narrowed), confidence, test))
    if per_topic:
        evaluation = evaluation.with_rows(scores, list(judged), [1] * len(judged))
    return replace(evaluation, notes=tuple(gaps(judged, rankings)))


def score_runs(
    measures: Mapping[str, Measure],
    qrels: Qrels,
    runs: Mapping[str, Run],
    level: int = 1,
    depth: int | None = None,
    signature: str = "",
) -> Scores:
    """A row for each judged topic. One that a run does not answer scores 0."""
    if not qrels or not runs:
        raise InputError("give judgments and at least one run")
    scores: dict[str, dict[str, Score]] = {name: {} for name in measures}
    nothing = Ranking.of(())
    for system, run in runs.items():
        topics = [Judged.of(run.get(t, nothing).top(depth), qrels[t], level) for t in qrels]
        for name, measure in measures.items():
            values = list(map(measure, topics))
            scores[name][system] = Score.mean_of(values, f"{measure}{signature}")
    return scores


def gaps(qrels: Qrels, runs: Mapping[str, Run]) -> Iterator[str]:
    for name, run in runs.items():
        if not run:
            yield f"{name}: the run holds no hits at all"
        if unanswered := [topic for topic in qrels if not run.get(topic)]:
            yield f"{name}: unanswered topics, which score 0: {', '.join(unanswered)}"
        if unjudged := [topic for topic in run if topic not in qrels]:
            yield f"{name}: unjudged topics, which are left out: {', '.join(unjudged)}"
        answered = [topic for topic in qrels if run.get(topic)]
        if answered and not any(len(run[topic].graded(qrels[topic])) for topic in answered):
            yield (
                f"{name}: none of its documents is judged. "
                "If the numbers are only spelled in another way, --patents matches them."
            )


def _groups(path: AnyPath, qrels: Qrels, rename: Rename) -> dict[str, Qrels]:
    """Each further column groups the topics or, in a row with a `document`, single judgments."""
    groups: dict[str, dict[str, dict[str, int]]] = {}
    for row in read_table(path, "topic"):
        grades = qrels.get(row.text("topic"), {})
        if document := row.get("document") and rename(row.get("document")):
            grades = {document: grades[document]} if document in grades else {}
        for column, value in row.cells.items():
            if grades and value and column not in ("topic", "document"):
                group = groups.setdefault(f"{column}={value}", {})
                group.setdefault(row.text("topic"), {}).update(grades)
    if not groups:
        raise InputError(f"{path}: it puts none of the judged topics into a group")
    return dict(sorted(groups.items()))
